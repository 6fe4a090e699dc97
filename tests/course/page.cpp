#include "tests/course/page.hpp"

#include <cmark.h>

#include <algorithm>
#include <memory>
#include <sstream>

#include "docs/course/tool/workspace.hpp"
#include "toolchain/host/files.hpp"

namespace course_test {
namespace {

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string words_in(cmark_node* node) {
  const char* literal = cmark_node_get_literal(node);
  std::string words = literal != nullptr ? literal : "";
  for (auto* child = cmark_node_first_child(node); child != nullptr;
       child = cmark_node_next(child)) {
    words += words_in(child);
  }
  return words;
}

void add_anchor(Page& page, const std::string& heading) {
  std::string anchor;
  for (const unsigned char letter : heading) {
    if (letter == ' ') anchor += '-';
    if (std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter > 0x7F) {
      anchor += static_cast<char>(std::tolower(letter));
    }
  }
  std::string unique = anchor;
  for (int n = 1; !page.anchors.insert(unique).second; ++n)
    unique = anchor + '-' + std::to_string(n);
}

void add_html_links(Page& page, const std::string& html) {
  for (const std::string key : {" src=\"", " href=\""}) {
    for (size_t at = 0; (at = html.find(key, at)) != std::string::npos;) {
      at += key.size();
      page.links.push_back(html.substr(at, html.find('"', at) - at));
    }
  }
}

void collect(Page& page, cmark_node* node) {
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
    page.links.emplace_back(cmark_node_get_url(node));
  } else if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
    add_html_links(page, cmark_node_get_literal(node));
  } else if (type == CMARK_NODE_HEADING) {
    add_anchor(page, words_in(node));
  } else if (type == CMARK_NODE_CODE_BLOCK) {
    Block block{.text = cmark_node_get_literal(node), .line = cmark_node_get_start_line(node)};
    std::istringstream(cmark_node_get_fence_info(node)) >> block.language >> block.source;
    page.blocks.push_back(block);
  }
  for (auto* child = cmark_node_first_child(node); child != nullptr;
       child = cmark_node_next(child)) {
    collect(page, child);
  }
}

}  // namespace

Page::Page(const std::filesystem::path& file) : file(file) {
  const std::string text = course::read_text(file);
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  collect(*this, document.get());
}

const Block& Page::block(const std::string& language, const std::string& source, int after) const {
  for (const Block& block : blocks) {
    if (block.language == language && block.source == source && block.line > after) return block;
  }
  throw std::runtime_error(file.string() + " has no block ```" + language + ' ' + source);
}

void Page::replace(const Block& block, const std::string& text) const {
  const int last_line = block.line + static_cast<int>(lines_of(block.text).size());
  std::string rewritten;
  for (int number = 0; const std::string& line : lines_of(course::read_text(file))) {
    if (++number <= block.line || number > last_line) rewritten += line + '\n';
    if (number == block.line) rewritten += text;
  }
  host::replace_file(file, rewritten);
}

std::string fault_in_link(const Page& page, const std::string& link) {
  if (link.find("://") != std::string::npos || link.starts_with("mailto:")) return "";
  const size_t hash = link.find('#');
  const std::string path = link.substr(0, hash);
  if (link.empty() || path.starts_with('/')) return "it must be a path from the page";
  const std::filesystem::path target = path.empty() ? page.file : page.file.parent_path() / path;
  if (!std::filesystem::exists(target)) return "there is no such file";
  if (hash == std::string::npos || target.extension() != ".md") return "";
  return Page(target).anchors.contains(link.substr(hash + 1)) ? "" : "there is no such heading";
}

bool is_excerpt(const std::string& listing, const std::string& file_text) {
  const auto unindented = [](const std::string& text) {
    std::vector<std::string> lines = lines_of(text);
    for (std::string& line : lines) line.erase(0, line.find_first_not_of(' '));
    return lines;
  };
  const std::vector<std::string> wanted = unindented(listing), lines = unindented(file_text);
  auto from = lines.begin();
  for (auto piece = wanted.begin(); piece != wanted.end();) {
    const auto gap = std::find(piece, wanted.end(), "// ...");
    from = std::search(from, lines.end(), piece, gap);
    if (from == lines.end()) return false;
    from += gap - piece;
    piece = gap == wanted.end() ? gap : gap + 1;
  }
  return !wanted.empty();
}

std::string apply_diff(const std::string& diff, const std::string& file_text) {
  std::string before = "\n", after = "\n";
  for (std::string line : lines_of(diff)) {
    if (line.empty()) line = " ";
    if (line[0] != '+') before += line.substr(1) + '\n';
    if (line[0] != '-') after += line.substr(1) + '\n';
  }
  const size_t at = file_text.find(before);
  if (at == std::string::npos || at != file_text.rfind(before)) {
    throw std::runtime_error("these lines must be in the file just once:" + before);
  }
  return std::string(file_text).replace(at, before.size(), after);
}

bool built_as_for_the_pages(const std::filesystem::path& elf) {
  return course::read_text(elf).find("GCC: (GNU) 5.4") != std::string::npos;
}

}  // namespace course_test
