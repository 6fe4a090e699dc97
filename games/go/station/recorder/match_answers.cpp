// The match's questions: how they mark the record, and what each answer does to it.
#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "games/go/station/recorder/match.hpp"
#include "games/go/station/sgf/sgf.hpp"

namespace station {
namespace {

std::span<Move> in_doubt(std::vector<Move>& moves, const Question& question) {
  return std::span(moves).subspan(question.first - 1, question.last + 1 - question.first);
}

/// The other kinds are about moves that were plainly seen, and that the record flags as fouls.
bool is_about_inferred_moves(const Question& question) {
  return question.kind != Question::Kind::taken_back && question.kind != Question::Kind::passed;
}

std::string remark_on(const Question& question) {
  if (question.kind == Question::Kind::ending) {
    return "unconfirmed: stones were lifted, so the last moves may be a line tried after the game.";
  }
  if (question.first > question.last) {
    return fmt::format("unconfirmed: moves may be missing after move {}.", question.last);
  }
  if (question.first == question.last) return fmt::format("unconfirmed: move {}.", question.last);
  return fmt::format("unconfirmed: moves {} to {}.", question.first, question.last);
}

void confirm(Move& move, bool was_inferred) {
  move.reviewed = true;
  move.untimed |= was_inferred;
  move.uncertain = false;
  if (move.arrival)
    move.arrival = Arrival{.since = move.at, .moved_from = move.arrival->moved_from};
}

}  // namespace

std::vector<Question> Match::questions() const {
  if (phase_ == Phase::setup) return {};
  const bool ended = phase_ == Phase::finished;
  std::vector<Question> questions = find_questions(recorder_, gaps_, game_time(now_), ended);
  // Two passes are an ending that nothing at the board can have changed.
  const bool passed = recorder_.tip().is_second_pass() ||
                      std::ranges::count(questions, Question::Kind::resumed, &Question::kind) > 0;
  if (ended && !ending_settled_ && !passed &&
      std::ranges::any_of(find_other_lines(recorder_), &OtherLine::may_be_the_game)) {
    questions.insert(questions.begin(), {Question::Kind::ending, 0, 1, 0});
  }
  return questions;
}

Game Match::record() const {
  Game game = unmarked_record();
  for (const Question& question : questions()) {
    game.remarks.push_back(remark_on(question));
    for (Move& move : in_doubt(game.moves, question)) {
      move.uncertain |= is_about_inferred_moves(question);
    }
  }
  if (!counting_ || game.moves.empty()) return game;
  const Count count = count_game(game, *counting_);
  for (const Stone colour : {Stone::black, Stone::white}) {
    auto& marked = game.moves.back().other[std::string("T") + colour_letter(colour)];
    marked.clear();
    for (const Point point : count.score[colour].territory)
      marked.push_back(sgf::point_name(point));
  }
  return game;
}

/// Once the game has ended the board is left to the players, so this is the last look at it.
void Match::note_doubts_at_the_end() {
  std::optional<Millis> first_gone;
  for (const Difference& difference : differences()) {
    const bool gone = difference.kind == Difference::Kind::missing ||
                      difference.kind == Difference::Kind::lifted_early;
    if (!gone || difference.excused) continue;
    first_gone =
        std::min(first_gone.value_or(Millis::max()), recorder_.sight()[difference.point].since);
  }
  const bool counting_has_begun = recorder_.held() && first_gone;
  if (auto strays = unexplained_stones(recorder_, stopped_);
      !strays.empty() && !counting_has_begun) {
    gaps_.push_back({stopped_, stopped_, std::move(strays)});
  }
  if (!first_gone) return;
  std::vector<StepPtr> line = recorder_.line();
  std::erase_if(line, [&](const StepPtr& step) { return step->move.at > *first_gone; });
  if (!line.empty()) recorder_.withdraw({line.back(), stopped_, Withdrawn::Cause::disturbance});
}

/// A stone that an answer has placed may also be among the later moves, from when it was seen.
void Match::drop_second_sightings(std::vector<Move>& moves, std::size_t answered) const {
  Position position = game_.start();
  for (std::size_t i = 0; i < moves.size();) {
    const Move& move = moves[i];
    if (i >= answered && (move.arrival || move.uncertain) && move.point &&
        position.at(*move.point) == move.colour) {
      moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(i));
    } else {
      apply(position, moves[i++]);
    }
  }
}

