#include <gmock/gmock.h>

#include "play/reverse_game.h"
#include "support/desk.h"
#include "text/message.h"

namespace hangman {
namespace {

TEST(ReverseGame, ABadAnswerChangesNothingAndAnyAnswerCanBeTakenBack) {
  const Desk desk("aaa");
  Solver solver(desk.list.lexicon, Strategy::quick);
  ReverseGame game(solver, {});
  EXPECT_EQ(game.ask().kind, Question::Kind::shape);
  game.answer(0, "3");
  EXPECT_EQ(game.ask().letter, U'A');
  EXPECT_THROW(game.answer(U'A', "4"), UsageError);
  game.answer(U'A', "no");
  EXPECT_TRUE(game.ask().has_left_list);
  EXPECT_FALSE(game.ask().has_left_list);

  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.ask().letter, U'A');
  game.answer(U'A', "1 2 3");
  EXPECT_TRUE(game.is_found());
}

TEST(ReverseGame, GivesUpWithNoLivesAndChecksThePlayersWord) {
  const Desk desk("aaa");
  for (const std::string word : {"cat", "dog"}) {
    Solver solver(desk.list.lexicon, Strategy::quick);
    ReverseGame game(solver, {RuleSet::classic, 1});
    for (const char* answer : {"3", "no"}) game.answer(game.ask().letter, answer);
    ASSERT_EQ(game.ask().kind, Question::Kind::word);
    game.answer(0, word);
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(game.contradiction().empty(), word == "dog");
  }
}

}  // namespace
}  // namespace hangman
