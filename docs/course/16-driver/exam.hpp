// Reads the temperature into a variable that already holds something.
#include "docs/course/firmware/exam.hpp"

int main() {
  print::init();
  hal::twi::init();
  int16_t from_zero = 0, from_other = 0x2AAA;
  ds3231::read_temperature(from_zero);
  ds3231::read_temperature(from_other);
  exam::require(from_other == from_zero, "it gave %d in a variable that held 0, and %d in another",
                from_zero, from_other);
  exam::finish();
}
