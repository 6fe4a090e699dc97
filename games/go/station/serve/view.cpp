#include "games/go/station/serve/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/go/station/sgf/sgf.hpp"

namespace station::view {
namespace {

using nlohmann::json;
using std::chrono::seconds;

std::string text_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

json points_json(const std::vector<Point>& points) {
  json names = json::array();
  for (const Point point : points) names.push_back(sgf::point_name(point));
  return names;
}

json placements_json(const std::vector<Placement>& placements) {
  json stones = json::object();
  for (const auto& [point, stone] : placements)
    stones[sgf::point_name(point)] = colour_letter(stone);
  return stones;
}

/// In whole seconds, so that the text changes only when the page would.
json face_json(const ClockFace& face) {
  return {{"left", ceil<seconds>(face.left).count()},
          {"count", face.count},
          {"overtime", face.overtime},
          {"flag", face.flag_down},
          {"move", floor<seconds>(face.this_move).count()},
          {"total", floor<seconds>(face.total).count()}};
}

json info_json(const GameInfo& info) {
  return {{"black", info.name.black},
          {"blackRank", info.rank.black},
          {"white", info.name.white},
          {"whiteRank", info.rank.white},
          {"event", info.event},
          {"round", info.round},
          {"place", info.place},
          {"date", info.date},
          {"rules", info.rules},
          {"result", info.result},
          {"komi", info.komi ? json(*info.komi) : json()}};
}

json moves_json(const Game& game) {
  json moves = json::array();
  Position position = game.start();
  ClockReplay replay(game);
  PerPlayer<const Move*> previous;
  const bool timed = game.time.system != TimeControl::System::none;
  for (const Move& move : game.moves) {
    const Outcome outcome = apply(position, move);
    ClockFace face = replay.step();
    std::optional<Millis> spent = move.spent;
    if (!timed && move.left) {  // another program's record: only its main time tells a move's time
      face.left = *move.left;
      face.count = move.overtime_count;
      face.overtime = face.count > 0;
      const Move* const before = previous[move.colour];
      const bool in_main_time =
          before && before->left && before->overtime_count == 0 && !face.overtime;
      if (!spent && in_main_time && *before->left >= *move.left) spent = *before->left - *move.left;
    }
    previous[move.colour] = &move;

    json& entry = moves.emplace_back();
    entry["colour"] = colour_letter(move.colour);
    entry["point"] = move.point ? json(sgf::point_name(*move.point)) : json();
    if (!outcome.removed.empty()) entry["removed"] = points_json(outcome.removed);
    if (!move.then.empty()) entry["then"] = placements_json(move.then);
    if (spent) entry["spent"] = spent->count() / 1e3;
    if (move.spent || move.left) entry["clock"] = face_json(face);
    if (outcome.foul != Foul::none) entry["foul"] = describe(outcome.foul);
    if (move.uncertain) entry["uncertain"] = true;
    if (!move.comment.empty()) entry["comment"] = move.comment;
  }
  return moves;
}

std::vector<Placement> stones_in_sight(const Match& match) {
  std::vector<Placement> stones;
  for (int i = 0; i < match.size().area(); ++i) {
    const Stone stone = match.recorder().sight().points()[i].stone;
    if (stone != Stone::none) stones.push_back({match.size().point(i), stone});
  }
  return stones;
}

json count_json(const Game& game, const Counting& counting) {
  const Count count = count_game(game, counting);
  json whole{{"rules", counting.rules == Counting::Rules::chinese ? "chinese" : "japanese"},
             {"dead", points_json(count.dead)},
             {"neutral", points_json(count.neutral)},
             {"result", count.result()}};
  for (const Stone colour : {Stone::black, Stone::white}) {
    const Count::Score& score = count.score[colour];
    whole[colour_letter(colour)] = {{"territory", points_json(score.territory)},
                                    {"prisoners", score.prisoners},
                                    {"stones", score.stones},
                                    {"compensation", score.compensation},
                                    {"total", score.total()}};
  }
  return whole;
}

bool has_time_limit(const Match& match) {
  return match.time_control().system != TimeControl::System::none;
}

std::string need(const std::string& text, bool urgent) {
  return text_of({{"text", text}, {"urgent", urgent}});
}

}  // namespace

std::string game(const Game& game, const Match* match) {
  const bool setting_up = match && match->phase() == Phase::setup;
  const bool counts_down =
      game.time.system != TimeControl::System::none ||
      std::ranges::any_of(game.moves, [](const Move& move) { return move.left.has_value(); });
  return text_of(
      {{"version", 1},
       {"phase", match ? phase_name(match->phase()) : "replay"},
       {"columns", game.size.columns},
       {"rows", game.size.rows},
       {"info", info_json(game.info)},
       {"time", to_string(game.time)},
       {"countsDown", counts_down},
       {"buttons", match && match->buttons()},
       {"setup", placements_json(setting_up ? stones_in_sight(*match) : game.setup)},
       {"comment", game.comment},
       {"first", game.first == Stone::white ? "W" : "B"},
       {"count", match && match->counting() ? count_json(game, *match->counting()) : json()},
       {"moves", moves_json(game)}});
}

std::string board(const Session& session) {
  constexpr const char* kKinds[] = {"missing",    "lifted",       "extra",
                                    "uncaptured", "wrong-colour", "bumped"};
  const Match& match = session.match();
  const Recorder& recorder = match.recorder();
  json differences = json::array();
  for (const Difference& difference : match.differences()) {
    json& entry = differences.emplace_back();
    entry["kind"] = kKinds[static_cast<int>(difference.kind)];
    entry["point"] = sgf::point_name(difference.point);
    entry["colour"] = colour_letter(difference.stone);
    if (difference.kind == Difference::Kind::bumped)
      entry["from"] = sgf::point_name(difference.from);
  }
  std::vector<Point> blind, strays;
  for (int i = 0; i < match.size().area() && match.phase() != Phase::finished; ++i) {
    if (recorder.sight().points()[i].blind) blind.push_back(match.size().point(i));
    if (recorder.sight().points()[i].stray) strays.push_back(match.size().point(i));
  }
  return text_of({{"connected", session.connected()},
                  {"differences", differences},
                  {"blind", points_json(blind)},
                  {"strays", points_json(strays)},
                  {"held", recorder.held() && match.phase() == Phase::playing},
                  {"takenBack", recorder.tip().number - recorder.shown().number},
                  {"lost", recorder.lost() && match.phase() == Phase::playing}});
}

std::string clocks(const Clocks& clocks) {
  return text_of(
      {{"B", face_json(clocks.faces.black)},
       {"W", face_json(clocks.faces.white)},
       {"running", clocks.running == Stone::none ? json() : json(colour_letter(clocks.running))}});
}

std::string tile(const Match& match) {
  const Step& last = match.recorder().shown();
  const bool setting_up = match.phase() == Phase::setup;
  std::string stones;
  for (int i = 0; i < match.size().area(); ++i) {
    stones += colour_letter(setting_up ? match.recorder().sight().points()[i].stone
                                       : last.position.stones()[i]);
  }
  return text_of({{"phase", phase_name(match.phase())},
                  {"columns", match.size().columns},
                  {"rows", match.size().rows},
                  {"info", info_json(match.info())},
                  {"countsDown", has_time_limit(match)},
                  {"stones", stones},
                  {"moves", last.number},
                  {"last", last.move.point ? json(sgf::point_name(*last.move.point)) : json()}});
}

std::string desk(const Session& session, const std::string& board_problem,
                 const std::vector<std::string>& remarks) {
  constexpr const char* kKinds[] = {"taken-back", "passed", "order",    "gap",   "moved",
                                    "resumed",    "stray",  "vanished", "ending"};
  json questions = json::array();
  for (const Question& question : session.match().questions()) {
    questions.push_back({{"kind", kKinds[static_cast<int>(question.kind)]},
                         {"move", question.move},
                         {"first", question.first},
                         {"last", question.last},
                         {"points", points_json(question.points)}});
  }
  return text_of({{"boardProblem", board_problem},
                  {"saveProblem", session.save_problem()},
                  {"remarks", remarks},
                  {"questions", questions},
                  {"turn", colour_letter(session.match().recorder().shown().position.turn())}});
}

std::string other_lines(const Match& match) {
  json lines = json::array();
  for (const OtherLine& other : find_other_lines(match.recorder())) {
    json moves = json::array();
    for (const Move& move : other.moves) {
      moves.push_back({{"colour", colour_letter(move.colour)},
                       {"point", move.point ? json(sgf::point_name(*move.point)) : json()}});
    }
    lines.push_back({{"id", other.id},
                     {"first", other.first},
                     {"moves", std::move(moves)},
                     {"length", other.length},
                     {"mayBeTheGame", other.may_be_the_game}});
  }
  return text_of(lines);
}

std::string attention(const Session& session, const std::string& board_problem) {
  const Match& match = session.match();
  const bool finished = match.phase() == Phase::finished;
  const bool playing = match.phase() == Phase::playing;
  if (!session.save_problem().empty()) return need("not saved: " + session.save_problem(), true);
  if (!finished && !board_problem.empty() && (!playing || !session.connected())) {
    return need(board_problem, !session.connected());
  }
  if (playing && match.recorder().lost()) return need("the board is too unlike the record", true);
  for (const Stone colour : {Stone::black, Stone::white}) {
    if (!playing || !session.clocks().faces[colour].flag_down) continue;
    return need(fmt::format("{} is out of time", colour_name(colour)), true);
  }
  if (const std::size_t open = match.questions().size(); open > 0) {
    return need(open == 1 ? "a question is open" : fmt::format("{} questions are open", open),
                true);
  }
  if (playing && match.recorder().held()) return need("both have passed", false);
  if (finished) return match.info().result.empty() ? need("it has no result yet", false) : "null";
  if (std::ranges::any_of(match.recorder().sight().points(), &Sighting::blind)) {
    return need("some points cannot be read", false);
  }
  return playing ? "null"
                 : need(match.phase() == Phase::setup ? "waiting to start" : "adjourned", false);
}

std::string fault(const std::string& cause) { return need(cause, true); }

}  // namespace station::view
