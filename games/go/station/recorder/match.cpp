// The running match: its phases and its clocks.
#include "games/go/station/recorder/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace station {

const char* phase_name(Phase phase) {
  constexpr const char* kNames[] = {"setup", "playing", "adjourned", "finished"};
  return kNames[static_cast<int>(phase)];
}

Match::Match(Game game, bool buttons)
    : game_(std::move(game)), recorder_(game_.size), buttons_(buttons) {
  recorder_.use_buttons(buttons);
  changed();
}

Millis Match::game_time(Millis board_time) const {
  return phase_ == Phase::playing ? std::max(Millis{}, board_time - origin_) : stopped_;
}

bool Match::clocks_run() const { return phase_ == Phase::playing && watched_ && !recorder_.held(); }

void Match::require(bool allowed, const char* otherwise) const {
  if (!allowed) throw std::invalid_argument(otherwise);
}

/// After every move shown and pressed.
const PerPlayer<PlayerClock>& Match::settled_clocks() const {
  if (std::exchange(clocks_revision_, revision_) == revision_) return clocks_;
  const Game game = shown();
  ClockReplay replay(game);
  for (std::size_t i = !recorder_.shown().pressed; i < game.moves.size(); ++i) replay.step();
  clocks_ = replay.with_all_corrections();
  return clocks_;
}

std::optional<Millis> Match::next_decision() const {
  if (phase_ != Phase::playing || !watched_) return std::nullopt;
  std::optional<Millis> due = recorder_.due();
  if (press_ && !recorder_.sight().hand()) {
    due = std::min(due.value_or(Millis::max()), press_->at + kStandingTime);
  }
  if (!due) return std::nullopt;
  return std::max(now_, origin_ + *due);
}

void Match::advance(Millis now) {
  for (auto due = next_decision(); due && *due <= now; due = next_decision()) {
    pass_time(*due);
    decide();
  }
  pass_time(std::max(now, now_));
}

void Match::pass_time(Millis now) {
  if (phase_ == Phase::playing && !clocks_run()) recorder_.shown().turn_began += now - now_;
  now_ = now;
}

void Match::decide() {
  if (const auto due = recorder_.due(); due && *due <= game_time(now_)) settle();
  if (press_) settle_press();
}

/// Judges the board without waiting for it to come to rest.
void Match::settle() {
  if (phase_ == Phase::playing && recorder_.due() && recorder_.judge(game_time(now_))) changed();
}

/// A press that no stone follows is a pass.
void Match::settle_press() {
  const Press press = *press_;
  if (recorder_.held()) resume_if_a_stone_waits();
  const Step& last = recorder_.shown();
  if (last.position.turn() != press.colour || last.move.at > press.at) {
    recorder_.press(press.colour, press.at);
  } else if (game_time(now_) - press.at >= kStandingTime && !recorder_.sight().hand()) {
    recorder_.append({.colour = press.colour, .at = press.at});
  } else {
    return;
  }
  press_.reset();
  changed();
}

/// After two passes, a press or a further pass shows that a lone stone was a move.
void Match::resume_if_a_stone_waits() {
  const Recorder::Hold before = std::exchange(recorder_.hold, Recorder::Hold::released);
  if (recorder_.judge(game_time(now_))) changed();
  recorder_.hold = before;
}

void Match::see(Point point, Stone stone, Millis at) {
  recorder_.see(point, stone, game_time(at));
  if (phase_ == Phase::setup) ++revision_;
}

void Match::set_blind(Point point, bool blind, Millis at) {
  recorder_.sight().set_blind(point, blind, game_time(at));
  recorder_.look_again();
}

void Match::set_hand(bool hand, Millis at) {
  recorder_.sight().set_hand(hand, game_time(at));
  recorder_.wait_afresh(game_time(now_));
  const auto& spell = recorder_.sight().long_spell();
  if (!hand && spell && spell->to == game_time(at)) recorder_.look_again();
}

void Match::press(Stone colour, Millis at) {
  if (phase_ != Phase::playing) return;
  const Step& last = recorder_.shown();
  if (!recorder_.press(colour, game_time(at)) && !press_ && last.pressed &&
      colour == last.position.turn()) {
    press_ = {colour, game_time(at)};
  }
  changed();
}

