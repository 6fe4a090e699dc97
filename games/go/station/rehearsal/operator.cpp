#include "games/go/station/rehearsal/operator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <stdexcept>

namespace station {
namespace {

using Moves = std::span<const Move>;

bool alike(const Move& a, const Move& b) { return a.colour == b.colour && a.point == b.point; }

std::string yes_or_no(const Question& question, bool yes) {
  return fmt::format(R"({{"do":"answer","move":{},"yes":{}}})", question.move, yes);
}

/// Takes a line that is offered and begins with the game, and cuts off what follows that.
void settle_ending(Session& session, const Question& question, Moves truth) {
  const auto holds_the_game = [&](const StepPtr& tip) {
    const auto line = line_to(tip);
    return std::ranges::mismatch(truth, line, alike, {}, &Step::move).in1 == truth.end();
  };
  const Recorder& recorder = session.match().recorder();
  std::string choice = yes_or_no(question, true);
  bool found = recorder.tip().number > 0 && holds_the_game(recorder.line().back());
  for (const OtherLine& other : find_other_lines(recorder)) {
    if (found || !other.may_be_the_game) continue;
    found = holds_the_game(recorder.withdrawn()[other.id].tip);
    if (found) choice = fmt::format(R"({{"do":"restore","line":{}}})", other.id);
  }
  session.obey(choice);
  if (found) session.obey(fmt::format(R"({{"do":"end","moves":{}}})", truth.size()));
}

/// Answers the first question, and only that: a wrong move that nobody asks about stays wrong.
std::string truthful_answer(const Match& match, const std::vector<Question>& open, Moves truth) {
  const Question& question = open.front();
  if (question.kind == Question::Kind::resumed) {
    return yes_or_no(question, truth.size() >= question.move);
  }

  // The moves in doubt end where the record's next sure moves are found in the true game.
  const Game record = match.shown();
  const std::size_t sure_until = open.size() > 1 ? open[1].first - 1 : record.moves.size();
  const Moves sure = Moves(record.moves).subspan(question.last, sure_until - question.last);
  const std::size_t start = std::min(question.first - 1, truth.size());
  const auto last_doubted =
      std::mismatch(truth.rbegin(), truth.rend() - start, sure.rbegin(), sure.rend(), alike).first;
  std::size_t end = truth.rend() - last_doubted;
  if (open.size() > 1 && !sure.empty()) {
    const auto found =
        std::search(truth.begin() + start, truth.end(), sure.begin(), sure.end(), alike);
    end = found - truth.begin();
  } else if (open.size() > 1) {
    end = std::clamp(question.last, start, truth.size());
  }
  std::string moves;
  for (const Move& move : truth.subspan(start, end - start)) {
    moves += fmt::format("{} {} ", colour_letter(move.colour),
                         move.point ? label(*move.point, match.size()) : "pass");
  }
  return fmt::format(R"({{"do":"answer","move":{},"moves":"{}"}})", question.move, moves);
}

std::string command_for(const Action& action, Size size) {
  switch (action.kind) {
    case Action::Kind::start:
      if (action.colour == Stone::none) return R"({"do":"start"})";
      return fmt::format(R"({{"do":"start","colour":"{}"}})", colour_letter(action.colour));
    case Action::Kind::pass:
      return fmt::format(R"({{"do":"pass","colour":"{}"}})", colour_letter(action.colour));
    case Action::Kind::ignore:
      return fmt::format(R"({{"do":"ignore","point":"{}"}})", label(action.point, size));
    case Action::Kind::adjourn:
      return R"({"do":"adjourn"})";
    case Action::Kind::resume:
      return R"({"do":"resume"})";
    default:
      return R"({"do":"end"})";
  }
}

}  // namespace

int operate(Session& session, const Action& action, const Game& played) {
  constexpr int kPatience = 50;
  int answers = 0;
  try {
    if (action.kind != Action::Kind::answer) {
      session.obey(command_for(action, played.size));
      return 0;
    }
    for (; answers < kPatience; ++answers) {
      const std::vector<Question> open = session.match().questions();
      if (open.empty()) break;
      const Moves truth = Moves(played.moves).first(action.moves);
      if (open.front().kind == Question::Kind::ending) {
        settle_ending(session, open.front(), truth);
      } else {
        session.obey(truthful_answer(session.match(), open, truth));
      }
    }
  } catch (const std::invalid_argument&) {
    return answers;
  }
  return answers;
}

}  // namespace station