Question Match::open_question(std::size_t move) const {
  const auto open = questions();
  const auto question = std::ranges::find(open, move, &Question::move);
  require(question != open.end(), "that question is no longer open");
  return *question;
}

void Match::close_question(const Question& question, const Change& change) {
  std::vector<StepPtr> line = recorder_.line();
  line.resize(recorder_.shown().number);
  edit(change);
  const auto is_answered = [&](const Gap& gap) {
    const auto [first, last] = moves_in(gap, line);
    return gap.to && first >= question.first && last <= question.last;
  };
  std::erase_if(gaps_, is_answered);
  std::erase_if(recorder_.muddles, is_answered);
  for (const Point point : question.points) {
    Sighting& seen = recorder_.sight()[point];
    seen.excused |= seen.stone != recorder_.shown().position.at(point);
  }
  changed();
}

void Match::answer(std::size_t move, bool yes) {
  using Kind = Question::Kind;
  const Question question = open_question(move);
  const Kind kind = question.kind;
  if (kind == Kind::ending) {
    require(yes, "bring back the line that was the game, or lower the moves to keep");
    ending_settled_ = true;
    return changed();
  }
  if (kind == Kind::passed && yes) return insert_move(move, Stone::none, {});
  if (kind == Kind::moved && !yes) return change_move(move, Stone::none, question.points.front());
  if ((kind == Kind::stray && yes) || (kind == Kind::vanished && !yes))
    return answer(move, std::vector<Move>{});
  require(kind != Kind::gap || yes, "say which moves were played");

  close_question(question, [&](std::vector<Move>& moves) {
    const auto doubted = moves.begin() + static_cast<std::ptrdiff_t>(move - 1);
    if (kind == Kind::taken_back && yes) {
      moves.erase(doubted - 1, doubted + 1);
    } else if (kind == Kind::resumed && !yes) {
      moves.erase(doubted, moves.end());
      recorder_.hold = Recorder::Hold::for_good;
    } else if (!is_about_inferred_moves(question)) {
      doubted->reviewed = true;
    } else {
      for (Move& confirmed : in_doubt(moves, question)) {
        confirm(confirmed, kind == Kind::order || kind == Kind::gap);
        confirmed.uncertain = kind == Kind::order && !yes;
      }
    }
  });
}

void Match::answer(std::size_t move, const std::vector<Move>& played) {
  const Question question = open_question(move);
  require(question.kind != Question::Kind::ending, "that question is answered with a line");
  std::vector<Point> left_out =
      question.kind == Question::Kind::moved ? std::vector<Point>{} : question.points;
  close_question(question, [&](std::vector<Move>& moves) {
    const std::span<Move> doubted = in_doubt(moves, question);
    std::vector<Move> old(doubted.begin(), doubted.end());
    const auto start = moves.begin() + static_cast<std::ptrdiff_t>(question.first - 1);
    const auto end = start + std::ssize(old);
    // All are dated at the end of the doubt, by when their stones had been seen.
    const Millis at = !old.empty() ? old.back().at : end != moves.end() ? end->at : game_time(now_);
    Stone turn = start == moves.begin() ? game_.first : opponent(start[-1].colour);

    std::vector<Move> fresh;
    for (const Move& named : played) {
      Move next{named.colour == Stone::none ? turn : named.colour, named.point, Millis{}};
      const auto known = std::ranges::find_if(old, [&](const Move& candidate) {
        return candidate.colour == next.colour && candidate.point == next.point;
      });
      if (known != old.end()) {
        next = *known;
        old.erase(known);
      }
      next.at = at;
      confirm(next, true);
      turn = opponent(next.colour);
      fresh.push_back(std::move(next));
    }
    for (const Move& dropped : old) {
      if (dropped.point) left_out.push_back(*dropped.point);
    }
    moves.insert(moves.erase(start, end), fresh.begin(), fresh.end());
    drop_second_sightings(moves, question.first - 1 + fresh.size());
  });

  for (const Difference& difference : compare(recorder_.shown(), recorder_.sight())) {
    if (difference.kind == Difference::Kind::extra &&
        std::ranges::count(left_out, difference.point) > 0) {
      recorder_.sight()[difference.point].stray = true;
    }
  }
}

}  // namespace station
