// Each lesson's exam.
#pragma once

#include "docs/course/tool/exam.hpp"

namespace course {

// The addresses of the ports, and of Timer1's control registers.
constexpr int kDdrB = 0x24, kPortB = 0x25, kDdrC = 0x27, kPortC = 0x28, kDdrD = 0x2A, kPortD = 0x2B;
constexpr int kTccr1A = 0x80, kTccr1B = 0x81;

void examine_bits(Exam& exam);
void examine_reset(Exam& exam);
void examine_pins(Exam& exam);
void examine_tick(Exam& exam);
void examine_buttons(Exam& exam);
void examine_uart(Exam& exam);
void examine_dice(Exam& exam);
void examine_spi(Exam& exam);
void examine_ws2812(Exam& exam);
void examine_twi(Exam& exam);
void examine_adc(Exam& exam);
void examine_eeprom(Exam& exam);
void examine_ram(Exam& exam);
void examine_game(Exam& exam);
void examine_pwm(Exam& exam);
void examine_gdb(Exam& exam);
void examine_driver(Exam& exam);

}  // namespace course
