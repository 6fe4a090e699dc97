// Tries Spi::init(). Then draws the arrow alone at each height in turn, and three in a column, for
// `learn` to look at.
#include <util/delay.h>

#include "docs/course/firmware/exam.hpp"

void try_init(uint8_t before) {
  DDRB = before;
  Spi::init();
  exam::require(DDRB == (before | 0x28), "with DDRB at 0x%02X, it made that 0x%02X", before, DDRB);
  SPCR = 0;
}

int main() {
  PORTB = _BV(PB2);  // CS is idle, and an output: as a low input it would end master mode
  try_init(0x04);
  try_init(0xD7);
  try_init(0x2C);
  DDRB = _BV(PB2);

  Display::begin();
  _delay_ms(150);  // until the panel lights
  for (uint8_t y = 0; y <= 56; ++y) {
    Display::clear();
    draw_arrow(2 * y, y);
    _delay_ms(2);
  }
  Display::clear();
  draw_arrow(0, 0);
  draw_arrow(0, 16);
  draw_arrow(0, 8);  // between the two
  for (;;) {
  }
}
