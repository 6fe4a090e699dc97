// What the exams of lessons 3 and 4 try, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>

#include "docs/course/tool/exams.hpp"

namespace course {
using namespace std::chrono_literals;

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

struct IsrRun {
  sim::Time lasted{};
  bool flipped_the_pin = false;
  int spoilt_register = -1;
};

/// Follows Timer2's next ISR from its vector to its return, with noise in the CPU's registers.
IsrRun follow_timer2_isr(Exam& exam) {
  constexpr uint32_t kFirstVector = 7 * 4, kLastVector = 9 * 4;
  constexpr int kFirstRegister = 2, kRegisters = 30;  // the compiler keeps nothing in r0 and r1
  sim::Chip& chip = exam.board().chip;
  const auto step_until = [&](auto done) {
    for (const sim::Time limit = exam.now() + 3ms; !done();) {
      exam.require(exam.now() < limit, "Timer2's ISR does not run and return within 3 ms");
      exam.board().run_for(chip.cycle());
    }
  };
  step_until([&] { return chip.cpu().pc() >= kFirstVector && chip.cpu().pc() <= kLastVector; });

  const auto registers = chip.memory().subspan(kFirstRegister, kRegisters);
  const std::vector<uint8_t> true_values(registers.begin(), registers.end());
  std::vector<uint8_t> noise(kRegisters);
  std::ranges::generate(noise, [&] { return exam.chance(); });
  std::ranges::copy(noise, registers.begin());

  const sim::Time began = exam.now();
  const uint16_t stack = chip.cpu().stack_pointer();
  step_until([&] { return chip.cpu().stack_pointer() > stack; });

  IsrRun run = {exam.now() - began, chip.wire("PB0").changed_at() >= began};
  if (const auto spoilt = std::ranges::mismatch(noise, registers).in1; spoilt != noise.end()) {
    run.spoilt_register = kFirstRegister + static_cast<int>(spoilt - noise.begin());
  }
  std::ranges::copy(true_values, registers.begin());
  return run;
}

/// Changes unused bits of PORTB at every cycle at which an ISR could, through one blink.
bool stores_stale_port_b(Exam& exam) {
  constexpr int kUnusedBits = 0xC6;
  sim::Chip& chip = exam.board().chip;
  const auto memory = chip.memory();
  int bits = memory[kPortB] & kUnusedBits;
  for (const sim::Time end = exam.now() + 260ms; exam.now() < end;) {
    if (chip.cpu().interrupts_on()) bits = static_cast<int>(exam.chance()) & kUnusedBits;
    memory[kPortB] = (memory[kPortB] & ~kUnusedBits) | bits;
    exam.board().run_for(chip.cycle());
    if ((memory[kPortB] & kUnusedBits) != bits) return true;
  }
  return false;
}

}  // namespace

