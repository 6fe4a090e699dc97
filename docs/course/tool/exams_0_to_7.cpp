// What the exams of lessons 0 to 7 try, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "docs/course/tool/exams.hpp"

namespace course {
using namespace std::chrono_literals;

void examine_bits(Exam& exam) {
  exam.goal("All four functions are right for every byte",
            "Write the failing call out in binary, and work your expression through by hand.");
  exam.call_functions();
}

void examine_reset(Exam& exam) {
  constexpr int kRamStart = 0x100, kMcusr = 0x54, kBorf = 1 << 2;
  exam.goal("Power-on starts from one, whatever the RAM holds",
            "Noise can look like any count, or like any mark. Only PORF in MCUSR tells a power-on\n"
            "from a reset. Test that one bit, since a rising supply often sets BORF too.");
  exam.act("wait 450 ms");
  const auto ram = exam.board().chip.memory().subspan(kRamStart);
  const std::vector<uint8_t> before(ram.begin(), ram.end());
  exam.act("power off");
  exam.act("wait 10 ms");
  exam.act("power on");
  std::ranges::copy(before, ram.begin());  // real RAM often outlasts a short cut
  exam.board().chip.memory()[kMcusr] |= kBorf;
  exam.expect("led flashes 1 within 500 ms");
  exam.expect("led stays flashes 1 for 450 ms");

  exam.goal("Every reset counts, however soon it comes",
            "Count the start, and clear MCUSR, before any flash or delay. The count must go on\n"
            "rising, and a flash with its pause may last 400 ms at most.");
  exam.act("power cut for 1 s");
  for (int start = 1; start < 20; ++start) {
    exam.expect(start % 2 == 0 ? "led on within 500 ms" : "chip running within 100 ms");
    exam.act("wait 1 ms");
    exam.act("reset");
    exam.act("wait 1 ms");
  }
  exam.expect("led flashes 20 within 8100 ms");
  exam.expect("led stays flashes 20 for 6 s");
}

void examine_pins(Exam& exam) {
  constexpr int kDdrB = 0x24;
  exam.goal("No other pin is made an output",
            "PB0, PB6 and PB7 belong to other parts. Add your own bits to DDRB with |=.");
  exam.act("wait 100 ms");
  const int direction = exam.board().chip.memory()[kDdrB];
  exam.require(direction == 0x3E,
               fmt::format("DDRB is 0b{:08b}, and should be 0b00111110", direction));

  exam.goal("show() changes PB1 to PB4 and no other pin, for every value",
            "Keep all four of the other bits of PORTB, not only the LED's, and mask the value.");
  exam.call_functions();
}

namespace {

/// An edge that comes while interrupts are off is taken for an ISR's.
struct EdgesFromAnIsr {
  int all = 0, from_an_isr = 0;
  sim::Time longest_isr{};
  std::vector<sim::Time> unjudged;
};

std::shared_ptr<EdgesFromAnIsr> count_edges(sim::Chip& chip, const char* pin) {
  auto edges = std::make_shared<EdgesFromAnIsr>();  // the board outlives the exam's function
  chip.wire(pin).on_edge.connect([edges, &chip](bool) {
    ++edges->all;
    edges->unjudged.push_back(chip.cpu().time());
  });
  chip.cpu().on_interrupts_back.connect([edges, &chip](sim::Time off_for) {
    edges->longest_isr = std::max(edges->longest_isr, off_for);
    for (const sim::Time edge : std::exchange(edges->unjudged, {})) {
      if (edge >= chip.cpu().time() - off_for) ++edges->from_an_isr;
    }
  });
  return edges;
}

}  // namespace

void examine_tick(Exam& exam) {
  exam.goal("The tone comes from Timer2's interrupt",
            "A loop with a delay can make a tone, but can then do nothing else. Flip the pin in\n"
            "an ISR for TIMER2_COMPA_vect.");
  exam.act("wait 100 ms");
  exam.require(exam.has_taken(7) || exam.has_taken(8) || exam.has_taken(9),
               "no interrupt of Timer2 was ever taken");
  const auto edges = count_edges(exam.board().chip, "PB0");
  exam.act("wait 50 ms");
  exam.require(edges->from_an_isr > edges->all / 2, "the main loop flips the pin, not the ISR");

  exam.goal("It is within 1.5 Hz of 440",
            "The timer counts from 0 up to and including OCR2A, so OCR2A is one less than the\n"
            "number of counts.");
  exam.expect("pin PB0 frequency 425 Hz to 455 Hz within 20 ms");
  exam.expect("pin PB0 frequency stays 438.5 Hz to 441.5 Hz for 260 ms");

  exam.goal("The pin is high for as long as it is low",
            "A short pulse hardly moves the buzzer. Flip the pin once in each interrupt.");
  exam.expect("pin PB0 duty stays 49 % to 51 % for 20 ms");

  exam.goal("The ISR does not wait",
            "While an ISR runs, the main loop and every other interrupt stand still. Let the\n"
            "timer measure both halves of the period.");
  exam.require(edges->longest_isr < 50us,
               "interrupts were off for " + sim::format_span(edges->longest_isr));
}

void examine_buttons(Exam& exam) {
  exam.goal("A press at the very moment of falling asleep is not lost",
            "If the button moves after you have looked and before you sleep, nothing is left to\n"
            "wake you. Look with interrupts off, as power_down_while_port_d_reads() does.");
  exam.act("contacts bounce for 0 ms");
  exam.act("wait 100 ms");
  const sim::Time reset_at = exam.now();
  exam.act("reset");
  exam.act("wait 1 ms");
  exam.expect("chip power-down within 2 s");
  const sim::Time awake = exam.now() - reset_at;
  for (int cycles = 0; cycles < 200; ++cycles) {
    exam.act("reset");
    exam.board().run_for(awake - cycles * exam.board().chip.setup().cycle());
    exam.act("press left");
    exam.expect("led on within 20 ms");
    exam.act("release left");
  }

  exam.goal("Each press starts the half second again, also when the clock wraps",
            "Go on reading the button while the LED is lit. Compare times by subtracting, as in\n"
            "lesson 3: after 65.5 s awake the clock starts again from 0.");
  exam.act("wait 1 s");
  exam.act("press left for 50 ms");
  for (int press = 0; press < 225; ++press) {
    exam.expect("led stays on for 250 ms");
    exam.act("press left");
    exam.expect("led stays on for 50 ms");
    exam.act("release left");
  }
  exam.expect("led off within 470 ms");

  exam.goal("The LED goes out on time, also while the button is held",
            "A button that is down keeps the chip awake, but not the LED lit.");
  exam.act("press left");
  exam.expect("led on within 20 ms");
  exam.expect("led off within 510 ms");
  exam.expect("led stays off for 1 s");
}

void examine_uart(Exam& exam) {
  exam.goal(
      "Every byte comes back, however many have gone before",
      "No value can stand for \"nothing\": 0 and 255 are bytes too. An index must wrap round\n"
      "at the end of its array.");
  exam.act("wait 100 ms");
  for (int burst = 0; burst < 12; ++burst) {
    std::string bytes;
    for (int i = 0; i < 50; ++i) {
      const int byte = (burst * 50 + i) * 37 % 256;  // each value in turn
      if (byte != '\r' && byte != '\n') bytes += static_cast<char>(byte);
    }
    exam.act("console sends " + sim::quote(bytes));
    exam.expect(fmt::format("console says {} within 20 ms", sim::quote(bytes)));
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
    exam.act("console sends " + sim::quote(letters));
    exam.expect(fmt::format("console says {} within 30 ms", sim::quote(letters)));
  }
}

void examine_dice(Exam& exam) {
  exam.goal("The first roll depends on when the button is pressed",
            "The generator starts alike at every power-on. Timer1 must be running, and slowly\n"
            "enough that its low byte differs from one tick to the next. Set no WGM bit, so that\n"
            "it counts all the way.");
  std::set<int> faces;
  for (int start = 0; start < 20; ++start) {
    exam.act("power cut for 10 ms");
    exam.act(fmt::format("wait {} ms", 100 + exam.chance() % 100));
    exam.act("press left for 20 ms");
    faces.insert(exam.digit_shown());
  }
  exam.require(faces.size() >= 5,
               fmt::format("20 first rolls gave only {} different", faces.size()));
  constexpr int kTccr1A = 0x80, kTccr1B = 0x81, kWgmBitsA = 0x03, kWgmBitsB = 0x18;
  constexpr int kCsBits = 7, kDivideBy64 = 3;
  const auto memory = exam.board().chip.memory();
  exam.require((memory[kTccr1B] & kCsBits) >= kDivideBy64,
               "with a divider under 64, the low byte takes at most 16 values at a tick");
  exam.require(!(memory[kTccr1A] & kWgmBitsA) && !(memory[kTccr1B] & kWgmBitsB),
               "a WGM bit is set, so Timer1 does not count all the way");

  exam.goal("Each face has exactly one chance in ten",
            "No fixed number of tries will do, since no power of 16 divides by 10. Keep trying\n"
            "for as long as the bits are of no use.");
  exam.call_functions("four_random_bits");
}

void examine_spi(Exam& exam) {
  constexpr int kDdrB = 0x24;
  exam.goal("No other pin is made an output",
            "PB4 is MISO, an input, and PB6 and PB7 have the crystal. Add only PB3 and PB5.");
  exam.expect("display on within 1 s");
  const int direction = exam.board().chip.memory()[kDdrB];
  exam.require(direction == 0x2F,
               fmt::format("DDRB is 0b{:08b}, and should be 0b00101111", direction));

  exam.goal("draw_arrow() is right for every y from 0 to 56",
            "Work the page and the shift out from y, and draw nothing else.");
  exam.replace_main();
  for (int y = 0; y <= 56; ++y) {
    exam.expect(fmt::format("display lights 12 pixels and display at {} {} shows within {} ms",
                            2 * y, y, y == 0 ? 1000 : 50),
                "..#..\n.###.\n#.#.#\n..#..\n..#..\n..#..\n..#..\n..#..");
  }
  exam.goal("An arrow that fits one page leaves the next alone",
            "Writing zeros rubs out what was there. Leave the second page out when y % 8 is 0.");
  exam.expect("display lights 36 pixels within 50 ms");
}

}  // namespace course
