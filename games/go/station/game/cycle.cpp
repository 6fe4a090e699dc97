#include "games/go/station/game/cycle.hpp"

#include <algorithm>

namespace station {
namespace {

constexpr int kTripleKo = 6, kEternalLife = 4;  // moves
constexpr int kMostKos = 1000;  // positions, so that a board full of kos cannot hold us up

bool is_back(const Position& position, const Position& start) {
  return position.turn() == start.turn() && position.stones() == start.stones();
}

/// The empty points within `reach` lines of `centre`.
std::vector<Point> free_points(const Position& position, Point centre, int reach) {
  std::vector<Point> points;
  for (int y = centre.y - reach; y <= centre.y + reach; ++y) {
    for (int x = centre.x - reach; x <= centre.x + reach; ++x) {
      if (position.size().contains({x, y}) && position.at({x, y}) == Stone::none) {
        points.push_back({x, y});
      }
    }
  }
  return points;
}

std::vector<Point> free_points(const Position& position) {
  return free_points(position, {}, std::max(position.size().columns, position.size().rows));
}

bool kos_lead_back(const Position& position, const Position& start, int moves, int& budget) {
  if (moves == 0 || --budget < 0) return false;
  return std::ranges::any_of(free_points(position), [&](Point point) {
    Position next = position;
    if (next.play(position.turn(), point).foul != Foul::none || !next.ko()) return false;
    return is_back(next, start) || kos_lead_back(next, start, moves - 1, budget);
  });
}

/// In an eternal life each move takes two stones or is in atari, and all are side by side.
bool offers_lead_back(const Position& position, const Position& start, int moves,
                      const std::vector<Point>& choices) {
  if (moves == 0) return is_back(position, start);
  return std::ranges::any_of(choices, [&](Point point) {
    Position next = position;
    const Outcome outcome = next.play(position.turn(), point);
    if (outcome.foul != Foul::none) return false;
    if (outcome.removed.size() != 2 && next.group_at(point).liberties > 1) return false;
    return offers_lead_back(next, start, moves - 1, free_points(next, point, 3));
  });
}

}  // namespace

bool can_repeat(const Position& position) {
  if (position.turn() == Stone::none) return false;
  int budget = kMostKos;
  return kos_lead_back(position, position, kTripleKo, budget) ||
         offers_lead_back(position, position, kEternalLife, free_points(position));
}

}  // namespace station
