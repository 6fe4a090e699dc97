// What goes wrong at a tournament. Each mishap plays the moves that fall within it.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/go/station/rehearsal/players.hpp"

namespace station {

void Players::mishap() {
  const auto captured_within = stone_is_played_and_captured();
  const std::size_t before = script_.size();
  if (captured_within && chance(10)) {
    cut_power(*captured_within);
  } else if (!made_.back().removed.empty() && chance(15)) {
    leave_prisoners();
  } else if (chance(7)) {
    lift_leftovers();
    wait(kNoticed);
    switch (between(0, 10)) {
      case 0:
        hide_moves(Kind::sleeve);
        break;
      case 1:
        hide_moves(Kind::sun);
        break;
      case 2:
        pull_cable();
        break;
      case 3:
        cut_power(between(0, 5));
        break;
      case 4:
        kill_station();
        break;
      case 5:
        adjourn_and_rebuild();
        break;
      case 6:
        nudge_last_two();
        break;
      case 7:
        jolt_table();
        break;
      case 8:
        drop_stone();
        break;
      case 9:
        play_wrong_colour();
        break;
      default:
        look_at_last_stone();
        break;
    }
  }
  if (script_.size() > before) ask_operator();
}

void Players::play_on(int count) {
  for (; count > 0 && made_.size() < game_.moves.size(); --count) {
    wait(between(0, 3000));
    play_next();
  }
  lift_leftovers();
}

/// How many of the next moves come before any pass.
int Players::stones_ahead(int most) const {
  int count = 0;
  while (count < most && made_.size() + count < game_.moves.size() &&
         game_.moves[made_.size() + count].point) {
    ++count;
  }
  return count;
}

/// The number of moves within which that happens, if it is about to.
std::optional<int> Players::stone_is_played_and_captured() const {
  if (stones_ahead(1) == 0) return std::nullopt;
  Position position = position_;
  const Point first = *game_.moves[made_.size()].point;
  for (int count = 1; count <= stones_ahead(4); ++count) {
    apply(position, game_.moves[made_.size() + count - 1]);
    if (position.at(first) == Stone::none) return count;
  }
  return std::nullopt;
}

bool Players::stays_untouched(Point point, int moves) const {
  Position position = position_;
  for (std::size_t i = made_.size(); i < game_.moves.size() && moves-- > 0; ++i) {
    apply(position, game_.moves[i]);
    if (position.at(point) != position_.at(point)) return false;
  }
  return true;
}

/// Covers the next two moves, and whatever else lands near them.
void Players::hide_moves(Kind cover) {
  for (int i = 0; i < stones_ahead(2); ++i) {
    const auto [x, y] = *game_.moves[made_.size() + i].point;
    const int reach = between(0, 1);
    script_.push_back({.at = now_,
                       .kind = cover,
                       .point = {std::max(x - reach, 0), std::max(y - reach, 0)},
                       .far = {std::min(x + reach, game_.size.columns - 1),
                               std::min(y + reach, game_.size.rows - 1)}});
  }
  wait(kNoticed);
  play_on(stones_ahead(between(2, 6)));
  wait(between(500, 5000));
  add(Kind::uncover, Stone::none);
}

void Players::pull_cable() {
  add(Kind::unplug, Stone::none);
  play_on(between(1, 6));
  const bool adjourned = chance(30);
  wait(kNoticed);
  if (adjourned) add(Kind::adjourn, Stone::none);
  wait(between(0, 20'000));
  add(Kind::plug_in, Stone::none);
  wait(3000);
  if (adjourned) add(Kind::resume, Stone::none);
}

void Players::cut_power(int moves) {
  const bool pc_too = chance(50);
  lift_leftovers();
  wait(kNoticed);
  add(Kind::power_off, Stone::none);
  if (pc_too) add(Kind::kill_station, Stone::none);
  play_on(stones_ahead(moves));
  wait(between(1000, 60'000));
  add(Kind::power_on, Stone::none);
  if (pc_too) add(Kind::run_station, Stone::none);
  ask_operator();
  if (pc_too) add(Kind::resume, Stone::none);  // in case it took the board for another game's
}

void Players::kill_station() {
  add(Kind::kill_station, Stone::none);
  play_on(stones_ahead(between(0, 6)));
  add(Kind::run_station, Stone::none);
}

void Players::adjourn_and_rebuild() {
  add(Kind::adjourn, Stone::none);
  wait(kNoticed);
  std::vector<Placement> lifted;
  for (int i = 0; i < game_.size.area(); ++i) {
    if (position_.stones()[i] == Stone::none || !chance(20)) continue;
    lifted.push_back({game_.size.point(i), position_.stones()[i]});
    lift_capture(lifted.back().point);
  }
  for (const auto& [point, stone] : lifted) {
    wait(kSeen);
    place(point, stone);
  }
  ask_operator();  // Resume is refused for as long as the record is wrong
  add(Kind::resume, Stone::none);
}

/// The stones move to the next points all at once, and come back one by one much later.
void Players::shift_and_return(const std::vector<Point>& stones, int moves_between) {
  std::vector<std::pair<Point, Point>> shifts;
  for (const Point home : stones) {
    std::vector<Point> beside = free_around(home, 1);
    std::erase_if(beside, [&](Point point) { return !stays_untouched(point, moves_between); });
    if (beside.empty() || table_.at(home) == Stone::none || !stays_untouched(home, moves_between)) {
      continue;
    }
    shifts.emplace_back(home, any_of(beside));
    lift(home);
    place(shifts.back().second, position_.at(home));
  }
  wait(between(5000, 30'000));
  for (; moves_between > 0 && stones_ahead(1) > 0; --moves_between) {
    const Move& move = game_.moves[made_.size()];
    if (!Position(position_).play(move.colour, move.point).removed.empty()) break;
    play_on(1);
  }
  for (const auto& [home, away] : shifts) {
    lift(away);
    wait(between(0, 1000));
    place(home, position_.at(home));
    wait(between(100, 2000));
  }
}

void Players::nudge_last_two() {
  if (made_.size() < 2 || !made_.back().point || !made_.end()[-2].point) return;
  wait(between(0, 15'000));
  shift_and_return({*made_.end()[-2].point, *made_.back().point}, between(0, 1) * between(1, 6));
}

void Players::jolt_table() {
  const Point centre = made_.back().point.value_or(Point{});
  shift_and_return(
      around(centre, 3,
             [&](Point point) { return position_.at(point) != Stone::none && chance(25); }),
      0);
}

/// On the first line, where the game will never go. The operator may notice before being asked.
void Players::leave_prisoners() {
  lift_leftovers();
  const Stone colour = position_.turn();
  std::vector<Point> left;
  for (std::size_t count = std::min<std::size_t>(made_.back().removed.size(), 3); count > 0;
       --count) {
    const std::vector<Point> edge = around({-1, -1}, 19, [&](Point p) {
      return game_.size.on_edge(p) && table_.at(p) == Stone::none && stays_untouched(p, kMostMoves);
    });
    if (edge.empty()) break;
    wait(between(300, 1500));
    left.push_back(any_of(edge));
    place(left.back(), colour);
  }
  play_on(stones_ahead(between(1, 4)));
  wait(kNoticed);
  if (!chance(50)) return;
  for (const Point point : left) add(Kind::ignore, Stone::none, point);
}

void Players::drop_stone() {
  const auto free = free_around(made_.back().point.value_or(Point{}), 5);
  if (free.empty()) return;
  const Point point = any_of(free);
  place(point, chance(50) ? Stone::black : Stone::white);
  wait(between(2000, 15'000));
  if (stays_untouched(point, 1) && chance(50)) play_on(stones_ahead(1));
  lift(point);
}

/// A prisoner from the lid, in place of a stone from the bowl.
void Players::play_wrong_colour() {
  if (stones_ahead(1) == 0) return;
  const Move& move = game_.moves[made_.size()];
  place(*move.point, opponent(move.colour));
  wait(between(1000, 6000));
  lift(*move.point);
  wait(kSeen);
  play_on(1);
}

void Players::look_at_last_stone() {
  const auto point = made_.back().point;
  if (!point || table_.at(*point) == Stone::none) return;
  lift(*point);
  wait(between(2000, 20'000));
  place(*point, position_.at(*point));
}

void Players::end_wildly() {
  const bool cable_out = chance(30);
  if (cable_out) add(Kind::unplug, Stone::none);
  play_on(3);
  wait(between(kNoticed, 10'000));
  if (made_.size() >= 2 && !made_.back().point && !made_.end()[-2].point) {
    start_counting();
  } else if (!made_.empty() && made_.back().point && chance(70)) {
    try_other_lines();
  }
  wait(kNoticed);
  add(Kind::end, Stone::none);
  wait(between(0, 5000));
  if (cable_out) add(Kind::plug_in, Stone::none);
  ask_operator();
}

/// Prisoners go down and dead stones come up, the last one played among them.
void Players::start_counting() {
  Point near;
  for (const Made& made : made_) near = made.point.value_or(near);
  for (int count = between(1, 8); count > 0; --count, wait(between(kSeen, 5000))) {
    const auto free = free_around(near, 19);
    const auto stones = around(near, 19, [&](Point p) { return table_.at(p) != Stone::none; });
    if (table_.at(near) != Stone::none && chance(30)) {
      lift(near);
    } else if (!free.empty() && chance(60)) {
      place(any_of(free), chance(50) ? Stone::black : Stone::white);
    } else if (!stones.empty()) {
      lift(any_of(stones));
    }
  }
}

/// After a resignation: back a few moves, forward another way, and perhaps again.
void Players::try_other_lines() {
  std::vector<Made> line = made_;
  for (int rounds = between(1, 3); rounds > 0; --rounds) {
    for (int back = between(1, 6); back > 0 && !line.empty() && line.back().point; --back) {
      undo(line.back());
      line.pop_back();
    }
    for (int forward = between(0, 6); forward > 0; --forward) {
      const auto free =
          free_around(line.empty() ? Point{} : line.back().point.value_or(Point{}), 4);
      if (free.empty()) break;
      Made made{position_, any_of(free)};
      if (Position(position_).play(position_.turn(), made.point).foul != Foul::none) break;
      wait(between(0, 3000));
      made.removed = play(position_.turn(), made.point, false);
      line.push_back(std::move(made));
    }
  }
}

}  // namespace station
