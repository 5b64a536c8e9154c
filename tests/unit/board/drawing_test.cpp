#include <gmock/gmock.h>

#include "board/game.h"

namespace hangman {
namespace {

using testing::ElementsAre;

std::vector<int> stages(const Rules& rules) {
  std::vector<int> parts;
  for (int misses = 0; misses <= rules.lives(); ++misses)
    parts.push_back(Drawing(rules, misses).parts_drawn);
  return parts;
}

TEST(Drawing, AddsOneStrokeAMissToAStandingScaffold) {
  EXPECT_THAT(stages(Rules(RuleSet::classic)), ElementsAre(5, 6, 7, 8, 9, 10, 11, 12));
  EXPECT_THAT(stages(Rules(RuleSet::stanford)), ElementsAre(6, 7, 8, 9, 10, 11, 12, 13, 14));
}

TEST(Drawing, SpareLivesBuildTheScaffold) {
  EXPECT_THAT(stages(Rules(RuleSet::classic, 9)), ElementsAre(3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
}

TEST(Drawing, WithManySpareLivesAMissBuildsLessThanAPart) {
  EXPECT_THAT(stages(Rules(RuleSet::classic, 17)),
              ElementsAre(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 11, 12));
}

TEST(Drawing, TheFirstMissShowsHoweverManyLivesThereAre) {
  const Rules rules(RuleSet::classic, max_lives);
  EXPECT_EQ(Drawing(rules, 0).parts_drawn, 0);
  EXPECT_EQ(Drawing(rules, 1).parts_drawn, 1);
}

TEST(Drawing, WithFewLivesAMissAddsSeveralStrokes) {
  EXPECT_THAT(stages(Rules(RuleSet::classic, 3)), ElementsAre(5, 7, 9, 12));
}

TEST(Drawing, IsCompleteAtTheLastMissAndNotBefore) {
  for (const RuleSet set : {RuleSet::classic, RuleSet::stanford}) {
    for (int lives = 1; lives <= max_lives; ++lives) {
      const Rules rules(set, lives);
      EXPECT_TRUE(std::ranges::is_sorted(stages(rules)));
      const Drawing last(rules, lives);
      EXPECT_LT(Drawing(rules, lives - 1).parts_drawn, last.parts_in_all);
      EXPECT_EQ(last.parts_drawn, last.parts_in_all);
    }
  }
}

}  // namespace
}  // namespace hangman
