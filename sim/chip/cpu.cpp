#include "sim/chip/cpu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "sim/chip/opcodes.hpp"
#include "sim/chip/simavr.hpp"

namespace sim {
namespace {
constexpr int kFirstIo = 0x20;
constexpr int kInterruptEntryCycles = 4;
constexpr uint32_t kJumpableBytes = 0x20000;
}  // namespace

/// The functions that simavr calls.
struct Cpu::Glue {
  static uint8_t read(avr_t*, avr_io_addr_t address, void* self) {
    Cpu& cpu = *static_cast<Cpu*>(self);
    cpu.catch_up_world(0);
    const uint8_t value = cpu.core_.registers.read(address);
    end_run_if_needed(cpu);
    return value;
  }

  static void write(avr_t* avr, avr_io_addr_t address, uint8_t value, void* self) {
    Cpu& cpu = *static_cast<Cpu*>(self);
    cpu.catch_up_world(1);
    const uint16_t op = cpu.flash_.word_at(avr->pc);
    const bool one_bit = opcode::is_sbi_or_cbi(op) && !cpu.core_.is_mega8();
    cpu.core_.registers.write(address, value, one_bit ? 1 << (op & 7) : 0xFF);
    end_run_if_needed(cpu);
  }

  // Most accesses leave nothing for the chip or the scenario to react to.
  static void end_run_if_needed(Cpu& cpu) {
    World& world = cpu.core_.world;
    const Time last_cycle = cpu.core_.clock.time_of(static_cast<int64_t>(cpu.horizon_) - 1);
    if (world.take_changed()) {
      world.changed();
      cpu.horizon_ = 0;
    }
    if (world.next_due() <= last_cycle || cpu.core_.interrupts.any_pending()) cpu.horizon_ = 0;
  }

