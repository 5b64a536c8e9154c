#include "solver/solver.h"

#include "algorithms/search.h"
#include "solver/choice.h"
#include "solver/hunch.h"

namespace hangman {

Advice Solver::advise(const Board& board) {
  const Position now = position(board);
  Advice advice;
  for (const std::uint32_t word : now.words)
    advice.candidates.push_back(now.shelf->lexicon_index(word));
  if (!any(board.tiles, is_hidden)) return advice;

  if (!now.words.empty()) {
    const Choice choice = choose(now, strategy_);
    advice.letter = choice.key;
    advice.chance = static_cast<double>(choice.hits) / static_cast<double>(now.words.size());
  } else if (const std::vector<Hunch> likeliest = hunches(model(), board); !likeliest.empty()) {
    advice.letter = likeliest.front().key;
    advice.chance = likeliest.front().chance;
  }
  return advice;
}

Position Solver::position(const Board& board) {
  std::size_t letters = 0;
  std::u32string tried = board.missed;
  for (const Tile& tile : board.tiles) {
    if (is_hidden(tile) || tile.key != 0) ++letters;
    if (tile.key != 0 && !contains(tried, tile.key)) tried += tile.key;
  }
  const Shelf& words = shelf(letters);
  return {&words, words.fitting(board), tried, board.lives};
}

const Shelf& Solver::shelf(std::size_t letters) {
  std::unique_ptr<Shelf>& shelf = shelves_[letters];
  if (!shelf) shelf = std::make_unique<Shelf>(*lexicon_, letters, accents_);
  return *shelf;
}

const SpellingModel& Solver::model() {
  if (!model_) model_.emplace(*lexicon_);
  return *model_;
}

}  // namespace hangman
