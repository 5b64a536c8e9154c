#include "solver/evil.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "solver/strategy.h"
#include "text/search.h"

namespace hangman {
namespace {

// How badly off a position leaves the player. Each item only breaks ties in those before it.
auto harm(const Position& position, Strategy strategy, std::size_t out_of) {
  const double chance_of_losing =
      weight_lost(position, strategy, out_of) / static_cast<double>(weight_of(position));
  int most_misses = 0;
  for (const WordMisses& played : greedy_misses(position))
    most_misses = std::max(most_misses, played.misses);
  const int lives_short = most_misses - position.lives;
  const std::size_t letters_to_try = count_letters(position).size();
  return std::tuple(chance_of_losing, lives_short, position.words.size(), letters_to_try);
}

Position worst_after(const Position& now, char32_t key, Strategy strategy) {
  Position worst;
  decltype(harm(now, strategy, 0)) most_harm;
  for (WordFamily& family : now.list->families(now.words, key)) {
    Position next = after(now, key, std::move(family));
    const auto next_harm = harm(next, strategy, now.words.size());
    if (!worst.words.empty() && next_harm <= most_harm) continue;
    worst = std::move(next);
    most_harm = next_harm;
  }
  return worst;
}

}  // namespace

std::string evil_secret(Solver& solver, const Game& game, const Guess& guess) {
  Board board = game.board();
  if (guess.key == 0) board.wrong_words.push_back(guess.word);
  Position left = solver.position(board);
  if (contains(left.tried, guess.key)) return game.secret();
  if (guess.key != 0) left = worst_after(left, guess.key, solver.strategy());

  // If the secret has to change, its hash picks the new one, so that games do not all end alike.
  const auto is_secret = [&](auto word) { return left.list->text(word) == game.secret(); };
  if (left.words.empty() || any(left.words, is_secret)) return game.secret();
  const auto at = static_cast<std::size_t>(hash_text(game.secret()) % left.words.size());
  return std::string(left.list->text(left.words[at]));
}

}  // namespace hangman
