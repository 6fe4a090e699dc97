// What the exams of lessons 5 to 10 try, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "docs/course/bench/breadboard.hpp"
#include "docs/course/tool/exams.hpp"

namespace course {
using namespace std::chrono_literals;

namespace {

std::shared_ptr<const std::string> tap_spi_while_pd5_is_high(sim::Chip& chip) {
  auto bytes = std::make_shared<std::string>();  // the board outlives the exam's function
  chip.wire("PB5").on_edge.connect([bytes, &chip, bits = 0](bool high) mutable {
    if (!high || !chip.wire("PD5").high()) return;
    if (bits++ % 8 == 0) *bytes += '\0';
    bytes->back() = static_cast<char>(bytes->back() << 1 | chip.wire("PB3").high());
  });
  return bytes;
}

}  // namespace

void examine_uart(Exam& exam) {
  const auto printed = exam.tap_console();
  const auto expect_echo = [&](const std::string& sent, sim::Time limit) {
    const size_t before = printed->size();
    exam.act("console sends " + sim::quote(sent));
    exam.board().run_until([&] { return printed->size() - before >= sent.size(); }, limit);
    exam.require_text(printed->substr(before), sent);
  };

  exam.goal(
      "Every byte comes back, however many have gone before",
      "No value can stand for \"nothing\": 0 and 255 are bytes too. An index must wrap round\n"
      "at the end of its array.");
  exam.act("wait 100 ms");
  for (int burst = 0; burst < 12; ++burst) {
    std::string bytes;  // each value in turn
    for (int i = 0; i < 50; ++i) bytes += static_cast<char>((burst * 50 + i) * 37);
    expect_echo(bytes, 20ms);
  }
  exam.goal("The bytes are received in an interrupt", "Write an ISR for USART_RX_vect.");
  exam.require(exam.has_taken(18), "USART_RX_vect never ran");

  exam.goal("No byte is lost, at whatever moment it comes",
            "The ISR can come between any two instructions. Let only one side change each index,\n"
            "as hal::Ring does, and do not keep interrupts off while you send.");
  for (int burst = 0; burst < 1000; ++burst) {
    std::string letters(30 + exam.chance() % 20, ' ');
    for (char& letter : letters) letter = static_cast<char>('a' + exam.chance() % 26);
    exam.act(fmt::format("wait {} us", 1 + exam.chance() % 5000));
    expect_echo(letters, 30ms);
  }

  exam.goal(
      "A burst of 58 bytes fits, wherever in the queue it begins",
      "An index that runs on and wraps by itself needs a size that is a power of two. With\n"
      "any other, `index % size` jumps when the index wraps, and so does a comparison with <.\n"
      "The slow job must go on too.");
  for (int burst = 0; burst < 512; ++burst) {  // takes even a 16-bit index past its end
    std::string letters(57 + burst % 2, ' ');
    for (char& letter : letters) letter = static_cast<char>('a' + exam.chance() % 26);
    exam.expect("pin PD4 low within 6 ms");
    exam.expect("pin PD4 high within 12 ms");
    expect_echo(letters, 30ms);
  }

  exam.goal(
      "A byte comes back once, at whatever cycle it comes",
      "The ISR can come between any two instructions: those that test an index and reset it,\n"
      "or that read the halves of a 16-bit one.\n"
      "Use a uint8_t that only one side changes, or turn interrupts off.");
  exam.act("reset");
  exam.act("wait 100 ms");
  for (int cycles = 0; cycles < 400; ++cycles) {  // it is received 83 us after it begins
    for (int burst = 0; burst < 5; ++burst) expect_echo(std::string(51, 'a'), 30ms);
    exam.expect("pin PD4 low within 6 ms");
    exam.expect("pin PD4 high within 12 ms");
    exam.board().run_for(4910us + cycles * exam.board().chip.cycle());
    expect_echo("Z", 30ms);
    const size_t echoed = printed->size();
    exam.act("wait 6 ms");
    exam.require(printed->size() == echoed, "bytes came back that had not been sent");
  }

  exam.goal(
      "A long text with no gap in it comes back whole",
      "The queue may never be empty, so its indices must go round. Send as fast as the\n"
      "bytes come: with the starter's settings, and with no slow job until the queue is empty.");
  std::string text(10'000, ' ');
  for (char& letter : text) letter = static_cast<char>('a' + exam.chance() % 26);
  exam.expect("pin PD4 low within 6 ms");
  exam.expect("pin PD4 high within 12 ms");
  expect_echo(text, 900ms);
  exam.keep_from_starter("void slow_job()");

  exam.goal("The main loop sees each change that the ISR makes",
            "Make every variable that the two share volatile, as in lesson 3. Without that, the\n"
            "compiler may read it once and never again.");
  if (!exam.mentions("boolreceive(uint8_t&") || !exam.mentions("voidsend(uint8_t")) return;
  exam.replace_main("slow_job");
  exam.trying("With a loop that only waits for receive() in place of the slow job");
  const auto echoed = exam.tap_console();
  exam.act("wait 100 ms");
  for (const char* word : {"one", "two"}) {
    exam.act(fmt::format("console sends \"{}\"", word));
    exam.act("wait 30 ms");
  }
  exam.require_text(*echoed, "onetwo");
}

void examine_dice(Exam& exam) {
  exam.goal("The first roll depends on when the button is pressed",
            "The generator starts alike at every power-on. Timer1 must be running, and slowly\n"
            "enough that its low byte differs from one tick to the next. Set no WGM bit, so that\n"
            "it counts all the way, and skip as many numbers as its whole low byte says.");
  std::set<int> faces;
  for (int start = 0; start < 200; ++start) {
    exam.power_cycle(100 + static_cast<int>(exam.chance() % 300));
    exam.act("press left for 20 ms");
    faces.insert(exam.digit_shown());
  }
  exam.require(faces.size() == 10,
               fmt::format("200 first rolls showed only {} of the 10 faces", faces.size()));
  constexpr int kWgmBitsA = 0x03, kWgmBitsB = 0x18;
  constexpr int kCsBits = 7, kDivideBy64 = 3;
  const auto memory = exam.board().chip.memory();
  const int clock = memory[kTccr1B] & kCsBits;  // the starter of 0.1 skips a number at each tick
  exam.require(clock == 0 || clock >= kDivideBy64,
               "the divider is under 64, so the low byte has at most 16 values at a tick");
  exam.require(!(memory[kTccr1A] & kWgmBitsA) && !(memory[kTccr1B] & kWgmBitsB),
               "a WGM bit is set, so Timer1 does not count all the way");
  exam.require(clock != 0 || !exam.mentions("TCCR1B"), "Timer1 has been stopped after a roll");

  exam.keep_from_starter("uint8_t four_random_bits()");

  exam.goal("A press skips numbers, and does not stir the generator",
            "A state of 0 stays 0 for ever. Only four_random_bits() never leads there, so let\n"
            "nothing else change `state`.");
  const auto& variables = exam.board().chip.cpu().image().variables;
  const auto symbol = std::ranges::find(variables, "state", &host::Symbol::name);
  for (int press = 0; symbol != variables.end() && press < 10; ++press) {
    const auto state = [&] { return memory[symbol->address] | memory[symbol->address + 1] << 8; };
    exam.act("wait 40 ms");
    uint16_t stepped = state();
    exam.act("press left for 20 ms");
    for (int steps = 0; stepped != state(); ++steps) {
      exam.require(steps < 2000, "the state has jumped");
      stepped ^= stepped << 7;
      stepped ^= stepped >> 9;
      stepped ^= stepped << 8;
    }
  }

  exam.goal("Each face has exactly one chance in ten",
            "Use only four_random_bits(), and keep trying for as long as its bits are of no use.\n"
            "No fixed number of tries will do, since no power of 16 divides by 10.");
  exam.call_functions("four_random_bits");

  exam.goal("Five thousand rolls are even too",
            "Let the generator and the timer run on from one press to the next.");
  exam.restore_main();
  exam.act("wait 100 ms");
  exam.act("roll 5000 times");
  exam.expect("fair die of 10 sides");
}

void examine_spi(Exam& exam) {
  exam.goal("No other pin is made an output",
            "PB4 is MISO, an input, and PB6 and PB7 have the crystal. Add only PB3 and PB5.");
  exam.expect("display on within 1 s");
  exam.require_ddrb(0b00101111);

  exam.goal("The SPI peripheral sends the bytes, through your own code",
            "Set SPE and MSTR in SPCR, and store each byte in SPDR. SPIE would need an ISR.");
  constexpr int kSpcr = 0x4C, kSpie = 0x80, kSpe = 0x40;
  const int control = exam.board().chip.memory()[kSpcr];
  exam.require((control & (kSpie | kSpe)) == kSpe, fmt::format("SPCR is 0b{:08b}", control));
  exam.require(!exam.mentions("Spi") || !exam.mentions("hal::spi"), "Spi leaves it to hal::spi");

  exam.goal("Spi::init() leaves the other bits of DDRB and PORTB as they are",
            "Add PB3 and PB5 with |=. The driver sees to its own three pins.");
  exam.replace_main();
  exam.act("wait 100 ms");
  exam.hear_complaint();

  exam.goal("Spi::write() sends nothing for a size of 0", "Test the size before the first byte.");
  const auto sent = tap_spi_while_pd5_is_high(exam.board().chip);
  exam.act("wait 200 ms");
  exam.hear_complaint();

  exam.goal("Spi::write() can send 255 bytes", "Count them in a uint8_t: an int8_t ends at 127.");
  std::string letters;
  for (int i = 0; i < 255; ++i) letters += static_cast<char>('a' + i % 26);
  if (exam.mentions("Spi")) exam.require_text(*sent, letters);
  exam.require(exam.board().chip.wire("PD5").low(), "it did not return");

  exam.goal("draw_arrow() is right for every y from 0 to 56, and from edge to edge",
            "Work the page and the shift out from y, and draw nothing else.");
  const auto expect_arrow = [&](int y, int lit_around_it) {
    const int x = (lit_around_it == 0 ? y : 56 - y) * 123 / 56;  // from edge to edge
    exam.trying(fmt::format("draw_arrow({}, {}) on a {} display", x, y,
                            lit_around_it == 0 ? "dark" : "lit"));
    exam.expect("pin PD4 high within 1 s");  // exam.hpp has drawn it
    exam.expect(fmt::format("display at {} {} shows", x, y),
                "..#..\n.###.\n#.#.#\n..#..\n..#..\n..#..\n..#..\n..#..");
    exam.expect(fmt::format("display lights {} pixels", 12 + lit_around_it));
    exam.expect("pin PD4 low within 1 s");
  };
  for (int y = 0; y <= 56; ++y) expect_arrow(y, 0);

  exam.goal("It writes only to the pages that the arrow touches",
            "Writing zeros rubs out what was there. Write five columns, and leave the second page\n"
            "out when y % 8 is 0.");
  for (int y = 0; y <= 56; ++y) expect_arrow(y, 128 * 64 - 5 * 8 * (y % 8 == 0 ? 1 : 2));
}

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
    exam.act(fmt::format("daylight is {} V", stone == 'O' ? 3.9 : 0.0));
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
