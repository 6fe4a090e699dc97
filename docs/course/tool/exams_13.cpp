// What the exam of lesson 13 tries, once check.scn has passed.
#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "docs/course/tool/exams.hpp"

namespace course {
using namespace std::chrono_literals;

namespace {

struct Ending {
  const char* light;    // that the players wait for
  const char* buttons;  // empty if nobody presses
  const char* line;     // a regular expression
  const char* pixels;
};

constexpr const char* kLeftWins = "strip pixel 3 green and strip pixel 4 red";
constexpr const char* kRightWins = "strip pixel 3 red and strip pixel 4 green";
constexpr Ending kEndings[] = {
    {"amber", "left", "right wins by a false start", kRightWins},
    {"amber", "right", "left wins by a false start", kLeftWins},
    {"amber", "left right", "nobody wins.*", "strip red"},
    {"white", "left", R"(left wins after [12]\d\d ms)", kLeftWins},
    {"white", "right", R"(right wins after [12]\d\d ms)", kRightWins},
    {"white", "left right", R"(dead heat after [12]\d\d ms)", "strip green"},
    {"white", "", "nobody wins after 3000 ms", "strip red"}};

void play_round(Exam& exam, const std::string& printed, const Ending& ending) {
  exam.expect("strip blue within 2100 ms");
  const size_t before = printed.size();
  exam.act("press left for 20 ms");
  if (std::string_view(ending.light) == "white") exam.expect("strip stays amber for 970 ms");
  exam.expect(fmt::format("strip {} within 1100 ms", ending.light));
  exam.act("wait 200 ms");
  exam.act(*ending.buttons == 0 ? "wait 2850 ms"
                                : fmt::format("press {} for 50 ms", ending.buttons));
  const std::string line = printed.substr(before);
  exam.require(std::regex_match(line, std::regex(std::string(ending.line) + "\r\n")),
               fmt::format("the console says \"{}\"", sim::printable(line)));
  exam.expect(fmt::format("{} and buzzer silent", ending.pixels));
}

std::string describe(const Ending& ending) {
  return fmt::format("{} pressed on {}", *ending.buttons == 0 ? "nothing" : ending.buttons,
                     ending.light);
}

}  // namespace

void examine_game(Exam& exam) {
  const auto printed = exam.tap_console();
  exam.act("contacts bounce for 0 ms");
  exam.goal("A press at any moment of the amber light loses",
            "The amber light lasts for one to two seconds, and all of it counts. The buzzer stays\n"
            "silent.");
  for (int round = 0; round < 48; ++round) {
    const bool left_cheats = round % 2 == 0;
    const char* const cheat = left_cheats ? "left" : "right";
    exam.expect("strip blue within 5500 ms");
    exam.act(fmt::format("press {} for 20 ms", exam.chance() % 2 == 0 ? "left" : "right"));
    exam.act(fmt::format("wait {} ms", 20 + 37 * round));
    const bool early = exam.holds("strip amber");
    exam.act(fmt::format("press {} for 10 ms", cheat));
    if (!early || exam.holds("strip white") || exam.holds("console says \"wins after\"")) {
      exam.act("wait 20 ms");
      exam.act(fmt::format("press {} for 10 ms", cheat));  // the light came first: end a fair round
      exam.act("wait 50 ms");
      exam.act("console types \"\"");
      continue;
    }
    exam.expect(fmt::format("console says \"{} wins by a false start\\n\" within 20 ms",
                            left_cheats ? "right" : "left"));
    exam.expect(fmt::format("strip pixel {} red and strip pixel {} green and buzzer silent",
                            left_cheats ? 1 : 6, left_cheats ? 6 : 1));
  }

  exam.goal("The line is just as the task gives it", "Mind its small letters, and its start.");
  for (const std::string winner : {"left", "right"}) {
    const std::string line = winner + " wins by a false start";
    exam.require(printed->find('\n' + line + "\r\n") != std::string::npos,
                 fmt::format(R"(no line is "{}", ended by print::end_line())", line));
  }

  const auto begin_round = [&] {  // at the same time after power-on, so that each is as long
    exam.power_cycle();
    exam.act("press left for 20 ms");
    return exam.now();
  };
  exam.goal("A button that is still held is no new press",
            "The press that begins a round may last. Use Input's left and right, which are true\n"
            "only in the step in which a button goes down.");
  for (const char* holder : {"left", "right"}) {
    exam.power_cycle();
    exam.act(fmt::format("press {}", holder));
    exam.expect("strip amber within 20 ms");
    exam.expect("strip stays amber for 970 ms");
    exam.expect("strip white within 1100 ms");
    exam.expect("strip stays white for 2900 ms");
    exam.act(fmt::format("release {}", holder));
  }

  exam.goal("A press in each millisecond of the first second loses too",
            "There is no time of grace. And only a new press counts, not a button that is held.");
  for (int delay = 1; delay < 995; ++delay) {
    exam.trying(fmt::format("With a press {} ms after the one that began the round", delay));
    exam.power_cycle();
    exam.act("press left");
    exam.act(fmt::format("wait {} ms", delay));
    exam.act("console types \"\"");
    exam.act("press right for 20 ms");
    exam.expect("console says \"left wins by a false start\" within 20 ms");
    exam.act("release left");
  }

  exam.goal("A false start's result is shown for two seconds",
            "Change the phase through enter(), which notes the time.");
  begin_round();
  exam.act("wait 900 ms");
  exam.act("press left for 20 ms");
  exam.expect("strip never blue for 1950 ms");
  exam.expect("strip blue within 100 ms");

  exam.goal("A fair round is as it was",
            "The white light has its beep, and the time is the reaction's.");
  for (const std::string winner : {"left", "right"}) {
    begin_round();
    exam.expect("strip white within 2100 ms");
    exam.act("wait 345 ms");
    exam.expect("buzzer 880 Hz");
    const size_t before = printed->size();
    exam.act(fmt::format("press {} for 50 ms", winner));
    const std::string line = printed->substr(before);
    exam.require(std::regex_match(line, std::regex(winner + " wins after 3[45]\\d ms\r\n")),
                 fmt::format("after 345 ms the console says \"{}\"", sim::printable(line)));
    exam.expect("buzzer silent");
  }

  exam.goal("A fair win has its time, however slow it is",
            "Any time from 1 to 3000 ms can be a fair one, so none can stand for a false start.");
  std::vector<int> reactions;
  for (int ms = 10; ms < 2990; ms += 149) reactions.push_back(ms);
  for (const int round_number : {5, 100, 255, 999, 2000, 3000}) {
    for (int early = -1; early < 5; ++early) reactions.push_back(round_number - early);
  }
  for (const int ms : reactions) {
    begin_round();
    exam.expect("strip white within 2100 ms");
    const size_t before = printed->size();
    exam.act(fmt::format("wait {}.5 ms", ms));  // half way between two ticks
    exam.act("press left for 20 ms");
    const std::string line = printed->substr(before);
    if (ms > 2995 && line.starts_with("nobody wins after 3000 ms")) continue;  // it came too late
    std::smatch found;
    exam.require(std::regex_match(line, found, std::regex("left wins after (\\d{1,4}) ms\r\n")) &&
                     std::abs(std::stoi(found[1]) - ms) < 6,
                 fmt::format("after {} ms the console says \"{}\"", ms, sim::printable(line)));
  }

  exam.goal("Nobody can foresee the white light",
            "The amber light's time must still depend on when the round began.");
  std::vector<sim::Time> ambers;
  for (int round = 0; round < 8; ++round) {
    exam.power_cycle(100 + static_cast<int>(exam.chance() % 1000));
    exam.act("press left for 20 ms");
    const sim::Time pressed = exam.now();
    exam.expect("strip stays amber for 970 ms");
    exam.expect("strip white within 1100 ms");
    ambers.push_back(exam.now() - pressed);
  }
  const auto [shortest, longest] = std::ranges::minmax(ambers);
  exam.require(longest - shortest > 300ms,
               "it always comes after about " + sim::format_span(longest));

  exam.goal(
      "Every ending has its own line and pixels, whatever round came before",
      "Fill in the whole result each time, however the round ends. Print just one line, end it\n"
      "with print::end_line(), and leave the buzzer silent.");
  for (const Ending& first : kEndings) {
    for (const Ending& second : kEndings) {
      exam.power_cycle();
      exam.trying("With " + describe(first));
      play_round(exam, *printed, first);
      exam.trying(
          fmt::format("With {}, and in the next round {}", describe(first), describe(second)));
      play_round(exam, *printed, second);
    }
  }

  exam.goal("A press while the result is shown changes nothing",
            "Only a press in Phase::steady is a false start. The loser often presses just after\n"
            "the winner.");
  for (const Ending& ending : kEndings) {
    exam.trying("With " + describe(ending));
    play_round(exam, *printed, ending);
    exam.act("console types \"\"");
    for (int press = 0; press < 36; ++press) {
      exam.act(press % 2 == 0 ? "press left for 20 ms" : "press right for 20 ms");
      exam.act("wait 30 ms");
      exam.expect(fmt::format("{} and buzzer silent", ending.pixels));
      exam.expect("console never says \"\\n\"");
    }
    exam.expect("strip blue within 200 ms");
  }

  exam.goal("A round is the same when the clock wraps",
            "After 65.5 s the clock starts again from 0. Compare times by subtracting, as in\n"
            "lesson 3.");
  for (const Ending& ending : {kEndings[0], kEndings[3], kEndings[6]}) {
    for (int early_ms = 100; early_ms < 5000; early_ms += 800) {
      exam.trying(
          fmt::format("With {}, in a round begun {} ms before", describe(ending), early_ms));
      exam.power_cycle(65'600 - early_ms);
      play_round(exam, *printed, ending);
      exam.expect("strip never blue for 1850 ms");
      exam.expect("strip blue within 200 ms");
    }
  }

  exam.goal("A press just as the light changes is not lost, and is fair once it is white",
            "A press is news for one step only. Look at it before you look at the time.");
  const sim::Time began = begin_round();
  exam.expect("strip white within 2100 ms");
  const sim::Time amber = exam.now() - began;
  for (sim::Time early = 0ms; early < 10ms; early += 500us) {
    begin_round();
    exam.board().run_for(amber - early);
    exam.act("console types \"\"");
    exam.act("press left");
    bool was_white = false;
    for (int look = 0; look < 200; ++look) {
      exam.act("wait 100 us");
      was_white = was_white || exam.holds("strip white");
    }
    exam.act("release left");
    exam.trying(was_white ? "The light turned white, so the press must count as a fair one"
                          : "The light never turned white, so it is a false start");
    exam.expect(was_white ? "console says \"left wins after\""
                          : "console says \"right wins by a false start\"");
  }
}

}  // namespace course
