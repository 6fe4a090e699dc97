// Whole games by the simulated players, on the ideal board.
#include <gmock/gmock.h>

#include <set>

#include "games/go/station/rehearsal/ideal_board.hpp"
#include "games/go/station/rehearsal/rehearsal.hpp"
#include "tests/unit/go-station/records.hpp"

namespace {

using namespace station;
using namespace station_test;

struct Played {
  std::string difference;
  std::vector<Question> open;
};

Played perform(const Game& game, const std::vector<Action>& script, unsigned seed,
               bool check_journal = false) {
  IdealBoard board(seed);
  MemoryStore store;
  Rehearsal rehearsal(board, store);
  rehearsal.perform(game, script);
  const Match& match = rehearsal.session->match();
  if (check_journal) {
    const History replayed(parse_journal(store.journal()));
    EXPECT_EQ(sgf::write(replayed.match().record()), sgf::write(match.record())) << "seed " << seed;
  }
  return {first_difference(game, match.record()), match.questions()};
}

std::string misrecorded(const Game& game, Hands hands, unsigned seed) {
  return perform(game, act_out(game, hands, seed), seed).difference;
}

void expect_clean_hands_raise_no_doubt(const Game& game, unsigned seed) {
  const Played played = perform(game, act_out(game, Hands::clean, seed), seed);
  EXPECT_EQ(played.difference, "") << "seed " << seed;
  for (const Question& question : played.open) {
    // A lone stone on the edge could as well be a prisoner.
    EXPECT_EQ(question.kind, Question::Kind::stray) << "seed " << seed;
  }
}

/// Every other game ends by passing, so that both ways of ending are tried.
/// Returns whether the record is wrong for as long as nobody answers.
bool expect_wild_hands_are_caught(Game game, unsigned seed) {
  for (int passes = seed % 2 == 1 && game.moves.back().point ? 2 : 0; passes > 0; --passes) {
    game.moves.push_back({opponent(game.moves.back().colour)});
  }
  std::vector<Action> script = act_out(game, Hands::wild, seed);
  EXPECT_EQ(perform(game, script, seed, true).difference, "") << "with answers, seed " << seed;

  std::erase_if(script, [](const Action& action) {
    return action.kind == Action::Kind::answer || action.kind == Action::Kind::ignore;
  });
  const Played unattended = perform(game, script, seed);
  EXPECT_TRUE(unattended.difference.empty() || !unattended.open.empty())
      << unattended.difference << ", and nothing is asked; seed " << seed;
  return !unattended.difference.empty();
}

void expect_wild_archive_is_caught(unsigned rounds, unsigned stride) {
  const auto paths = archive_games();
  if (paths.empty()) GTEST_SKIP() << kNoArchive;
  int games = 0, wrong = 0;
  for (unsigned round = 1; round <= rounds; ++round) {
    for (unsigned i = 0; i < paths.size(); i += stride, ++games) {
      SCOPED_TRACE(paths[i]);
      wrong += expect_wild_hands_are_caught(sgf::read_file(paths[i]).game, round * 100 + i);
    }
  }
  std::cout << wrong << " of " << games << " games are wrong until their questions are answered\n";
}

void expect_archive_is_recorded(unsigned seeds) {
  if (archive_games().empty()) GTEST_SKIP() << kNoArchive;
  for (const auto& path : archive_games()) {
    const Game game = sgf::read_file(path).game;
    SCOPED_TRACE(path);
    expect_clean_hands_raise_no_doubt(game, 1);
    for (unsigned seed = 1; seed <= seeds; ++seed) {
      EXPECT_EQ(misrecorded(game, Hands::messy, seed), "") << "seed " << seed;
    }
  }
}

/// Two passes hold the record. If nobody presses Resume, a stone that is played and captured
/// before the next has landed looks like a prisoner, and the most that can be had is a question.
void expect_passes_are_recorded(const Game& game, unsigned seed) {
  const std::vector<Action> script = act_out(game, Hands::messy, seed);
  const Played unattended = perform(game, script, seed);
  EXPECT_TRUE(unattended.difference.empty() || !unattended.open.empty())
      << unattended.difference << ", and nothing is asked; seed " << seed;

  std::vector<Action> attended;
  for (const Action& action : script) {
    attended.push_back(action);
    if (action.kind == Action::Kind::pass) attended.push_back({action.at, Action::Kind::resume});
  }
  EXPECT_EQ(perform(game, attended, seed).difference, "") << "with Resume, seed " << seed;
}

void expect_fights_are_recorded(unsigned seeds) {
  for (unsigned seed = 1; seed <= seeds; ++seed) {
    expect_clean_hands_raise_no_doubt(random_game(seed, 9, 150), seed);
    EXPECT_EQ(misrecorded(random_game(seed, 9, 150), Hands::messy, seed), "") << "seed " << seed;
    expect_passes_are_recorded(random_game(seed, 9, 120, 5), seed);
  }
}

/// As real games end that are lost by a foul: a fight, cut short by retaking a ko at once.
std::optional<Game> lost_by_a_foul(unsigned seed) {
  Game game = random_game(seed, 7, 100);
  Position position = game.start();
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    apply(position, game.moves[i]);
    if (!position.ko()) continue;
    game.moves.resize(i + 1);
    game.moves.push_back({position.turn(), position.ko()});
    return game;
  }
  return std::nullopt;
}