void Match::lose_sight() {
  if (!watched_) return;
  settle();
  press_.reset();
  if (phase_ == Phase::playing && !recorder_.held()) gaps_.push_back({game_time(now_)});
  watched_ = false;
}

void Match::close_gap() {
  if (!gaps_.empty() && !gaps_.back().to) gaps_.back().to = game_time(now_);
}

void Match::regain_sight(bool station_was_away) {
  watched_ = true;
  close_gap();
  if (phase_ == Phase::playing && station_was_away && !recorder_.held() &&
      !recorder_.board_continues_record(game_time(now_))) {
    stopped_ = game_time(now_);
    phase_ = Phase::adjourned;
  }
  changed();
}

void Match::set_info(GameInfo info) {
  game_.info = std::move(info);
  changed();
}

void Match::set_time_control(TimeControl time, bool buttons) {
  require(phase_ == Phase::setup || (time == game_.time && buttons == buttons_),
          "the time control is fixed once play has begun; correct a clock instead");
  game_.time = time;
  buttons_ = buttons;
  recorder_.use_buttons(buttons);
  changed();
}

void Match::start(Stone first) {
  if (phase_ == Phase::playing && recorder_.tip().number == 0) return;
  require(phase_ == Phase::setup, "the game has already begun");
  PerPlayer<int> count;
  for (int i = 0; i < size().area(); ++i) {
    const Stone stone = recorder_.sight().points()[i].stone;
    if (stone == Stone::none) continue;
    game_.setup.push_back({size().point(i), stone});
    ++count[stone];
  }
  const bool handicap = count.black > 0 && count.white == 0;
  game_.first = first != Stone::none ? first : handicap ? Stone::white : Stone::black;
  recorder_.load(game_);
  origin_ = now_;
  phase_ = Phase::playing;
  changed();
}

void Match::correct_time(Stone colour, Millis amount, std::optional<int> count) {
  using System = TimeControl::System;
  const System system = game_.time.system;
  require(phase_ == Phase::playing || phase_ == Phase::adjourned, "no game is in progress");
  require(system != System::none, "this game has no time limit");
  require(amount != Millis{} || count, "give the seconds to add or remove, or what is to be left");
  require(!count || system == System::byo_yomi || system == System::canadian,
          "this time control has neither periods nor stones");
  const ClockFace face = clocks(now_).faces[colour];
  require(!face.flag_down || amount >= Millis{}, "that clock has no time left to remove");

  PlayerClock clock = settled_clocks()[colour];
  clock.correct(amount);
  const int more = count ? *count - clock.count_left(face.this_move) : 0;
  if (amount == Millis{} && more == 0) return;
  game_.corrections.push_back(
      {recorder_.shown().number - !recorder_.shown().pressed, colour, amount, more});
  changed();
}

void Match::adjourn() {
  if (phase_ == Phase::adjourned) return;
  require(phase_ == Phase::playing, "only a game in play can be adjourned");
  settle();  // time is about to stand still, so a stone that has just landed would never rest
  if (press_) settle_press();
  close_gap();
  stopped_ = game_time(now_);
  phase_ = Phase::adjourned;
  changed();
}

void Match::resume(bool anyway) {
  if (phase_ == Phase::playing) {
    if (recorder_.held()) recorder_.hold = Recorder::Hold::released;
    recorder_.look_again();
    return changed();
  }
  require(phase_ == Phase::adjourned, "the game is not adjourned");
  const auto wrong = std::ranges::count_if(differences(), [](const Difference& difference) {
    return difference.kind != Difference::Kind::uncaptured;
  });
  const auto blind = std::ranges::count_if(recorder_.sight().points(), &Sighting::blind);
  if (wrong > 0 && !anyway) {
    throw std::invalid_argument(fmt::format(
        "the board differs from the record at {} marked point{}; put it right, or resume anyway",
        wrong, wrong == 1 ? "" : "s"));
  }
  if (blind > 0 && !anyway) {
    throw std::invalid_argument(fmt::format(
        "the sensors cannot read {} marked point{}; shade the board, or check by eye and resume "
        "anyway",
        blind, blind == 1 ? "" : "s"));
  }
  origin_ = now_ - stopped_;
  phase_ = Phase::playing;
  recorder_.look_again();
  changed();
}

