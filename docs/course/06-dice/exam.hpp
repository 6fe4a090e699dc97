// Feeds roll() every run of four draws from a stand-in for four_random_bits(), and counts the
// faces.
#include <setjmp.h>

#include "docs/course/firmware/exam.hpp"
#include "hal/avr/sleep.hpp"
#include "hal/clock.hpp"

namespace exam {
uint16_t draws;  // four of them, which repeat
uint8_t draws_left;
jmp_buf out_of_draws;

constexpr int16_t kUndecided = -1;

int16_t face_from(uint16_t four_draws, uint8_t at_most) {
  draws = four_draws;
  draws_left = at_most;
  if (setjmp(out_of_draws) != 0) return kUndecided;
  return roll();
}
}  // namespace exam

uint8_t four_random_bits() {
  if (exam::draws_left-- == 0) longjmp(exam::out_of_draws, 1);
  exam::draws = exam::draws << 4 | exam::draws >> 12;
  return exam::draws & 15;
}

int main() {
  static uint16_t counts[10];
  uint16_t draws = 0;
  do {
    const int16_t face = exam::face_from(draws, 4);
    if (face == exam::kUndecided) continue;
    exam::require(face >= 1 && face <= 10, "roll() gave %d", face);
    exam::require(++counts[face - 1] <= 65536 / 10,
                  "face %d comes from more than a tenth of all the 65,536 runs of four draws",
                  face);
  } while (++draws != 0);

  hal::clock::init();
  for (uint16_t count = 1; count < 256; ++count) {
    TCNT1 = 0;
    const int16_t face = exam::face_from(count * 251, 4);
    TCNT1 = count;
    for (uint8_t tick = count % 3; tick < 3; ++tick) hal::sleep::idle();
    exam::require(exam::face_from(count * 251, 4) == face, "the same draws gave %s",
                  "another face at another time");
  }

  // A fair die can be unlucky for any length of time.
  while (exam::face_from(--draws, 200) != exam::kUndecided) {
    exam::require(draws != 0, "roll() gives up after so many draws, and then favours %s",
                  "some faces");
  }
  exam::finish();
}
