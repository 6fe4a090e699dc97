#include "docs/course/tool/explain.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace course {
namespace {

struct Explanation {
  std::vector<const char*> signs;  // any one of them
  const char* words;
};

const Explanation kCompilerMistakes[] = {
    {{"undefined reference to `main'"},
     "The program has no main(). Without Arduino, nothing calls setup() and loop(). Write\n"
     "  int main() { setup(); for (;;) loop(); }"},
    {{"Arduino.h", "'pinMode' was not", "'digitalWrite' was not", "'digitalRead' was not",
      "'Serial' was not", "'delay' was not", "'millis' was not", "'analogRead' was not"},
     "Arduino's functions are not here. Lesson 2 has pins, lesson 3 time and lesson 5 the serial\n"
     "  port. To wait, call _delay_ms() from <util/delay.h>."},
    {{"appears to be a misspelled"},
     "This chip has no interrupt of that name, so that ISR will never run. The names end in\n"
     "  _vect, such as TIMER2_COMPA_vect. The datasheet lists them under \"Interrupts\"."},
    {{"__builtin_avr_delay_cycles"},
     "_delay_ms() and _delay_us() need a constant, because the compiler works their loop out.\n"
     "  To wait for a variable time, call _delay_ms(1) in a loop."},
    {{"multiple definition of `__vector_"},
     "Two ISRs claim one interrupt: yours, and that of a driver which you call. Do without one."},
    {{"expected constructor, destructor, or type conversion before '('"},
     "If that line is an ISR, include <avr/interrupt.h>. Any other statement belongs inside a\n"
     "  function."},
    {{"'sei' was not", "'cli' was not"}, "sei() and cli() come from <avr/interrupt.h>."},
    {{"'_delay_ms' was not", "'_delay_us' was not"}, "The delays come from <util/delay.h>."},
    {{"'_BV' was not", "'PORTB' was not", "'DDRB' was not", "'uint8_t' does not name"},
     "The registers, _BV and uint8_t come from <avr/io.h>."},
    {{"undefined reference to `hal::"},
     "A driver is linked only if your own file includes its header, such as \"hal/clock.hpp\"."},
    {{"large integer implicitly truncated", "changes value from"},
     "That number does not fit. A uint8_t, like most registers, holds at most 255."},
    {{"relocation truncated to fit: R_AVR_7_PCREL"},
     "A branch such as brne reaches back 64 instructions at most, and this loop is longer. Wait\n"
     "  for fewer cycles inside it."},
    {{"integer overflow in expression"},
     "An int has 16 bits on this chip. Make one of the numbers wider, as in 1000UL."}};

const Explanation kChecks[] = {
    {{"check unhandled-interrupt"},
     "An interrupt is enabled and has no ISR. Write one, outside any function, and check that\n"
     "  its name matches the bit that you enabled."},
    {{"check floating-input"},
     "Nothing drives that input. Set its bit in the PORT register for the pull-up, and see that "
     "no\n"
     "  later assignment to the whole register clears it."},
    {{"check stack-overflow"},
     "The stack has run into the variables: look for recursion, large local arrays, or an ISR "
     "that\n"
     "  allows interrupts. Lesson 12 explains it."},
    {{"check short-circuit"},
     "A pin is an output while something else drives its wire. Set only your own bits of DDR."},
    {{"check bad-address"},
     "The program used an address at which there is no memory. A real chip would go on with\n"
     "  nonsense. Look for an index past the end of an array, or a bad pointer. A check may put "
     "an\n"
     "  array at the very end of RAM, to notice that."},
    {{"check unexpected-reset", "check invalid-opcode"},
     "The program has crashed. Look for an index past the end of an array, or a bad pointer."},
    {{"check buzzer-dc"},
     "The buzzer's pin, PB0, stays high. Leave it low, or flip it by assigning its bit\n"
     "  to PINB with a plain =."}};

std::string explanations(std::span<const Explanation> table, const std::string& text) {
  std::string words;
  for (const Explanation& entry : table) {
    const auto occurs = [&](const char* sign) { return text.find(sign) != std::string::npos; };
    if (std::ranges::any_of(entry.signs, occurs)) words += std::string("  ") + entry.words + '\n';
  }
  return words;
}

}  // namespace

std::string explain_compiler(const std::string& messages) {
  const std::string words = explanations(kCompilerMistakes, messages);
  return words.empty() ? "" : "\nIn plain words:\n" + words;
}

std::string explain_check(const std::string& failure) { return explanations(kChecks, failure); }

}  // namespace course