void examine_tick(Exam& exam) {
  exam.goal("The tone comes from Timer2's interrupt",
            "Flip the pin in an ISR for TIMER2_COMPA_vect, and not in another timer's. A loop\n"
            "with a delay can make a tone too, but can then do nothing else.");
  exam.act("wait 100 ms");
  exam.require(exam.has_taken(7) || exam.has_taken(8) || exam.has_taken(9),
               "no interrupt of Timer2 was ever taken");
  const auto edges = count_edges(exam.board().chip, "PB0");
  std::vector<IsrRun> runs(20);
  std::ranges::generate(runs, [&] { return follow_timer2_isr(exam); });
  exam.require(std::ranges::any_of(runs, &IsrRun::flipped_the_pin),
               "the main loop flips the pin, not the ISR");

  exam.goal("The ISR leaves the CPU's registers as it found them",
            "The main loop may have been using them. A plain ISR() saves what it needs, and one\n"
            "with ISR_NAKED does not.");
  const int spoilt = std::ranges::max(runs, {}, &IsrRun::spoilt_register).spoilt_register;
  exam.require(spoilt < 0, fmt::format("it changed r{}", spoilt));

  exam.goal("It is within 1.5 Hz of 440",
            "The timer counts from 0 up to and including OCR2A, so OCR2A is one less than the\n"
            "number of counts. The smallest divider that fits gives the finest steps.");
  exam.expect("pin PB0 frequency 425 Hz to 455 Hz within 20 ms");
  exam.expect("pin PB0 frequency stays 438.5 Hz to 441.5 Hz for 260 ms");

  exam.goal("The pin is high for as long as it is low",
            "A short pulse hardly moves the buzzer. Flip the pin once in each interrupt.");
  exam.expect("pin PB0 duty stays 49 % to 51 % for 20 ms");

  exam.goal("No other pin is changed",
            "Flip PB0 alone: PINB = _BV(PB0) does. The LED is the main loop's. Buzzer::init() has\n"
            "made PB0 an output already.");
  const auto memory = exam.board().chip.memory();
  const auto blinks = count_edges(exam.board().chip, "PB5");
  const auto timers_own_pin = count_edges(exam.board().chip, "PB3");
  const struct {
    const char* name;
    int address;
    uint8_t in_use, set_by_another_part;
  } registers[] = {{"DDRB", kDdrB, 0x21, 0x1C}, {"PORTB", kPortB, 0x21, 0x46},
                   {"DDRC", kDdrC, 0, 0x08},    {"PORTC", kPortC, 0, 0x08},
                   {"DDRD", kDdrD, 0, 0x10},    {"PORTD", kPortD, 0, 0x1C}};
  for (const bool shared : {false, true}) {
    for (const auto& one : registers) memory[one.address] |= shared ? one.set_by_another_part : 0;
    for (int look = 0; look < 600; ++look) {
      exam.act("wait 500 us");
      for (const auto& one : registers) {
        const int seen = memory[one.address] & ~one.in_use;
        const int wanted = shared ? one.set_by_another_part : 0;
        exam.require(seen == wanted,
                     fmt::format("the other bits of {} went from 0b{:08b} to 0b{:08b}", one.name,
                                 wanted, seen));
      }
    }
  }
  exam.require(timers_own_pin->all < 2, "Timer2 flips PB3 as well: set no COM bit in TCCR2A");
  exam.require(blinks->from_an_isr == 0, "an ISR switches the LED");

  exam.goal("The ISR takes under 10 us",
            "While an ISR runs, the main loop and every other interrupt stand still. Let the\n"
            "timer measure both halves of the period.");
  const sim::Time longest = std::ranges::max(runs, {}, &IsrRun::lasted).lasted;
  exam.require(longest < 10us, "it took " + sim::format_span(longest));
  exam.require(edges->longest_isr < 10us,
               "interrupts were off for " + sim::format_span(edges->longest_isr));

  exam.goal("The clock loses no tick", "Timer0's registers and flags belong to hal::clock.");
  std::vector<sim::Time> lit;
  for (int blink = 0; blink < 20; ++blink) {
    exam.expect("led off within 140 ms");
    exam.expect("led on within 140 ms");
    const sim::Time began = exam.now();
    exam.expect("led off within 140 ms");
    lit.push_back(exam.now() - began);
  }
  const auto [least, most] = std::ranges::minmax(lit);
  exam.require(most - least < 500us,
               fmt::format("the LED was lit for {} once, and for {} another time",
                           sim::format_span(least), sim::format_span(most)));

  exam.goal("The main loop never undoes a flip",
            "If it reads PORTB and stores it back, the ISR can come in between, and its flip is\n"
            "lost. Led::set() changes the one bit in one instruction.");
  exam.require(!stores_stale_port_b(exam), "PORTB was read and stored back with interrupts on");
}

