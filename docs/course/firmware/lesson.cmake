add_module(print USES uart)

# add_lesson_firmware(NAME SOURCE [flag...])
#
# An image for an Uno from one file. It uses the module of each header that the file includes, so
# that an exercise needs no list of its own.
function(add_lesson_firmware name source)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -fpreprocessed -dD -E -P ${source}  # no comments
    OUTPUT_VARIABLE code ERROR_QUIET)
  set(include "include *[\"<](hal/avr|hal|drivers|docs/course/firmware)/([a-z0-9_]+)")
  string(REGEX MATCHALL ${include} includes "${code}")
  string(REGEX REPLACE "${include}[^\n]*" "" code "${code}")

  set(modules "")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE ${include} "\\2" module "${line}")
    # A program with ISRs of its own does without a module that it never names, whose ISRs might
    # clash with them.
    if(TARGET bareboard::${module} AND (code MATCHES ${module} OR NOT code MATCHES "_vect"))
      list(APPEND modules ${module})
    endif()
  endforeach()
  if(code MATCHES "I2cDisplay")
    list(APPEND modules twi)
  endif()

  file(STRINGS ${source} for_debugger REGEX "^// Built for a debugger")
  if(for_debugger)
    list(APPEND ARGN -Og -fno-lto)
  endif()
  file(STRINGS ${source} with_guards REGEX "^// Built with guards")
  if(with_guards)
    # The usual prologue makes room for a local byte by pushing a 0, and LTO may keep it in a
    # register. Either hides a missing first value.
    list(APPEND ARGN -fsanitize=bounds,return,signed-integer-overflow
      -fsanitize-undefined-trap-on-error -fno-lto -mcall-prologues)
  endif()
  add_firmware(${name} CHIP atmega328p CLOCK 16000000 BOOTLOADER 2048
    SOURCES ${source} USES ${modules} OPTIONS ${ARGN})
endfunction()
