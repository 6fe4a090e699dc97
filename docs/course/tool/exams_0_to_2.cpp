// What the exams of lessons 0 to 2 try, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>

#include "docs/course/tool/exams.hpp"

namespace course {
using namespace std::chrono_literals;

void examine_bits(Exam& exam) {
  exam.goal("All four functions are right for every byte",
            "Write the failing call out in binary, and work your expression through by hand.");
  exam.call_functions();
}

void examine_reset(Exam& exam) {
  constexpr int kRamStart = 0x100, kMcusr = 0x54;
  constexpr uint8_t kPorf = 1, kExtrf = 2, kBorf = 4;
  exam.goal("Power-on starts from one, whatever the RAM holds",
            "Noise can look like any count, or like any mark. Only PORF in MCUSR tells a power-on\n"
            "from a reset. Test that one bit, since a rising supply can set BORF and EXTRF too.");
  exam.act("wait 450 ms");
  const auto ram = exam.board().chip.memory().subspan(kRamStart);
  const std::vector<uint8_t> before(ram.begin(), ram.end());
  for (const int others : {+kBorf, +kExtrf, kBorf | kExtrf}) {
    exam.trying(fmt::format("After a power-on with MCUSR at 0b{:04b}", kPorf | others));
    exam.act("power off");
    exam.act("wait 10 ms");
    exam.act("power on");
    std::ranges::copy(before, ram.begin());  // real RAM often outlasts a short cut
    exam.board().chip.memory()[kMcusr] = kPorf | others;
    exam.expect("led flashes 1 within 500 ms");
    exam.expect("led stays flashes 1 for 450 ms");
  }

  exam.goal("A reset by a brown-out counts too, and so does any other",
            "Only PORF means a power-on. Count every other start, whatever else MCUSR holds,\n"
            "and count it before the flashes.");
  for (int starts = 2; const uint8_t flags : {kBorf, uint8_t{0}}) {
    exam.restart_with({{kMcusr, flags}});
    exam.act("wait 1 ms");
    exam.expect(fmt::format("led flashes {} within 2 s", starts++));
  }

  const auto time_flashes = [&](int flashes) {
    exam.act("reset");
    exam.act("wait 1 ms");
    exam.expect("led on within 500 ms");
    for (int flash = 1; flash <= flashes; ++flash) {
      exam.trying(fmt::format("In flash {} of {}", flash, flashes));
      const sim::Time began = exam.now();
      exam.expect("led stays on for 19900 us");
      exam.expect("led off within 400 ms");
      exam.expect("led stays off for 19900 us");
      if (flash < flashes) exam.expect("led on within 400 ms");
      exam.require(exam.now() - began < 401ms, "they last " + sim::format_span(exam.now() - began));
    }
  };
  exam.goal("A flash and its pause last 20 ms or more each, and 400 ms at most together",
            "Look at the two delays, and at their units.");
  time_flashes(4);

  exam.goal("The flashes come once, and are not repeated", "After them, do nothing, for ever.");
  exam.expect("led stays off for 70 s");

  exam.goal("Every reset counts, however soon it comes",
            "Count the start, and clear MCUSR, before any flash or delay.");
  exam.act("power cut for 1 s");
  int starts = 1;
  const auto reset_until = [&](int last) {
    for (; starts < last; ++starts) {
      exam.expect(starts % 2 == 0 ? "led on within 500 ms" : "chip running within 100 ms");
      exam.act("wait 30 us");
      exam.act("reset");
      exam.act("wait 1 ms");
    }
    exam.expect(fmt::format("led flashes {} within {} ms", last, 400 * last + 100));
    exam.expect(fmt::format("led stays flashes {} for 6 s", last));
  };
  reset_until(7);

  exam.goal("The count goes on up to 255",
            "A uint8_t holds that, so the count needs no limit. A uint8_t is never over 255, so a\n"
            "loop that goes on while it is <= 255 never ends.");
  reset_until(255);

  exam.goal("The last of many flashes keeps those times too",
            "Do not hurry as the count grows, and add no pause between groups.");
  exam.act("power cut for 1 s");
  starts = 1;
  reset_until(254);
  time_flashes(255);
}

void examine_pins(Exam& exam) {
  exam.goal("PB1 to PB4 are made outputs at the start, and no other pin",
            "PB0, PB6 and PB7 belong to other parts. Add your own bits to DDRB with |=.");
  exam.act("wait 100 ms");
  exam.require_ddrb(0b00111110);

  exam.goal("show() changes PB1 to PB4 and no other pin, for every value",
            "Keep all four of the other bits of PORTB, not only the LED's, and mask the value.\n"
            "Read them from PORTB: PINB has the pins' levels, and a copy of your own goes stale.\n"
            "Leave DDRB to main().");
  exam.call_functions();

  exam.goal("show() does not change them even for a moment",
            "A pin that is cleared and then put back has still made a pulse. Let every store keep\n"
            "the other bits.");
  exam.act("reset");
  exam.act("wait 1 ms");
  exam.expect("chip running within 100 ms");
  const auto bytes = exam.board().chip.memory();
  const auto other_bits = [&] { return (bytes[kDdrB] << 8 | bytes[kPortB]) & 0xE1E1; };
  for (int cycle = 0; cycle < 100'000; ++cycle) {
    const int before = other_bits();
    const bool in_show = bytes[kPortC] != 0;
    exam.board().run_for(exam.board().chip.cycle());
    exam.require(!in_show || other_bits() == before, "one of PB0, PB5, PB6 and PB7 changed");
  }

  exam.goal("A pin that was set up before is left as it is",
            "In a bigger program another part would have set its pins up first. = undoes that,\n"
            "and |= does not.");
  exam.restore_main();
  exam.act("wait 100 ms");
  exam.restart_with({{kDdrB, 0x03}, {kPortB, 0x40}});
  exam.act("wait 500 ms");
  const auto memory = exam.board().chip.memory();
  exam.require(memory[kDdrB] == 0x3F,
               fmt::format("DDRB was 0b00000011 at the start, and is now 0b{:08b}", memory[kDdrB]));
  exam.require(memory[kPortB] & 0x40, "bit 6 of PORTB was 1 at the start, and has been cleared");
}

}  // namespace course
