// A Markdown file, as far as the tests need it.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace course_test {

/// A fenced block. "```cpp demo.cpp" has the language "cpp" and the source "demo.cpp".
struct Block {
  std::string language, source, text;
  int line;  // of the opening fence
};

struct Page {
  explicit Page(const std::filesystem::path& file);

  /// The first block with that language and source, after that line. Throws if there is none.
  const Block& block(const std::string& language, const std::string& source, int after = 0) const;

  /// Rewrites the file with other text in that block. This Page is then out of date.
  void replace(const Block& block, const std::string& text) const;

  std::filesystem::path file;
  std::vector<Block> blocks;
  std::vector<std::string> links;  // and pictures
  std::set<std::string> anchors;   // as GitHub makes them from the headings
};

/// Why the link leads nowhere, or nothing. Links to other hosts are not followed.
std::string fault_in_link(const Page& page, const std::string& link);

/// Whether the listing's lines stand together in the file, indentation aside. A line "// ..."
/// stands for any number of lines.
bool is_excerpt(const std::string& listing, const std::string& file_text);

/// Makes the change that a block of "-" and "+" lines shows. Throws unless it fits just one place.
std::string apply_diff(const std::string& diff, const std::string& file_text);

/// Addresses, sizes and cycle counts differ with a compiler other than the pages' avr-gcc 5.4.
bool built_as_for_the_pages(const std::filesystem::path& elf);

}  // namespace course_test
