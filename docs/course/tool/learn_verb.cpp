// learn [N]: Show progress through the course, or check, watch or play exercise N
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <optional>

#include "docs/course/tool/explain.hpp"
#include "docs/course/tool/progress.hpp"
#include "docs/course/tool/report.hpp"
#include "docs/course/tool/watch.hpp"
#include "toolchain/cli/command.hpp"
#include "toolchain/host/files.hpp"
#include "toolchain/host/process.hpp"

namespace {
namespace fs = std::filesystem;
using course::Lesson;
using course::Progress;
using course::Workspace;

struct Options {
  std::optional<std::string> lesson;
  bool demo = false, watch = false, play = false, all = false, json = false, no_browser = false;
  std::optional<int> port;
  std::string folder = course::course_folder() / "mine";
};

/// From the current folder if it lies below that.
std::string shown(const fs::path& file) {
  const std::string relative = fs::proximate(file).string();
  return relative.starts_with("..") ? file.string() : relative;
}

/// Someone who began with lesson 1 is not sent back to lesson 0.
void print_next_lesson(const fs::path& folder) {
  const auto passed = [&](const Lesson& lesson) {
    return course::progress(Workspace(folder, lesson)) >= Progress::passed;
  };
  const auto& lessons = course::lessons();
  const auto next = std::find_if_not(lessons.begin() + passed(lessons[1]), lessons.end(), passed);
  if (next == lessons.end()) {
    return fmt::print("That is the whole course. {} shows how to add to Bareboard.\n",
                      shown(course::course_folder().parent_path() / "extending.md"));
  }
  fmt::print("Next: lesson {}, in {}\n", next->number(), shown(next->folder() / "README.md"));
}

void print_progress(const fs::path& folder) {
  constexpr const char* kWords[] = {"-", "started", "passed", "passed, and edited since"};
  int passed = 0;
  for (const Lesson& lesson : course::lessons()) {
    const Progress progress = course::progress(Workspace(folder, lesson));
    passed += progress >= Progress::passed;
    fmt::print("{:>2}  {:<28}{}\n", lesson.number(), lesson.title,
               kWords[static_cast<int>(progress)]);
  }
  fmt::print("\n{} of {} passed. ", passed, course::lessons().size());
  print_next_lesson(folder);
}

/// Writes nothing into the folder, which may be a student's that has been handed in.
bool recheck_all(const Options& options) {
  if (fs::exists(options.folder) && !fs::is_directory(options.folder)) {
    throw std::invalid_argument(options.folder + " is a file; --folder takes a folder");
  }
  if (!fs::exists(options.folder)) fmt::print(stderr, "There is no folder {}.\n", options.folder);
  int passed = 0, failed = 0;
  for (const Lesson& lesson : course::lessons()) {
    const fs::path answer = Workspace(options.folder, lesson).file("exercise.cpp");
    const bool started = fs::exists(answer);
    const std::string fault = started ? course::first_fault(lesson, answer) : "";
    const char* const verdict = !started ? "not started" : fault.empty() ? "passed" : "failed";
    passed += started && fault.empty();
    failed += !fault.empty();
    if (options.json) {
      fmt::print("{}\n  \"{}\": \"{}\"", lesson.number() == 0 ? '{' : ',', lesson.name, verdict);
    } else {
      fmt::print("{:>2}  {:<28}{}{}\n", lesson.number(), lesson.title, verdict,
                 fault.empty() ? "" : ": " + fault);
    }
    std::fflush(stdout);
  }
  fmt::print("{}\n", options.json
                         ? "\n}"
                         : fmt::format("\n{} of {} passed.", passed, course::lessons().size()));
  return failed == 0;
}

std::optional<course::Compiled> build(const course::Source& source) {
  course::Compiled compiled =
      course::compile(source, fs::path(source.name).replace_extension(".elf"));
  fmt::print("{}{}\n", compiled.messages, course::explain_compiler(compiled.messages));
  if (compiled.succeeded) return compiled;
  fmt::print("FAIL {} does not build. Mend the first error: the rest may follow from it.\n",
             shown(source.name));
  return std::nullopt;
}

bool show_demo(const Workspace& mine) {
  if (!build(course::read_source(mine.file("demo.cpp")))) return false;
  const course::Report report = course::run_demo(mine.lesson, mine.file("demo.elf"),
                                                 mine.file("demo.scn"), mine.file("wave.vcd"));
  host::replace_file(mine.file("wave.svg"), report.waveform);
  fmt::print("{}\nThe waveform: {}, and every wire in wave.vcd\n", report.text,
             shown(mine.file("wave.svg")));
  return report.passed;
}

bool check_exercise(const Workspace& mine, const fs::path& folder) {
  const Lesson& lesson = mine.lesson;
  const course::Source answer = course::read_source(mine.file("exercise.cpp"));
  fs::remove(mine.file("failure.svg"));
  const auto compiled = build(answer);
  if (!compiled) return false;
  const course::Report report =
      course::run_check(lesson, answer, mine.file("exercise.elf"), *compiled);
  fmt::print("{}\n", report.text);
  if (!report.passed) {
    if (!report.waveform.empty()) {
      host::replace_file(mine.file("failure.svg"), report.waveform);
      fmt::print("The wires, up to that moment: {}\n", shown(mine.file("failure.svg")));
    }
    fmt::print("Edit {} and try again.\nThe task and its hints are in {}\n", shown(answer.name),
               shown(lesson.folder() / "README.md"));
    return false;
  }
  course::keep_as_passed(mine, answer.text);
  fmt::print("PASS. Compare yours with {}\n", shown(lesson.folder() / "solution.cpp"));
  print_next_lesson(folder);
  return true;
}

/// `bareboard play` reloads an image that changes, so all that is left to do is to build it.
[[noreturn]] void play(const Lesson& lesson, const fs::path& file, const Options& options) {
  host::Command command{fs::read_symlink("/proc/self/exe").replace_filename("bareboard"), "play",
                        course::board_of(lesson), "--elf",
                        fs::path(file).replace_extension(".elf")};
  if (options.port) command.insert(command.end(), {"--port", std::to_string(*options.port)});
  if (options.no_browser) command.emplace_back("--no-browser");
  pid_t workbench = 0;
  const auto rebuild = [&] {
    const bool built = build(course::read_source(file)).has_value();
    fmt::print("Save {} to load it again. Ctrl+C ends this.\n", shown(file));
    std::fflush(stdout);
    if (built && workbench == 0) {
      workbench = host::start_process({.command = command, .output = STDOUT_FILENO, .tied = true});
    }
  };
  course::on_each_save(file, rebuild, [&] {
    if (workbench != 0 && waitpid(workbench, nullptr, WNOHANG) != 0) {
      throw std::runtime_error("the workbench has stopped");
    }
  });
}

bool run_lesson(const Options& options) {
  const Workspace mine(options.folder, course::find_lesson(*options.lesson));
  const fs::path file = mine.file(options.demo ? "demo.cpp" : "exercise.cpp");
  if (mine.provide(file.filename(), options.demo ? "demo.cpp" : mine.lesson.starter())) {
    fmt::print(
        options.demo
            ? fmt::runtime("Made your own copy, to change as you like: {}\n")
            : fmt::runtime("Made your own copy of the starter, which does not pass yet: {}\n"),
        shown(file));
  }
  if (options.demo) mine.provide("demo.scn", "demo.scn");
  mine.provide_editor_flags();

  const auto run_once = [&] {
    return options.demo ? show_demo(mine) : check_exercise(mine, options.folder);
  };
  if (options.play) play(mine.lesson, file, options);
  if (!options.watch) return run_once();
  course::on_each_save(file, [&] {
    run_once();
    fmt::print("\n---- Save {} to run it again. Ctrl+C ends this. ----\n\n", shown(file));
  });
}

int run_learn(const Options& options) {
  if (options.folder.empty()) throw std::invalid_argument("--folder needs a folder");
  if (options.all) return recheck_all(options) ? cli::kSuccess : cli::kFailed;
  if (options.lesson) return run_lesson(options) ? cli::kSuccess : cli::kFailed;
  print_progress(options.folder);
  return cli::kSuccess;
}

void add_learn(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = cli::add_command(
      program, "learn", "Show your progress through the course, or build and check one exercise",
      "./bareboard learn 1 --demo", [options] { return run_learn(*options); });
  CLI::Option* lesson = command.add_option(
      "N", options->lesson, "The lesson, by number or name. Builds and checks your exercise.cpp");
  command.add_flag("--demo", options->demo, "Use your demo.cpp instead, and draw its waveform")
      ->needs(lesson);
  CLI::Option* watch =
      command.add_flag("--watch", options->watch, "Run again whenever you save")->needs(lesson);
  CLI::Option* play = command
                          .add_flag("--play", options->play,
                                    "Run it live in the browser, and reload it when you save")
                          ->needs(lesson)
                          ->excludes(watch);
  command.add_option("--port", options->port, "The page's port; 0 for any")
      ->check(CLI::Range(0, 65535).description(""))
      ->needs(play);
  command.add_flag("--no-browser", options->no_browser, "Only print the page's address")
      ->needs(play);
  CLI::Option* all = command.add_flag("--all", options->all, "Build and check every answer again")
                         ->excludes(lesson);
  command
      .add_flag("--json", options->json, "Print one object: each lesson's folder to its verdict")
      ->needs(all);
  command
      .add_option("--folder", options->folder,
                  "Where your files are kept (default: docs/course/mine). They are copied there on "
                  "first use and never overwritten; delete one to get it afresh")
      ->type_name("FOLDER");
}

const cli::Verb kLearnVerb{add_learn};

}  // namespace
