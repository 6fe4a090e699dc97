// Sends every byte to the first pixel, while another part of the program uses port D.
#include <util/delay.h>

#include "docs/course/firmware/exam.hpp"

int main() {
  StripData::init();
  for (uint8_t green = 1; green != 0; ++green) {
    const uint8_t others = green & 0x7C;
    PORTD = others;
    send(green);
    send(255 - green);
    send(green ^ 0x5A);
    for (uint8_t byte = 3; byte < 18; ++byte) send(0);
    exam::require(PORTD == others, "with PORTD at 0x%02X, send() made it 0x%02X", others, PORTD);
    _delay_ms(2);
  }
  exam::finish();
}
