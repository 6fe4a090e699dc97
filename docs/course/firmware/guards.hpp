// Goes before an answer when `learn` builds it with guards. The compiler guards each index, and
// these guard the copies out of flash. A fault stops the program in abort().
#pragma once

#include <avr/pgmspace.h>

namespace guards {

/// Inlined, so that the compiler sees which array `to` is in. If it cannot tell, any size fits.
[[gnu::always_inline]] inline void require_room(const void* to, size_t bytes) {
  if (bytes > __builtin_object_size(to, 0)) __builtin_trap();
}

[[gnu::always_inline]] inline void* copy_bytes(void* to, const void* from, size_t bytes) {
  require_room(to, bytes);
  return memcpy_P(to, from, bytes);
}

[[gnu::always_inline]] inline char* copy_text(char* to, const char* from) {
  require_room(to, strlen_P(from) + 1);
  return strcpy_P(to, from);
}

[[gnu::always_inline]] inline char* copy_text_up_to(char* to, const char* from, size_t bytes) {
  require_room(to, bytes);  // it fills the rest with zeros
  return strncpy_P(to, from, bytes);
}

[[gnu::always_inline]] inline char* append_text(char* to, const char* from) {
  require_room(to, __builtin_strlen(to) + strlen_P(from) + 1);
  return strcat_P(to, from);
}

}  // namespace guards

#define memcpy_P guards::copy_bytes
#define strcpy_P guards::copy_text
#define strncpy_P guards::copy_text_up_to
#define strcat_P guards::append_text
