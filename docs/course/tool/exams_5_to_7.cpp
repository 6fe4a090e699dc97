// What the exams of lessons 5 to 7 try, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>
#include <set>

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

}  // namespace course
