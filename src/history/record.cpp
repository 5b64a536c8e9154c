#include "history/record.h"

#include <fmt/format.h>

#include "board/game.h"
#include "history/spell_first.h"
#include "text/message.h"

namespace hangman {

void fail_row() { throw Error(Message::verbatim("no game could have left that row")); }

Rules checked_rules(RuleSet set, int lives) {
  if (lives < 1 || lives > max_lives)
    throw Error(msg("lives must be 1 to {most}", {{"most", max_lives}}));
  return {set, lives};
}

void update(Record& record, const Game& game) {
  record.word = game.secret();
  record.guesses.clear();
  for (const Guess& guess : game.guesses()) record.guesses.push_back(text_of(guess));
  record.misses = game.misses();
  record.outcome = game.outcome().value_or(Outcome::draw);
}

Game replay(const Record& record, const Alphabet& alphabet) {
  Game game = new_game(record.rules, record.word, alphabet, is_spell_first(record.list_id));
  for (std::size_t i = 0; i < record.guesses.size(); ++i) {
    const auto guess = parse_guess(record.guesses[i], alphabet);
    if (!guess || game.over())
      throw Error(Message::verbatim(fmt::format(
          "guess {} {}", i + 1,
          guess ? "comes after the game was over" : "is neither a letter nor a /word")));
    game.play(*guess);
  }
  return game;
}

}  // namespace hangman
