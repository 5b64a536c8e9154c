#include "solver/phrase.h"

#include <utility>

#include "text/search.h"

namespace hangman {
namespace {

// An apostrophe is part of a word such as DON'T.
bool is_between_words(const Tile& tile) {
  return !is_hidden(tile) && tile.key == 0 && tile.text != "'";
}

void drop_final_s(std::vector<Tile>& word) {
  const std::size_t size = word.size();
  if (size > 2 && word[size - 2].text == "'" && word.back().key == U'S') word.resize(size - 2);
}

Board word_on(const Board& phrase, std::vector<Tile> tiles) {
  Board word{.tiles = std::move(tiles), .missed = phrase.missed, .lives = phrase.lives};
  for (const Tile& tile : phrase.tiles) {
    const bool shown = any(word.tiles, [&](const Tile& own) { return own.key == tile.key; });
    if (!shown && !contains(word.missed, tile.key)) word.missed += tile.key;
  }
  return word;
}

}  // namespace

std::vector<WordOnBoard> unfinished_words(const Board& board) {
  if (!any(board.tiles, is_between_words)) return {{board}};
  std::vector<std::vector<Tile>> runs(1);
  for (const Tile& tile : board.tiles) {
    if (is_between_words(tile))
      runs.emplace_back();
    else
      runs.back().push_back(tile);
  }
  std::erase_if(runs, [](const std::vector<Tile>& run) { return run.empty(); });

  std::vector<WordOnBoard> words;
  for (std::vector<Tile>& run : runs) {
    const WordUse use = &run == &runs.back() ? WordUse::ending_phrase : WordUse::inside_phrase;
    drop_final_s(run);
    if (any(run, is_hidden)) words.push_back({word_on(board, std::move(run)), use});
  }
  return words;
}

}  // namespace hangman
