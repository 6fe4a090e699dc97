// What the sensors show on each point of the playing area, and since when.
#pragma once

#include <optional>
#include <vector>

#include "games/go/station/game/clock.hpp"
#include "games/go/station/game/position.hpp"

namespace station {

struct Sighting {
  Stone stone = Stone::none;
  Millis since{};        // when this stone landed, or the point was emptied
  bool blind = false;    // cannot be read, so `stone` is only the last thing known
  bool excused = false;  // the operator overruled this reading; holds until the point changes
  bool stray = false;    // the operator says that this stone is no move; holds until it is lifted

  std::optional<Millis> blind_since;  // of the spell of blindness in which this stone came
  std::optional<Millis> hand_since;   // of the hand that was over the board when it came

  Stone covered = Stone::none;  // the stone that this one replaced with no gap between them
  Millis covered_since{};
  bool covered_stray = false;
};

class Sight {
 public:
  /// A time in which a point could not be read, or a hand was over the board.
  struct Spell {
    Millis from{};
    Millis to{};
  };

  static constexpr Millis kLongSpell{3000};  // enough for several moves

  explicit Sight(Size size) : size_(size), points_(size.area()), spells_(size.area()) {}

  const std::vector<Sighting>& points() const { return points_; }
  const Sighting& operator[](Point point) const { return points_[size_.index(point)]; }
  Sighting& operator[](Point point) { return points_[size_.index(point)]; }

  /// Returns whether that is news.
  bool see(Point point, Stone stone, Millis at) {
    Sighting& old = (*this)[point];
    if (old.stone == stone) return false;
    Sighting fresh{stone, at, old.blind};
    if (stone != Stone::none) {
      // A fingertip on a black stone reads as white. The stone that comes back is the same one.
      if (stone == old.covered && at - old.since < kLongestTouch) {
        fresh.since = old.covered_since;
        fresh.stray = old.covered_stray;
      }
      fresh.covered = old.stone;
      fresh.covered_since = old.since;
      fresh.covered_stray = old.stray;
      fresh.hand_since = hand_since_;
      if (hand_hides_moves_) fresh.blind_since = hand_since_;
      const Spell& spell = spells_[size_.index(point)];
      const Millis end = old.blind ? at : spell.to;
      if (end - spell.from >= kShortestSpell && at - end < kReportTime) {
        fresh.blind_since = spell.from;
      }
    }
    old = fresh;
    return true;
  }

  void set_blind(Point point, bool blind, Millis at) {
    if ((*this)[point].blind == blind) return;
    (*this)[point].blind = blind;
    Spell& spell = spells_[size_.index(point)];
    (blind ? spell.from : spell.to) = at;
    if (!blind) note_end_of(spell);
  }

  bool hand() const { return hand_since_.has_value(); }
  void set_hand(bool hand, Millis at) {
    if (hand_since_ && !hand) note_end_of({*hand_since_, at});
    hand_since_ = hand ? std::optional(hand_since_.value_or(at)) : std::nullopt;
    hand_hides_moves_ &= hand;
  }

  /// The latest long one that is over.
  const std::optional<Spell>& long_spell() const { return long_spell_; }

  /// Every stone that has come under this hand, or will, counts as having come unseen.
  void distrust_hand() {
    hand_hides_moves_ = true;
    for (Sighting& seen : points_) {
      if (seen.hand_since == hand_since_ && !seen.blind_since) seen.blind_since = hand_since_;
    }
  }

 private:
  static constexpr Millis kLongestTouch{2000};
  static constexpr Millis kShortestSpell{1500};  // a stone on its way down blinds a point for less
  static constexpr Millis kReportTime{600};      // from the end of a spell to the event for it

  void note_end_of(Spell spell) {
    if (spell.to - spell.from >= kLongSpell) long_spell_ = spell;
  }

  Size size_;
  std::vector<Sighting> points_;
  std::vector<Spell> spells_;  // each point's latest
  std::optional<Spell> long_spell_;
  std::optional<Millis> hand_since_;
  bool hand_hides_moves_ = false;
};

}  // namespace station
