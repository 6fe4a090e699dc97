#include "sim/parts/console/console.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sim {

Console::Console(World& world, SerialPort::Wires wires, int baud, std::string name)
    : port(world, wires, baud), world_(world), name_(std::move(name)) {
  port.on_byte.connect([this](uint8_t byte) { receive(byte); });
}

void Console::type_line(std::string_view line) {
  read_ = text_.size();
  port.send(line);
  port.send("\r");
}

void Console::receive(uint8_t byte) {
  if (byte == '\r') return;
  if (byte == '\n') {
    if (text_.size() > line_start_) world_.note(name_, printable(text_.substr(line_start_)));
    line_start_ = text_.size() + 1;
  }
  text_ += static_cast<char>(byte);
  world_.changed();
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const uint8_t byte : text) {
    if (byte >= ' ' && byte <= '~') {
      shown += static_cast<char>(byte);
    } else {
      shown += byte == '\n' ? "\\n" : byte == '\r' ? "\\r" : fmt::format("\\x{:02X}", byte);
    }
  }
  return shown;
}

std::string console_tail(const std::string& text) {
  constexpr size_t kShown = 4000;
  return text.substr(text.size() - std::min(text.size(), kShown));
}

std::string last_whole_line(const std::string& text) {
  constexpr size_t kLongest = 200;
  const size_t end = text.rfind('\n');
  if (end == std::string::npos || end == 0) return "";
  const size_t start = text.rfind('\n', end - 1) + 1;
  return text.substr(start, std::min(end - start, kLongest));
}

}  // namespace sim
