#include "solver/position.h"

#include <utility>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "board/game.h"

namespace hangman {

Position after(const Position& position, char32_t key, WordFamily family) {
  const int lives = position.lives - (family.answer == no_tiles ? 1 : 0);
  return {position.list, std::move(family.words), position.tried + key, lives};
}

std::size_t weight_of(const Position& position) {
  std::size_t weight = 0;
  for (const std::uint32_t word : position.words) weight += position.list->weight(word);
  return weight;
}

bool is_safe(const Position& position) {
  return std::cmp_less_equal(position.words.size(), position.lives);
}

std::vector<LetterCount> count_letters(const Position& position) {
  const std::u32string& keys = position.list->keys();
  std::vector<std::uint32_t> hits(keys.size());
  std::uint32_t total = 0;
  for (const std::uint32_t word : position.words) {
    const std::uint32_t weight = position.list->weight(word);
    total += weight;
    for (const LetterAnswer& letter : position.list->answers(word))
      hits[letter.key_index] += weight;
  }

  std::vector<LetterCount> counts;
  counts.reserve(keys.size());
  for (std::uint32_t letter = 0; letter < keys.size(); ++letter) {
    // A letter that has been tried is in every word, or in none.
    const bool tried = hits[letter] == total && contains(position.tried, keys[letter]);
    if (hits[letter] > 0 && !tried) counts.push_back({keys[letter], letter, hits[letter]});
  }
  merge_sort(counts, [](const LetterCount& a, const LetterCount& b) {
    return a.hits != b.hits ? a.hits > b.hits : a.key < b.key;
  });
  return counts;
}

std::vector<WordMisses> greedy_misses(const Position& position) {
  std::vector<WordMisses> played;
  std::vector<Position> open{position};
  while (!open.empty()) {
    const Position next = std::move(open.back());
    open.pop_back();
    const int misses = position.lives - next.lives;
    const std::vector<LetterCount> counts =
        next.words.size() > 1 ? count_letters(next) : std::vector<LetterCount>{};
    // No game lasts beyond the most lives, and an alphabet of thousands could miss for ever.
    if (counts.empty() || misses == max_lives) {
      for (const std::uint32_t word : next.words) played.push_back({word, misses});
      continue;
    }
    for (WordFamily& family : next.list->families(next.words, counts.front().key))
      open.push_back(after(next, counts.front().key, std::move(family)));
  }
  return played;
}

}  // namespace hangman
