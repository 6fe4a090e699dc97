// Tries holds_ok() with a frame at every place in and around the 16 bytes, whole and damaged.
#include <string.h>

#include "docs/course/firmware/exam.hpp"

namespace exam {
constexpr uint8_t kFrame[] = {0x55, 0xAA, 0x11, 0x00, 0x2E, 0x3E};
uint8_t memory[6 + 16 + 6];
uint8_t* const reply = memory + 6;

void put_frame(int8_t start, uint8_t filler) {
  memset(memory, filler, sizeof memory);
  memcpy(reply + start, kFrame, sizeof kFrame);
}

void try_places(uint8_t filler) {
  for (int8_t start = -6; start <= 16; ++start) {
    put_frame(start, filler);
    const bool inside = start >= 0 && start <= 10;
    require(
        holds_ok(reply) == inside,
        inside ? "it missed a frame that begins at byte %d, among bytes of %02X"
               : "it took a frame at byte %d, which is not all inside the reply; the rest are %02X",
        start, filler);
  }
}

void try_damage(int8_t start, uint8_t place, uint8_t added) {
  put_frame(start, 0);
  reply[start + place] += added;
  require(!holds_ok(reply), "it took a frame whose byte %d is %02X", place, reply[start + place]);
  if (place == 5) return;
  reply[start + 5] += added;
  require(!holds_ok(reply), "it took a frame whose byte %d is %02X, with a sum to match", place,
          reply[start + place]);
}

/// Two changes that make up for each other leave the sum right.
void try_double_damage(uint8_t first, uint8_t second, uint8_t moved) {
  put_frame(moved % 11, 0);
  uint8_t* const frame = reply + moved % 11;
  frame[first] += moved;
  frame[second] -= moved;
  require(!holds_ok(reply), "it took a frame whose bytes %d and %d are %02X and %02X", first,
          second, frame[first], frame[second]);
}

/// With the reply at the very end of RAM, the bench notices any look beyond it.
void try_cut_frames() {
  uint8_t* volatile const last_bytes = reinterpret_cast<uint8_t*>(RAMEND - 15);
  for (uint8_t kept = 0; kept < 6; ++kept) {
    memset(last_bytes, 0, 16);
    memcpy(last_bytes + 16 - kept, kFrame, kept);
    require(!holds_ok(last_bytes), "it took the first %d bytes of a frame for a whole one", kept);
  }
}

[[gnu::section(".init3"), gnu::naked, gnu::used]] void free_the_end_of_ram() { SP = RAMEND - 16; }
}  // namespace exam

int main() {
  for (const uint8_t filler : exam::kFrame) exam::try_places(filler);
  for (uint8_t place = 0; place < 6; ++place) {
    for (uint8_t added = 1; added != 0; ++added) exam::try_damage(added % 11, place, added);
  }
  for (uint8_t first = 0; first < 5; ++first) {
    for (uint8_t second = first + 1; second < 5; ++second) {
      for (uint8_t moved = 1; moved != 0; ++moved) exam::try_double_damage(first, second, moved);
    }
  }
  for (uint8_t kept = 1; kept < 6; ++kept) {
    exam::put_frame(kept, 0);
    memcpy(exam::reply, exam::kFrame, kept);
    exam::require(holds_ok(exam::reply), "it missed a frame that follows %d bytes of another",
                  kept);
    exam::put_frame(kept - 1, 0);
    memcpy(exam::reply + kept + 5, exam::kFrame, kept);
    exam::require(holds_ok(exam::reply), "it missed a frame that %d bytes of another follow", kept);
  }
  exam::put_frame(1, 0);
  memcpy(exam::reply + 9, exam::kFrame, sizeof exam::kFrame);
  exam::require(holds_ok(exam::reply), "it refused a reply with %d whole frames", 2);
  exam::try_cut_frames();
  exam::finish();
}
