// Boards that the cheapest account gets wrong, and the question that each must raise.
#include "games/go/station/game/cycle.hpp"
#include "tests/unit/go-station/table.hpp"

namespace {

using namespace station_test;
using testing::ElementsAre;
using testing::IsEmpty;
using GoDoubts = Table;
using Asks = Question::Kind;
using Happens = Action::Kind;

/// On the top edge. Black D19, White B19, Black C19 and White A19 bring it back.
const std::string kEternalLife = "W:A19 B:C19 W:E19 B:A18 B:B18 W:C18 W:D18";
const std::string kThreeKos =
    "B:B19 B:A18 B:B17 W:C19 W:B18 W:D18 W:C17 B:G19 B:F18 B:G17 W:H19 B:H18 W:J18 W:H17 "
    "B:M19 B:L18 B:M17 W:N19 W:M18 W:O18 W:N17";

TEST_F(GoDoubts, AStoneThatLeavesUncapturedIsAskedAboutUntilItIsBack) {
  begin();
  hands("B:Q16 W:D4 B:Q4 W:D16 -:D4", 3s);
  EXPECT_THAT(questions(), IsEmpty());
  wait(3s);
  EXPECT_THAT(questions(), ElementsAre(Asks::vanished));
  hands("W:D4");
  EXPECT_THAT(questions(), IsEmpty());

  hands("-:Q4", 6s);
  answer("'yes':true");
  hands("B:K10", 10s);
  EXPECT_THAT(questions(), IsEmpty());
  EXPECT_EQ(saved(), "B:Q16 W:D4 B:Q4 W:D16 B:K10");
}

TEST_F(GoDoubts, AStoneDroppedIntoAnEyeIsNotTakenForASuicideUnasked) {
  begin("W:D1 W:E2 W:F1", Stone::black);
  hands("B:Q16 B:E1 W:D16 -:E1", 6s);
  hands("B:Q4 W:K10");
  ASSERT_THAT(questions(), ElementsAre(Asks::order));
  answer("'moves':'Q16'");
  EXPECT_EQ(saved(), "B:Q16 W:D16 B:Q4 W:K10");
}

TEST_F(GoDoubts, AVanishedMoveCanBeStruckOut) {
  begin();
  hands("B:Q16 W:D4 B:Q4 W:D16 -:Q16", 6s);
  answer("'yes':false");
  EXPECT_EQ(saved(), "W:D4 B:Q4 W:D16");
}

TEST_F(GoDoubts, AStoneThatIsPlayedAndCapturedUnderASleeveIsAskedAbout) {
  begin("W:B19", Stone::black);
  happen(Happens::sleeve, "A19", "C17");
  hands("B:A19 W:A18 -:A19 B:K10", 2s);
  happen(Happens::uncover);
  wait(1s);
  ASSERT_THAT(questions(), ElementsAre(Asks::order));
  answer("'moves':'A19 A18 K10'");
  EXPECT_EQ(saved(), "B:A19 W:A18 B:K10");
}

TEST_F(GoDoubts, AWholeCycleUnderCoverIsAskedAbout) {
  begin(kEternalLife, Stone::white);
  hands("W:K10", 3s);
  happen(Happens::sun, "A19", "F17");
  hands("B:D19 W:B19 -:C19 -:D19 B:C19 -:A19 -:B19 W:A19");
  happen(Happens::uncover);
  wait(2s);
  ASSERT_THAT(questions(), ElementsAre(Asks::order));
  answer("'moves':'W K10 D19 B19 C19 A19'");
  EXPECT_EQ(saved(), "W:K10 B:D19 W:B19 B:C19 W:A19");
  EXPECT_THAT(questions(), IsEmpty());
}

TEST_F(GoDoubts, CoverOverOneKoIsNotAskedAbout) {
  begin(kKo, Stone::white);
  hands("W:K10", 3s);
  happen(Happens::sun, "A19", "F17");
  wait(10s);
  happen(Happens::uncover);
  wait(2s);
  EXPECT_THAT(questions(), IsEmpty());
}

TEST_F(GoDoubts, ThreeKosCanRepeatAndTwoCannot) {
  begin(kThreeKos, Stone::black);
  Position position = match().recorder().shown().position;
  EXPECT_TRUE(can_repeat(position));
  position.put(at("N18"), Stone::white);
  EXPECT_FALSE(can_repeat(position));
}

TEST_F(GoDoubts, AStoneThatAnAnswerPlacesIsNotPlayedAgainLater) {
  begin();
  hands("B:Q16 W:D4 B:Q4 W:D16 B:K10 W:K4 B:C10 -:Q16", 6s);
  answer("'moves':'C10'");
  EXPECT_EQ(saved(), "B:C10 W:D4 B:Q4 W:D16 B:K10 W:K4");
}

}  // namespace
