#include "games/go/station/recorder/recorder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace station {
namespace {

constexpr Millis kRest{300};          // the board takes this long to report what else has moved
constexpr Millis kLongestWait{1000};  // so that one restless sensor cannot stop the recording
constexpr Millis kLookAgain{500};
constexpr Millis kPatience{60'000};  // then the gaps double, so that days of waiting replay quickly
constexpr Millis kReplacedLife{15'000};
constexpr std::size_t kMostReplaced = 8;
constexpr int kMostUnexplained = 6;
constexpr Millis kOnItsWay{1000};     // a stone pushed on sooner than this had not been played yet
constexpr Millis kShortestMove{250};  // a stone that is captured stands at least this long
constexpr Millis kLatePush{8000};

Millis thinking_time(const Step& step) { return step.move.spent.value_or(Millis{}); }

}  // namespace

Recorder::Recorder(Size size) : sight_(size) { load({.size = size}); }

void Recorder::load(const Game& game, std::size_t lifted) {
  tip_ = shown_ = std::make_shared<Step>(Step{.position = game.start()});
  for (const Move& move : game.moves) {
    tip_ = extend(tip_, move, sight_);
    if (tip_->number + lifted <= game.moves.size()) shown_ = tip_;
  }
  replaced_.clear();
  lost_ = false;
  look_again();
}

void Recorder::see(Point point, Stone stone, Millis at) {
  const Sighting old = sight_[point];
  if (!sight_.see(point, stone, at)) return;
  const bool unrecorded = old.stone != Stone::none && tip_->position.at(point) == Stone::none;
  if (unrecorded && !old.stray && at - old.since >= kShortestMove) note_rival(point, old, at);
  const bool has_returned =
      stone != Stone::none && old.stone == Stone::none && tip_->position.at(point) == stone;
  if (has_returned && sight_.hand() && at - old.since >= kOnItsWay) note_hidden_ko(point);
  last_change_ = first_unjudged_ ? std::max(last_change_, at) : at;
  if (!first_unjudged_) first_unjudged_ = at;
}

std::optional<Millis> Recorder::due() const {
  if (first_unjudged_) return std::min(last_change_ + kRest, *first_unjudged_ + kLongestWait);
  return next_look_;
}

void Recorder::wait_afresh(Millis now) {
  waiting_since_ = now;
  if (next_look_) next_look_ = std::min(*next_look_, now + kLookAgain);
}

bool Recorder::judge(Millis now) {
  if (first_unjudged_ || !waiting_since_) waiting_since_ = now;
  first_unjudged_.reset();
  next_look_.reset();
  const std::tuple before{tip_, shown_, lost_};
  if (shown_ == tip_ && now - replaced_at_ > kReplacedLife) replaced_.clear();
  if (!held()) cancel_amendments(now);

  const Account account = explain({sight_, tip_, shown_, replaced_, now});
  const bool counting = held() && !resumes_play(account);
  lost_ = !counting && (account.unexplained > kMostUnexplained || account.end->number > kMostMoves);
  bool waiting = account.waiting;
  if (!lost_ && !counting) {
    adopt(account, now);
    note_hidden_cycle(now);
    waiting |= note_vanished_stones(now);
  }
  if (waiting) next_look_ = now + std::max(kLookAgain, now - *waiting_since_ - kPatience);
  if (account.unexplained == 0 && shown_->parent && shown_->move.arrival &&
      !shown_->parent->move.uncertain) {
    doubted_ |= std::exchange(shown_->move.uncertain, false);  // the stone seen with it has gone
  }
  return std::exchange(doubted_, false) || before != std::tuple{tip_, shown_, lost_};
}

/// One stone may be a prisoner, unless it captures. Counting begins by lifting the dead.
bool Recorder::resumes_play(const Account& account) const {
  const std::vector<StepPtr> fresh = line_to(account.end, account.base.get());
  const bool in_turn = std::ranges::all_of(fresh, [](const StepPtr& step) {
    return step->outcome.foul == Foul::none && !was_overtaken(step->move);
  });
  const bool captures =
      fresh.size() == 1 && !fresh[0]->outcome.removed.empty() && compare(*fresh[0], sight_).empty();
  const std::size_t enough = !in_turn ? 4 : captures ? 1 : 2;
  return hold == Hold::until_play_resumes && account.unexplained == 0 && fresh.size() >= enough;
}

bool Recorder::board_continues_record(Millis now) const {
  const Account account = explain({sight_, tip_, shown_, {}, now});
  return account.missing == 0 && account.base->number >= shown_->number;
}

/// A stone that was pushed to another point, and has come back, was never meant to move.
void Recorder::cancel_amendments(Millis now) {
  const StepPtr tip = tip_;
  for (const Step* step = tip.get(); step->parent; step = step->parent.get()) {
    const Move& move = step->move;
    if (!move.arrival || !move.arrival->moved_from) continue;
    const Point home = *move.arrival->moved_from, away = *move.point;
    const Position& position = tip_->position;
    const bool is_back = sight_[home].stone == move.colour && !sight_[home].stray &&
                         sight_[away].stone == Stone::none && position.at(home) == Stone::none;
    if (!is_back) continue;
    const bool pushed_back = is_push(away, home, sight_);
    const bool is_another_stone =
        sight_[home].since + kOneScan < sight_[away].since ||  // both were seen at once
        std::ranges::any_of(tip_->unlifted, [&](const Step::Capture& capture) {
          return capture.point == home && sight_[home].since <= capture.at;
        });
    if (is_another_stone) continue;
    const StepPtr amended = line()[step->number - 1];
    if (position.at(away) != move.colour) {  // captured, but perhaps only because it was misplaced
      if (pushed_back) doubted_ |= !std::exchange(amended->move.arrival->moved_late, true);
      continue;
    }
    // A stone in atari may instead be a capture that is lifted early, with others of its group.
    const auto group = position.group_at(away);
    const auto is_gone = [&](Point point) { return sight_[point].stone == Stone::none; };
    const bool left_alone = std::ranges::count_if(group.stones, is_gone) <= 1;
    if (group.liberties > 1 || (left_alone && pushed_back)) cancel_amendment(amended, now);
  }
}

void Recorder::cancel_amendment(const StepPtr& amended, Millis now) {
  StepPtr end = amended->parent, shown = shown_;
  for (const StepPtr& old : line_to(tip_, amended->parent.get())) {
    Move move = old->move;
    if (old == amended) {
      std::swap(move.point, move.arrival->moved_from);
      // Undoing a doubtful push settles it. Undoing one that had long been accepted is doubtful.
      const bool is_old = tip_->number > old->number + 1;
      move.arrival->moved_late = is_old && !move.arrival->moved_late;
      move.reviewed &= !move.arrival->moved_late;
    }
    end = extend(end, std::move(move), sight_);
    if (end->outcome.foul != Foul::none && end->outcome.foul != old->outcome.foul) return;
    end->landed = old == amended ? sight_[*end->move.point].since : old->landed;
    end->turn_began = old->turn_began;
    end->pressed = old->pressed;
    if (old == shown_) shown = end;
  }
  // If it would not be there now, the stone that has come is another one.
  if (end->position.at(*amended->move.arrival->moved_from) != amended->move.colour) return;
  withdraw({.tip = tip_, .at = now, .stood = std::min(now - tip_->move.at, kStandingTime)});
  tip_ = end;
  shown_ = shown;
  replaced_.clear();
}

/// `fresh` takes the place of `old` in the line. Returns whether it is that stone, pushed.
bool Recorder::carry_over(const Step& old, Step& fresh) const {
  if (!old.move.point || !fresh.move.arrival || old.move.colour != fresh.move.colour) return false;
  const Point from = *old.move.point, to = *fresh.move.point;
  const Arrival before = old.move.arrival.value_or(Arrival{});
  const Millis stood = sight_[from].since - old.move.at;
  const bool pushed = from != to && is_push(from, to, sight_) &&
                      (stood >= kOnItsWay || before.moved_from.has_value());
  if (from != to && !pushed) return false;

  Arrival& arrival = *fresh.move.arrival;
  fresh.move.comment = old.move.comment;
  arrival.moved_from = before.moved_from;
  arrival.moved_late = before.moved_late;
  if (!pushed) return false;
  const bool back_home = before.moved_from == to;
  if (!before.moved_from || back_home) arrival.moved_from = from;
  const bool answered = shown_->number > old.number;
  arrival.moved_late = !back_home && (before.moved_late || answered || stood >= kLatePush);
  return true;
}

const Step* Recorder::child_towards_tip(const Step& step) const {
  const Step* child = tip_.get();
  while (child->number > step.number + 1) child = child->parent.get();
  return child->parent.get() == &step ? child : nullptr;
}

/// The player gets back the clock as it stood when the undone move was made, and it runs again
/// from the lifting of the stone. A fleeting stone never stopped it.
void Recorder::rewind_clock(Step& base, const Step& undone) const {
  const bool stood = undone.move.point && !was_fleeting(undone, sight_);
  const Millis stopped = undone.move.at;
  base.turn_began = (stood ? sight_[*undone.move.point].since : stopped) - thinking_time(undone);
}

void Recorder::time_new_moves(const Account& account) const {
  std::vector<StepPtr> undone;
  if (tip_->descends_from(*account.base)) undone = line_to(tip_, account.base.get());
  for (const StepPtr& step : line_to(account.end, account.base.get())) {
    Step& previous = *step->parent;
    const std::size_t index = previous.number - account.base->number;
    if (index < undone.size() && carry_over(*undone[index], *step)) {
      step->move.spent = undone[index]->move.spent;  // the opponent has been thinking all along
      step->turn_began = undone[index]->turn_began;
      step->pressed = undone[index]->pressed;
      continue;
    }
    if (!previous.pressed) {  // a forgotten press costs the player who forgot
      previous.move.spent = thinking_time(previous) + step->move.at - previous.turn_began;
      previous.turn_began = step->move.at;
      previous.pressed = true;
    }
    step->move.spent = std::max(Millis{}, step->move.at - previous.turn_began);
    step->pressed = !buttons_;
  }
}

/// Victims put back in a take-back are the old stones. If the capture is then played again, they
/// are waiting to be lifted, and are not new moves. A ko is left out: there the operator is asked.
void Recorder::note_returned_victims(const Step& base) const {
  for (Step* step = tip_.get(); step != &base; step = step->parent.get()) {
    if (step->position.ko()) continue;
    for (Step::Capture& capture : step->unlifted) {
      const Sighting& seen = sight_[capture.point];
      if (seen.stone == capture.stone && base.position.at(capture.point) == capture.stone) {
        capture.at = std::max(capture.at, seen.since);
      }
    }
  }
}

void Recorder::adopt(const Account& account, Millis now) {
  const Step* const undone = child_towards_tip(*account.base);
  if (undone && account.base != shown_) rewind_clock(*account.base, *undone);
  time_new_moves(account);
  // If they are played again and play goes on, no move is withdrawn; yet the game may have ended.
  if (account.end->number + 2 <= tip_->number && shown_->number + 2 > tip_->number) {
    withdraw({tip_, now, Withdrawn::Cause::disturbance});
  }
  shown_ = account.end;
  Step* recent = shown_.get();
  for (std::size_t i = 0; i < kDeepestTakeBack && recent->parent;
       ++i, recent = recent->parent.get()) {
    const auto point = recent->move.point;
    const bool in_place = point && sight_[*point].stone == recent->move.colour &&
                          shown_->position.at(*point) == recent->move.colour;
    if (in_place) recent->landed = std::max(recent->landed, sight_[*point].since);
  }

  if (undone && account.end == account.base) {
    note_returned_victims(*account.base);
    // A take-back stays provisional, because the next stone may show it to be a capture lifted
    // early. A fleeting stone that nothing could capture need not wait for that.
    if (undone != tip_.get() || !was_brushed(*tip_, sight_)) return;
  }
  if (!account.end->descends_from(*tip_)) {
    if (replaced_.size() == kMostReplaced) replaced_.erase(replaced_.begin());
    replaced_.push_back(tip_);
    replaced_at_ = now;
  }
  replace_tip(account.end, now);
  std::erase_if(replaced_, [&](const StepPtr& step) { return tip_->descends_from(*step); });
}

void Recorder::replace_tip(const StepPtr& tip, Millis now) {
  const Step* first_lost = nullptr;
  Millis stood{};
  for (const Step* step = tip_.get(); !tip->descends_from(*step); step = step->parent.get()) {
    first_lost = step;
    const Move& lost = step->move;
    stood = std::max(stood, (lost.point ? sight_[*lost.point].since : now) - lost.at);
    if (was_overtaken(lost)) note_rival(*lost.point, {lost.colour, lost.arrival->since}, now);
  }
  if (first_lost) {
    const bool ends_with_a_finger =
        was_fleeting(*tip_, sight_) && sight_[*tip_->move.point].stone != tip_->move.colour;
    if (ends_with_a_finger && first_lost != tip_.get()) {
      withdraw({.tip = tip_->parent, .at = now, .stood = stood});
    }
    withdraw({.tip = tip_, .at = now, .stood = stood});
    note_lost_moves(*first_lost, *tip, now);
  }
  tip_ = tip;
  note_restored_lines(now);
}

void Recorder::append(Move move) {
  // A pass by the opponent of a lifted move shows that move to stand.
  const bool after_tip =
      move.colour != shown_->position.turn() && move.colour == tip_->position.turn();
  const StepPtr base = after_tip ? tip_ : shown_;
  move.at = std::max(move.at, base->move.at);
  shown_ = extend(base, std::move(move), sight_);
  time_new_moves({base, shown_});
  replace_tip(shown_, shown_->move.at);
  tip_->pressed = true;
  replaced_.clear();
  hold = Hold::until_play_resumes;
  look_again();
}

bool Recorder::press(Stone colour, Millis at) {
  if (shown_->pressed || shown_->move.colour != colour) return false;
  shown_->move.spent = std::max(Millis{}, thinking_time(*shown_) + at - shown_->turn_began);
  shown_->turn_began = at;
  shown_->pressed = true;
  return true;
}

}  // namespace station
