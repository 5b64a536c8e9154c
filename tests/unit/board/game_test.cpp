#include <gmock/gmock.h>

#include "board/game.h"

namespace hangman {
namespace {

const Rules classic(RuleSet::classic);
const Rules stanford(RuleSet::stanford);

Guess letter(char key) { return {.key = static_cast<char32_t>(key)}; }

Game after(const Rules& rules, const std::string& secret, std::string_view letters) {
  static const Alphabet alphabet("en");
  Game game(rules, secret, alphabet);
  for (const char c : letters) game.play(letter(c));
  return game;
}

std::string pattern(const Game& game) {
  std::string text;
  for (const Tile& tile : game.board().tiles) text += is_hidden(tile) ? "_" : tile.text;
  return text;
}

TEST(Game, AGuessTurnsEveryMatchingTile) {
  EXPECT_EQ(pattern(after(classic, "HUBBUB", "B")), "__BB_B");
}

TEST(Game, WhatIsNoLetterShowsFromTheStart) {
  EXPECT_EQ(pattern(after(classic, "X-RAY 2'S", "")), "_-___ 2'_");
  EXPECT_EQ(after(classic, "MP3", "MP").outcome(), Outcome::win);
}

TEST(Game, ClassicIsLostAtTheSeventhMiss) {
  EXPECT_EQ(after(classic, "FUZZY", "ABCDEG").outcome(), std::nullopt);
  EXPECT_EQ(after(classic, "FUZZY", "ABCDEGH").outcome(), Outcome::loss);
  EXPECT_EQ(after(classic, "FUZZY", "ABCDEGFUZY").outcome(), Outcome::win);
}

TEST(Game, StanfordIsLostAtTheEighthMiss) {
  EXPECT_EQ(after(stanford, "FUZZY", "ABCDEGH").outcome(), std::nullopt);
  EXPECT_EQ(after(stanford, "FUZZY", "ABCDEGHI").outcome(), Outcome::loss);
}

TEST(Game, ClassicForgivesRepeats) {
  Game game = after(classic, "FUZZY", "AZ");
  EXPECT_EQ(game.play(letter('A')), Verdict::repeat);
  EXPECT_EQ(game.play(letter('Z')), Verdict::repeat);
  EXPECT_EQ(game.misses(), 1);
  EXPECT_EQ(game.guesses().size(), 2);
}

TEST(Game, StanfordCountsAWrongLetterEveryTime) {
  Game game = after(stanford, "FUZZY", "AZ");
  EXPECT_EQ(game.play(letter('A')), Verdict::miss);
  EXPECT_EQ(game.play(letter('Z')), Verdict::hit);
  EXPECT_EQ(game.misses(), 2);
  EXPECT_EQ(game.guesses().size(), 3);
  EXPECT_EQ(game.board().missed, U"A");
}

TEST(Game, TheWholeWordWinsOrMisses) {
  Game game = after(classic, "BOOK", "");
  EXPECT_EQ(game.play({.word = "LOOK"}), Verdict::miss);
  EXPECT_EQ(game.play({.word = "LOOK"}), Verdict::repeat);
  EXPECT_EQ(pattern(game), "____");
  EXPECT_EQ(game.play({.word = "BOOK"}), Verdict::hit);
  EXPECT_EQ(game.outcome(), Outcome::win);
  EXPECT_EQ(game.misses(), 1);
}

TEST(Game, CanBeLostAtTheFirstMiss) {
  EXPECT_EQ(after(Rules(RuleSet::classic, 1), "FUZZY", "A").outcome(), Outcome::loss);
}

TEST(Game, LeavingDrawsOnlyAnUndecidedGame) {
  Game undecided = after(classic, "FUZZY", "FA");
  undecided.leave();
  EXPECT_EQ(undecided.outcome(), Outcome::draw);
  Game won = after(classic, "FUZZY", "FUZY");
  won.leave();
  EXPECT_EQ(won.outcome(), Outcome::win);
}

}  // namespace
}  // namespace hangman
