// Runs a lesson's firmware on the bench, and words the result for a learner.
#pragma once

#include "docs/course/tool/firmware.hpp"
#include "docs/course/tool/lessons.hpp"

namespace course {

struct Report {
  bool passed = false;
  std::string text;       // all that is printed
  std::string complaint;  // the bench's own words; empty for a pass
  std::string waveform;   // SVG: of a demo, or up to the moment at which a check failed
  std::string missed_goal;
};

/// The whole timeline of `scenario`. Traces every wire into `vcd`, unless that is empty.
Report run_demo(const Lesson& lesson, const std::filesystem::path& elf,
                const std::filesystem::path& scenario, const std::filesystem::path& vcd = {});

/// The lesson's check.scn and then its exam, as a list of goals. Each run of comment lines in
/// check.scn starts a goal: its first line names it, and the others are advice, shown only if the
/// steps below them fail. `elf` and `compiled` are those of `answer`.
Report run_check(const Lesson& lesson, const Source& answer, const std::filesystem::path& elf,
                 const Compiled& compiled);

/// The name of the board that the exercise runs on.
std::string board_of(const Lesson& lesson);

}  // namespace course