void Match::finish(std::optional<std::string> result, std::optional<std::size_t> moves) {
  require(phase_ != Phase::setup, "the game has not begun");
  if (phase_ == Phase::playing) settle();
  const std::size_t recorded = recorder_.tip().number;
  require(moves.value_or(0) <= recorded, "the record has fewer moves than that");
  if (phase_ == Phase::playing) {
    adjourn();
    if (!moves) note_doubts_at_the_end();
  }
  const bool lifted_exactly = phase_ != Phase::finished && differences().empty();
  const std::size_t length =
      moves.value_or(lifted_exactly ? recorder_.shown().number : recorder_.tip().number);
  if (length < recorder_.tip().number) {
    const auto cause = moves ? Withdrawn::Cause::correction : Withdrawn::Cause::board;
    recorder_.withdraw({recorder_.line().back(), stopped_, cause, Millis::max()});
  }
  if (length != recorder_.tip().number || length != recorder_.shown().number) {
    Game game = unmarked_record();
    game.moves.resize(length);
    recorder_.load(game);
    recorder_.shown().turn_began = stopped_;
  }
  if (result) game_.info.result = std::move(*result);
  press_.reset();
  phase_ = Phase::finished;
  changed();
}

void Match::reopen() {
  if (phase_ == Phase::adjourned) return;
  require(phase_ == Phase::finished, "the game has not ended");
  game_.info.result.clear();
  std::erase_if(gaps_, [](const Gap& gap) { return !gap.strays.empty(); });
  counting_.reset();
  ending_settled_ = false;
  phase_ = Phase::adjourned;
  changed();
}

void Match::count_by(Counting::Rules rules) {
  require(phase_ == Phase::finished, "end the game before counting it");
  if (!counting_) counting_.emplace();
  counting_->rules = rules;
  changed();
}

void Match::mark_for_count(Point point, bool marked) {
  require(counting_.has_value(), "choose the rules to count by first");
  Position position = recorder_.tip().position;
  const bool stone = position.at(point) != Stone::none;
  if (!stone) {  // a region runs on under dead stones
    for (const Point dead : count_game(unmarked_record(), *counting_).dead) {
      position.put(dead, Stone::none);
    }
  }
  std::vector<Point>& marks = stone ? counting_->dead : counting_->neutral;
  for (const Point member : position.group_at(point).stones) std::erase(marks, member);
  if (marked) marks.push_back(point);
  changed();
}

Game Match::unmarked_record() const {
  Game game = game_;
  game.moves.reserve(recorder_.tip().number);
  for (const StepPtr& step : recorder_.line()) game.moves.push_back(step->move);
  return game;
}

Game Match::shown() const {
  Game game = record();
  game.moves.resize(recorder_.shown().number);
  return game;
}

Clocks Match::clocks(Millis now) const {
  const PerPlayer<PlayerClock>& settled = settled_clocks();
  Clocks clocks{{settled.black.face(), settled.white.face()}};
  if (phase_ == Phase::setup) return clocks;
  const Step& last = recorder_.shown();
  Stone thinker = last.pressed ? last.position.turn() : last.move.colour;
  Millis began = last.turn_began - (last.pressed ? Millis{} : last.move.spent.value_or(Millis{}));
  if (press_ && press_->colour == thinker) {
    PlayerClock switched = settled[thinker];
    switched.complete_move(std::max(Millis{}, press_->at - began));
    clocks.faces[thinker] = switched.face();
    thinker = opponent(thinker);
    began = press_->at;
  }
  const Millis until = game_time(clocks_run() ? std::max(now, now_) : now_);
  clocks.faces[thinker] = settled[thinker].face(std::max(Millis{}, until - began));
  if (clocks_run()) clocks.running = thinker;
  return clocks;
}

std::vector<Difference> Match::differences() const {
  if (phase_ == Phase::setup || phase_ == Phase::finished) return {};
  return compare(recorder_.shown(), recorder_.sight());
}

}  // namespace station
