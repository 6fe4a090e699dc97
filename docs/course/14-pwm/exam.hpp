// Uses the two functions as another program might, which has pins of its own on port B.
#include <util/delay.h>

#include "docs/course/firmware/exam.hpp"

namespace exam {
constexpr uint8_t kOutputs = _BV(PB2) | _BV(PB5), kLevels = _BV(PB4) | _BV(PB5);

void require_own_pin_only() {
  require(DDRB == (kOutputs | _BV(PB1)), "DDRB was 0x%02X, is now 0x%02X, and should be 0x%02X",
          kOutputs, DDRB, kOutputs | _BV(PB1));
  require((PORTB & ~_BV(PB1)) == kLevels, "PORTB went from 0x%02X to 0x%02X", kLevels, PORTB);
  require(!(TCCR1A & (_BV(COM1B1) | _BV(COM1B0))), "a %s bit gives PB2 to the timer", "COM1B");
}

void time_set_angle(uint8_t degrees) {
  TCCR2B = _BV(CS22);  // a count lasts 4 us
  TCNT2 = 0;
  TIFR2 = _BV(TOV2);
  set_angle(degrees);
  require(TCNT2 <= 50 && !(TIFR2 & _BV(TOV2)), "set_angle(%u) took over 0.2 ms", degrees);
}
}  // namespace exam

int main() {
  DDRB = exam::kOutputs;
  PORTB = exam::kLevels;
  start_servo();
  exam::require_own_pin_only();
  start_servo();  // PB1 may be an output already
  exam::require((TCCR1B & 7) != 0 && (TCCR1A & _BV(COM1A1)), "%s has not started the pulses",
                "start_servo()");
  exam::require_own_pin_only();

  set_angle(0);
  const uint16_t first = OCR1A;
  for (uint16_t call = 0; call < 2000; ++call) {  // at every moment of several periods
    exam::time_set_angle(call * 50 % 181);
    exam::require_own_pin_only();
    _delay_us(20);
  }
  set_angle(0);
  exam::require(OCR1A == first, "the first set_angle(0) left OCR1A at %u, and a later one at %u",
                first, OCR1A);
  exam::finish();
}
