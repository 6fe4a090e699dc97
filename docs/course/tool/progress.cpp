#include "docs/course/tool/progress.hpp"

#include <fmt/format.h>

#include "docs/course/tool/report.hpp"
#include "toolchain/host/files.hpp"

namespace course {
namespace {

/// A file in the build folder, which exists once that text has passed.
std::filesystem::path record_of(const Lesson& lesson, const std::string& text) {
  const auto folder = std::filesystem::path(COURSE_BUILD_DIR) / "passed";
  std::filesystem::create_directories(folder);
  return folder / fmt::format("{}-{:x}", lesson.name, std::hash<std::string>()(text));
}

}  // namespace

Progress progress(const Workspace& mine) {
  const auto has = [&](const char* name) { return std::filesystem::exists(mine.file(name)); };
  if (!has("passed.cpp")) {
    return has("exercise.cpp") || has("demo.cpp") ? Progress::started : Progress::not_started;
  }
  const std::string text = read_source(mine.file("passed.cpp")).text;
  if (!exists(record_of(mine.lesson, text))) {
    if (!first_fault(mine.lesson, mine.file("passed.cpp")).empty()) return Progress::started;
    host::replace_file(record_of(mine.lesson, text), "");
  }
  const bool unchanged = has("exercise.cpp") && read_source(mine.file("exercise.cpp")).text == text;
  return unchanged ? Progress::passed : Progress::edited_since_passing;
}

void keep_as_passed(const Workspace& mine, const std::string& text) {
  host::replace_file(mine.file("passed.cpp"), text);
  host::replace_file(record_of(mine.lesson, text), "");
}

std::string first_fault(const Lesson& lesson, const std::filesystem::path& file) {
  try {
    const Source answer = read_source(file);
    const auto elf = scratch_folder() / "answer.elf";
    const Compiled compiled = compile(answer, elf);
    if (!compiled.succeeded) return "it does not build";
    return run_check(lesson, answer, elf, compiled).missed_goal;
  } catch (const std::invalid_argument& unreadable) {
    return unreadable.what();
  }
}

}  // namespace course
