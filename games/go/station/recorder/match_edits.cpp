// The operator's corrections. The corrected line is the record, and the old one is withdrawn.
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "games/go/station/recorder/match.hpp"

namespace station {
namespace {

std::vector<Move>::iterator numbered(std::vector<Move>& moves, std::size_t number,
                                     bool or_end = false) {
  if (number < 1 || number > moves.size() + or_end) {
    throw std::invalid_argument(
        fmt::format("there is no move {}; the record has {}", number, moves.size()));
  }
  return moves.begin() + static_cast<std::ptrdiff_t>(number - 1);
}

/// A foul can happen on a real board, but two stones on one point cannot.
void check_playable(const Game& game) {
  if (game.moves.size() > kMostMoves) throw std::invalid_argument("the record is full");
  Position position = game.start();
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    const Move& move = game.moves[i];
    if (move.point && !game.size.contains(*move.point))
      throw std::invalid_argument("that point is off the board");
    if (apply(position, move).foul == Foul::occupied) {
      throw std::invalid_argument(fmt::format("move {} would land on the stone at {}", i + 1,
                                              label(*move.point, game.size)));
    }
  }
}

int repeated_colours(const std::vector<Move>& moves) {
  int count = 0;
  for (std::size_t i = 1; i < moves.size(); ++i) count += moves[i].colour == moves[i - 1].colour;
  return count;
}

/// While a false move was in the record, the later ones were shuffled so that the colours
/// alternate.
void put_in_order_of_arrival(std::vector<Move>& moves, std::size_t from) {
  const auto arrived = [](const Move& move) {
    return move.arrival ? move.arrival->since : move.at;
  };
  std::vector<Move> sorted = moves;
  std::ranges::stable_sort(sorted.begin() + static_cast<std::ptrdiff_t>(from), sorted.end(), {},
                           arrived);
  if (repeated_colours(sorted) >= repeated_colours(moves)) return;
  for (std::size_t i = from; i < sorted.size(); ++i) {
    const Millis before = i == 0 ? Millis{} : sorted[i - 1].at;
    sorted[i].at = std::max(arrived(sorted[i]), before);
    sorted[i].spent = sorted[i].at - before;
    sorted[i].untimed = true;
  }
  moves = std::move(sorted);
}

}  // namespace

/// Edits the moves shown. Lifted ones stay behind them, unless the edit confirms that they are
/// gone.
void Match::edit(const Change& change, bool confirms_take_back) {
  require(phase_ != Phase::setup, "the game has not begun");
  Game game = unmarked_record();
  const Step before = recorder_.shown();
  const auto first_lifted = game.moves.begin() + static_cast<std::ptrdiff_t>(before.number);
  const std::vector<Move> lifted(confirms_take_back ? game.moves.end() : first_lifted,
                                 game.moves.end());
  game.moves.resize(before.number);
  change(game.moves);
  game.moves.insert(game.moves.end(), lifted.begin(), lifted.end());
  check_playable(game);

  if (recorder_.tip().number > 0) {
    recorder_.withdraw({recorder_.line().back(), game_time(now_), Withdrawn::Cause::correction});
  }
  recorder_.load(game, lifted.size());
  Step& after = recorder_.shown();
  if (after.move.at == before.move.at && after.move.colour == before.move.colour) {
    after.turn_began = before.turn_began;
    after.pressed = before.pressed || !after.parent;
  } else if (after.number >= before.number && after.move.at <= before.move.at) {
    after.turn_began = before.turn_began;
  } else {  // the last move went: its player's clock runs on from where it stood
    const bool only_last = after.number + 1 == before.number;
    after.turn_began =
        game_time(now_) - (only_last ? before.move.spent.value_or(Millis{}) : Millis{});
  }
  // The board does not overrule the operator, where this edit has made the two differ.
  for (int i = 0; i < size().area(); ++i) {
    const Stone stone = after.position.stones()[i];
    Sighting& seen = recorder_.sight()[size().point(i)];
    if (stone != before.position.stones()[i]) seen.excused = seen.stone != stone;
    if (stone != Stone::none) seen.stray = false;
  }
  changed();
}

void Match::play(Stone colour, std::optional<Point> point) {
  require(phase_ == Phase::playing || phase_ == Phase::adjourned, "no game is in progress");
  settle();
  if (phase_ == Phase::playing && recorder_.held() && colour == recorder_.tip().move.colour) {
    resume_if_a_stone_waits();
  }
  const Step& last = recorder_.shown();
  if (last.parent && last.move.colour == colour && last.move.point == point) return;
  if (colour == Stone::none) colour = last.position.turn();
  const Move move{.colour = colour, .point = point, .at = game_time(now_)};
  Game trial = shown();
  trial.moves.push_back(move);
  check_playable(trial);

  recorder_.append(move);
  if (point) {
    Sighting& seen = recorder_.sight()[*point];
    seen.excused = seen.stone != colour;
    seen.stray = false;
  }
  press_.reset();
  changed();
}

