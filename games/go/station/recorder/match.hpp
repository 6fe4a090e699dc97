// A match from set-up to result: the recorder, the clocks, and what an operator may do.
//
// It reads no clock. Its state follows from the calls made and the times that advance() had reached
// at each, however many other calls of advance() lay between: so a journal can make it again.
// Commands that cannot be carried out throw std::invalid_argument, and a repeated one does no harm.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/go/station/game/count.hpp"
#include "games/go/station/recorder/questions.hpp"

namespace station {

enum class Phase : std::uint8_t { setup, playing, adjourned, finished };
const char* phase_name(Phase phase);

struct Clocks {
  PerPlayer<ClockFace> faces;
  Stone running = Stone::none;
};

class Match {
 public:
  /// A new match, in set-up. `game` gives the size, the players and the time control.
  Match(Game game, bool buttons);
  /// The match that snapshot() saved, at the moment it was saved.
  static Match restore(Game game);
  /// Whether a record was written by snapshot().
  static bool is_snapshot(const Game& game);
  /// The record, with all else that restore() needs in properties of the station's own.
  Game snapshot() const;

  /// The board has reported everything up to `now`. An earlier time than before does nothing.
  void advance(Millis now);
  /// When advance() will next have something to decide, if it will.
  std::optional<Millis> next_decision() const;

  // From the board. `at` is when it happened, which may be a little before now().
  void see(Point point, Stone stone, Millis at);
  void set_blind(Point point, bool blind, Millis at);
  void set_hand(bool hand, Millis at);
  void press(Stone colour, Millis at);
  /// From now on nobody sees the board, and no clock is charged.
  void lose_sight();
  /// If the station was away too, the board may hold another game by now: then play is adjourned.
  void regain_sight(bool station_was_away);

  // From the operator: the course of the match.
  void set_info(GameInfo info);
  void set_time_control(TimeControl time, bool buttons);
  /// What is on the board becomes the set-up. Without `first`, White begins a handicap game.
  void start(Stone first = Stone::none);
  /// `count` is the number of periods or stones that are to be left.
  void correct_time(Stone colour, Millis amount, std::optional<int> count = {});
  void adjourn();
  /// Refuses while the board differs from the record or cannot be read, unless `anyway`. After two
  /// passes it lets the next stone count.
  void resume(bool anyway = false);
  /// Freezes the record after `moves` moves. By default that is all of them, unless the board is
  /// exactly an earlier position. It may be called again once the result is known.
  void finish(std::optional<std::string> result = {}, std::optional<std::size_t> moves = {});
  /// Back to adjourned.
  void reopen();
  void count_by(Counting::Rules rules);
  /// Marks a group as dead, or an empty region as nobody's.
  void mark_for_count(Point point, bool marked);

  // From the operator: corrections.
  /// A move or pass at the end of the record. Stone::none means the player to move.
  void play(Stone colour, std::optional<Point> point);
  /// Confirms a provisional take-back, or else removes the last move. `number`, if given, must be
  /// that of the record's last move.
  void undo(std::optional<std::size_t> number = {});
  void change_move(std::size_t number, Stone colour, std::optional<Point> point);
  void insert_move(std::size_t number, Stone colour, std::optional<Point> point);
  void delete_move(std::size_t number);
  void comment(std::size_t number, std::string text);
  /// Writes the board's differences into the record as set-up.
  void accept_board();
  /// These stones are no moves for as long as they stay, or they are again.
  void ignore(const std::vector<Point>& points, bool ignored = true);
  /// Makes a withdrawn line the record, with or without the moves recorded since it went.
  void bring_back(std::size_t id, bool keep_later);

  // From the operator: answers. `move` names the question.
  void answer(std::size_t move, bool yes);
  /// The moves that were played in place of those in doubt. A colour may be Stone::none.
  void answer(std::size_t move, const std::vector<Move>& played);

  Phase phase() const { return phase_; }
  bool buttons() const { return buttons_; }
  Size size() const { return game_.size; }
  const GameInfo& info() const { return game_.info; }
  const TimeControl& time_control() const { return game_.time; }
  Millis now() const { return now_; }
  bool watched() const { return watched_; }
  /// Every move recorded, those provisionally taken back included, with all doubts marked.
  Game record() const;
  /// The record as the board stands: what spectators see.
  Game shown() const;
  /// As they will be at `now`, if nothing happens first.
  Clocks clocks(Millis now) const;
  std::vector<Difference> differences() const;
  std::vector<Question> questions() const;
  const std::optional<Counting>& counting() const { return counting_; }
  const Recorder& recorder() const { return recorder_; }
  /// Grows whenever the record may have changed.
  std::uint64_t revision() const { return revision_; }

 private:
  struct Press {
    Stone colour;
    Millis at;
  };
  using Change = std::function<void(std::vector<Move>&)>;

  Millis game_time(Millis board_time) const;
  bool clocks_run() const;
  void pass_time(Millis now);
  void decide();
  void settle();
  void settle_press();
  void resume_if_a_stone_waits();
  void close_gap();
  void note_doubts_at_the_end();
  Game unmarked_record() const;
  void require(bool allowed, const char* otherwise) const;
  void edit(const Change& change, bool confirms_take_back = false);
  Question open_question(std::size_t move) const;
  void drop_second_sightings(std::vector<Move>& moves, std::size_t answered) const;
  void close_question(const Question& question, const Change& change);
  void changed() { ++revision_; }
  const PerPlayer<PlayerClock>& settled_clocks() const;

  Game game_;  // without its moves, which the recorder holds
  Recorder recorder_;
  Phase phase_ = Phase::setup;
  bool buttons_;
  Millis now_{};
  Millis origin_{};   // the board's time at which the game's time was zero, had it never stopped
  Millis stopped_{};  // the game's time while it is not running
  std::optional<Press> press_;  // made before its stone was reported, or meaning a pass
  bool watched_ = true;
  std::vector<Gap> gaps_;
  bool ending_settled_ = false;
  std::optional<Counting> counting_;
  std::uint64_t revision_ = 0;
  mutable PerPlayer<PlayerClock> clocks_;  // as they were at `clocks_revision_`
  mutable std::uint64_t clocks_revision_ = 0;
};

}  // namespace station
