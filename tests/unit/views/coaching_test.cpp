#include <gmock/gmock.h>

#include "views/coaching.h"

namespace hangman {
namespace {

using testing::ElementsAre;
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

const Turn miss{{U'Z'}, false, 123, 0.25, U'E', 0.5, Odds{0.9, 0.5, 0.2}};

TEST(Coaching, AReviewSaysHowLongTheGameWasAndQuotesTheOddsOfItsRows) {
  Review review{.outcome = Outcome::loss,
                .turns = std::vector(9, miss),
                .skill = 0.5,
                .luck = -2.25,
                .turning_point = 3};
  EXPECT_THAT(review_summary(review),
              ElementsAre("You lost after 9 guesses.",
                          "The odds of winning fell from 90% to 20% at guess 4, Z.",
                          "Your skill was 50% of the solver's.",
                          StartsWith("You had 0 hits, where average luck gives 2.")));
  review.thrown_away = true;
  EXPECT_THAT(review_summary(review)[1], StartsWith("Guess 4, Z, was the costliest choice"));
  review.outcome = Outcome::win;
  EXPECT_EQ(review_summary(review)[0], "You won in 9 guesses.");
  EXPECT_EQ(review_summary(review)[1], "After guess 4, Z, the solver would have been sure to win.");
  review.turning_point = 8;
  EXPECT_EQ(review_summary(review)[1], "The game could have been lost until the last guess.");
}

TEST(Coaching, AnEvilGameOnHintsHasNoFigureThatIsNotTrue) {
  Review review{.outcome = Outcome::loss, .evil = true, .turns = {miss, miss}, .hinted = 2};
  for (Turn& turn : review.turns) turn.odds.reset();
  EXPECT_THAT(review_lines(review),
              ElementsAre("You lost after 2 guesses.",
                          "The host chose its answers, so there are no odds and no luck.",
                          "2 guesses are put down to hints, and not to skill.", "",
                          " #  Words  Your guess  Solver", " 1    123  Z     miss  E",
                          " 2    123  Z     miss  E"));
}

TEST(Coaching, APhrasesReviewHasNoColumnOfZeros) {
  const Review review{.turns = {{{U'E'}, true, 0, 0.5, U'E', 0.5}}};
  EXPECT_THAT(lines_of(review_table(review)),
              ElementsAre(" #  Your guess       Solver", " 1  E     hit   50%  E  50%"));
}

}  // namespace
}  // namespace hangman
