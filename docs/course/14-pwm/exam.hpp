// Starts the servo at 0 degrees, while another part of the program uses port B.
#include "docs/course/firmware/exam.hpp"

int main() {
  constexpr uint8_t kOthersOutputs = _BV(PB2) | _BV(PB5), kOthersLevels = _BV(PB4) | _BV(PB5);
  DDRB = kOthersOutputs;
  PORTB = kOthersLevels;
  start_servo();
  set_angle(0);
  exam::require(DDRB == (kOthersOutputs | _BV(PB1)), "DDRB went from 0x%02X to 0x%02X",
                kOthersOutputs, DDRB);
  exam::require((PORTB & ~_BV(PB1)) == kOthersLevels, "PORTB went from 0x%02X to 0x%02X",
                kOthersLevels, PORTB);
  exam::require(!(TCCR1A & (_BV(COM1B1) | _BV(COM1B0))), "a %s bit gives PB2 to the timer",
                "COM1B");
  exam::finish();
}
