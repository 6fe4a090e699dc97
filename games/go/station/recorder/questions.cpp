#include "games/go/station/recorder/questions.hpp"

#include <algorithm>
#include <cstdlib>

namespace station {
namespace {

using Asked = Question::Kind;
using Line = std::vector<StepPtr>;

/// A snapback whose other victims stay on the board this long may have been a take-back.
constexpr Millis kDoubtfulAfter{10'000};
constexpr Millis kStrayAfter{5000};

/// Whether the real board is as it was before the capture that `step` seems to answer.
bool looks_taken_back(const Step& step, const Sight& sight) {
  const Step& capture = *step.parent;
  return capture.outcome.removed.size() == 1 && capture.outcome.removed[0] == step.move.point &&
         step.outcome.removed.size() > 1 &&
         std::ranges::all_of(step.outcome.removed, [&](Point point) {
           return (sight[point].stone == Stone::none) == (point == capture.move.point);
         });
}

/// A stone on the first line, of a colour that has prisoners, and far from any fight. As the last
/// move of a game it is enough that it follows a capture: no next move will show it up.
bool looks_like_a_prisoner(const Step& step, bool ends_the_game) {
  const Position& before = step.parent->position;
  const Size size = before.size();
  const auto [x, y] = *step.move.point;
  if (!size.on_edge({x, y}) || before.captures_by(opponent(step.move.colour)) == 0) return false;
  if (ends_the_game && may_be_a_prisoner(step)) return true;
  constexpr int kReach = 3;  // the large monkey jump
  for (int row = y - kReach; row <= y + kReach; ++row) {
    for (int column = x - kReach; column <= x + kReach; ++column) {
      if (size.contains({column, row}) && before.at({column, row}) != Stone::none) return false;
    }
  }
  return true;
}

/// Then what was recorded was a hand, with the real stone under it.
bool has_changed_colour(const Step& step, const Position& last, const Sight& sight, Millis now) {
  if (!step.move.point) return false;
  const Sighting& seen = sight[*step.move.point];
  return last.at(*step.move.point) == step.move.colour &&
         seen.stone == opponent(step.move.colour) && !seen.excused && !seen.blind &&
         seen.since > step.move.at && now - seen.since > kStrayAfter;
}

std::size_t first_move_after(Millis time, const Line& line) {
  const auto earlier = [&](const StepPtr& step) { return step->move.at <= time; };
  return std::ranges::partition_point(line, earlier) - line.begin() + 1;
}

/// The first move that `step` may really have come before, if its order is in doubt.
std::optional<std::size_t> doubted_from(const Step& step, const Line& line) {
  std::optional<std::size_t> first;
  const auto doubt = [&](std::size_t number) {
    first = std::clamp<std::size_t>(number, 1, first.value_or(step.number));
  };
  if (step.move.uncertain) doubt(step.number);
  if (!step.move.arrival) return first;
  const Arrival& arrival = *step.move.arrival;
  if (arrival.replaced_pass) doubt(step.number);
  if (arrival.blind_since) doubt(first_move_after(*arrival.blind_since, line));
  if (arrival.hand_since) {
    std::size_t start = step.number;
    while (start > 1 && line[start - 2]->move.at > *arrival.hand_since &&
           !line[start - 2]->move.reviewed) {
      --start;
    }
    // The turn settles the order of two stones. But in a long spell a third may have come and gone.
    const std::size_t enough = arrival.since - *arrival.hand_since >= Sight::kLongSpell ? 2 : 3;
    if (step.number - start + 1 >= enough) doubt(start);
  }
  // It came before the move that it follows. That is natural if a hand held that one back.
  // Otherwise a move is missing here, or the last one of its own colour is false.
  const std::optional<Arrival>& previous = step.parent->move.arrival;
  const bool held_back = previous && previous->hand_since && *previous->hand_since <= arrival.since;
  if (was_overtaken(step.move) && !held_back) {
    doubt(first_move_after(arrival.since, line) - 1);
  }
  return first;
}

void ask_about(const Step& step, const Line& line, const Sight& sight, Millis now, bool ended,
               std::vector<Question>& questions) {
  const std::size_t number = step.number, previous = std::max<std::size_t>(number, 2) - 1;
  const bool doubtful_snapback = !ended && number + 4 > line.size() &&
                                 now - step.move.at > kDoubtfulAfter &&
                                 looks_taken_back(step, sight);
  if (step.outcome.foul == Foul::ko || doubtful_snapback) {
    questions.push_back({Asked::taken_back, number, previous, number});
  } else if (step.outcome.foul == Foul::out_of_turn) {
    questions.push_back({Asked::passed, number, previous, number});
  }
  if (const auto first = doubted_from(step, line)) {
    questions.push_back({Asked::order, *first, *first, number});
  }
  if (!ended && has_changed_colour(step, line.back()->position, sight, now)) {
    // That makes two stones of one colour, and the first may be the false one.
    questions.push_back({Asked::order, previous, previous, number});
  }
  if (!step.move.arrival) return;
  // A stone that is put down by mistake and picked up again looks just like a suicide.
  if (step.outcome.foul == Foul::suicide && number < line.size()) {
    const std::size_t first = step.parent->move.colour == step.move.colour ? previous : number;
    questions.push_back({Asked::order, first, first, number});
  }
  if (step.move.arrival->moved_late) {
    questions.push_back({Asked::moved, number, number, number, {*step.move.arrival->moved_from}});
  } else if (looks_like_a_prisoner(step, ended && number == line.size())) {
    questions.push_back({Asked::stray, number, number, number, {*step.move.point}});
  }
}

/// Doubts that touch are one doubt, with one answer: the moves as they were played.
std::vector<Question> merged(std::vector<Question> questions) {
  std::ranges::stable_sort(questions, {}, &Question::first);
  const auto is_wide = [](const Question& question) {
    return question.kind == Asked::order || question.kind == Asked::gap ||
           question.kind == Asked::vanished || question.first > question.last;
  };
  std::vector<Question> kept;
  for (Question& next : questions) {
    if (kept.empty() || next.first > kept.back().last + (is_wide(next) || is_wide(kept.back()))) {
      kept.push_back(std::move(next));
      continue;
    }
    Question& joint = kept.back();
    if (joint.kind == Asked::moved) joint.points.clear();
    if (next.kind == Asked::stray || next.kind == Asked::vanished) {
      joint.points.insert(joint.points.end(), next.points.begin(), next.points.end());
    }
    joint.kind = joint.kind == Asked::gap || next.kind == Asked::gap ? Asked::gap : Asked::order;
    joint.move = joint.first;
    joint.last = std::max(joint.last, next.last);
  }
  return kept;
}

bool same_move(const Move& a, const Move& b) { return a.colour == b.colour && a.point == b.point; }

/// Players who go over a game lift its last moves, a few at a time, and do not play on for long.
/// A take-back in play is one or two moves deep, and comes soon.
bool may_be_the_game(const Withdrawn& withdrawn, std::size_t depth, std::size_t moves_since) {
  constexpr Millis kNoFinger{1000}, kLongThought{10'000};
  if (withdrawn.cause == Withdrawn::Cause::correction) return false;
  if (withdrawn.cause == Withdrawn::Cause::disturbance) return moves_since <= kDeepestTakeBack;
  if (depth >= 3 || withdrawn.stood >= kLongThought) return true;
  return moves_since <= kDeepestTakeBack && (depth == 2 || withdrawn.stood >= kNoFinger);
}

}  // namespace

std::pair<std::size_t, std::size_t> moves_in(const Gap& gap, const Line& line) {
  return {first_move_after(gap.from, line),
          first_move_after(gap.to.value_or(Millis::max()), line) - 1};
}

std::vector<Point> unexplained_stones(const Recorder& recorder, Millis until) {
  std::vector<Point> points;
  for (const Difference& difference : compare(recorder.shown(), recorder.sight())) {
    if (difference.kind == Difference::Kind::extra && !difference.excused &&
        recorder.sight()[difference.point].since <= until) {
      points.push_back(difference.point);
    }
  }
  return points;
}

std::vector<Question> find_questions(const Recorder& recorder, const std::vector<Gap>& gaps,
                                     Millis now, bool ended) {
  Line line = recorder.line();
  line.resize(recorder.shown().number);
  std::vector<Question> questions;
  for (const StepPtr& step : line) {
    if (step->move.arrival && step->move.arrival->vanished) {
      questions.push_back(
          {Asked::vanished, step->number, step->number, step->number, {*step->move.point}});
    }
    if (step->move.reviewed) continue;
    if (step->move.arrival && step->parent->is_second_pass()) {
      // If the players are counting, nothing after this is worth asking about.
      questions = merged(std::move(questions));
      questions.push_back({Asked::resumed, step->number, step->number, step->number});
      return questions;
    }
    ask_about(*step, line, recorder.sight(), now, ended, questions);
  }
  for (const Gap& gap : gaps) {
    if (!gap.to) continue;
    const auto [first, last] = moves_in(gap, line);
    questions.push_back(
        {gap.strays.empty() ? Asked::gap : Asked::stray, first, first, last, gap.strays});
  }
  for (const Gap& muddle : recorder.muddles) {
    const auto [first, last] = moves_in(muddle, line);
    questions.push_back({first > last ? Asked::gap : Asked::order, first, first, last});
  }
  if (!ended && !recorder.held()) {
    const std::size_t next = line.size() + 1;
    const std::vector<Point> strays = unexplained_stones(recorder, now - kStrayAfter);
    if (!strays.empty()) questions.push_back({Asked::stray, next, next, next - 1, strays});
  }
  return merged(std::move(questions));
}

std::vector<OtherLine> find_other_lines(const Recorder& recorder) {
  const Line record = recorder.line();
  std::vector<OtherLine> others;
  for (std::size_t id = recorder.withdrawn().size(); id-- > 0;) {
    const Withdrawn& withdrawn = recorder.withdrawn()[id];
    const Line line = line_to(withdrawn.tip);
    const auto same_step = [](const StepPtr& a, const StepPtr& b) {
      return same_move(a->move, b->move);
    };
    const auto [from, record_from] = std::ranges::mismatch(line, record, same_step);
    auto to = line.end(), record_to = record.end();
    const auto was_kept = [&](const StepPtr& old, const StepPtr& recorded) {
      return same_step(old, recorded) && recorded->move.at <= withdrawn.at;  // not played anew
    };
    for (; to != from && record_to != record_from && was_kept(to[-1], record_to[-1]); --to) {
      --record_to;
    }
    const bool disturbed = withdrawn.cause == Withdrawn::Cause::disturbance;
    if (to == from && !(disturbed && record_from != record.end())) continue;

    OtherLine other{id,
                    static_cast<std::size_t>(from - line.begin()) + 1,
                    {},
                    line.size(),
                    may_be_the_game(withdrawn, to - from, record.end() - record_from)};
    for (auto step = from; step != to; ++step) other.moves.push_back((*step)->move);
    const auto twin = std::ranges::find_if(others, [&](const OtherLine& known) {
      return known.first == other.first && std::ranges::equal(known.moves, other.moves, same_move);
    });
    if (twin == others.end()) {
      others.push_back(std::move(other));
    } else {
      twin->may_be_the_game |= other.may_be_the_game;
    }
  }
  return others;
}

}  // namespace station
