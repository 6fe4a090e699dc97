// Puts a tight wait for a byte in place of the slow job. In that loop the compiler reads a variable
// only once, unless it is volatile.
[[gnu::flatten]] void slow_job() {
  uint8_t byte = 0;
  while (!receive(byte)) {
  }
  send(byte);
}

int main() { main_of_the_answer(); }
