#include "docs/course/tool/exam.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "docs/course/tool/exams.hpp"
#include "docs/course/tool/workspace.hpp"
#include "sim/parts/console/console.hpp"
#include "sim/scenario/scenario.hpp"

namespace course {
namespace {

// exam.hpp ends by writing GPIOR0, with the address of any complaint in GPIOR1 and GPIOR2.
constexpr int kGpior0 = 0x3E, kGpior1 = 0x4A, kGpior2 = 0x4B;

std::string without_layout(std::string_view source) {
  std::string code;
  while (!source.empty()) {
    const std::string_view end = source.starts_with("//")   ? "\n"
                                 : source.starts_with("/*") ? "*/"
                                                            : "";
    if (end.empty() && std::isgraph(static_cast<unsigned char>(source[0])) != 0) code += source[0];
    const size_t skipped = end.empty() ? 1 : std::min(source.find(end), source.size()) + end.size();
    source.remove_prefix(std::min(skipped, source.size()));
  }
  return code;
}

void examine_luck(Exam& exam, const std::string& warnings) {
  exam.goal("Nothing works by luck",
            "Look for an index or a copy that goes past the end of its array (a text needs a byte\n"
            "for its final 0), a sum that is too big for an int, a variable with no first value,\n"
            "or a missing return.");
  // The warnings count too: avr-gcc 5.4 guards no index in a block that has a static variable.
  const std::regex sure_fault(
      R"((\d+):\d+: warning: (.{1,200}) \[-W(aggressive-loop-optimizations|)"
      R"(array-bounds=?|uninitialized|return-local-addr|sequence-point)\])");
  if (std::smatch found; std::regex_search(warnings, found, sure_fault)) {
    exam.require(false,
                 fmt::format("the compiler warns of line {}: {}", found.str(1), found.str(2)));
  }
  exam.add_guards();
  if (const auto function = exam.aborts_in_the_story()) {
    exam.require(
        false, fmt::format("in {}, an int overflowed, an array was overrun or a return is missing",
                           *function));
  }
}

}  // namespace

Exam::Exam(const Lesson& lesson, const Source& answer, const host::Image& image, std::string board)
    : lesson_(lesson), answer_(answer), image_(image), board_name_(std::move(board)) {
  start(image);
}

void Exam::start(const host::Image& image) {
  trace_.reset();
  vocabulary_.reset();
  board_ = sim::make_board(board_name_, {.image = image});
  vocabulary_.emplace(sim::vocabulary_of(*board_));
  trace_.emplace(*board_, lesson_.exercise_view());
}

void Exam::goal(const std::string& name, const std::string& advice) {
  case_.clear();
  goals.push_back({name, "  " + std::regex_replace(advice, std::regex("\n"), "\n  ") + '\n'});
}

std::string Exam::with_its_case(const std::string& complaint) const {
  return case_.empty() || complaint.empty() ? complaint : case_ + ":\n" + complaint;
}

void Exam::act(const std::string& step) {
  const sim::Sentence sentence = vocabulary_->read_action(sim::split_words(step));
  sentence.phrase->act(sentence.arguments);
}

void Exam::expect(const std::string& expectation, const std::string& picture) {
  std::vector<sim::Word> words = sim::split_words(expectation);
  if (!picture.empty()) words.push_back({picture, sim::Word::Kind::picture});
  const sim::Expectation wanted(words, *vocabulary_);
  const bool must_last = wanted.must_last();
  const bool came = board_->run_until([&] { return wanted.observe().holds != must_last; },
                                      wanted.span().value_or(sim::Time()));
  if (came == must_last) {
    require(false, fmt::format("expected {}, saw {}", expectation, wanted.observe().seen));
  }
  if (!must_last) wanted.note_met();
}

bool Exam::holds(const std::string& condition) {
  return sim::Expectation(sim::split_words(condition), *vocabulary_).observe().holds;
}

int Exam::digit_shown() {
  int digit = 0;
  while (!holds(fmt::format("digit {}", digit))) ++digit;
  return digit;
}

void Exam::require(bool holds, const std::string& complaint) const {
  if (!holds) throw std::runtime_error(complaint);
}

void Exam::require_text(const std::string& seen, const std::string& wanted) const {
  if (seen == wanted) return;
  const size_t same = std::ranges::mismatch(seen, wanted).in2 - wanted.begin();
  const size_t from = same - std::min<size_t>(same, 6);
  require(false,
          fmt::format("of {} bytes, number {} was the first to be wrong. From number {} on,\n"
                      "expected \"{}\"\n     saw \"{}\"",
                      wanted.size(), same + 1, from + 1, sim::printable(wanted.substr(from, 16)),
                      sim::printable(seen.substr(from, 16))));
}

void Exam::require_ddrb(int wanted) {
  const int direction = board_->chip.memory()[kDdrB];
  require(direction == wanted,
          fmt::format("DDRB is 0b{:08b}, and should be 0b{:08b}", direction, wanted));
}

bool Exam::mentions(const std::string& code) const {
  return without_layout(answer_.text).find(code) != std::string::npos;
}

void Exam::keep_from_starter(const std::string& heading) {
  goal("Leave " + heading + " as it is", "Copy it back from starter.cpp.");
  const std::string starter = read_text(lesson_.folder() / lesson_.starter());
  const size_t from = starter.find(heading), to = starter.find("\n}", from) + 2;
  const std::string function = without_layout(starter.substr(from, to - from));
  require(mentions(function), "it has been changed");
}

void Exam::power_cycle(int then_ms) {
  act("power cut for 10 ms");
  act(fmt::format("wait {} ms", then_ms));
}

void Exam::restart_with(const std::map<int, uint8_t>& registers) {
  act("reset");
  for (const auto& [address, value] : registers) board_->chip.memory()[address] = value;
}

std::shared_ptr<const std::string> Exam::tap_console() {
  auto printed = std::make_shared<std::string>();  // the board outlives the exam's function
  board_->part<sim::Console>("console").port.on_byte.connect(
      [printed](uint8_t byte) { *printed += static_cast<char>(byte); });
  return printed;
}

void Exam::replace_main(const std::string& stand_in) {
  std::string text = answer_.text;
  if (!stand_in.empty()) {
    const std::regex definition(R"((\w+ )" + stand_in + R"() ?\((void)?\)(\s{0,80}\{))");
    text = std::regex_replace(text, definition, "$1(); $1_of_the_answer()$3");
  }
  build_and_start(
      fmt::format("#define main main_of_the_answer\n#line 1\n{}\n"
                  "#undef main\n#include \"docs/course/{}/exam.hpp\"\n",
                  text, lesson_.name));
}

// lesson.cmake takes the compiler's flags from the first comment.
void Exam::add_guards() {
  build_and_start("// Built with guards\n#include \"docs/course/firmware/guards.hpp\"\n#line 1\n" +
                  answer_.text);
}

std::optional<std::string> Exam::aborts_in_the_story() {
  sim::Scenario story(sim::load_script(lesson_.folder() / "check.scn"), board_name_,
                      board_->chip.cpu().image());
  std::optional<std::string> caller;
  story.board().world.on_event.connect([&](const sim::Event& event) {
    if (!event.text.starts_with("stopped: abort()")) return;
    caller = event.text.substr(event.text.find(" in ") + 4);
  });
  story.run();  // its verdict is of no use: the guards take time and RAM
  return caller;
}

void Exam::build_and_start(const std::string& text) {
  const auto elf = scratch_folder() / "exam.elf";
  const Compiled compiled = compile({answer_.name, text}, elf);
  require(compiled.succeeded,
          "The check calls the starter's functions, so keep their names and parameters.\n" +
              compiled.messages);
  start(host::load_image(elf));
}

void Exam::call_functions(const std::string& stand_in) {
  using namespace std::chrono_literals;
  replace_main(stand_in);
  const auto memory = board_->chip.memory();
  while (memory[kGpior0] == 0 && now() < 10s) board_->run_for(10ms);
  require(memory[kGpior0] != 0, "Your function did not return, or is far too slow.");
  hear_complaint();
}

void Exam::hear_complaint() {
  const auto memory = board_->chip.memory();
  if (memory[kGpior0] == 0) return;
  const auto text = memory.subspan((memory[kGpior2] << 8 | memory[kGpior1]) % memory.size());
  const std::string complaint(text.begin(), std::ranges::find(text, 0));
  require(complaint.empty(), complaint);
}

void examine(const Lesson& lesson, Exam& exam, const std::string& warnings) {
  static const std::map<int, void (*)(Exam&)> kExams = {
      {0, examine_bits},    {1, examine_reset}, {2, examine_pins}, {3, examine_tick},
      {4, examine_buttons}, {5, examine_uart},  {6, examine_dice}, {7, examine_spi},
      {8, examine_ws2812},  {9, examine_twi},   {10, examine_adc}, {11, examine_eeprom},
      {12, examine_ram},    {13, examine_game}, {14, examine_pwm}, {15, examine_gdb},
      {16, examine_driver}};
  if (const auto found = kExams.find(lesson.number()); found != kExams.end()) found->second(exam);
  examine_luck(exam, warnings);
}

}  // namespace course
