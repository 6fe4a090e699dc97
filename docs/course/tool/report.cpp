#include "docs/course/tool/report.hpp"

#include <fmt/format.h>

#include <regex>

#include "docs/course/tool/exam.hpp"
#include "docs/course/tool/explain.hpp"
#include "docs/course/tool/waveform.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/scenario/vcd.hpp"

namespace course {
namespace {

/// A complaint then names the file alone, and reads the same wherever the checkout is.
sim::Script load_with_short_name(const std::filesystem::path& file) {
  sim::Script script = sim::load_script(file);
  script.file = file.filename().string();
  return script;
}

/// The last goal is the one that was missed, if there is a complaint.
Report list_goals(const std::vector<Goal>& goals, const std::string& complaint,
                  const std::string& recent_events = "") {
  Report report{.passed = complaint.empty()};
  for (const Goal& goal : goals) {
    const bool missed = !report.passed && &goal == &goals.back();
    report.text += fmt::format("{:>4}  {}\n", missed ? "FAIL" : "ok", goal.name);
  }
  if (report.passed) return report;

  report.missed_goal = goals.back().name;
  report.complaint = complaint + '\n';
  report.text += '\n' + report.complaint;
  if (!recent_events.empty()) report.text += "\nThe last events:\n" + recent_events;
  const std::string of_check = explain_check(complaint);
  const std::string advice = of_check.empty() ? goals.back().advice : of_check;
  if (!advice.empty()) report.text += "\nSomething to look at:\n" + advice;
  return report;
}

/// The name of an included file that would do the exercise for the reader; else empty.
std::string borrowed_file(const Lesson& lesson, const std::string& includes) {
  std::smatch found;
  const std::regex a_lessons_file(R"(/\d\d-[a-z0-9]{1,20}/(solution|demo|starter|passed)\.cpp)");
  if (std::regex_search(includes, found, a_lessons_file)) return found.str().substr(1);
  const bool banned =
      !lesson.banned_header.empty() && includes.find(lesson.banned_header) != std::string::npos;
  return banned ? lesson.banned_header : "";
}

}  // namespace

Report run_demo(const Lesson& lesson, const std::filesystem::path& elf,
                const std::filesystem::path& scenario, const std::filesystem::path& vcd) {
  const sim::Script script = load_with_short_name(scenario);
  sim::Scenario run(script, script.boards.front(), host::load_image(elf));
  const Trace trace(run.board(), lesson.view);
  std::optional<sim::VcdWriter> writer;
  if (!vcd.empty()) writer.emplace(run.board(), vcd);

  Report report;
  run.on_timeline.connect([&](const std::string& line) { report.text += line + '\n'; });
  const sim::Outcome outcome = run.run();
  if (writer) writer->finish();

  report.passed = outcome.passed();
  if (!report.passed) report.complaint = "FAIL " + outcome.failure + '\n';
  report.text += report.passed ? "PASS\n" : report.complaint;
  report.waveform = draw_waveform(lesson, trace, outcome.simulated);
  return report;
}

std::string board_of(const Lesson& lesson) {
  return sim::load_script(lesson.folder() / "check.scn").boards.front();
}

Report run_check(const Lesson& lesson, const Source& answer, const std::filesystem::path& elf,
                 const Compiled& compiled) {
  if (const std::string file = borrowed_file(lesson, compiled.includes); !file.empty()) {
    return list_goals({{"The answer is your own",
                        "  Take out the #include that brings it in, and write the code.\n"}},
                      "It includes " + file + ", itself or through another file.");
  }

  const sim::Script script = load_with_short_name(lesson.folder() / "check.scn");
  const host::Image image = host::load_image(elf);
  sim::Scenario run(script, script.boards.front(), image);
  const Trace trace(run.board(), lesson.exercise_view());
  std::vector<Goal> goals;  // as far as the run got
  bool in_comment = false;
  run.on_timeline.connect([&](const std::string& line) {
    const bool continues = std::exchange(in_comment, line.starts_with("# "));
    if (in_comment && continues) {
      goals.back().advice += "  " + line.substr(2) + '\n';
    } else if (in_comment) {
      goals.push_back({line.substr(2)});
    }
  });
  if (const sim::Outcome outcome = run.run(); !outcome.passed()) {
    if (goals.empty()) goals.push_back({"It starts"});
    Report report = list_goals(goals, outcome.failure, outcome.recent_events);
    report.waveform = draw_failure(lesson, trace, outcome.simulated);
    return report;
  }

  Exam exam(lesson, answer, image, script.boards.front());
  exam.goals = goals;
  std::string complaint;
  try {
    examine(lesson, exam, compiled.messages);
  } catch (const sim::Violation& violation) {
    complaint = fmt::format("check {}", violation.what());
  } catch (const std::runtime_error& wrong) {
    complaint = wrong.what();
  }
  Report report = list_goals(exam.goals, exam.with_its_case(complaint));
  if (!report.passed) report.waveform = draw_failure(lesson, exam.trace(), exam.now());
  return report;
}

}  // namespace course
