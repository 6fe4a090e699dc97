// Signs that the cheapest account of the board may not be the true one. Each leads to a question.
#include <algorithm>
#include <utility>

#include "games/go/station/game/cycle.hpp"
#include "games/go/station/recorder/recorder.hpp"

namespace station {
namespace {

constexpr Millis kLongestBump{5000};  // a stone that was knocked is back by then

bool were_lifted(const std::vector<Point>& victims, Millis captured_at, const Sight& sight) {
  return std::ranges::any_of(victims, [&](Point victim) {
    return sight[victim].stone == Stone::none || sight[victim].since > captured_at;
  });
}

/// Stones come and go in a fight without any take-back, and a ko even restores the position.
bool was_in_a_fight(const Step& step, const Sight& sight) {
  if (!step.move.point || step.outcome.foul != Foul::none) return false;
  const bool captured = were_lifted(step.outcome.removed, step.move.at, sight);
  const bool in_atari = step.position.group_at(*step.move.point).liberties == 1;
  return captured || (in_atari && !was_fleeting(step, sight));
}

}  // namespace

/// A stone has come and gone without being recorded. It may have been a move, captured at once,
/// if it captured too, or if a prisoner was taken for that move.
void Recorder::note_rival(Point point, const Sighting& gone, Millis now) {
  const Step& step = last_step_before(gone.since);
  if (step.move.point == point) return;  // it is that move's own stone, and has been captured
  if (step.move.arrival && step.move.colour == gone.stone && may_be_a_prisoner(step)) {
    return note_muddle(step, now, nullptr);
  }
  if (step.position.at(point) != Stone::none) return;
  const Outcome outcome = Position(step.position).play(gone.stone, point);
  if (outcome.foul != Foul::suicide && were_lifted(outcome.removed, gone.since, sight_)) {
    note_muddle(step, now, nullptr);
  }
}

/// A stone in atari has gone and come back under a hand, which may hide the stone that took it.
void Recorder::note_hidden_ko(Point point) {
  if (tip_->position.group_at(point).liberties != 1) return;
  sight_.distrust_hand();
  note_muddle(last_step_before(*sight_[point].hand_since), sight_[point].since, nullptr);
}

/// A whole round of a cycle can be played under cover, and leave no trace on the board.
void Recorder::note_hidden_cycle(Millis now) {
  const std::optional<Sight::Spell> spell = sight_.long_spell();
  if (!spell || now - spell->to > kStandingTime || !can_repeat(shown_->position)) return;
  note_muddle(last_step_before(spell->from), now, nullptr);
}

const Step& Recorder::last_step_before(Millis time) const {
  const Step* step = shown_.get();
  while (step->parent && step->move.at > time) step = step->parent.get();
  return *step;
}

/// `first_lost` and the moves after it, up to the tip, are about to leave the record.
void Recorder::note_lost_moves(const Step& first_lost, const Step& new_tip, Millis now) {
  const Step& last_sure = *first_lost.parent;
  const auto fought = [&](const StepPtr& step) { return was_in_a_fight(*step, sight_); };
  // A line that a hand pushed aside is back at once. One that comes later fits by chance.
  const auto is_revived = [&](const StepPtr& old) {
    const Step* step = &new_tip;
    while (step->number > first_lost.number) step = step->parent.get();
    return step != &last_sure && old != tip_ && old->descends_from(*step);
  };
  const bool has_stood = now - first_lost.move.at >= kStandingTime;
  if (std::ranges::any_of(line_to(tip_, &last_sure), fought) ||
      (has_stood && std::ranges::any_of(replaced_, is_revived))) {
    note_muddle(last_sure, now, tip_);
  }
}

void Recorder::note_muddle(const Step& last_sure, Millis until, StepPtr withdrawn) {
  // From just before that move, since later ones can bear the same time.
  muddles.push_back({last_sure.move.at - Millis{1}, until, {}, std::move(withdrawn)});
  doubted_ = true;
}

/// A line that is back at once was pushed aside by a hand. Later, it may have gone round a cycle.
void Recorder::note_restored_lines(Millis now) {
  const auto is_back = [&](const Gap& muddle) {
    return muddle.withdrawn && tip_->descends_from(*muddle.withdrawn);
  };
  std::erase_if(muddles, [&](const Gap& muddle) {
    return is_back(muddle) && now - *muddle.to < kStandingTime;
  });
  for (Gap& muddle : muddles) {
    if (is_back(muddle)) muddle = {muddle.from, now};
  }
}

/// A stone that leaves uncaptured may have been dropped, or its move taken back.
/// Returns whether one has gone too lately to tell.
bool Recorder::note_vanished_stones(Millis now) {
  std::vector<Point> missing;
  for (const Difference& difference : compare(*shown_, sight_)) {
    if (difference.excused) continue;
    if (difference.kind == Difference::Kind::missing) missing.push_back(difference.point);
    if (difference.kind == Difference::Kind::bumped) missing.push_back(difference.from);
  }
  bool too_soon = false;
  for (Step* step = shown_.get(); step->parent; step = step->parent.get()) {
    Move& move = step->move;
    const bool is_missing = move.point && std::erase(missing, *move.point) > 0;
    if (!move.arrival) continue;
    const Sighting& seen = sight_[*move.point];
    bool& vanished = move.arrival->vanished;
    if (is_missing && now - seen.since < kLongestBump) {
      too_soon = true;
    } else if (is_missing) {
      doubted_ |= !std::exchange(vanished, true);
    } else if (vanished && seen.stone == move.colour &&
               shown_->position.at(*move.point) == move.colour) {
      vanished = false;
      doubted_ = true;
    }
  }
  return too_soon;
}

}  // namespace station
