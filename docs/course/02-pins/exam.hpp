// Tries show() with every value, on every state of port B.
#include "docs/course/firmware/exam.hpp"

int main() {
  for (uint16_t state = 0; state < 256; ++state) {
    const uint8_t before = state - 1;  // `learn` watches the first two, FF and 00, cycle by cycle
    for (uint16_t value = 0; value < 256; ++value) {
      PORTB = before;
      DDRB = _BV(PB0);
      PORTC = 1;
      show(value);
      PORTC = 0;
      exam::require((DDRB & 0xE1) == _BV(PB0), "with DDRB at 0x01, show() made it 0x%02X", DDRB);
      const uint8_t after = PORTB, wanted = (before & 0xE1) + value % 16 * 2;
      exam::require(after == wanted,
                    "with PORTB at 0x%02X, show(%u) made it 0x%02X, and not 0x%02X", before, value,
                    after, wanted);
    }
  }
  exam::finish();
}
