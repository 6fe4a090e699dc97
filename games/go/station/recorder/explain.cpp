#include "games/go/station/recorder/explain.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace station {
namespace {

// Only the order of these and of their small sums matters. Each says what it must beat.
namespace cost {
constexpr int kRestore = 5;  // a line that a passing hand replaced, before the same stone anew
constexpr int kMove = 10;    // a legal move, before a take-back to the same position
constexpr int kTakeBack = 15;
constexpr int kUndoneMove = 6;  // a new move, before going back round a cycle to the same position
constexpr int kEarlyLift = 30;  // once, however many; after a take-back of the last stone
constexpr int kBump = 35;       // after a slide (take-back and move), before move and missing
constexpr int kReorder = 40;    // two stones reported in the wrong order, before a foul
constexpr int kMissing = 100;
constexpr int kStoneGone = 130;   // on top of missing; after a take-back and an unexplained stone
constexpr int kFoul = 140;        // before leaving the stone unexplained
constexpr int kKoTakeBack = 170;  // after the foul that leaves the same board
constexpr int kExtra = 200;
}  // namespace cost

constexpr std::size_t kMostKept = 4;  // recorded moves that may be kept behind a dropped one
constexpr int kMostPositions = 400;   // from one origin, when many stones appear at once

class Search {
 public:
  explicit Search(const Evidence& evidence) : in_(evidence), sight_(evidence.sight) {}

  Account run() {
    // Nearly always one move explains everything, and finding it first prunes the long search.
    for (const std::size_t most : {std::size_t{1}, kMostMoves}) {
      most_new_moves_ = most;
      try_every_origin();
    }
    best_.waiting = waiting_;
    return best_;
  }

 private:
  using Kind = Difference::Kind;

  struct Origin {
    StepPtr base;
    bool restored = false;
    bool replaces_pass = false;
  };

  void try_every_origin() {
    start({in_.tip}, price_of_keeping(*in_.tip));
    const int unless_retaken = ko_was_retaken(*in_.tip) ? cost::kKoTakeBack : 0;
    for (StepPtr step : in_.replaced) {
      for (int price = cost::kRestore + unless_retaken; !in_.tip->descends_from(*step);
           step = step->parent) {
        start({.base = step, .restored = true}, price + price_of_restoring(*step));
        price += cost::kUndoneMove;
      }
    }
    int price = cost::kTakeBack;
    const Step* later = nullptr;
    for (const Step* undone = in_.tip.get(); can_be_undone(*undone);
         later = std::exchange(undone, undone->parent.get())) {
      // Play also goes on from a take-back in progress, however deep that is.
      if (undone->parent == in_.shown) price = cost::kTakeBack;
      price += cost::kUndoneMove;
      // If this stone was the ko's victim, playing it anew is the same retaking by another road.
      const bool victim = later && later->position.ko() == undone->move.point;
      const bool retaken = ko_was_retaken(*undone) || (victim && ko_was_retaken(*later));
      start({.base = undone->parent, .replaces_pass = !undone->move.point},
            price + (retaken ? cost::kKoTakeBack : 0));
      if (!undone->move.point) break;
    }
  }

  void start(const Origin& origin, int price) {
    origin_ = origin;
    positions_ = 0;
    if (price < best_price_) visit(origin.base, price);
  }

  int price_of_keeping(const Step& tip) const {
    if (undone_suicide(tip)) return cost::kEarlyLift;
    if (!tip.move.point || tip.move.reviewed) return 0;
    const Sighting& seen = sight_[*tip.move.point];
    const bool gone = seen.stone == Stone::none && seen.since > tip.move.at;
    return gone && was_brushed(tip, sight_) ? cost::kStoneGone : 0;
  }

  /// A line that was pushed aside comes back because its last stone has, or has been captured.
  int price_of_restoring(const Step& last) const {
    const auto point = last.move.point;
    const bool absent = point && sight_[*point].stone != last.move.colour &&
                        last.position.group_at(*point).liberties > 1;
    return absent && last.outcome.foul != Foul::suicide ? cost::kStoneGone : price_of_keeping(last);
  }

