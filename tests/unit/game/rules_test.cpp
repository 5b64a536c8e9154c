#include "game/rules.h"

#include <gtest/gtest.h>

namespace hangman {
namespace {

Referee after_misses(RuleSet set, int misses) {
  Referee referee{Rules(set)};
  for (int i = 0; i < misses; ++i) referee.judge(false, false);
  return referee;
}

TEST(Referee, ClassicIsLostAtTheSeventhMissAndStanfordAtTheEighth) {
  EXPECT_FALSE(after_misses(RuleSet::classic, 6).is_over(false));
  EXPECT_TRUE(after_misses(RuleSet::classic, 7).is_over(false));
  EXPECT_EQ(after_misses(RuleSet::classic, 7).outcome(false), Outcome::loss);
  EXPECT_FALSE(after_misses(RuleSet::stanford, 7).is_over(false));
  EXPECT_EQ(after_misses(RuleSet::stanford, 8).outcome(false), Outcome::loss);
}

TEST(Referee, ClassicForgivesRepeats) {
  Referee referee = after_misses(RuleSet::classic, 1);
  EXPECT_EQ(referee.judge(false, true), Verdict::repeat);
  EXPECT_EQ(referee.judge(true, true), Verdict::repeat);
  EXPECT_EQ(referee.lives_left(), 6);
  EXPECT_EQ(referee.attempts(), 1);
}

TEST(Referee, StanfordCountsOnlyAWrongLetterAgain) {
  Referee referee = after_misses(RuleSet::stanford, 1);
  EXPECT_EQ(referee.judge(false, true), Verdict::miss);
  EXPECT_EQ(referee.judge(true, true), Verdict::hit);
  EXPECT_EQ(referee.lives_left(), 6);
  EXPECT_EQ(referee.attempts(), 2);
}

TEST(Referee, LeavingDrawsOnlyAnUndecidedGame) {
  Referee referee = after_misses(RuleSet::classic, 6);
  referee.leave();
  EXPECT_TRUE(referee.is_over(false));
  EXPECT_EQ(referee.outcome(false), Outcome::draw);
  EXPECT_EQ(referee.outcome(true), Outcome::win);
}

}  // namespace
}  // namespace hangman
