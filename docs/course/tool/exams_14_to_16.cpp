// What the exams of lessons 14 to 16 try, once check.scn has passed.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

#include "docs/course/tool/exams.hpp"
#include "sim/parts/console/console.hpp"
#include "sim/parts/registers/register_device.hpp"

namespace course {

void examine_pwm(Exam& exam) {
  constexpr int kCom1ABits = 0xC0;
  const auto longest = std::make_shared<sim::Time>();  // the board outlives this function
  exam.board().chip.wire("PB1").on_edge.connect(
      [longest, &world = exam.board().world, rose = sim::Time()](bool high) mutable {
        if (high) rose = world.now();
        if (!high) *longest = std::max(*longest, world.now() - rose);
      });
  exam.goal("Timer1 itself drives the pin", "Connect the pin to the timer with COM1A1 in TCCR1A.");
  exam.act("wait 100 ms");
  exam.require((exam.board().chip.memory()[kTccr1A] & kCom1ABits) != 0, "OC1A is not connected");

  exam.goal("No pulse is too long, even the first",
            "The servo would run against its stop. Leave PB1 low, and OCR1A at 0 or at a real\n"
            "angle's value, until set_angle() is called. Do not write TCNT1.");
  exam.require(*longest <= std::chrono::microseconds(2003),
               "one lasted " + sim::format_span(*longest));

  exam.goal("Every angle from 0 to 180 has its pulse, to within 3 us",
            "Multiply before you divide, or the remainder is lost. An int has 16 bits, so widen\n"
            "the angle to uint32_t before you multiply. With a divider of 64 a count lasts 4 us,\n"
            "which is too coarse unless you round. Store every angle, however near the last.");
  for (int angle = 0; angle <= 180; ++angle) {
    const double micros = 1000 + angle * 1000.0 / 180;
    exam.trying(fmt::format("For {} degrees (1 ms is 1000 us)", angle));
    exam.act(fmt::format("console sends \"{}\\n\"", angle));
    exam.expect(
        fmt::format("pin PB1 pulse {:.1f} us to {:.1f} us within 70 ms", micros - 3, micros + 3));
  }

  exam.goal("No other pin of port B is made an output", "Add PB1 to DDRB with |=.");
  exam.require_ddrb(0b00000010);  // now that every angle has been set

  exam.goal("A new angle spoils no pulse, whenever it comes",
            "Write only OCR1A, which the timer takes over at the end of a period. Stopping the\n"
            "timer, or setting TCNT1, changes the pulse that is under way.");
  // The phase-correct modes move both ends of a pulse, and mode 8 does so in mid-pulse. An
  // inverted output moves the start.
  constexpr int kWgm12 = 0x08, kCom1A0 = 0x40, kOcr1A = 0x88;
  const auto memory = exam.board().chip.memory();
  const bool centred = (memory[kTccr1B] & kWgm12) == 0;
  const bool start_moves = centred || (memory[kTccr1A] & kCom1A0) != 0;
  for (int moment = 0; moment < 60; ++moment) {
    const int from = moment % 2 * 180, to = 180 - from;
    exam.act(fmt::format("console sends \"{}\\n\"", from));
    exam.act("wait 50 ms");
    exam.expect("pin PB1 low within 20 ms");
    exam.expect("pin PB1 high within 20 ms");
    // From just before a pulse to just after it, and then through the rest of the period.
    exam.act(fmt::format("wait {} us", 19'400 + (moment < 40 ? 70 : 330) * moment));
    exam.act(fmt::format("console sends \"{}\\n\"", to));
    for (int look = 0; look < 8; ++look) {
      exam.expect(fmt::format("pin PB1 frequency stays {} for 6 ms",
                              start_moves ? "47.5 Hz to 52.8 Hz" : "49.9 Hz to 50.1 Hz"));
      if (centred && exam.holds("pin PB1 pulse 1497 us to 1503 us")) continue;
      if (!exam.holds("pin PB1 pulse 997 us to 1003 us"))
        exam.expect("pin PB1 pulse 1997 us to 2003 us");
    }
  }

  exam.goal("OCR1A goes from the old value to the new in one step",
            "A period can end at any moment, and the timer then takes whatever OCR1A holds. Work\n"
            "the value out in a variable, and store it once.");
  const auto ocr1a = [&] { return memory[kOcr1A] | memory[kOcr1A + 1] << 8; };
  for (const int angle : {45, 135, 135, 180, 1}) {
    std::vector<int> values = {ocr1a()};
    exam.act(fmt::format("console sends \"{}\\n\"", angle));
    for (int cycle = 0; cycle < 16'000; ++cycle) {
      exam.board().run_for(exam.board().chip.cycle());
      if (ocr1a() != values.back()) values.push_back(ocr1a());
    }
    exam.require(values.size() <= 2,
                 fmt::format("for {} degrees it went from {}", angle, fmt::join(values, " to ")));
  }

  exam.goal("Both functions would serve another program too",
            "start_servo() sets everything up, and changes only PB1's bit of port B. set_angle()\n"
            "only stores OCR1A, every time. It need not wait for the pulse or the arm.");
  exam.call_functions();
}

void examine_gdb(Exam& exam) {
  exam.goal("Every digit from 1 to 9 gives its time",
            "Mend the sum itself, so that it is right for any digit. start() must still put the\n"
            "LED out.");
  exam.act("wait 100 ms");
  for (int digit = 1; digit <= 9; ++digit) {
    exam.act(fmt::format("console sends \"{}\"", digit));
    exam.expect("led off within 5 ms");
    exam.expect(fmt::format("led stays off for {} ms", digit * 5000 - 10));
    exam.expect("led on within 20 ms");
  }

  exam.goal("A new digit starts the time afresh, and neither the button nor another key touches it",
            "The starter did that. Change only the two lines that are at fault.");
  exam.act("console sends \"9\"");
  exam.act("wait 1 s");
  exam.act("console sends \"10:\"");
  exam.act("press left for 50 ms");
  exam.expect("led stays off for 4940 ms");
  exam.expect("led on within 20 ms");
  exam.expect("led stays on for 70 s");

  exam.goal("mark() changes no other pin of port D",
            "Putting the pull-up back hides the slip. Set and clear the one bit.");
  const auto memory = exam.board().chip.memory();
  using Pins = std::pair<int, int>;
  const auto other_pins = [&] { return Pins(memory[kDdrD] & ~0x10, memory[kPortD] & ~0x10); };
  const auto in_words = [](Pins pins) {
    return fmt::format("DDRD 0b{:08b} and PORTD 0b{:08b}", pins.first, pins.second);
  };
  exam.power_cycle();
  exam.trying("The check has set up PD6 and PD7, as another part might. Not counting PD4");
  memory[kDdrD] |= 0x40;
  memory[kPortD] |= 0x80;
  const Pins before = other_pins();
  exam.act("console sends \"1\"");
  exam.act("wait 4995 ms");
  for (int cycle = 0; cycle < 160'000; ++cycle) {
    exam.board().run_for(exam.board().chip.cycle());
    if (other_pins() == before) continue;
    exam.require(false, in_words(before) + " became " + in_words(other_pins()));
  }

  exam.goal("No int overflows",
            "What an overflowing int gives is undefined, even where it looks right. Widen one of\n"
            "the two numbers before you multiply: a cast or a new type afterwards is too late.");
  exam.add_guards();
  exam.act("wait 100 ms");
  for (int digit = 1; digit <= 9; ++digit) {
    exam.act(fmt::format("console sends \"{}\"", digit));
    exam.act("wait 5 ms");
    exam.require(!exam.board().chip.cpu().stopped(),
                 fmt::format("an int overflows in start({})", digit));
  }
}

namespace {

/// Set the result to n, and the clock misses one transfer: the one after n more STARTs.
std::shared_ptr<int> make_dropout(sim::Board& board) {
  auto starts_before = std::make_shared<int>(-1);  // the board outlives the exam's function
  board.chip.wire("PC4").on_edge.connect([starts_before, &board](bool high) {
    if (board.chip.wire("PC5").low()) return;  // neither a START nor a STOP
    const bool is_stop = high;
    if (is_stop || (*starts_before)-- == 0) board.part<sim::RegisterDevice>("clock").plug(is_stop);
  });
  return starts_before;
}

/// Set the result to true, and the clock has a new temperature after each transfer.
std::shared_ptr<bool> make_warming(sim::Board& board) {
  auto warming = std::make_shared<bool>(false);
  board.chip.wire("PC4").on_edge.connect([warming, &board](bool high) {
    if (!*warming || !high || board.chip.wire("PC5").low()) return;  // only at a STOP
    auto& registers = board.part<sim::RegisterDevice>("clock").bytes;
    registers[0x11] += 1;
    registers[0x12] += 0x40;
  });
  return warming;
}

}  // namespace

void examine_driver(Exam& exam) {
  const auto written = std::make_shared<std::vector<uint8_t>>();  // outlives this function
  exam.board().part<sim::RegisterDevice>("clock").on_write.connect(
      [written](uint8_t number) { written->push_back(number); });
  exam.goal("Every temperature is read, from -128 to 127.75",
            "The first byte has a sign. The quarters are in the top two bits of the second, and\n"
            "are always added. The number of quarters needs 16 bits.");
  exam.act("wait 100 ms");
  for (int quarters = -512; quarters < 512; ++quarters) {
    const std::string bytes =
        fmt::format("{:02X} {:02X}", quarters >> 2 & 0xFF, (quarters & 3) << 6);
    exam.trying("With registers 11 and 12 at " + bytes);
    exam.act("clock register 11 is " + bytes);
    exam.act("console sends \"t\"");
    exam.expect(fmt::format("console says \"quarters {}\\n\" within 10 ms", quarters));
  }
  exam.goal("Reading changes no register",
            "The chip measures by itself, and its other registers may hold someone's settings.");
  for (const uint8_t number : *written)
    exam.require(false, fmt::format("it wrote register {:02X}", number));

  exam.goal("Both bytes belong to the same measurement",
            "The chip may measure again between two transfers. Read both registers in one.");
  const auto warming = make_warming(exam.board());
  exam.act("clock register 11 is 14 00");  // 80 quarters, and then 85, 90 and 95
  const auto printed = exam.tap_console();
  *warming = true;
  exam.act("console sends \"t\"");
  exam.act("wait 20 ms");
  *warming = false;
  exam.require(std::regex_search(*printed, std::regex("quarters (80|85|90|95)\r")),
               fmt::format("the chip measured 80, 85, 90 and 95 quarters in turn, but the "
                           "console says \"{}\"",
                           sim::printable(*printed)));

  exam.goal("Every time of day is set, and no other register changes",
            "Each half of a byte holds one decimal digit. Write just the three registers.\n"
            "Hours go from 0 to 23, and minutes from 0 to 59. Keep nothing of the old time.");
  exam.act("clock register 03 is 05 06");
  for (int time = 0; time < 24 * 60; ++time) {
    const int hour = time / 60, minute = time % 60;
    exam.trying(fmt::format("For set_time({}, {})", hour, minute));
    // Every other time, the clock has been left in its 12-hour mode.
    exam.act(time % 2 == 0 ? "clock register 00 is 33" : "clock register 00 is 59 59 71");
    exam.act(fmt::format("console sends \"s{:02}{:02}\"", hour, minute));
    exam.expect("console says \"set\\n\" within 10 ms");
    exam.expect(fmt::format("clock register 00 is 00 {:02} {:02} 05 06", minute, hour));
  }
  exam.trying("");
  exam.require(std::ranges::max(*written) <= 2,
               fmt::format("it wrote register {:02X}", std::ranges::max(*written)));

  exam.goal("The seconds are written first",
            "The clock runs on while you write. If the old seconds pass 59 after you have set the\n"
            "minutes, those go up by one. Write all three in one transfer, from register 00.");
  exam.require(written->at(0) == 0,
               fmt::format("register {:02X} was written first", written->at(0)));

  exam.goal("One transfer that fails is noticed, whichever it is",
            "If you make several transfers, look at the status of each. And leave none out: the\n"
            "clock runs on, so the same time must be written again.");
  const auto dropout = make_dropout(exam.board());
  const auto expect_or_no_answer = [&](const std::string& right) {
    exam.act("wait 20 ms");
    const std::string refusal = "console says \"no answer\"";
    exam.expect(exam.holds(refusal) ? refusal : right);
  };
  for (int transfer = 0; transfer < 4; ++transfer) {
    exam.act(fmt::format("clock register 11 is {:02X} 40", 20 + transfer));
    exam.trying(fmt::format(
        "Transfer {} of the command got no answer, yet the function returned true", transfer + 1));
    *dropout = transfer;
    exam.act("console sends \"t\"");
    expect_or_no_answer(fmt::format("console says \"quarters {}\\n\"", 81 + 4 * transfer));
    exam.act("clock register 00 is 33 33 13");
    *dropout = transfer;
    exam.act("console sends \"s0730\"");
    expect_or_no_answer("clock register 00 is 00 30 07");
  }

  exam.goal("Every kind of failure is noticed, by both functions", "Only Status::ok is success.");
  *dropout = -1;
  exam.act("clock plugged");
  const auto try_fault = [&](const std::string& name, const auto& cause) {
    exam.trying("After " + name + ", the function returned true");
    for (const bool setting : {false, true}) {
      exam.act("wait 400 ms");
      exam.act("clock plugged");
      exam.act("clock register 00 is 33 33 13");
      exam.act("clock register 11 is 19 40");
      exam.act("console types \"\"");
      exam.act(setting ? "console sends \"s0730\"" : "console sends \"t\"");
      cause();
      exam.act("wait 300 ms");
      expect_or_no_answer(setting ? "clock register 00 is 00 30 07"  // it may have tried again
                                  : "console says \"quarters 101\\n\"");
    }
  };
  for (const std::string fault :
       {"suffers lost-arbitration", "suffers bus-error", "stalls at data for 150 ms"}) {
    try_fault("a bus that " + fault, [&] { exam.act("bus " + fault); });
  }
  for (int micros = 20; micros < 300; micros += 20) {
    try_fault("the clock was unplugged in the middle of a transfer", [&] {
      exam.expect("pin PC5 low within 10 ms");
      exam.act(fmt::format("wait {} us", micros));
      exam.act("clock unplugged");
    });
  }
  for (const char* function :
       {"uint8_t next_two_digits()", "void report_temperature()", "int main()"}) {
    exam.keep_from_starter(function);
  }

  exam.goal("The result does not depend on what `quarters` held before",
            "The caller's variable may hold anything. Assign to it with =.");
  exam.call_functions();
}

}  // namespace course
