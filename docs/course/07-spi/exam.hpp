// Tries Spi::init(), and a write of no bytes and of 255. Then draws the arrow at each height in
// turn, on a dark display and on a lit one, for `learn` to look at.
#include <string.h>
#include <util/delay.h>

#include "docs/course/firmware/exam.hpp"

// The starter of 0.1 has no Spi, and so nothing to try. `::Spi` is this one only in that case.
namespace fallback {
struct Spi {
  static void init() { DDRB |= _BV(PB3) | _BV(PB5); }
  static void write(const uint8_t*, uint8_t) {}
};
}  // namespace fallback
using namespace fallback;

void try_init(uint8_t before) {
  const uint8_t levels = before & ~0x28;
  PORTB = levels;
  DDRB = before;
  ::Spi::init();
  exam::require((PORTB & ~0x28) == levels, "with PORTB at 0x%02X, it made that 0x%02X", levels,
                PORTB);
  exam::require(DDRB == (before | 0x28), "with DDRB at 0x%02X, it made that 0x%02X", before, DDRB);
  SPCR = 0;
}

void try_no_bytes() {
  ::Spi::init();
  TCCR1B = _BV(CS10);
  const volatile uint8_t none = 0;
  ::Spi::write(kArrow, none);
  exam::require(TCNT1 < 200 && !(SPSR & _BV(SPIF)), "Spi::write() of %d bytes sent some", none);
  SPCR = 0;
}

/// PD5 is high meanwhile, and the display is not selected.
void send_most_bytes() {
  uint8_t bytes[255];
  for (uint8_t i = 0; i < sizeof bytes; ++i) bytes[i] = 'a' + i % 26;
  ::Spi::init();
  DDRD = PORTD = _BV(PD5);
  ::Spi::write(bytes, sizeof bytes);
  PORTD = 0;
  SPCR = 0;
}

/// PD4 is high while there is an arrow to look at.
void show_arrow(uint8_t x, uint8_t y) {
  draw_arrow(x, y);
  _delay_ms(2);  // until the panel shows it
  PORTD = _BV(PD4);
  _delay_ms(1);
  PORTD = 0;
}

void light_all() {
  uint8_t lit[128];
  memset(lit, 0xFF, sizeof lit);
  for (uint8_t page = 0; page < 8; ++page) Display::write(0, page, lit, sizeof lit);
}

int main() {
  try_init(0x04);  // CS is always idle, and an output: as a low input it would end master mode
  try_init(0xD7);
  try_init(0x2C);
  _delay_ms(150);  // until `learn` has looked for a complaint
  try_no_bytes();
  send_most_bytes();
  DDRB = _BV(PB2);
  DDRD = _BV(PD4);

  Display::begin();
  _delay_ms(150);  // until the panel lights
  for (uint8_t y = 0; y <= 56; ++y) {
    Display::clear();
    show_arrow(y * 123 / 56, y);
  }
  for (uint8_t y = 0; y <= 56; ++y) {
    light_all();
    show_arrow((56 - y) * 123 / 56, y);
  }
  for (;;) {
  }
}
