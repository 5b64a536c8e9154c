#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "board/game.h"
#include "history/record.h"
#include "text/message.h"

namespace hangman {
namespace {

TEST(Replay, LivesAreOneToTwentySix) {
  EXPECT_THROW(checked_rules(RuleSet::classic, 0), Error);
  EXPECT_THROW(checked_rules(RuleSet::classic, 27), Error);
}

RC_GTEST_PROP(Replay, GivesTheSameGame, (bool is_classic)) {
  const Alphabet english("en");
  const auto letters = rc::gen::container<std::string>(rc::gen::inRange('a', 'm'));
  Record record{.rules = Rules(is_classic ? RuleSet::classic : RuleSet::stanford)};
  Game game(record.rules, "a" + *letters, english);
  for (const char letter : *letters)
    if (!game.over()) game.play(*parse_guess(std::string(1, letter), english));
  update(record, game);

  const Game again = replay(record, english);
  RC_ASSERT(again.board().tiles == game.board().tiles);
  RC_ASSERT(again.misses() == game.misses());
  RC_ASSERT(again.guesses().size() == record.guesses.size());
}

}  // namespace
}  // namespace hangman