void expect_fouls_are_recorded(unsigned seeds) {
  unsigned games = 0;
  for (unsigned seed = 1; seed <= seeds; ++seed) {
    const std::optional<Game> game = lost_by_a_foul(seed);
    if (!game) continue;
    ++games;
    EXPECT_EQ(misrecorded(*game, Hands::messy, seed), "") << "seed " << seed;
  }
  EXPECT_GT(games, seeds / 4);
}

TEST(GoPlayers, AGameLostByAFoulComesOut) { expect_fouls_are_recorded(40); }
TEST(LongGoPlayers, GamesLostByAFoulComeOutForManySeeds) { expect_fouls_are_recorded(3000); }
TEST(GoPlayers, TheArchiveComesOutMoveForMove) { expect_archive_is_recorded(1); }
TEST(GoPlayers, RandomFightsComeOutMoveForMove) { expect_fights_are_recorded(20); }
TEST(LongGoPlayers, TheArchiveComesOutForAHundredSeeds) { expect_archive_is_recorded(100); }
TEST(LongGoPlayers, RandomFightsComeOutForManySeeds) { expect_fights_are_recorded(500); }

TEST(GoPlayers, WildHandsAreAskedAboutAndComeOutOnceAnswered) {
  for (unsigned seed = 1; seed <= 2; ++seed) expect_wild_hands_are_caught(sample_game(), seed);
}
TEST(GoPlayers, TheArchiveSurvivesWildHands) { expect_wild_archive_is_caught(1, 13); }
TEST(LongGoPlayers, TheArchiveSurvivesWildHandsInEveryGame) { expect_wild_archive_is_caught(4, 1); }

TEST(LongGoPlayers, TheRarestMishapsAreAskedAbout) {
  const auto paths = archive_games();
  if (paths.empty()) GTEST_SKIP() << kNoArchive;
  // Hidden kos and cycles, dropped stones, prisoners in a fight, and stones nudged into captures.
  for (const unsigned seed : {329,  337,  338,  406,  515,  605,  625,  730,   815,   825,  937,
                              1100, 1135, 1222, 1237, 1316, 1317, 1326, 1719,  2537,  2832, 3911,
                              3921, 4300, 4409, 6616, 8024, 8202, 8810, 10329, 12123, 20838}) {
    expect_wild_hands_are_caught(sgf::read_file(paths.at(seed % 100)).game, seed);
  }
}

TEST(GoPlayers, WildHandsHaveEveryMishap) {
  std::set<Action::Kind> kinds;
  for (unsigned seed = 1; seed <= 20; ++seed) {
    for (const Action& action : act_out(sample_game(), Hands::wild, seed))
      kinds.insert(action.kind);
  }
  EXPECT_EQ(kinds.size(), static_cast<std::size_t>(Action::Kind::answer) + 1);
}

TEST(GoPlayers, FoulsAndPassesComeOutAsPlayed) {
  const Game game = sgf::read(
                        "(;SZ[9]AB[ba][ab][bc]AW[ca][bb][db][cc][hi][ih]"
                        ";B[cb];W[bb];B[ee];B[ff];W[];B[ii];W[gg])")
                        .game;
  EXPECT_EQ(misrecorded(game, Hands::clean, 1), "");
}

TEST(GoPlayers, HandicapStonesPlayedAsMovesComeOut) {
  const Game game = sgf::read("(;B[pd];B[dp];B[pp];B[dd];W[qf];B[nc])").game;
  for (unsigned seed = 1; seed <= 100; ++seed) {
    EXPECT_EQ(misrecorded(game, Hands::messy, seed), "") << "seed " << seed;
  }
}

TEST(GoPlayers, MessyHandsDoFarMoreThanPlay) {
  const Game game = sample_game();
  const auto count = [&](Hands hands, Action::Kind kind) {
    return std::ranges::count(act_out(game, hands, 1), kind, &Action::kind);
  };
  EXPECT_EQ(count(Hands::clean, Action::Kind::hover), 0);
  EXPECT_GT(count(Hands::messy, Action::Kind::hover), 40);
  EXPECT_GT(count(Hands::messy, Action::Kind::touch), 10);
  EXPECT_GT(count(Hands::messy, Action::Kind::lift), count(Hands::clean, Action::Kind::lift) + 20);
}

TEST(GoPlayers, ADifferenceIsNamed) {
  EXPECT_EQ(first_difference(sgf::read("(;B[pd];W[dp])").game, sgf::read("(;B[pd])").game),
            "move 2 was White D4, but the station recorded nothing");
}

TEST(GoPlayers, WhatNoHandCanPlayIsRefused) {
  for (const char* record :
       {"(;SZ[21])", "(;B[aa];W[aa])", "(;AB[ab][ba];B[aa];W[aa])", "(;B[aa];AE[aa];W[bb])"}) {
    EXPECT_THROW(act_out(sgf::read(record).game, Hands::clean, 1), std::invalid_argument) << record;
  }
}

}  // namespace
