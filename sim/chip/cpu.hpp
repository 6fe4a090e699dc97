// simavr's instruction core, cut off from simavr's peripherals and run under the bench's checks.
//
// simavr: two instructions run after SEI, an interrupt is entered in no time, RAM starts as zero,
// and a bad opcode, a missing handler or a stack in the data go unremarked.
// The chip: one instruction, four cycles, undefined; and the last three are bugs.
// simavr 1.6 also skips two words in place of some ADIWs and SBIWs, which avr-gcc 14 does emit.
//
// A read sees a register as it is at the start of its cycle, and a write lands at the end.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/chip/flash.hpp"
#include "sim/chip/ram_watch.hpp"
#include "toolchain/host/image.hpp"

struct avr_t;

namespace sim {

using host::Image;
using host::Symbol;

class Cpu {
 public:
  Cpu(Core& core, Flash& flash, const Image& image);
  ~Cpu();

  /// Routes the I/O registers to their hooks. Call once the peripherals have set them.
  void attach_registers();

  void reset();
  void scramble_ram();

  /// Enters one interrupt, or runs instructions up to `limit`. Returns early whenever something
  /// outside the CPU may have to react.
  void run(Time limit);

  /// The CPU's own time, which is ahead of the world's by at most one instruction.
  Time time() const;
  int64_t cycles() const;  // since the board was set up, asleep or not
  void skip_to(Time instant);
  void stall(int cycles);

  uint32_t pc() const;  // in bytes
  uint16_t stack_pointer() const;
  bool interrupts_on() const;
  std::span<const uint8_t> flash() const { return flash_.bytes(); }
  const Image& image() const { return image_; }

  /// Whether main() has returned, or exit() or abort() was called. Only a reset ends that.
  bool stopped() const { return stopped_; }

  /// Static data, and the most that the heap and the main stack have held. A HEX file does not
  /// tell the first two.
  int static_ram_bytes() const { return ram_.static_bytes(); }
  int heap_bytes() const { return ram_.heap_bytes(); }
  int deepest_stack_bytes() const { return ram_.stack_bytes(); }
  int ram_bytes() const;

  /// One flag for each word of flash at which an instruction has started.
  const std::vector<bool>& executed() const { return executed_; }

  Signal<> on_sleep;
  Signal<> on_watchdog_feed;
  Signal<Time> on_interrupts_back;  // how long they were off; not for the stretch after a reset

  /// Calls `tracer` with the address of every instruction before it runs, which is slow.
  /// Returning false holds the instruction back, and the tracer is asked again.
  void trace(std::function<bool(uint32_t)> tracer);

  /// For the other files of sim/chip only.
  avr_t& simavr() { return *avr_; }

 private:
  struct Glue;
  struct Release {
    void operator()(avr_t* avr) const;
  };

  std::optional<uint32_t> jump_target(uint32_t address) const;
  bool inspect();
  bool run_in_place_of_simavr(uint32_t pc, uint16_t op);
  bool watch_for_start_and_end(uint32_t pc, uint16_t op);
  void inspect_everything_again();
  void step_over(int cycles);
  void enter_interrupt();
  void note_interrupt_flag();
  void look_at_stack();
  void catch_up_world(int cycles_later);
  void fail(const char* check, const std::string& detail);
  uint16_t register_pair(int low) const { return core_.registers.word(low); }

  Core& core_;
  Flash& flash_;
  Image image_;
  RamWatch ram_;
  std::unique_ptr<avr_t, Release> avr_;
  uint8_t* simavr_memory_ = nullptr;  // these two are handed back before simavr frees them
  uint8_t* simavr_flash_ = nullptr;

  uint64_t horizon_ = 0;                   // the cycle at which run() returns
  std::vector<uint8_t> needs_inspection_;  // by address in the flash
  std::vector<bool> executed_;
  std::function<bool(uint32_t)> tracer_;

  bool has_started_ = false;
  bool stopped_ = false;
  std::optional<uint32_t> abort_address_;
  std::optional<uint32_t> aborted_from_;
  uint64_t no_interrupt_at_ = 0;  // the cycle after SEI or RETI, where an instruction must run
  std::optional<uint64_t> interrupts_off_since_;
};

}  // namespace sim
