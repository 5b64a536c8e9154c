#include <gmock/gmock.h>

#include "play/reverse_game.h"
#include "support/desk.h"
#include "text/message.h"

namespace hangman {
namespace {

TEST(ReverseGame, ABadAnswerChangesNothingAndAnyAnswerCanBeTakenBack) {
  const Desk desk("aaa");
  ReverseGame game(desk.list.lexicon, {});
  EXPECT_EQ(game.ask().kind, Question::Kind::shape);
  game.answer("3");
  EXPECT_EQ(game.ask().letter, U'A');
  EXPECT_THROW(game.answer("4"), UsageError);
  game.answer("no");
  EXPECT_TRUE(game.ask().has_left_list);
  EXPECT_FALSE(game.ask().has_left_list);

  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.ask().letter, U'A');
  game.answer("1 2 3");
  EXPECT_TRUE(game.is_found());
}

TEST(ReverseGame, GivesUpWithNoLivesAndChecksThePlayersWord) {
  const Desk desk("aaa");
  for (const std::string word : {"cat", "dog"}) {
    ReverseGame game(desk.list.lexicon, {.lives = 1});
    for (const char* answer : {"3", "no"}) {
      game.ask();
      game.answer(answer);
    }
    ASSERT_EQ(game.ask().kind, Question::Kind::word);
    game.answer(word);
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(game.contradiction().empty(), word == "dog");
  }
}

}  // namespace
}  // namespace hangman
