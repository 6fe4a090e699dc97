// The record follows from the journal, with each command in its true place.
#include <random>

#include "tests/unit/go-station/table.hpp"

namespace {

using namespace station_test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using GoJournal = Table;

TEST_F(GoJournal, MovesMadeWithTheCableOutOutlastEndGame) {
  begin();
  board.plugged = false;
  hands("B:Q16 W:D4 B:Q4", 5s);
  order("end", "'result':'B+R'");
  hands("-:Q4 W:A1", 5s);
  board.plugged = true;
  wait(2s);
  EXPECT_EQ(match().phase(), Phase::finished);
  EXPECT_EQ(saved(), "B:Q16 W:D4 B:Q4");
  EXPECT_THAT(questions(), IsEmpty());
}

TEST_F(GoJournal, APassAndAnAdjournmentFallInTheirTruePlaces) {
  begin();
  board.plugged = false;
  hands("B:Q16", 5s);
  order("pass");
  wait(3s);
  hands("B:Q4", 7s);
  order("adjourn");
  hands("W:D4", 1min);
  board.plugged = true;
  wait(2s);
  EXPECT_EQ(saved(), "B:Q16 W:pass B:Q4");
  EXPECT_THAT(face(Stone::white).total, IsAbout(12s));
  EXPECT_THAT(differences(), ElementsAre(Difference::Kind::extra));
}

TEST_F(GoJournal, ACommandToARestartedStationThatHasNotHeardTheBoardIsDatedLater) {
  begin();
  kill();
  board.plugged = false;
  hands("B:Q16 W:D4 B:Q4", 20s);
  launch();
  order("pass");
  hands("B:K10", 5s);
  board.plugged = true;
  wait(2s);
  EXPECT_EQ(saved(), "B:Q16 W:D4 B:Q4 W:pass B:K10");
}

TEST_F(GoJournal, ACommandThatDoesNotFitItsTruePlaceIsReported) {
  begin();
  hands("B:Q16");
  board.plugged = false;
  hands("W:D4", 5s);
  order("undo", "'move':1");
  board.plugged = true;
  wait(2s);
  EXPECT_EQ(saved(), "B:Q16 W:D4");
  EXPECT_THAT(session->remarks(), ElementsAre(HasSubstr("'undo' does not fit")));
}

TEST_F(GoJournal, TheRecordIsMadeAgainFromItAndAlsoResumesWithoutIt) {
  begin();
  hands("B:Q16 W:D4");
  order("comment", R"('move':1,'text':'two\nlines \\ ]')");
  const std::string moves = disk.substr(disk.find(";B["));
  kill();
  disk.clear();
  launch();
  EXPECT_THAT(disk, testing::EndsWith(moves));
  kill();
  lose_journal();
  hands("B:Q4");
  launch();
  EXPECT_EQ(saved(), "B:Q16 W:D4 B:Q4");
}

TEST_F(GoJournal, AnotherGameUnderTheSameNameIsNotMixedWithIt) {
  begin();
  hands("B:Q16");
  kill();
  disk = "(;XL[0:0:1:1]XS[1:2:0:5:5:0:5:1:0:0];B[aa])";
  launch();
  EXPECT_EQ(saved(), "B:A19");
}

TEST_F(GoJournal, AClockButtonStartsTheGameOnlyIfAskedTo) {
  for (const bool by_button : {false, true}) {
    settings.start_by_button = by_button;
    launch();
    board.press(Stone::white);
    wait(1s);
    EXPECT_EQ(match().phase(), by_button ? Phase::playing : Phase::setup);
  }
}

/// As version 1 writes it. It must give this record for good.
constexpr const char* kFirstVersion = R"(Bareboard Go journal 1
0 begin aa E 0 -1 (;SZ[19]XC[1m]XI[1]XS[1:0:0:0:0:0:0:1:0:0])\n
0 boot - E 3000 7
3100 found - E 0 1
4000 command - E 0 -1 {"do":"start"}
6000 lost - E 0 -1
20000 command - E 0 -1 {"do":"pass"}
12000 retime - E 12000 7
6000 cancel - E 0 6
9000 stone pd B 9000 1
16000 stone dp B 16000 2
17000 time - E 0 3
)";

TEST(GoJournalFormat, VersionOneGivesItsRecordHoweverItIsSaved) {
  std::string windows = "\xEF\xBB\xBF";
  for (const char c : std::string(kFirstVersion)) windows += c == '\n' ? "\r\n" : std::string(1, c);
  for (const std::string& text :
       {std::string(kFirstVersion), windows, kFirstVersion + std::string("18000 sto")}) {
    EXPECT_THAT(sgf::write(History(parse_journal(text)).match().record()),
                HasSubstr(";B[pd]BL[55]XT[5:5]\n;W[]WL[57]XT[3:8]\n;B[dp]BL[51]XT[4:12])"));
  }
}

TEST(GoJournalFormat, AStoneThatWaitsUnderAHandIsLookedAtLessAndLessUntilTheHandLeaves) {
  const std::string waiting = kFirstVersion + std::string(
                                                  "20000 hand - E 20000 -1\n"
                                                  "21000 stone aa B 21000 3\n"
                                                  "90000000 time - E 0 4\n");
  EXPECT_GT(History(parse_journal(waiting)).match().next_decision(), Millis(100'000'000));
  const std::string left = waiting + "90001000 no-hand - E 90001000 -1\n";
  EXPECT_EQ(History(parse_journal(left)).match().next_decision(), Millis(90'001'000));
}

TEST(GoJournalFormat, DamageAndOtherVersionsAreNamed) {
  EXPECT_THAT([] { parse_journal("Bareboard Go journal 2\n"); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("another version")));
  EXPECT_THAT([] { parse_journal(kFirstVersion + std::string("18000 stone zz B 0 3\n")); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("line 13")));
}

TEST(GoJournalFormat, AnyDamageIsRefusedOrGivesARecord) {
  std::mt19937 random(1);
  int read = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string text = kFirstVersion;
    text[random() % text.size()] = "0123456789 -\nBWsa"[random() % 17];
    try {
      read += !sgf::write(History(parse_journal(text)).match().record()).empty();
    } catch (const std::invalid_argument&) {
      continue;
    }
  }
  EXPECT_GT(read, 50);
}

}  // namespace
