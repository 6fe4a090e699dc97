#include "docs/course/bench/sensor_grid.hpp"

#include <algorithm>
#include <cmath>

namespace sim {
namespace sensor_grid {
constexpr double kStoneVolts = 1.0;
constexpr double kEmptyVolts = 0.1;  // the board's own surface reflects a little
constexpr double kSupplyVolts = 5.0;
constexpr Time kTimeConstant = 40us;
}  // namespace sensor_grid

SensorGrid::SensorGrid(World& world, Chip& chip, Rows rows) : world_(world), rows_(rows) {
  for (Wire* row : rows) row->on_drive.connect([this] { follow_light(); });
  chip.adc().input = [this](int channel) { return channel < kSize ? volts(channel) : 0; };
  follow_light();
}

void SensorGrid::set_stone(int row, int column, bool present) {
  stones_.at(row).at(column) = present;
  follow_light();
}

void SensorGrid::set_daylight(double volts) {
  daylight_ = volts;
  follow_light();
}

void SensorGrid::set_shadow(std::optional<int> column) {
  shadow_ = column;
  follow_light();
}

double SensorGrid::volts(int column) const {
  const double age = to_seconds(world_.now() - changed_at_);
  const double still_to_go = std::exp(-age / to_seconds(sensor_grid::kTimeConstant));
  return towards_[column] + (from_[column] - towards_[column]) * still_to_go;
}

void SensorGrid::follow_light() {
  using namespace sensor_grid;
  for (int column = 0; column < kSize; ++column) {
    from_[column] = volts(column);
    double light = column == shadow_ ? daylight_ / 2 : daylight_;
    for (int row = 0; row < kSize; ++row) {
      if (rows_[row]->chip_drive() != Drive::high) continue;
      light += stones_[row][column] ? kStoneVolts : kEmptyVolts;
    }
    towards_[column] = std::min(light, kSupplyVolts);
  }
  changed_at_ = world_.now();
}

}  // namespace sim
