// What the exams of lessons 8 to 10 try, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "docs/course/bench/breadboard.hpp"
#include "docs/course/tool/exams.hpp"

namespace course {
using namespace std::chrono_literals;

void examine_ws2812(Exam& exam) {
  exam.goal("Every byte arrives, and port D's other pins are left alone",
            "Change only the three numbers. `out` writes all eight pins, which is why send()\n"
            "first reads them.");
  exam.replace_main();
  for (int green = 1; green < 256; ++green) {
    exam.expect(fmt::format("strip pixel 1 is {:02X} {:02X} {:02X} within 100 ms", 255 - green,
                            green, green ^ 0x5A));
    exam.act("wait 200 us");
    exam.hear_complaint();
  }
}

void examine_twi(Exam& exam) {
  const auto clocks = std::make_shared<int>();  // the board outlives this function
  exam.board().chip.wire("PC5").on_edge.connect([clocks](bool high) { *clocks += high ? 0 : 1; });
  const auto await_knock = [&] {
    exam.expect("console says \"good\\n\" within 3 s");
    *clocks = 0;
    exam.expect("pin PC5 low within 200 ms");
  };
  const auto run_into_byte = [&](int byte) {
    constexpr int kBytesBefore = 8, kClocksInAByte = 9;  // the knock, and two addresses
    const sim::Time limit = exam.now() + 100ms;
    while (*clocks < (kBytesBefore + byte) * kClocksInAByte + 5) {
      exam.require(exam.now() < limit, "it did not read all 16 bytes");
      exam.board().run_for(2us);
    }
  };
  const auto hold_scl_in_byte = [&](int byte) {
    await_knock();
    run_into_byte(byte);
    exam.act("bus scl is shorted");
  };

  exam.goal("receive() returns within 0.1 ms once its byte has come",
            "A byte has come when TWINT is set. step() waits for just that, so add no delay.");
  const auto time_next_byte = [&](int byte) {
    const sim::Time began = exam.now();
    run_into_byte(byte);
    exam.require(exam.now() - began < 193us, "a byte takes 90 us, but the next began after " +
                                                 sim::format_span(exam.now() - began));
  };
  await_knock();
  run_into_byte(0);
  for (int byte = 1; byte < 16; ++byte) time_next_byte(byte);

  exam.goal(
      "A camera that holds SCL low for 10 ms is waited for",
      "A byte has come when TWINT is set, and not after any fixed time. step() waits for it.");
  exam.act("camera leads replies with up to 10 of 55");  // each number of them in turn
  for (int reply = 0; reply < 11 * 16; ++reply) {
    exam.trying(fmt::format("With SCL held in byte {} of the reply", reply / 11));
    hold_scl_in_byte(reply / 11);
    exam.act("wait 9900 us");
    exam.act("bus scl is free");
    exam.expect("console says \"good\\n\" within 20 ms");
  }

  exam.goal("It returns within 0.1 ms after a slow byte too",
            "Look at TWINT with no pause between the looks, as step() does.");
  for (int hold = 0; hold < 45; ++hold) {  // a wait in steps can be lucky with any one length
    const int micros = 1000 + 7 * hold;
    exam.trying(fmt::format("After SCL has been held low for {} us", micros));
    hold_scl_in_byte(hold % 15);
    exam.act(fmt::format("wait {} us", micros));
    exam.act("bus scl is free");
    time_next_byte(hold % 15 + 1);
  }

  exam.goal("A bus that sticks in the middle of a reply does not hang the program",
            "Every wait must have an end. step() gives up after a while, so receive through it.");
  for (const int byte : {0, 7, 15}) {
    hold_scl_in_byte(byte);
    exam.expect("console says \"no answer\" within 3 s");
    exam.act("bus scl is free");
    exam.act("power cut for 10 ms");
  }

  exam.goal("holds_ok() is right for every place and every damaged byte",
            "Try every place from byte 0 to byte 10, even after one has failed, and compare all\n"
            "six bytes: a right sum alone proves little. Read nothing beyond byte 15.");
  exam.call_functions();
}

void examine_adc(Exam& exam) {
  exam.goal("A scan of all nine points takes at most 100 ms",
            "The sensors settle in 200 us, so there is no need to wait for milliseconds.");
  exam.expect("console says \"board ... ... ...\\n\" within 300 ms");
  exam.act("place stone 2 2");
  exam.expect("console says \"board ... ... ..O\\n\" within 110900 us");  // main() rests for 10 ms
  exam.act("lift stone 2 2");
  exam.expect("console says \"board ... ... ...\\n\" within 110900 us");

  exam.goal("The reference is the supply",
            "Set REFS0 in ADMUX. Without it the reference is the AREF pin, which on a real Uno\n"
            "is connected to nothing, and every reading is 1023.");
  constexpr int kAdmux = 0x7C, kRefsShift = 6;
  exam.require(exam.board().chip.memory()[kAdmux] >> kRefsShift == 1, "REFS1 and REFS0 are not 01");

  exam.goal("The channel is chosen before the conversion starts",
            "A conversion begins at the ADC clock's next edge, with whatever ADMUX then holds.\n"
            "Write ADMUX first, and set ADSC afterwards.");
  constexpr int kAdcsrA = 0x7A, kAdsc = 0x40, kCyclesInAnAdcClock = 128;
  const auto memory = exam.board().chip.memory();
  for (int cycle = 0, converting_for = kCyclesInAnAdcClock; cycle < 400'000; ++cycle) {
    const uint8_t choice = memory[kAdmux];
    exam.board().run_for(exam.board().chip.cycle());
    converting_for = (memory[kAdcsrA] & kAdsc) == 0 ? 0 : converting_for + 1;
    if (memory[kAdmux] == choice) continue;
    exam.require(converting_for == 0 || converting_for > kCyclesInAnAdcClock,
                 fmt::format("ADMUX changed {} cycles after ADSC was set", converting_for));
  }

  exam.goal("Every point is read, in any daylight",
            "Light only the row that you are asked about, and compare with a dark reading taken\n"
            "just before. Set the limit on their difference alone, whatever their size.");
  std::string picture = "... ... ...";
  std::array<int, 9> points{};
  std::iota(points.begin(), points.end(), 0);
  for (const char stone : {'O', '.'}) {
    std::ranges::shuffle(points, exam.chance);
    exam.act(fmt::format("daylight is {} V", stone == 'O' ? 3.909 : 0.0));  // reads 800
    exam.act("wait 250 ms");
    exam.act("console types \"\"");  // a change of light in mid-reading may have shown a stone
    for (const int point : points) {
      exam.act(
          fmt::format("{} stone {} {}", stone == 'O' ? "place" : "lift", point / 3, point % 3));
      picture[point + point / 3] = stone;
      exam.trying(fmt::format("{}, while the board is {}",
                              stone == 'O' ? "In sunshine" : "In full darkness", picture));
      exam.expect(fmt::format("console says \"board {}\\n\" within 250 ms", picture));
    }
    exam.expect("console never says \"\\n\" for 120 ms");
  }

  exam.goal("The very first scan is right too",
            "The first conversion takes 25 of the ADC's clocks, and not 13, so wait for ADSC and\n"
            "not for a fixed time. Take every dark reading afresh, from the first scan on.");
  for (const char stone : {'O', '.'}) {
    exam.act(fmt::format("{} stone 0 0", stone == 'O' ? "place" : "lift"));
    picture[0] = stone;
    for (const double volts : {0.0, 2.0, 3.9}) {
      exam.trying(fmt::format("After a power-on in {} V of daylight", volts));
      exam.act("power off");
      exam.act(fmt::format("daylight is {} V", volts));
      exam.act("wait 10 ms");
      const auto printed = exam.tap_console();
      exam.act("power on");
      exam.act("wait 400 ms");
      exam.require_text(*printed, fmt::format("board {}\r\n", picture));
    }
  }

  exam.goal("A shadow on one column changes nothing",
            "Each column has its own sensor, and needs a dark reading of its own.");
  exam.act("daylight is 3.7 V");
  for (int column = 0; column < 3; ++column) {
    dynamic_cast<sim::Breadboard&>(exam.board()).grid.set_shadow(column);
    for (const bool present : {true, false}) {
      exam.act("wait 250 ms");
      exam.act("console types \"\"");
      exam.act(fmt::format("{} stone 1 {}", present ? "place" : "lift", column));
      picture[4 + column] = present ? 'O' : '.';
      exam.trying(fmt::format("With the shadow on column {}", column));
      exam.expect(fmt::format("console says \"board {}\\n\" within 250 ms", picture));
    }
  }
  dynamic_cast<sim::Breadboard&>(exam.board()).grid.set_shadow(std::nullopt);

  exam.goal("The ADC's clock is from 50 to 200 kHz",
            "The datasheet promises all ten bits only in that range. See ADPS2 to ADPS0.");
  constexpr int kAdpsBits = 7;
  const int divider = std::max(2, 1 << (memory[kAdcsrA] & kAdpsBits));
  exam.require(divider == 128, fmt::format("it runs at {} kHz", 16'000 / divider));

  exam.goal("A cloud changes nothing",
            "A lit reading can be 40 counts higher or lower than it would have been, and so\n"
            "below the dark one. Keep the difference signed, and put the limit about half way.\n"
            "After too short a wait, a stone adds much less than 200. An old dark reading can be\n"
            "several clouds behind.");
  exam.act("place stone 1 1");
  exam.act("place stone 2 2");
  exam.trying("While the board stays ... .O. ..O and no new line is due");
  const auto expect_no_change_at = [&](int tenths) {
    exam.act(fmt::format("daylight is {:.1f} V", tenths / 10.0));
    exam.expect(fmt::format("console never says \"\\n\" for {} us",
                            12'000 + exam.chance() % 2 * (exam.chance() % 5000)));
  };
  exam.act("daylight is 3.9 V");
  exam.act("wait 250 ms");
  exam.act("console types \"\"");
  for (int cloud = 0; cloud < 10; ++cloud) {  // down, and up again, with a flicker at each end
    for (int flicker = 0; flicker < 101; ++flicker) expect_no_change_at(39 - flicker % 2 * 2);
    for (int tenths = 37; tenths > 0; tenths -= 2) expect_no_change_at(tenths);
    for (int flicker = 0; flicker < 101; ++flicker) expect_no_change_at(flicker % 2 * 2);
    for (int tenths = 1; tenths < 39; tenths += 2) expect_no_change_at(tenths);
  }
}

}  // namespace course
