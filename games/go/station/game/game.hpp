// A game record: the main line, with what is known about the match.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/go/station/game/clock.hpp"
#include "games/go/station/game/position.hpp"

namespace station {

constexpr std::size_t kMostMoves = 10'000;

/// SGF properties by name, with escapes resolved.
using Properties = std::map<std::string, std::vector<std::string>>;

/// A stone added or removed without being played.
struct Placement {
  Point point;
  Stone stone = Stone::none;
  bool operator==(const Placement&) const = default;
};

/// How the board came to report a move's stone. Times are times into the game.
struct Arrival {
  Millis since{};
  std::optional<Millis>
      blind_since;                   // its point could not be read, so it may have landed from then
  std::optional<Millis> hand_since;  // likewise, a hand was over the board
  std::optional<Point> moved_from;   // where it stood before it was pushed
  bool moved_late = false;           // by then the push may well have been an accident
  bool replaced_pass = false;
  bool vanished = false;  // it has left the board, and nothing captured it
};

struct Move {
  Stone colour = Stone::black;
  std::optional<Point> point;   // none for a pass
  std::optional<Millis> spent;  // the player's thinking time
  Millis at{};                  // time into the game, adjournments excluded
  bool uncertain = false;       // inferred rather than seen, so it or its order is a guess
  bool untimed = false;         // it once was, so `spent` remains an estimate
  bool reviewed = false;        // the operator has let a doubt or a foul stand
  std::string comment;
  std::optional<Millis> left;      // the clock afterwards, as another program recorded it
  int overtime_count = 0;          // and its periods or stones
  std::vector<Placement> then;     // set-up that follows the move
  Stone turn_after = Stone::none;  // whom that set-up gives the turn, if anyone
  Properties other;                // kept so that saving loses nothing
  std::optional<Arrival> arrival;  // not saved
};

struct TimeCorrection {
  std::size_t after_moves = 0;
  Stone colour = Stone::black;
  Millis amount{};
  int count = 0;  // periods or stones
};

struct GameInfo {
  PerPlayer<std::string> name;
  PerPlayer<std::string> rank;
  std::string event, round, place, date, rules, result;
  std::optional<double> komi;
};

struct Game {
  Size size;
  GameInfo info;
  TimeControl time;
  std::vector<Placement> setup;
  Stone first = Stone::none;  // who begins, where the record says
  std::string comment;
  std::vector<std::string> remarks;  // the station's, which are written but not read back
  std::vector<Move> moves;
  std::vector<TimeCorrection> corrections;
  Properties other;

  Position start() const;
  Position position_after(std::size_t count) const;
  Position final_position() const { return position_after(moves.size()); }
};

/// Plays a move and the set-up that follows it.
Outcome apply(Position& position, const Move& move);

/// Walks both clocks through a game, one move at a time.
class ClockReplay {
 public:
  explicit ClockReplay(const Game& game);
  /// Charges the next move, and returns the mover's clock as that move left it. No flag falls on a
  /// time that is only an estimate.
  ClockFace step();
  /// The clocks now. Corrections made at a later move count too: a take-back does not undo them.
  PerPlayer<PlayerClock> with_all_corrections() const;

 private:
  const Game& game_;
  PerPlayer<PlayerClock> clocks_;
  std::size_t moves_ = 0;
  std::size_t corrections_ = 0;
};

}  // namespace station
