// Tries Spi::init(). Then draws the arrow at each height in turn, on a dark display and on a lit
// one, for `learn` to look at.
#include <string.h>
#include <util/delay.h>

#include "docs/course/firmware/exam.hpp"

void try_init(uint8_t before) {
  DDRB = before;
  Spi::init();
  exam::require(DDRB == (before | 0x28), "with DDRB at 0x%02X, it made that 0x%02X", before, DDRB);
  SPCR = 0;
}

void light_all() {
  uint8_t lit[128];
  memset(lit, 0xFF, sizeof lit);
  for (uint8_t page = 0; page < 8; ++page) Display::write(0, page, lit, sizeof lit);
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
  for (uint8_t y = 0; y <= 56; ++y) {
    light_all();
    draw_arrow(2 * y, y);
    _delay_ms(2);
  }
  for (;;) {
  }
}