  /// Handicap stones that are placed after the start are moves, all of one colour.
  static bool opens_with_one_colour(const Step& last) {
    const Step* step = &last;
    while (step->parent && step->move.colour == last.move.colour) step = step->parent.get();
    return !step->parent;
  }

  /// No hand can lift a pass. Only the latest gives way, to a stone that came late for its press.
  bool can_be_undone(const Step& step) const {
    if (!step.move.point && (&step != in_.tip.get() || step.is_second_pass())) return false;
    return step.parent && step.move.then.empty() &&
           in_.tip->number - step.number < kDeepestTakeBack;
  }

  /// The step that already records the stone on `point`, if the account at hand lacks that step.
  const Step* recording_of(Point point) const {
    for (const Step* step = in_.tip.get(); !origin_.base->descends_from(*step);
         step = step->parent.get()) {
      const Move& move = step->move;
      if (move.point == point && move.colour == sight_[point].stone &&
          sight_[point].since <= step->landed)
        return step;
    }
    return nullptr;
  }

  /// Whether a recorded move may stay while moves before it go. As a rule a missing stone is just
  /// missing. But a false move makes the real one after it look out of turn, and a stone that was
  /// lifted before this one landed may have been taken back.
  bool may_outlive_its_past(const Step& kept) const {
    if (origin_.restored || in_.tip->number - kept.number >= kMostKept) return false;
    bool any_gone = false;
    bool gone_since = false;
    for (const Step* step = &kept; step != origin_.base.get(); step = step->parent.get()) {
      if (step->outcome.foul != Foul::none && !step->move.reviewed) return true;
      if (!step->move.point) return false;
      const Sighting& seen = sight_[*step->move.point];
      any_gone |= seen.stone != step->move.colour;
      gone_since |= seen.stone == Stone::none && seen.since > kept.move.at;
    }
    return any_gone && !gone_since;
  }

  /// Taking back a ko capture and retaking at once leave the same board. Recording the foul
  /// loses nothing, and the operator is asked which it was.
  bool ko_was_retaken(const Step& capture) const {
    const auto ko = capture.position.ko();
    return ko && sight_[*ko].stone != Stone::none && sight_[*ko].since > capture.move.at;
  }

  /// Lifting a suicide's own stone, and none of its group, takes it back.
  bool undone_suicide(const Step& step) const {
    return step.outcome.foul == Foul::suicide && !step.move.reviewed &&
           std::ranges::all_of(step.outcome.removed, [&](Point point) {
             return (sight_[point].stone == Stone::none) == (point == step.move.point);
           });
  }

  void consider(const StepPtr& step, int price, const std::vector<Difference>& differences) {
    int unexplained = 0, missing = 0;
    bool early = false;
    for (const Difference& difference : differences) {
      const Kind kind = difference.kind;
      early |= kind == Kind::lifted_early;
      if (kind == Kind::bumped)
        price += origin_.restored ? cost::kMissing + cost::kExtra : cost::kBump;
      if (kind == Kind::missing || kind == Kind::wrong_colour || kind == Kind::extra) {
        price += kind == Kind::extra ? cost::kExtra : cost::kMissing;
        ++unexplained;
        missing += kind == Kind::missing;
      }
    }
    if (early) price += cost::kEarlyLift;
    if (price >= best_price_) return;
    best_price_ = price;
    best_ = {origin_.base, step, unexplained, missing};
  }

