// What the board alone cannot settle. Questions are derived from the line each time they are
// wanted, so one goes away by itself when its cause does.
#pragma once

#include <optional>
#include <vector>

#include "games/go/station/recorder/recorder.hpp"

namespace station {

struct Question {
  enum class Kind : std::uint8_t {
    taken_back,  // was this a recapture, or the capture before it being taken back?
    passed,      // two stones of one colour: did the opponent pass between them?
    order,       // stones were hidden, or seen at once or out of order: are these moves right?
    gap,         // nobody watched the board for a while: are these moves all that were played?
    moved,       // is the stone right where it was pushed to?
    resumed,     // did play go on after two passes?
    stray,       // are these stones no moves, but prisoners or the like?
    vanished,    // its stone has left the board uncaptured: was it a move?
    ending,      // is this line the game, and not one tried afterwards?
  };

  Kind kind;
  std::size_t move;           // names the question; counted from 1, and 0 for the ending
  std::size_t first, last;    // the moves in doubt: none, after `last`, if `first` is `last` + 1
  std::vector<Point> points;  // stones that may be no moves; or where a moved one stood before
};

/// The first and the last move that were seen in a gap, as in a Question.
std::pair<std::size_t, std::size_t> moves_in(const Gap& gap, const std::vector<StepPtr>& line);

/// In order, and not overlapping. With `ended` the board is past judging.
std::vector<Question> find_questions(const Recorder& recorder, const std::vector<Gap>& gaps,
                                     Millis now, bool ended);

/// Stones that have been on the board since `until` or earlier, and that nothing explains.
std::vector<Point> unexplained_stones(const Recorder& recorder, Millis until);

/// Where a withdrawn line differs from the record.
struct OtherLine {
  std::size_t id;           // its place among the withdrawn
  std::size_t first;        // the number of its first move that differs
  std::vector<Move> moves;  // from there, without those at its end that the record has too
  std::size_t length;       // of the whole line
  bool may_be_the_game;     // and the record only a line that was tried afterwards
};

/// The latest first.
std::vector<OtherLine> find_other_lines(const Recorder& recorder);

}  // namespace station