  // A wild load or store is an error to simavr 1.6, and a warning to later versions.
  static void log(avr_t* avr, int level, const char*, va_list) {
    if (level > LOG_WARNING || avr == nullptr || avr->custom.data == nullptr) return;
    static_cast<Cpu*>(avr->custom.data)->fail("bad-address", "a load or store beyond the RAM");
    avr->state = cpu_Running;
  }
};

void Cpu::Release::operator()(avr_t* avr) const {
  avr_terminate(avr);
  std::free(avr);
}

Cpu::Cpu(Core& core, Flash& flash, const Image& image)
    : core_(core),
      flash_(flash),
      image_(image),
      ram_(core, flash, image_),
      needs_inspection_(kJumpableBytes, true),
      executed_(core.setup.model.flash_bytes / 2) {
  const Model& model = core.setup.model;
  image.require_fit(model.name, model.flash_bytes, model.eeprom_bytes);
  [[maybe_unused]] static const bool logger_set = (avr_global_logger_set(Glue::log), true);

  avr_.reset(avr_make_mcu_by_name(std::string(model.name).c_str()));
  if (!avr_) throw std::runtime_error(fmt::format("this simavr has no {}", model.name));
  avr_->init = avr_->reset = nullptr;  // they would build the peripherals that the bench replaces
  avr_init(avr_.get());
  avr_->frequency = core.setup.hz;
  avr_->custom.data = this;
  simavr_memory_ = std::exchange(avr_->data, core.registers.memory());
  simavr_flash_ = std::exchange(avr_->flash, flash.memory());
  for (const host::Symbol& function : image.functions) {
    if (function.name == "abort") abort_address_ = function.address;
  }
  core.clock.on_change.connect([this] { horizon_ = 0; });
  flash.on_needs_watching.connect([this] { inspect_everything_again(); });
}

Cpu::~Cpu() {
  avr_->data = simavr_memory_;
  avr_->flash = simavr_flash_;
}

void Cpu::attach_registers() {
  for (int address = kFirstIo; address < core_.setup.model.ram_start; ++address) {
    if (address >= R_SPL && address <= R_SREG) continue;
    const Registers::Hooks& hooks = core_.registers.hooks(address);
    auto& io = avr_->io[AVR_DATA_TO_IO(address)];
    io = {};
    io.w = {this, Glue::write};
    if (hooks.read || !hooks.before_access.empty()) io.r = {this, Glue::read};
  }
}

void Cpu::reset() {
  std::memset(avr_->sreg, 0, sizeof avr_->sreg);
  avr_->pc = core_.setup.reset_address();
  has_started_ = stopped_ = false;
  interrupts_off_since_.reset();
  // The ATmega8's stack pointer is 0 until the start-up code sets it.
  _avr_sp_set(avr_.get(), core_.is_mega8() ? 0 : core_.setup.model.ram_end);
  ram_.restart();
}

void Cpu::scramble_ram() {
  const auto noise = [this] { return static_cast<uint8_t>(core_.world.random()()); };
  std::generate_n(avr_->data, kFirstIo, noise);
  std::generate(avr_->data + core_.setup.model.ram_start, avr_->data + avr_->ramend + 1, noise);
}

void Cpu::run(Time limit) {
  avr_t* const avr = avr_.get();
  const uint8_t enabled = avr->sreg[S_I];
  horizon_ = core_.clock.cycle_from(limit);
  if (enabled && core_.interrupts.any_pending()) {
    if (avr->cycle != no_interrupt_at_ && !flash_.holds_interrupts_back(avr->pc)) {
      return enter_interrupt();
    }
    horizon_ = avr->cycle + 1;
  }

  const uint8_t* const needs_inspection = needs_inspection_.data();
  const uint8_t* const sp = avr->data + R_SPL;
  uint32_t pc = avr->pc;
  do {
    if (needs_inspection[pc % kJumpableBytes] && !inspect()) [[unlikely]]
      return;
    avr->pc = pc = avr_run_one(avr);
    if ((sp[0] | sp[1] << 8) < ram_.threshold()) [[unlikely]]
      look_at_stack();
    if (avr->sreg[S_I] != enabled) [[unlikely]] {
      note_interrupt_flag();
      return;
    }
  } while (avr->cycle < horizon_);
}

/// Looks at the instruction about to run. An ordinary one is looked at only once, so the checks
/// cost the inner loop a single load. False if it was dealt with here.
bool Cpu::inspect() {
  const uint32_t pc = avr_->pc;
  if (tracer_ && !tracer_(pc)) return false;
  if (pc != avr_->pc) return false;  // a debugger has moved it
  if (pc >= core_.setup.model.flash_bytes) {
    fail("invalid-opcode", "the program ran off the end of the flash");
    if (core_.world.allows("invalid-opcode")) avr_->pc %= core_.setup.model.flash_bytes;
    return false;
  }
  const uint16_t op = flash_.word_at(pc);
  if (!opcode::exists(op, core_.setup.model)) {
    fail("invalid-opcode", op == 0xFFFF
                               ? std::string("the program ran into erased flash")
                               : fmt::format("0x{:04X} is no instruction of this chip", op));
    if (core_.world.allows("invalid-opcode")) step_over(1);
    return false;
  }
  executed_[pc / 2] = true;

  const bool flash_is_watched = flash_.needs_watching();
  if (flash_is_watched) {
    flash_.fetch(pc);
    horizon_ = 0;
  }
  const bool is_landmark = watch_for_start_and_end(pc, op);
  if (run_in_place_of_simavr(pc, op)) return false;
  if (op == opcode::kJumpToSelf) {
    if (!tracer_ && !flash_is_watched) {
      avr_->cycle += (horizon_ - avr_->cycle - 1) / 2 * 2;  // two cycles a turn
    }
  } else if (!ram_.follows(pc, avr_->cycle) && !is_landmark && !flash_is_watched && !tracer_) {
    needs_inspection_[pc] = false;
  }
  return true;
}

/// The instructions that reach beyond the CPU, and those that simavr gets wrong.
bool Cpu::run_in_place_of_simavr(uint32_t pc, uint16_t op) {
  World& world = core_.world;
  if (op == opcode::kSleep || op == opcode::kWdr || op == opcode::kBreak) {
    step_over(1);
    world.advance_to(time());
    if (op == opcode::kSleep) on_sleep();
    if (op == opcode::kWdr) on_watchdog_feed();
  } else if (op == opcode::kSpm) {
    world.advance_to(time());
    const Time halted = flash_.store(pc, register_pair(R_ZL), register_pair(0));
    step_over(1 + static_cast<int>(halted / core_.cycle()));
  } else if (opcode::is_lpm(op) && flash_.needs_watching()) {
    world.advance_to(time());
    const uint8_t byte = flash_.load(pc, register_pair(R_ZL));
    avr_->pc = avr_run_one(avr_.get());
    avr_->data[op == opcode::kLpmToR0 ? 0 : op >> 4 & 31] = byte;
  } else if (opcode::may_skip(op) && opcode::resembles_two_words(flash_.word_at(pc + 2))) {
    avr_->pc = avr_run_one(avr_.get());
    if (avr_->pc == pc + 6) {  // a word and a cycle too far
      avr_->pc -= 2;
      avr_->cycle -= 1;
    }
  } else {
    return false;
  }
  return true;
}

/// True at an instruction where the program starts or ends.
bool Cpu::watch_for_start_and_end(uint32_t pc, uint16_t op) {
  if (pc == 0 || pc == core_.setup.reset_address()) {  // a bootloader may start the program again
    if (std::exchange(has_started_, pc == 0) && pc == 0) {
      core_.world.violate("unexpected-reset",
                          "the program jumped to address 0, as through a null "
                          "function pointer or a smashed return address");
    }
    aborted_from_.reset();
    ram_.restart();
    return true;
  }
  if (pc == abort_address_) {
    const uint8_t* const top = avr_->data + std::min(stack_pointer(), avr_->ramend);
    aborted_from_ = (top[1] << 8 | top[2]) * 2 - 2;  // within the call
    return true;
  }
  // The C library's _exit() is CLI and an endless loop, outside any function.
  if (op != opcode::kJumpToSelf || stopped_ || flash_.word_at(pc - 2) != opcode::kCli) return false;
  if (avr_->sreg[S_I] || image_.function_at(pc) != nullptr) return false;
  stopped_ = true;
  core_.world.advance_to(time());
  core_.world.note("chip", aborted_from_
                               ? "stopped: abort() was called at " + image_.describe(*aborted_from_)
                               : fmt::format("stopped: the program ended with status {}",
                                             static_cast<int16_t>(register_pair(24))));
  horizon_ = avr_->cycle + 1;  // so that whoever waits for this sees it at once
  return true;
}

void Cpu::step_over(int cycles) {
  avr_->pc += 2;
  avr_->cycle += cycles;
}

void Cpu::enter_interrupt() {
  const Interrupts::Source& source = core_.interrupts.take();
  const uint32_t table = flash_.vector_table();
  const uint32_t entry = table + source.vector * (core_.setup.model.has_long_jumps() ? 4 : 2);
  // avr-libc points every unused vector at a jump to the first.
  if (const auto handler = jump_target(entry); handler && jump_target(*handler) == table) {
    fail("unhandled-interrupt", fmt::format("{}_vect is enabled, but has no ISR", source.name));
  }
  _avr_push_addr(avr_.get(), avr_->pc);
  avr_->pc = entry;
  avr_->sreg[S_I] = 0;
  note_interrupt_flag();
  avr_->cycle += kInterruptEntryCycles;
}

void Cpu::note_interrupt_flag() {
  if (!avr_->sreg[S_I]) {
    interrupts_off_since_ = avr_->cycle;
    return;
  }
  no_interrupt_at_ = avr_->cycle;
  if (interrupts_off_since_) {
    on_interrupts_back(static_cast<int64_t>(avr_->cycle - *interrupts_off_since_) * core_.cycle());
  }
}

void Cpu::look_at_stack() {
  if (const auto overflow = ram_.look(avr_->cycle)) fail("stack-overflow", *overflow);
}

/// Brings the world to the start of the cycle in which the current instruction reaches its
/// register, and that many cycles further.
void Cpu::catch_up_world(int cycles_later) {
  const bool first = opcode::accesses_in_first_cycle(flash_.word_at(avr_->pc));
  core_.world.advance_to(core_.clock.time_of(cycles() + !first + cycles_later));
}

void Cpu::fail(const char* check, const std::string& detail) {
  if (core_.world.allows(check)) return;
  core_.world.advance_to(time());
  core_.world.violate(check, fmt::format("{} (at {})", detail, image_.describe(avr_->pc)));
  horizon_ = 0;
}

std::optional<uint32_t> Cpu::jump_target(uint32_t address) const {
  const uint16_t op = flash_.word_at(address);
  if (opcode::is_jmp(op)) return flash_.word_at(address + 2) * 2;
  if (!opcode::is_rjmp(op)) return std::nullopt;
  const int words = static_cast<int16_t>(op << 4) >> 4;
  return (address + 2 + 2 * words) & (core_.setup.model.flash_bytes - 1);
}

void Cpu::trace(std::function<bool(uint32_t)> tracer) {
  tracer_ = std::move(tracer);
  inspect_everything_again();
}

void Cpu::inspect_everything_again() {
  std::fill_n(needs_inspection_.begin(), flash_.bytes().size(), true);
}

Time Cpu::time() const { return core_.clock.time_of(cycles()); }
int64_t Cpu::cycles() const { return static_cast<int64_t>(avr_->cycle); }

void Cpu::skip_to(Time instant) {
  if (instant > time()) avr_->cycle = core_.clock.cycle_from(instant);
}

void Cpu::stall(int cycles) { avr_->cycle += cycles; }
uint32_t Cpu::pc() const { return avr_->pc; }
uint16_t Cpu::stack_pointer() const { return _avr_sp_get(avr_.get()); }
bool Cpu::interrupts_on() const { return avr_->sreg[S_I] != 0; }

// The heap and the stack may have had the same bytes at different times.
int Cpu::ram_bytes() const {
  const Model& model = core_.setup.model;
  return std::min(static_ram_bytes() + heap_bytes() + deepest_stack_bytes(),
                  model.ram_end + 1 - model.ram_start);
}

}  // namespace sim
