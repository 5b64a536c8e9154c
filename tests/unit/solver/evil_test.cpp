#include <gmock/gmock.h>

#include "board/game.h"
#include "solver/evil.h"
#include "solver/lists.h"

namespace hangman {
namespace {

TEST(Evil, PrefersASmallFamilyThatIsHardToALargeOneThatIsEasy) {
  // Five words lack an I, but A tells them all apart. The four with one take a guess each.
  const Lexicon lexicon =
      lexicon_of({"abcd", "bacd", "bcad", "bcda", "aabc", "fill", "hill", "mill", "pill"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_THAT(evil_secret(solver, game_of(lexicon, "abcd", 3), {U'I'}), testing::EndsWith("ILL"));
}

TEST(Evil, TakesTheLastLifeIfAnyWordAllowsIt) {
  const Lexicon lexicon = lexicon_of({"bat", "cat", "hat", "mat", "dog"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_EQ(evil_secret(solver, game_of(lexicon, "cat", 1), {U'A'}), "DOG");
}

TEST(Evil, PutsOffAWinThatItCannotPrevent) {
  const Lexicon lexicon = lexicon_of({"abb", "abc"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_EQ(evil_secret(solver, game_of(lexicon, "abb", 7, U"A"), {U'B'}), "ABC");
}

TEST(Evil, MakesAWordMissWhileAnotherFits) {
  const Lexicon lexicon = lexicon_of({"cat", "cot", "dog"});
  Solver solver(lexicon, Strategy::quick);
  Game game = game_of(lexicon, "cat", 7, U"C");
  game = with_secret(game, evil_secret(solver, game, {.word = "CAT"}), lexicon.alphabet());
  EXPECT_EQ(game.play({.word = "CAT"}), Verdict::miss);
  EXPECT_EQ(evil_secret(solver, game, {.word = "COT"}), "COT");
}

TEST(Evil, KeepsASecretThatIsNotInTheList) {
  const Lexicon lexicon = lexicon_of({"cat"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_EQ(evil_secret(solver, game_of(lexicon, "horse", 7), {U'H'}), "HORSE");
}

TEST(Evil, NeverChangesWhatItHasShown) {
  const std::vector<std::string> tiles{"e", "é", "è", "a", "à", "b", "c", "d", "-"};
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    std::vector<std::string> words(150, "t");
    for (std::string& word : words)
      for (int i = 0; i < 3; ++i) word += tiles[random.below(tiles.size())];
    const Lexicon lexicon = lexicon_of(words, "fr");
    Solver solver(lexicon, Strategy::quick);
    Game game(Rules(RuleSet::stanford), words[0], lexicon.alphabet());
    while (!game.over()) {
      const Guess guess =
          random.below(5) == 0
              ? Guess{.word = std::string(lexicon.word(random.below(lexicon.size())))}
              : Guess{U"ABCDET"[random.below(6)]};
      const Board before = game.board();
      game = with_secret(game, evil_secret(solver, game, guess), lexicon.alphabet());
      ASSERT_EQ(game.board().tiles, before.tiles);
      ASSERT_EQ(game.board().missed, before.missed);
      ASSERT_EQ(game.board().lives, before.lives);
      game.play(guess);
    }
  }
}

}  // namespace
}  // namespace hangman