void examine_buttons(Exam& exam) {
  exam.goal("A press at the very moment of falling asleep is not lost",
            "If the button moves after you have looked and before you sleep, nothing is left to\n"
            "wake you. Clear the flag, look with interrupts off, and put sleep_cpu() straight\n"
            "after sei(), as power_down_while_port_d_reads() does.");
  exam.act("contacts bounce for 0 ms");
  exam.act("wait 100 ms");
  const sim::Time reset_at = exam.now();
  exam.act("reset");
  exam.act("wait 1 ms");
  exam.expect("chip power-down within 2 s");
  const sim::Time awake = exam.now() - reset_at;
  for (int cycles = 0; cycles < 200; ++cycles) {
    exam.act("reset");
    exam.trying(fmt::format("With a press at cycle {}, counting back from the power-down", cycles));
    exam.board().run_for(awake - cycles * exam.board().chip.setup().cycle());
    exam.act("press left");
    exam.expect("led on within 20 ms");
    exam.act("release left");
  }

  exam.goal("Only a pin with a firm level can wake the chip",
            "A pin that nothing drives picks up noise. If it may wake the chip, it does so again\n"
            "and again, and draws current even in power-down. Watch only the left button's pin.");
  exam.expect("chip power-down within 1 s");
  constexpr int kPcicr = 0x68, kPcmsk0 = 0x6B;
  const auto memory = exam.board().chip.memory();
  for (int port = 0; port < 3; ++port) {
    const int watched = memory[kPcicr] >> port & 1 ? memory[kPcmsk0 + port] : 0;
    const int firm = memory[kDdrB + 3 * port] | memory[kPortB + 3 * port];
    exam.require((watched & ~firm) == 0,
                 fmt::format("PCMSK{} is 0b{:08b}, but only the pins 0b{:08b} are outputs or have "
                             "a pull-up",
                             port, watched, firm));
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

  exam.goal("A press counts at any reading of the clock, even 0",
            "No value of a time can stand for \"off\". Keep the starter's bool for that.");
  for (int early_ms = -1; early_ms < 6; ++early_ms) {
    exam.act("reset");
    exam.act("press left");  // with no sleep, the clock keeps step with the bench's
    exam.act("wait 1 ms");
    exam.expect("chip running within 100 ms");
    const sim::Time wrap = exam.now() + 65'536ms;
    exam.act("wait 50 ms");
    exam.act("release left");
    while (exam.now() < wrap - 320ms) {
      exam.act("wait 150 ms");
      exam.act("press left for 150 ms");
    }
    exam.board().run_for(wrap - early_ms * 1ms - exam.now());
    exam.act("press left for 20 ms");
    exam.expect("led stays on for 470 ms");
    exam.expect("led off within 30 ms");
  }

  exam.goal("The LED goes out on time, also while the button is held",
            "A button that is down keeps the chip awake, but not the LED lit. After 65.5 s the\n"
            "clock comes round to the time of the press again, so keep the starter's bool.");
  exam.act("press left");
  exam.expect("led on within 20 ms");
  exam.expect("led off within 510 ms");
  exam.expect("led stays off for 70 s");

  exam.goal("A spike on the wire is no press, but a short tap is",
            "Waking is no proof of a press. Leave that to the debouncer, as the starter does,\n"
            "and power down again if it finds none.");
  exam.act("release left");
  for (int spike = 0; spike < 10; ++spike) {
    exam.act("wait 100 ms");
    exam.act("press left for 100 us");
    exam.expect("led stays off for 50 ms");
    exam.expect("chip power-down");
  }
  exam.act("press left for 20 ms");
  for (int spike = 0; spike < 200; ++spike) {  // while it is lit, and at every moment of a tick
    exam.act("wait 2130 us");
    exam.act("press left for 100 us");
  }
  exam.expect("led off within 50 ms");
  exam.act("wait 100 ms");
  for (int pause = 480; pause < 540; ++pause) {  // around the moment at which the LED goes out
    exam.act("press left for 20 ms");
    exam.expect("led stays on for 450 ms");
    exam.act(fmt::format("wait {} ms", pause - 470));
  }
  exam.expect("chip power-down within 100 ms");
  for (int micros = 498'000; micros < 503'000; micros += 40) {  // and as it goes to sleep
    exam.act("press left");
    exam.expect("led on within 20 ms");
    exam.act("release left");
    exam.act(fmt::format("wait {} us", micros));
    exam.act("press left for 100 us");
    exam.expect("led off within 12 ms");
    exam.expect("led stays off for 30 ms");
  }
  for (int micros = 500; micros < 5000; micros += 40) {  // back to sleep, after another spike
    exam.act("press left for 100 us");
    exam.act(fmt::format("wait {} us", micros));
    exam.act("press left for 100 us");
    exam.expect("led stays off for 30 ms");
  }

  exam.goal("A release that bounces is no press",
            "Stay awake until the debouncer has seen the release, and keep the same debouncer.");
  for (int press = 0; press < 60; ++press) {
    exam.act(fmt::format("contacts bounce for {} ms", 1 + press % 10));
    exam.act("press left for 700 ms");
    exam.expect("led stays off for 100 ms");
  }
  exam.act("contacts bounce for 0 ms");

  exam.goal("A tap of 6 ms is a press",
            "Add no delay anywhere. The debouncer sees to the bounce, and needs every tick.");
  for (int tap = 0; tap < 20; ++tap) {
    exam.expect("chip power-down within 600 ms");
    exam.act(fmt::format("wait {} us", 1 + exam.chance() % 5000));
    exam.act("press left for 6 ms");
    exam.expect("led on within 20 ms");
    exam.act("wait 200 ms");
    exam.act("press left for 6 ms");  // and so is one while the LED is lit
    exam.expect("led stays on for 490 ms");
  }
  for (int pause = 0; pause < 60; ++pause) {
    exam.trying(fmt::format("With a tap {} ms after the LED has gone out", pause));
    exam.expect("led off within 510 ms");
    exam.board().run_for(pause * 1ms);
    exam.act("press left for 6 ms");
    exam.expect("led on within 20 ms");
  }
}

}  // namespace course
