// The checks refuse the wrong answers of answers.md, each for its own reason, and take the others.
#include <gmock/gmock.h>

#include <regex>

#include "docs/course/tool/report.hpp"
#include "docs/course/tool/workspace.hpp"
#include "tests/course/page.hpp"

namespace course_test {
namespace {

/// The changes are parted by lines of "@@".
std::string changed(std::string text, const std::string& changes) {
  const std::regex parting("@@\n");
  for (std::sregex_token_iterator change(changes.begin(), changes.end(), parting, -1), end;
       change != end; ++change) {
    text = apply_diff(*change, text);
  }
  return text;
}

class LongCourseAnswers : public testing::TestWithParam<int> {};

TEST_P(LongCourseAnswers, WrongOnesFailAndValidOnesPass) {
  const course::Lesson& lesson = course::lessons().at(GetParam());
  const std::string solution = course::read_text(lesson.folder() / "solution.cpp");
  const std::regex heading("@@ lesson " + std::to_string(GetParam()) +
                           " (passes|(is undefined, and )?misses: (.*))\n");
  int wrong = 0, valid = 0;
  for (const Block& block : Page(SOURCE_DIR "/tests/course/answers.md").blocks) {
    std::smatch found;
    if (!std::regex_search(block.text, found, heading)) continue;
    SCOPED_TRACE("answers.md:" + std::to_string(block.line));
    const course::Source answer{"exercise.cpp", changed(solution, found.suffix())};
    const auto elf = course::scratch_folder() / "answer.elf";
    const course::Compiled compiled = course::compile(answer, elf);
    ASSERT_TRUE(compiled.succeeded) << compiled.messages;
    const course::Report report = course::run_check(lesson, answer, elf, compiled);
    const bool is_wrong = found[3].matched;
    ++(is_wrong ? wrong : valid);
    EXPECT_EQ(report.passed, !is_wrong) << report.text;
    if (found[2].matched && !built_as_for_the_pages(elf)) continue;
    EXPECT_THAT(report.missed_goal, testing::StartsWith(found[3])) << report.text;
  }
  EXPECT_GT(wrong, 0);
  EXPECT_GT(valid, 0);
}

INSTANTIATE_TEST_SUITE_P(, LongCourseAnswers, testing::Range<int>(0, course::lessons().size()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace course_test
