// The second half of a lesson's check. check.scn tells one story; an exam tries every input or
// instant, and so has to be a program.
#pragma once

#include <random>

#include "docs/course/tool/firmware.hpp"
#include "docs/course/tool/trace.hpp"

namespace course {

struct Goal {
  std::string name;
  std::string advice;  // shown only if this goal is missed
};

/// Each method throws std::runtime_error, with the complaint, when the answer is wrong.
class Exam {
 public:
  Exam(const Lesson& lesson, const Source& answer, const host::Image& image, std::string board);

  /// Says what the steps that follow are for.
  void goal(const std::string& name, const std::string& advice);

  /// Names the case that the next steps try. A complaint of this goal then begins with it.
  void trying(const std::string& words) { case_ = words; }
  std::string with_its_case(const std::string& complaint) const;

  /// A scenario's step, and what follows its word `expect`.
  void act(const std::string& step);
  void expect(const std::string& expectation, const std::string& picture = "");
  bool holds(const std::string& condition);
  int digit_shown();
  void require(bool holds, const std::string& complaint) const;
  /// Complains with the bytes around the first difference.
  void require_text(const std::string& seen, const std::string& wanted) const;
  void require_ddrb(int wanted);
  /// Whether the answer has that text outside its comments, with spaces left out.
  bool mentions(const std::string& code) const;
  /// A goal of its own: the function that begins so is the starter's, but for layout and comments.
  void keep_from_starter(const std::string& heading);
  /// Cuts the power for a moment, and goes on that long after it has come back.
  void power_cycle(int then_ms = 100);
  /// Resets the chip, and sets registers, by address, before its first instruction.
  void restart_with(const std::map<int, uint8_t>& registers);
  /// From now on, every byte that the chip prints.
  std::shared_ptr<const std::string> tap_console();

  /// Puts the lesson's exam.hpp in place of the answer's main(), on a new board. With `stand_in`,
  /// exam.hpp also takes the place of the answer's function of that name.
  void replace_main(const std::string& stand_in = "");
  /// The same, for an exam.hpp that judges for itself.
  void call_functions(const std::string& stand_in = "");
  /// Builds the answer so that it stops when an int overflows, an index leaves its array or a
  /// function ends with no result, on a new board. A local variable then begins as noise.
  void add_guards();
  /// Goes through check.scn again, on a board of its own. If the program calls abort(), returns
  /// the function that did so.
  std::optional<std::string> aborts_in_the_story();
  /// Goes back to the answer as it was written, on a new board.
  void restore_main() { start(image_); }
  /// Passes on what exam.hpp has complained of so far.
  void hear_complaint();

  sim::Board& board() { return *board_; }
  const Trace& trace() const { return *trace_; }
  sim::Time now() const { return board_->world.now(); }
  /// Whether the interrupt with that number has been taken, where the reset is 0.
  bool has_taken(int vector) { return board_->chip.cpu().executed().at(2 * vector); }

  std::vector<Goal> goals;  // as far as it got
  std::mt19937 chance{1};

 private:
  void start(const host::Image& image);
  void build_and_start(const std::string& text);

  const Lesson& lesson_;
  const Source& answer_;
  const host::Image& image_;
  std::string board_name_, case_;
  std::unique_ptr<sim::Board> board_;
  std::optional<sim::Vocabulary> vocabulary_;
  std::optional<Trace> trace_;
};

/// Runs that lesson's exam, and then the goal that all lessons share.
void examine(const Lesson& lesson, Exam& exam, const std::string& warnings);

}  // namespace course