  // The depth is bounded by the stones on the board.
  void visit(const StepPtr& step, int price) {
    std::vector<Difference> differences = compare(*step, sight_);
    std::erase_if(differences, [](const Difference& difference) { return difference.excused; });
    consider(step, price, differences);
    if (step->number - origin_.base->number == most_new_moves_) return;

    const bool stones_gone =
        std::ranges::count(differences, Kind::lifted_early, &Difference::kind) > 0;
    std::erase_if(differences, [&](const Difference& difference) {
      if (difference.kind == Kind::uncaptured) return !stones_gone;
      return difference.kind != Kind::extra && difference.kind != Kind::bumped;
    });
    // The likeliest order first, so that it is found even if the search is cut short.
    std::ranges::stable_sort(differences, {}, [&](const Difference& difference) {
      return std::pair(difference.stone != step->position.turn(), sight_[difference.point].since);
    });
    for (const Difference& stone : differences) {
      if (price + cost::kMove >= best_price_ || positions_ >= kMostPositions) return;
      if (stone.kind == Kind::uncaptured) {
        try_unseen_return(step, price, stone);
      } else {
        try_move(step, price, stone, differences);
      }
    }
  }

  void try_move(const StepPtr& step, int price, const Difference& stone,
                const std::vector<Difference>& rivals) {
    const Millis since = sight_[stone.point].since;
    const Step* const recorded = recording_of(stone.point);
    const bool overtaken = step != origin_.base && since + kOneScan < step->move.at;
    const bool standing = !sight_.hand() && in_.now - since >= kStandingTime;
    if (recorded && (overtaken || !may_outlive_its_past(*recorded))) return;
    waiting_ |= !standing;
    if (origin_.replaces_pass && !standing) return;

    Move move{.colour = stone.stone, .point = stone.point, .at = std::max(since, step->move.at)};
    const auto together = [&](const Difference& rival) {
      return rival.point != stone.point && rival.stone == stone.stone &&
             rival.kind == Kind::extra && abs(sight_[rival.point].since - since) <= kOneScan;
    };
    const bool in_run =
        step != origin_.base && step->move.uncertain && since <= step->move.at + kOneScan;
    move.uncertain = in_run || std::ranges::any_of(rivals, together);
    move.arrival = {.since = since,
                    .blind_since = sight_[stone.point].blind_since,
                    .hand_since = sight_[stone.point].hand_since,
                    .replaced_pass = origin_.replaces_pass && step == origin_.base};

    ++positions_;
    const StepPtr next = extend(step, std::move(move), sight_);
    price += cost::kMove + (overtaken ? cost::kReorder : 0);
    if (next->outcome.foul != Foul::none) {
      // Several stones of one colour are being put back or spilt, not played.
      const bool third_in_a_row = next->outcome.foul == Foul::out_of_turn &&
                                  step->outcome.foul == Foul::out_of_turn && !step->move.reviewed &&
                                  !opens_with_one_colour(*next);
      // A recorded move can turn illegal only by losing the ko threat that came before it.
      const bool stays_legal = recorded && next->outcome.foul != Foul::ko;
      if (stays_legal || !standing || third_in_a_row) return;
      price += cost::kFoul;
    }
    if (price < best_price_) visit(next, price);
  }

  /// In a snapback the captured stone can be lifted and played again between two scans. It shows
  /// only by what it captures. But if its fellow victims are untouched too, the capture was
  /// withdrawn.
  void try_unseen_return(const StepPtr& step, int price, const Difference& stone) {
    for (const Point victim : step->outcome.removed) {
      if (victim != stone.point && sight_[victim].stone != Stone::none) return;
    }
    Position position = step->position;
    const Outcome outcome = position.play(stone.stone, stone.point);
    if (outcome.foul != Foul::none || outcome.removed.empty()) return;
    Millis at = Millis::max();
    for (const Point point : outcome.removed) {
      if (sight_[point].stone != Stone::none) return;
      at = std::min(at, sight_[point].since);
    }
    ++positions_;
    Move move{.colour = stone.stone, .point = stone.point, .at = std::max(at, step->move.at)};
    move.uncertain = true;
    visit(extend(step, std::move(move), sight_), price + cost::kMove);
  }

  const Evidence& in_;
  const Sight& sight_;
  Origin origin_;
  Account best_;
  int best_price_ = std::numeric_limits<int>::max();
  std::size_t most_new_moves_ = 0;
  int positions_ = 0;
  bool waiting_ = false;
};

}  // namespace

Account explain(const Evidence& evidence) { return Search(evidence).run(); }

}  // namespace station
