// Each lesson does what its page says. With COURSE_REFRESH=1 in the environment, the quoted
// output and the pictures are written afresh, not compared.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "docs/course/tool/firmware.hpp"
#include "docs/course/tool/report.hpp"
#include "docs/course/tool/workspace.hpp"
#include "sim/chip/model.hpp"
#include "tests/course/page.hpp"
#include "tests/support/scratch.hpp"
#include "toolchain/host/files.hpp"
#include "toolchain/host/image.hpp"

namespace course_test {
namespace {
namespace fs = std::filesystem;

constexpr const char* kHowToRefresh =
    "If the change is meant, run: COURSE_REFRESH=1 ./bareboard test --long Course";

bool refreshing() { return std::getenv("COURSE_REFRESH") != nullptr; }

fs::path image_of(const course::Lesson& lesson, const fs::path& source) {
  return fs::path(COURSE_IMAGES) / (lesson.name + '-' + source.stem().string() + ".elf");
}

void expect_quoted(const course::Lesson& lesson, const std::string& source, const std::string& real,
                   int after_line = 0) {
  const Page page(lesson.folder() / "README.md");
  const Block& block = page.block("text", source, after_line);
  if (!built_as_for_the_pages(image_of(lesson, "demo")) || block.text == real) return;
  if (refreshing()) return page.replace(block, real);
  EXPECT_EQ(block.text, real) << page.file.string() << ':' << block.line << '\n' << kHowToRefresh;
}

class Course : public testing::TestWithParam<int> {
 protected:
  const course::Lesson& lesson = course::lessons().at(GetParam());
  const fs::path folder = lesson.folder();

  void check_demo() const {
    const course::Report demo =
        course::run_demo(lesson, image_of(lesson, "demo"), folder / "demo.scn");
    EXPECT_TRUE(demo.passed) << demo.text;
    expect_quoted(lesson, "demo-output", demo.text);
    if (!built_as_for_the_pages(image_of(lesson, "demo"))) return;
    if (refreshing()) host::replace_file(folder / "wave.svg", demo.waveform);
    EXPECT_TRUE(course::read_text(folder / "wave.svg") == demo.waveform)
        << "wave.svg is not what the bench draws. " << kHowToRefresh;
  }

  /// The page is read anew for each, since refreshing one moves the lines of the next.
  void check_breaks() const {
    int done = 0;
    for (size_t i = 0; i < Page(folder / "README.md").blocks.size(); ++i) {
      const Block diff = Page(folder / "README.md").blocks[i];
      if (diff.language != "diff") continue;
      const auto elf = course::scratch_folder() / "demo.elf";
      const course::Compiled compiled = course::compile(
          {"demo.cpp", apply_diff(diff.text, course::read_text(folder / "demo.cpp"))}, elf);
      ASSERT_TRUE(compiled.succeeded) << compiled.messages;
      EXPECT_THAT(compiled.messages, testing::Not(testing::HasSubstr("warning")));
      const course::Report broken = course::run_demo(lesson, elf, folder / "demo.scn");
      EXPECT_FALSE(broken.passed) << broken.text;
      expect_quoted(lesson, "break-output", broken.complaint, diff.line);
      ++done;
    }
    EXPECT_GT(done, 0);
  }

  course::Report check(const std::string& file) const {
    return course::run_check(lesson, course::read_source(folder / file), image_of(lesson, file),
                             {});
  }

