// What the exams of lessons 11 and 12 try, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>

#include "docs/course/tool/exams.hpp"

namespace course {
using namespace std::chrono_literals;

namespace {

void expect_presses_saved(Exam& exam, int presses) {
  const int count = (exam.digit_shown() + presses) % 16;
  for (int press = 0; press < presses; ++press) {
    exam.act("press left for 15 ms");
    exam.act("wait 80 ms");
  }
  exam.power_cycle();
  exam.expect(fmt::format("digit {}", count));
}

/// Notes the EEPROM as each write of one save begins, and starts the chip from each of those, with
/// values from FF down in the byte that was being written. Leaves the save complete.
void try_torn_bytes(Exam& exam, int values) {
  using Bytes = std::vector<uint8_t>;
  sim::Eeprom& eeprom = exam.board().chip.eeprom();
  const auto writes = std::make_shared<std::vector<std::pair<uint16_t, Bytes>>>();
  eeprom.on_write.connect([noted = std::weak_ptr(writes), &eeprom](uint16_t address) {
    if (const auto list = noted.lock()) list->emplace_back(address, eeprom.bytes);
  });
  const auto start_with = [&](const Bytes& bytes) {
    exam.act("power off");
    eeprom.bytes = bytes;
    exam.act("power on");
    exam.act("wait 100 ms");
  };

  const int count = exam.digit_shown();
  exam.act("press left for 20 ms");
  exam.act("wait 100 ms");
  const Bytes complete = eeprom.bytes;
  for (auto [address, bytes] : std::exchange(*writes, {})) {
    for (int value = 255; value > 255 - values; --value) {
      exam.trying(fmt::format("After a cut that left {:02X} in byte {}", value, address));
      bytes[address] = value;
      start_with(bytes);
      if (!exam.holds(fmt::format("digit {}", count))) {
        exam.expect(fmt::format("digit {}", (count + 1) % 16));
      }
      if (value == 255) expect_presses_saved(exam, 1);
    }
  }
  start_with(complete);
}

}  // namespace

void examine_eeprom(Exam& exam) {
  exam.goal("No other program's bytes are taken for a count",
            "One byte of noise in 256 fits any mark that you choose, or any checksum of one byte.\n"
            "Use 16 bits of check or more, as store::Store does.");
  for (int chip = 0; chip < 300; ++chip) {
    exam.act("eeprom is random");
    exam.power_cycle();
    exam.expect("digit 0");
  }

  exam.goal("No memory test's pattern is taken for a count",
            "A byte beside its copy or its complement is just what such a test writes. Use a\n"
            "version and a CRC, as store::Store does.");
  for (int first = 0; first < 256; ++first) {
    for (const int second : {first, 255 - first}) {
      exam.trying(fmt::format("With an EEPROM full of {:02X} {:02X}", first, second));
      for (size_t address = 0; uint8_t & byte : exam.board().chip.eeprom().bytes) {
        byte = address++ % 2 == 0 ? first : second;
      }
      exam.power_cycle();
      exam.expect("digit 0");
    }
  }

  exam.goal("Quick presses are all counted",
            "Do not wait for a save to end: go on reading the button.");
  for (int press = 1; press <= 16; ++press) {
    exam.act("press left for 10 ms");
    exam.act("wait 20 ms");
    exam.expect(fmt::format("digit {}", press % 16));
  }

  exam.goal("A press in the middle of a save is counted and saved too",
            "Count every press, and call save() after it. If one is under way, it begins again.\n"
            "Do not power down before it has ended.");
  exam.act("contacts bounce for 0 ms");
  int count = 0;
  for (int gap = 15; gap < 80; gap += 2) {  // the debouncer takes 12 ms to see a release
    exam.trying(fmt::format("With two taps, {} ms apart", gap));
    exam.act("press left for 5 ms");
    exam.act(fmt::format("wait {} ms", gap));
    exam.act("press left for 5 ms");
    exam.act("wait 90 ms");
    count = (count + 2) % 16;
    exam.expect(fmt::format("digit {}", count));
    exam.power_cycle();
    exam.expect(fmt::format("digit {}", count));
  }
  exam.act("contacts bounce for 3 ms");

  exam.goal(
      "A cut at any moment of 400 saves leaves the old count or the new",
      "Never write over the only good copy, and mark a copy as good only when it is whole.\n"
      "A sequence number must still work after it has wrapped round, and 255 and 0 are counts\n"
      "like any other. With a Store, call poll() on every pass, or a save is late.");
  for (int save = 0; save < 400; ++save) {
    const bool interrupted = save < 300 && save % 3 == 0;
    exam.trying(fmt::format("In save {}, with the digit at {}", save + 1, count));
    exam.board().run_for(exam.chance() % 50 * 1ms);  // or the clock would always read the same
    exam.act("press left");
    const std::string old_digit = fmt::format("digit {}", count);
    exam.board().run_until([&] { return !exam.holds(old_digit) || exam.holds("eeprom writing"); },
                           80ms);
    const sim::Time due = exam.now() + 80ms;
    exam.expect("eeprom writing within 80 ms");
    exam.act("release left");
    exam.board().run_for(interrupted ? save * 100us : due - exam.now());
    exam.power_cycle();
    const int shown = exam.digit_shown();
    exam.require(
        shown == (count + 1) % 16 || (interrupted && shown == count),
        fmt::format("the digit was {}. After a press, and a power cut {}, it is {}, not {}", count,
                    interrupted ? "during the save" : "80 ms later, when the save should be over",
                    shown, (count + 1) % 16));
    count = shown;
  }

  exam.goal("Whatever a cut leaves in the byte being written, the count is the old or the new",
            "One value in 256 fits any checksum of one byte. Spoil a slot's mark before you write\n"
            "into it, and write the mark last, as store::Store does. Always call load().");
  for (int save = 0; save < 130; ++save) try_torn_bytes(exam, save < 3 ? 256 : 1);  // every slot

  exam.goal("A count that comes round to the one that was loaded is saved too",
            "Call save() after every press. The EEPROM has changed since the start.");
  for (const int presses : {16, 256}) expect_presses_saved(exam, presses);

  exam.goal("The wear is shared out even with a power cut after each save",
            "Go on from the slot that was used last, and not from the first one at every start.\n"
            "A start by itself should write nothing.");
  const auto writes = std::make_shared<std::map<int, int>>();  // outlives this function
  exam.board().chip.eeprom().on_write.connect([writes](uint16_t address) { ++(*writes)[address]; });
  for (int save = 0; save < 40; ++save) {
    exam.act("press left for 20 ms");
    exam.act("wait 80 ms");
    exam.power_cycle();
  }
  for (const auto& [address, times] : *writes) {
    exam.require(times < 20, fmt::format("forty saves wrote byte {} {} times", address, times));
  }

  exam.goal("A press is saved at any time: at the very start, and when the clock wraps",
            "Begin to read the button at once. After 65.5 s the clock starts again from 0, so\n"
            "compare times by subtracting, as in lesson 3.");
  for (const int running_ms : {1, 65'490, 65'510, 65'530, 65'550, 70'000}) {
    exam.trying(fmt::format("With a press {} ms after the start", running_ms));
    count = (exam.digit_shown() + 1) % 16;
    exam.power_cycle(1);
    exam.expect("chip running within 100 ms");
    exam.act(fmt::format("wait {} ms", running_ms));
    exam.act("press left for 15 ms");
    exam.act("wait 80 ms");
    exam.power_cycle();
    exam.expect(fmt::format("digit {}", count));
  }

  exam.goal("Left alone, it writes nothing",
            "Each write wears the byte. Save only after a change: a start is none, even on a new\n"
            "chip, and nor is letting the button go.");
  for (const bool new_chip : {false, true}) {
    if (new_chip) std::ranges::fill(exam.board().chip.eeprom().bytes, 0xFF);
    exam.act("power cut for 10 ms");
    exam.expect("eeprom never writing for 300 ms");
  }
  exam.trying("After the button has been held for 200 ms, and let go");
  exam.act("press left");
  exam.act("wait 200 ms");
  exam.act("release left");
  exam.expect("eeprom never writing for 70 s");

  exam.goal("The 0 on a new chip is no accident",
            "When load() finds nothing, it leaves the record as it was. A local variable holds\n"
            "noise until you give it a value, so keep the starter's = {0}.");
  exam.add_guards();
  exam.trying("Built with other compiler options, on a new chip");
  for (int start = 0; start < 10; ++start) {
    exam.act("power cut for 1 s");
    exam.act("wait 100 ms");
    exam.expect("digit 0");
  }
}

void examine_ram(Exam& exam) {
  exam.goal("It knows all 26 codes, and ignores anything else",
            "Keep the whole table, and the test for a small letter.");
  const auto printed = exam.tap_console();
  std::string wanted =
      "Morse tutor. Type a small letter to see its code.\r\n"
      "A dash lasts three dots, and so does the gap between two letters.\r\n"
      "The commonest letters have the shortest codes.\r\n";
  exam.act("wait 150 ms");
  const char* const codes[] = {".-",   "-...", "-.-.", "-..",  ".",   "..-.", "--.",  "....", "..",
                               ".---", "-.-",  ".-..", "--",   "-.",  "---",  ".--.", "--.-", ".-.",
                               "...",  "-",    "..-",  "...-", ".--", "-..-", "-.--", "--.."};
  for (char letter = 'a'; const char* code : codes) {
    exam.act(fmt::format("console sends \"{}\"", letter));
    wanted += fmt::format("{} is {}\r\n", letter, code);
    exam.expect(fmt::format("console says \"{} is {}\\n\" within 10 ms", letter++, code));
  }
  for (int byte = 0; byte < 256; ++byte) {
    if (byte >= 'a' && byte <= 'z') continue;
    exam.act(fmt::format("console sends \"\\x{:02X}\"", byte));
    exam.expect("console never says \"is\" for 2 ms");
  }

  exam.goal("Letters that come all at once get their whole lines",
            "print::text waits for room in the UART's queue, and hal::uart::write does not.");
  const std::string word = "thequickbrownfoxjumps";
  for (const char letter : word) wanted += fmt::format("{} is {}\r\n", letter, codes[letter - 'a']);
  const size_t before = printed->size();
  exam.act(fmt::format("console sends \"{}\"", word));
  exam.act("wait 50 ms");
  const auto is_sign = [](char byte) { return byte == '.' || byte == '-'; };
  exam.require(
      std::ranges::count_if(*printed, is_sign) == std::ranges::count_if(wanted, is_sign),
      fmt::format("for {} it printed \"{}\"", word, sim::printable(printed->substr(before))));

  exam.goal("It keeps up with a letter every millisecond", "Add no delay: the starter has none.");
  const size_t until_now = printed->size();
  for (int letter = 0; letter < 200; ++letter) {
    exam.act("console sends \"e\"");
    exam.act("wait 1 ms");
    wanted += "e is .\r\n";
  }
  exam.act("wait 50 ms");
  exam.require(std::ranges::count(printed->substr(until_now), 'e') == 200, "it lost some of 200");

  exam.goal(
      "The output is the starter's, byte for byte",
      "Move the strings as they are, with their capitals and with \\r\\n at each line's end.");
  exam.require_text(*printed, wanted);

  exam.goal("It is still under 128 bytes of RAM", "A buffer on the stack or the heap counts too.");
  exam.expect("ram use under 128 bytes");
}

}  // namespace course
