#include <gtest/gtest.h>

#include "board/game.h"

namespace hangman {
namespace {

TEST(TypedGuess, TurnsTilesOfEitherCaseAndAnyAccent) {
  const Alphabet english("en");
  Game game(Rules(), "Crème 2", english);
  game.play(*parse_guess("e", english));
  game.play(*parse_guess("c", english));
  std::string pattern;
  for (const Tile& tile : game.board().tiles) pattern += is_hidden(tile) ? "_" : tile.text;
  EXPECT_EQ(pattern, "C_È_E 2");
}

TEST(TypedGuess, AWordIsTheSameInEitherCase) {
  const Alphabet english("en");
  Game game(Rules(), "book", english);
  EXPECT_EQ(game.play(*parse_guess("/word look", english)), Verdict::miss);
  EXPECT_EQ(game.play(*parse_guess("/word LOOK", english)), Verdict::repeat);
  EXPECT_EQ(game.play(*parse_guess("/word Book", english)), Verdict::hit);
}

TEST(TypedGuess, AnythingButOneLetterIsIllegal) {
  const Alphabet english("en");
  for (const char* typed : {"", " ", "ab", "7", "?", "\x1B[A", "\x1Bx", "\xFF", "a\xC3", "\u0301"})
    EXPECT_FALSE(letter_guess(typed, english)) << typed;
  EXPECT_FALSE(word_guess("123", english));
  EXPECT_EQ(text_of(*letter_guess(" e\u0301\t\r", english)), "E");
}

}  // namespace
}  // namespace hangman
