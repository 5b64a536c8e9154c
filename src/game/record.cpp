#include "game/record.h"

#include "text/error.h"

namespace hangman {

void update(Record& record, const Game& game) {
  record.word = game.secret();
  record.guesses.clear();
  for (const Guess& guess : game.guesses()) record.guesses.push_back(guess.text());
  record.misses = game.misses();
  record.outcome = game.outcome();
}

Game replay(const Record& record, const Alphabet& alphabet) {
  Game game(record.rules, alphabet, record.word);
  for (std::size_t i = 0; i < record.guesses.size(); ++i) {
    const auto guess = Guess::parse(record.guesses[i], alphabet);
    if (!guess) throw Error("guess {} is neither a letter nor a /word", i + 1);
    if (game.over()) throw Error("guess {} comes after the game was over", i + 1);
    game.play(*guess);
  }
  return game;
}

}  // namespace hangman
