// Fights that go round in a circle: a triple ko and an eternal life.
#pragma once

#include "games/go/station/game/position.hpp"

namespace station {

/// Whether one of those two can be played from the position, and lead back to it.
bool can_repeat(const Position& position);

}  // namespace station
