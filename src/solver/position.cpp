#include "solver/position.h"

#include <utility>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "game/rules.h"

namespace hangman {

Position after(const Position& position, char32_t key, Family family) {
  const int lives = position.lives - (family.answer == missed ? 1 : 0);
  return {position.shelf, std::move(family.words), position.tried + key, lives};
}

std::vector<Tally> tally(const Position& position) {
  const std::u32string& keys = position.shelf->keys();
  std::vector<std::uint32_t> hits(keys.size());
  for (const std::uint32_t word : position.words)
    for (const Reply& reply : position.shelf->replies(word)) ++hits[reply.letter];

  std::vector<Tally> tallies;
  tallies.reserve(keys.size());
  for (std::uint32_t letter = 0; letter < keys.size(); ++letter) {
    // A letter that has been tried is in every word, or in none.
    const bool tried =
        hits[letter] == position.words.size() && contains(position.tried, keys[letter]);
    if (hits[letter] > 0 && !tried) tallies.push_back({keys[letter], letter, hits[letter]});
  }
  merge_sort(tallies, [](const Tally& a, const Tally& b) {
    return a.hits != b.hits ? a.hits > b.hits : a.key < b.key;
  });
  return tallies;
}

std::vector<Needed> greedy_misses(const Position& position) {
  std::vector<Needed> needed;
  std::vector<Position> open{position};
  while (!open.empty()) {
    const Position next = std::move(open.back());
    open.pop_back();
    const int misses = position.lives - next.lives;
    const std::vector<Tally> tallies = next.words.size() > 1 ? tally(next) : std::vector<Tally>{};
    // No game lasts beyond the most lives, and an alphabet of thousands could miss for ever.
    if (tallies.empty() || misses == Rules::max_lives) {
      for (const std::uint32_t word : next.words) needed.push_back({word, misses});
      continue;
    }
    for (Family& family : next.shelf->families(next.words, tallies.front().key))
      open.push_back(after(next, tallies.front().key, std::move(family)));
  }
  return needed;
}

}  // namespace hangman
