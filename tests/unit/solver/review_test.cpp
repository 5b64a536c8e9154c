#include "solver/review.h"

#include <gtest/gtest.h>

#include "history/record.h"
#include "solver/lists.h"

namespace hangman {
namespace {

Review review_of(std::string word, std::vector<std::string> guesses, int lives,
                 RuleSet rules = RuleSet::classic) {
  const Lexicon lexicon = lexicon_of({"bat", "cat", "hat", "dog"});
  Solver solver(lexicon, Strategy::exact);
  return review(
      solver,
      replay({.rules = Rules(rules, lives), .word = std::move(word), .guesses = std::move(guesses)},
             lexicon.alphabet()),
      false);
}

TEST(Review, WeighsEachGuessBesideTheSolvers) {
  const Review result = review_of("CAT", {"O", "C", "A", "T"}, 7);
  const Turn& first = result.turns[0];
  EXPECT_EQ(first.candidates, 4);
  EXPECT_EQ(first.chance, 0.25);
  EXPECT_EQ(first.best, U'A');
  EXPECT_EQ(first.best_chance, 0.75);
  EXPECT_FALSE(first.hit);
  EXPECT_EQ(result.turns[1].candidates, 3);
  EXPECT_DOUBLE_EQ(result.skill, (1.0 / 3 + 1.0 / 3 + 1 + 1) / 4);
  EXPECT_DOUBLE_EQ(result.luck, -0.25 + 2.0 / 3);
  EXPECT_FALSE(result.turning_point);
}

TEST(Review, FindsWhereAGameWasWon) {
  const Review result = review_of("CAT", {"A", "C", "T"}, 2);
  EXPECT_EQ(result.turning_point, 1);
  EXPECT_DOUBLE_EQ(result.turns[1].odds->before, 2.0 / 3);
  EXPECT_EQ(result.turns[1].odds->after, 1);
}

TEST(Review, TellsAGameThrownAwayFromOneLostByBadLuck) {
  const Review careless = review_of("DOG", {"D", "Z"}, 1);
  EXPECT_TRUE(careless.thrown_away);
  EXPECT_EQ(careless.turning_point, 1);

  const Review unlucky = review_of("HAT", {"A", "T", "B", "C"}, 2);
  EXPECT_FALSE(unlucky.thrown_away);
  EXPECT_EQ(unlucky.turning_point, 3);
  EXPECT_DOUBLE_EQ(unlucky.skill, 1);
}

TEST(Review, NamesATurnThatItsRowsBearOut) {
  for (int seed = 0; seed < 200; ++seed) {
    const Lexicon lexicon = with_random_weights(random_lexicon(seed, 25, 3, 8), seed);
    Solver solver(lexicon, Strategy::quick);
    Random random(seed);
    Game game = game_of(lexicon, lexicon.word(random.below(lexicon.size())), 3);
    while (!game.over()) game.play({U"ABCDEFGH"[random.below(8)]});

    const Review result = review(solver, game, false);
    if (!result.turning_point) {
      ASSERT_EQ(result.outcome, Outcome::win) << "seed " << seed;
      for (const Turn& turn : result.turns) ASSERT_EQ(turn.odds->after, 1) << "seed " << seed;
      continue;
    }
    const Turn& turn = result.turns[*result.turning_point];
    if (result.outcome == Outcome::win)
      ASSERT_TRUE(turn.odds->before < 1 && turn.odds->after == 1) << "seed " << seed;
    else
      ASSERT_LT(turn.odds->after, turn.odds->before) << "seed " << seed;
    ASSERT_TRUE(!result.thrown_away || turn.chance < turn.best_chance) << "seed " << seed;
  }
}

TEST(Review, GivesFullSkillToAGameOfSureGuesses) {
  const Lexicon lexicon = lexicon_of({"abcdefghij"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_EQ(review(solver, game_of(lexicon, "abcdefghij", 7, U"ABCDEFGHIJ"), false).skill, 1);
}

TEST(Review, CountsAWholeWordAsOneCandidateOfThoseLeft) {
  const Review result = review_of("CAT", {"/word DOG", "/word CAT"}, 7);
  EXPECT_EQ(result.turns[0].chance, 0.25);
  EXPECT_DOUBLE_EQ(result.turns[1].chance, 1.0 / 3);
  EXPECT_TRUE(result.turns[1].hit);
}

TEST(Review, DoesNotTakeAHintedGuessForSkill) {
  const Lexicon lexicon = lexicon_of({"bat", "cat", "hat", "dog"});
  Solver solver(lexicon, Strategy::exact);
  const Game game = game_of(lexicon, "cat", 7, U"AZ");
  EXPECT_EQ(review(solver, game, false, 0).skill, 0.5);
  const Review helped = review(solver, game, false, 2);
  EXPECT_EQ(helped.hinted, 1);  // The second hint was not followed.
  EXPECT_EQ(helped.skill, 0);
}

TEST(Review, GivesNoOddsOrLuckAgainstTheEvilHost) {
  const Lexicon lexicon = lexicon_of({"bat", "cat", "hat", "dog"});
  Solver solver(lexicon, Strategy::exact);
  const Review result = review(solver, game_of(lexicon, "dog", 1, U"A"), true);
  EXPECT_FALSE(result.turns[0].odds);
  EXPECT_EQ(result.luck, 0);
}

TEST(Review, GivesARepeatedMissNoChance) {
  const Review result = review_of("CAT", {"O", "O"}, 7, RuleSet::stanford);
  EXPECT_EQ(result.turns[1].chance, 0);
}

TEST(Review, GoesBySpellingForAWordThatIsNotInTheList) {
  const Review result = review_of("BOAT", {"A", "T", "B", "O"}, 7);
  EXPECT_EQ(result.turns[0].candidates, 0);
  EXPECT_GT(result.turns[0].chance, 0);
  EXPECT_FALSE(result.turns[0].odds);
}

}  // namespace
}  // namespace hangman
