// Turns changes on the board into a line of timed moves. All times are times into the game.
#pragma once

#include <optional>
#include <vector>

#include "games/go/station/recorder/explain.hpp"

namespace station {

/// A line that was once the record.
struct Withdrawn {
  enum class Cause : std::uint8_t {
    board,
    correction,
    disturbance,  // may still be the start of the record, but stones were lifted when it ended
  };
  StepPtr tip;
  Millis at{};
  Cause cause = Cause::board;
  Millis stood{};  // the longest that a stone which it lost had been on the board
};

/// A time in which moves may have been missed.
struct Gap {
  Millis from{};
  std::optional<Millis> to;   // nothing while it lasts
  std::vector<Point> strays;  // for the end of a game, at which these stones were unexplained
  StepPtr withdrawn;  // for a muddle, the line that it cost: if that comes back, all is clear
};

class Recorder {
 public:
  /// What two passes at the end of the record do.
  enum class Hold : std::uint8_t { until_play_resumes, released, for_good };

  explicit Recorder(Size size);

  /// Starts from a record. The last `lifted` moves are provisionally taken back.
  void load(const Game& game, std::size_t lifted = 0);
  /// With buttons, a move's time runs on until press().
  void use_buttons(bool buttons) { buttons_ = buttons; }

  /// Notes a change without judging it.
  void see(Point point, Stone stone, Millis at);
  /// When the board will have come to rest, if anything is left to judge. May be in the past.
  std::optional<Millis> due() const;
  void look_again() {
    next_look_ = Millis{};
    waiting_since_.reset();
  }
  /// Looks at a waiting stone grow rare while nothing changes. This makes them frequent again.
  void wait_afresh(Millis now);
  /// Brings the record into line with the board. Returns whether the record changed.
  bool judge(Millis now);
  /// Whether no stone of the record has gone without a reason.
  bool board_continues_record(Millis now) const;

  /// A move that the operator or a button enters. It confirms a provisional take-back.
  void append(Move move);
  /// Stops the clock of the player who made the last move. Returns whether it was running.
  bool press(Stone colour, Millis at);
  /// Keeps a line for good, so that the operator can bring it back.
  void withdraw(Withdrawn line) { withdrawn_.push_back(std::move(line)); }
  const std::vector<Withdrawn>& withdrawn() const { return withdrawn_; }

  /// Times in which stones came and went in a fight, and moves may have been lost.
  std::vector<Gap> muddles;

  /// Both have passed, and stones that come or go are taken for counting.
  bool held() const { return tip_->is_second_pass() && hold != Hold::released; }
  Hold hold = Hold::until_play_resumes;

  /// The last move recorded.
  const Step& tip() const { return *tip_; }
  /// The last move on the board: the tip, or an earlier one during a provisional take-back.
  const Step& shown() const { return *shown_; }
  Step& shown() { return *shown_; }
  /// From the first move to the tip.
  std::vector<StepPtr> line() const { return line_to(tip_); }
  const Sight& sight() const { return sight_; }
  Sight& sight() { return sight_; }
  /// The board differs so much that nothing is being recorded.
  bool lost() const { return lost_; }

 private:
  void adopt(const Account& account, Millis now);
  void replace_tip(const StepPtr& tip, Millis now);
  void note_hidden_ko(Point point);
  void note_rival(Point point, const Sighting& gone, Millis now);
  void note_hidden_cycle(Millis now);
  const Step& last_step_before(Millis time) const;
  void note_lost_moves(const Step& first_lost, const Step& new_tip, Millis now);
  void note_muddle(const Step& last_sure, Millis until, StepPtr withdrawn);
  void note_restored_lines(Millis now);
  bool note_vanished_stones(Millis now);
  bool resumes_play(const Account& account) const;
  void cancel_amendment(const StepPtr& amended, Millis now);
  void cancel_amendments(Millis now);
  bool carry_over(const Step& old, Step& fresh) const;
  const Step* child_towards_tip(const Step& step) const;
  void rewind_clock(Step& base, const Step& undone) const;
  void time_new_moves(const Account& account) const;
  void note_returned_victims(const Step& base) const;

  Sight sight_;
  StepPtr tip_;
  StepPtr shown_;
  std::vector<StepPtr> replaced_;  // the latest of the withdrawn, which the board may bring back
  Millis replaced_at_{};
  std::vector<Withdrawn> withdrawn_;
  std::optional<Millis> first_unjudged_;
  Millis last_change_{};
  std::optional<Millis> next_look_;  // when a waiting stone may have stood long enough
  std::optional<Millis> waiting_since_;
  bool buttons_ = false;
  bool lost_ = false;
  bool doubted_ = false;  // a move has gained or lost a doubt since the last judgement
};

}  // namespace station