  void check_exercise() const {
    const course::Report starter = check(lesson.starter());
    EXPECT_FALSE(starter.passed) << starter.text;
    EXPECT_THAT(starter.text, testing::HasSubstr("Something to look at:"));
    EXPECT_THAT(starter.waveform, testing::HasSubstr("class=\"wave\""));
    const course::Report solution = check("solution.cpp");
    EXPECT_TRUE(solution.passed) << solution.text;
  }
};

TEST_P(Course, DemoPassesBreakFailsStarterFailsAndSolutionPasses) {
  check_demo();
  check_breaks();
  check_exercise();
  const std::string page = course::read_text(folder / "README.md");
  EXPECT_THAT(page, testing::StartsWith(fmt::format("# {}. {}\n", lesson.number(), lesson.title)));
  for (const char* ending : {" --demo\n", "\n"}) {
    EXPECT_THAT(page,
                testing::HasSubstr(fmt::format("./bareboard learn {}{}", GetParam(), ending)));
  }
}

INSTANTIATE_TEST_SUITE_P(, Course, testing::Range<int>(0, course::lessons().size()),
                         testing::PrintToStringParamName());

TEST(CourseIndex, EveryFolderIsALessonAndIsListed) {
  const Page index(course::course_folder() / "README.md");
  for (const auto& entry : fs::directory_iterator(course::course_folder())) {
    const std::string name = entry.path().filename();
    if (std::isdigit(name[0]) == 0) continue;
    EXPECT_EQ(course::find_lesson(name).name, name);
    EXPECT_THAT(index.links, testing::Contains(name + "/README.md"));
  }
}

TEST(CourseGame, PassesTheScenarioThatTheReaderIsGiven) {
  const course::Lesson& game = course::find_lesson("game");
  const course::Report report =
      course::run_demo(game, image_of(game, "solution"), game.folder() / "dead-heat.scn");
  EXPECT_TRUE(report.passed) << report.text;
}

TEST(CourseGame, TheDisplayShowsAScore) {
  const course::Lesson& game = course::find_lesson("game");
  const support::Scratch scratch;
  const auto scenario = scratch.write("score.scn",
                                      "board breadboard\nwait 1 s\npress right for 50 ms\n"
                                      "expect display shows \"1\" and display shows \"0\"\n");
  const course::Report report = course::run_demo(game, image_of(game, "score"), scenario);
  EXPECT_TRUE(report.passed) << report.text;
}

TEST(CourseDriver, PassesOnTheBoardThatTheReaderIsGiven) {
  const course::Lesson& driver = course::find_lesson("driver");
  support::Scratch().must_run({BAREBOARD_PROGRAM, "sim", driver.folder() / "frost.scn", "--elf",
                               image_of(driver, "solution")});
}

TEST(CourseGdb, TheHuntFindsWhatThePageSays) {
  const course::Lesson& hunt = course::find_lesson("gdb");
  const support::Scratch scratch;
  const std::string diff = Page(hunt.folder() / "README.md").block("diff", "demo.cpp").text;
  const auto source =
      scratch.write("demo.cpp", apply_diff(diff, course::read_text(hunt.folder() / "demo.cpp")));
  ASSERT_TRUE(course::compile(course::read_source(source), scratch.path() / "demo.elf").succeeded);

  std::string seen;
  const auto debug_once_it_listens = [&](const std::string& output) {
    std::smatch address;
    if (!std::regex_search(output, address, std::regex(R"((127\.0\.0\.1:\d+)\D)"))) return true;
    scratch.write("hunt.gdb", std::regex_replace(course::read_text(hunt.folder() / "hunt.gdb"),
                                                 std::regex("127.0.0.1:1234"), address.str(1)));
    seen = scratch.run({"avr-gdb", "-batch", "-x", "hunt.gdb", "demo.elf"}).output;
    return false;
  };
  host::run_program(
      {BAREBOARD_PROGRAM, "sim", hunt.folder() / "demo.scn", "--elf", "demo.elf", "--gdb", "0"},
      scratch.path(), debug_once_it_listens);
  for (const char* words : {"$1 = 3", "Old value = 3", "record_lap", "in main", "$2 = 4"}) {
    EXPECT_THAT(seen, testing::HasSubstr(words));
  }
}

TEST(LongCourse, TheSketchesCostAndDoWhatThePagesSay) {
  const support::Scratch scratch;
  for (const course::Lesson& lesson : course::lessons()) {
    const fs::path sketch = lesson.folder() / "sketch.ino", claim = lesson.folder() / "sketch.scn";
    if (!fs::exists(sketch)) continue;
    const std::string size = scratch.must_run({course::course_folder() / "arduino-size", sketch});
    const host::Image demo = host::load_image(image_of(lesson, "demo"));
    const int ram = std::max(0, demo.static_ram_end - sim::kAtmega328p.ram_start);
    expect_quoted(lesson, "sizes",
                  fmt::format("sketch.ino  {}demo.cpp    {} bytes of flash, {} of static RAM\n",
                              size, demo.flash.size(), ram));
    if (!fs::exists(claim)) continue;
    const auto report = course::run_demo(lesson, SOURCE_DIR "/build/arduino/sketch.elf", claim);
    EXPECT_TRUE(report.passed) << lesson.name << '\n' << report.text;
  }
}

}  // namespace
}  // namespace course_test
