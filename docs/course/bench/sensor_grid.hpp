// Three rows of infrared emitters under three columns of light sensors: a Go board in miniature.
// The levels are made up, to be easy to read. They come from no datasheet.
#pragma once

#include <array>
#include <optional>

#include "sim/chip/chip.hpp"

namespace sim {

class SensorGrid {
 public:
  static constexpr int kSize = 3;
  using Rows = std::array<Wire*, kSize>;

  /// A row shines while the chip drives its wire high. The columns are ADC0 to ADC2.
  SensorGrid(World& world, Chip& chip, Rows rows);

  void set_stone(int row, int column, bool present);
  void set_daylight(double volts);
  /// That column gets half of the daylight. With no column, all get the whole of it.
  void set_shadow(std::optional<int> column);

  /// What a column's sensor gives at this instant.
  double volts(int column) const;

 private:
  void follow_light();

  World& world_;
  Rows rows_;
  std::array<std::array<bool, kSize>, kSize> stones_{};
  double daylight_ = 0.5;
  std::optional<int> shadow_;
  std::array<double, kSize> from_{}, towards_{};  // volts, for each column
  Time changed_at_{};
};

}  // namespace sim