void Match::undo(std::optional<std::size_t> number) {
  require(!number || number == recorder_.tip().number, "that is no longer the last move");
  const bool provisional = recorder_.shown().number < recorder_.tip().number;
  require(recorder_.tip().number > 0, "there is no move to take back");
  edit([&](std::vector<Move>& moves) { moves.resize(moves.size() - !provisional); }, true);
}

void Match::change_move(std::size_t number, Stone colour, std::optional<Point> point) {
  edit([&](std::vector<Move>& moves) {
    Move& move = *numbered(moves, number);
    if (colour != Stone::none) move.colour = colour;
    move.point = point;
    move.uncertain = false;
    move.arrival.reset();
  });
}

void Match::insert_move(std::size_t number, Stone colour, std::optional<Point> point) {
  edit([&](std::vector<Move>& moves) {
    const auto place = numbered(moves, number, true);
    const bool first = place == moves.begin();
    const Stone by_turn = first ? game_.first : opponent(place[-1].colour);
    moves.insert(place, {.colour = colour == Stone::none ? by_turn : colour,
                         .point = point,
                         .spent = Millis{},
                         .at = first ? Millis{} : place[-1].at});
  });
}

void Match::delete_move(std::size_t number) {
  edit([&](std::vector<Move>& moves) { moves.erase(numbered(moves, number)); });
}

void Match::comment(std::size_t number, std::string text) {
  if (number == 0) {
    game_.comment = std::move(text);
  } else {
    require(number <= recorder_.shown().number, "there is no such move");
    Step* step = &recorder_.shown();
    while (step->number > number) step = step->parent.get();
    step->move.comment = std::move(text);
  }
  changed();
}

void Match::ignore(const std::vector<Point>& points, bool ignored) {
  Sight& sight = recorder_.sight();
  for (const Point point : points) {
    if (ignored && sight[point].stone == Stone::none &&
        recorder_.shown().position.at(point) == Stone::none) {
      throw std::invalid_argument(fmt::format("there is no stone at {}", label(point, size())));
    }
  }
  edit([&](std::vector<Move>& moves) {
    std::size_t earliest = moves.size();
    for (const Point point : points) {
      if (!ignored) continue;
      std::size_t number = moves.size();
      while (number > 0 && moves[number - 1].point != point) --number;
      if (recorder_.shown().position.at(point) == Stone::none) {
        // It may be a move that the record has had captured, and that was none: ask.
        const bool same_stone = number > 0 && sight[point].since <= moves[number - 1].at;
        if (same_stone) moves[number - 1].uncertain = true;
        continue;
      }
      require(number > 0, "that stone is part of the set-up");
      moves.erase(numbered(moves, number));
      earliest = std::min(earliest, number - 1);
    }
    put_in_order_of_arrival(moves, std::min(earliest, moves.size()));
  });
  for (const Point point : points) {
    sight[point].stray = ignored && sight[point].stone != Stone::none;
    sight[point].excused = false;
  }
}

void Match::bring_back(std::size_t id, bool keep_later) {
  require(id < recorder_.withdrawn().size(), "there is no such line");
  const Withdrawn withdrawn = recorder_.withdrawn()[id];
  edit(
      [&](std::vector<Move>& moves) {
        std::vector<Move> line;
        for (const StepPtr& step : line_to(withdrawn.tip)) line.push_back(step->move);
        for (const Move& move : moves) {
          if (keep_later && move.at > withdrawn.at) line.push_back(move);
        }
        moves = std::move(line);
      },
      true);
  if (phase_ == Phase::finished) ending_settled_ = true;
  changed();
}

void Match::accept_board() {
  const auto found = differences();
  require(!found.empty(), "the board and the record agree");
  std::vector<Placement> placements;
  for (const Difference& difference : found) {
    placements.push_back({difference.point, recorder_.sight()[difference.point].stone});
    if (difference.kind == Difference::Kind::bumped)
      placements.push_back({difference.from, Stone::none});
  }
  if (recorder_.shown().number == 0) {
    game_.setup.insert(game_.setup.end(), placements.begin(), placements.end());
  }
  edit(
      [&](std::vector<Move>& moves) {
        if (moves.empty()) return;
        moves.back().then.insert(moves.back().then.end(), placements.begin(), placements.end());
      },
      true);
}

}  // namespace station
