#include <gmock/gmock.h>

#include "views/coaching.h"

namespace hangman {
namespace {

using testing::Contains;
using testing::StartsWith;

TEST(Coaching, RoundsOnlyACertaintyToNoneOrAll) {
  EXPECT_EQ(chance_text(0), "0%");
  EXPECT_EQ(chance_text(0.001), "1%");
  EXPECT_EQ(chance_text(0.999), "99%");
  EXPECT_EQ(chance_text(1), "100%");
}

TEST(Coaching, AHintGivesTheLetterItsChanceAndTheWordsLeft) {
  EXPECT_EQ(hint_line({U'Ñ', 0.5, {3, 4}}), "Try Ñ: its chance is 50%. 2 words still fit.");
  EXPECT_EQ(hint_line({U'E', 1, {3}}), "Try E: its chance is 100%. 1 word still fits.");
  EXPECT_EQ(hint_line({}), "There is no letter left to suggest.");
}

TEST(Coaching, AReviewNamesItsTurningPointWithTheOddsOfItsRows) {
  const Turn turn{{.word = "LONGWINDED"}, false, 123'456, 1, U'E', 1, Odds{0.9, 0.5, 0.2}};
  Review review{.turns = std::vector(30, turn), .skill = 1, .luck = -12.34, .turning_point = 29};
  const auto expect_line = [&](const std::string& expected) {
    EXPECT_THAT(review_summary(review), Contains(expected));
  };
  expect_line("The game was left undecided.");
  expect_line("Skill 100%, luck -12.3 hits.");
  review.outcome = Outcome::win;
  expect_line("Won at guess 30, /word:");
  review.outcome = Outcome::loss;
  expect_line("Lost by bad luck at guess 30, /word:");
  expect_line("your odds went from 90% to 20%.");
  review.luck = -0.01;
  expect_line("Lost at guess 30, /word:");
  expect_line("Skill 100%, luck +0.0 hits.");
  review.evil = true;
  expect_line("Lost to the host at guess 30, /word:");
}

TEST(Coaching, AReviewExplainsItsTerms) {
  const Review review{.turns = {Turn{.odds = Odds{}}}};
  for (const char* start : {"Skill is", "Luck is", "Odds are"})
    EXPECT_THAT(review_summary(review), Contains(StartsWith(start)));
}

}  // namespace
}  // namespace hangman
