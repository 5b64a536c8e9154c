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

// The game's secret, if it is among the position's words. Otherwise a hash of that secret picks one
// of them, so that games do not all end with the same word.
std::string pick(const Position& position, const Game& game) {
  const auto is_secret = [&](auto word) { return position.list->text(word) == game.secret(); };
  if (position.words.empty() || any(position.words, is_secret)) return game.secret();
  const auto at = static_cast<std::size_t>(hash_text(game.secret()) % position.words.size());
  return std::string(position.list->text(position.words[at]));
}

}  // namespace

std::string evil_secret(Solver& solver, const Game& game, char32_t key) {
  const Position now = solver.position(game.board());
  if (now.words.empty() || contains(now.tried, key)) return game.secret();

  Position worst;
  decltype(harm(now, solver.strategy(), 0)) most_harm;
  for (WordFamily& family : now.list->families(now.words, key)) {
    Position next = after(now, key, std::move(family));
    const auto next_harm = harm(next, solver.strategy(), now.words.size());
    if (!worst.words.empty() && next_harm <= most_harm) continue;
    worst = std::move(next);
    most_harm = next_harm;
  }
  return pick(worst, game);
}

std::string evil_secret(Solver& solver, const Game& game, std::string_view word_guessed) {
  Board board = game.board();
  board.wrong_words.emplace_back(word_guessed);
  return pick(solver.position(board), game);
}

}  // namespace hangman
