#include "solver/difficulty.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "solver/position.h"
#include "text/hashing.h"

namespace hangman {
namespace {

// Playing more words than this would keep a player waiting.
constexpr std::size_t max_words_played = 150'000;

struct Rating {
  int misses = 0;
  float rarity = 0;  // The mean rank of its distinct letters, the commonest being 0.
  std::size_t index = 0;
};

std::u32string distinct_keys(const Lexicon& lexicon, std::size_t index) {
  std::u32string keys = lexicon.alphabet().keys(lexicon.word(index));
  std::size_t kept = 0;
  for (const char32_t key : keys)
    if (!contains(std::u32string_view(keys.data(), kept), key)) keys[kept++] = key;
  keys.resize(kept);
  return keys;
}

NumberTable<char32_t, int> letter_ranks(const Lexicon& lexicon) {
  NumberTable<char32_t, std::size_t> counts;
  for (std::size_t index = 0; index < lexicon.size(); ++index)
    for (const char32_t key : distinct_keys(lexicon, index)) ++counts[key];
  std::vector letters(counts.begin(), counts.end());
  merge_sort(letters, [](const auto& a, const auto& b) { return a.value > b.value; });
  NumberTable<char32_t, int> ranks;
  for (const auto& letter : letters) ranks.insert(letter.key, static_cast<int>(ranks.size()));
  return ranks;
}

// The misses are those of a player who goes through the letters from the commonest down.
std::vector<Rating> rate_by_letters(const Lexicon& lexicon) {
  const NumberTable<char32_t, int> ranks = letter_ranks(lexicon);
  std::vector<Rating> ratings;
  ratings.reserve(lexicon.size());
  for (std::size_t index = 0; index < lexicon.size(); ++index) {
    const std::u32string keys = distinct_keys(lexicon, index);
    int sum = 0;
    int rarest = 0;
    for (const char32_t key : keys) {
      const int rank = *ranks.lookup(key);
      sum += rank;
      rarest = std::max(rarest, rank);
    }
    const int hits = static_cast<int>(keys.size());
    ratings.push_back(
        {rarest + 1 - hits, static_cast<float>(sum) / static_cast<float>(hits), index});
  }
  return ratings;
}

void rate_by_playing(const Lexicon& lexicon, std::vector<Rating>& ratings) {
  for (std::size_t first = 0; first < lexicon.size();) {
    const WordsOfLength list(lexicon, lexicon.length(first), Accents::shown);
    for (WordFamily& shape : list.by_shape())
      for (const WordMisses& played : greedy_misses({&list, std::move(shape.words)}))
        ratings[list.lexicon_index(played.word)].misses = played.misses;
    first += list.size();
  }
}

// The words from the easiest to the hardest, and where each difficulty starts and the last ends.
struct Ranking {
  std::vector<std::size_t> indices;
  std::array<std::size_t, 4> bounds{};
};

Ranking ranked_by_misses(const Lexicon& lexicon) {
  std::vector<Rating> ratings = rate_by_letters(lexicon);
  if (lexicon.size() <= max_words_played) rate_by_playing(lexicon, ratings);
  merge_sort(ratings, [](const Rating& a, const Rating& b) {
    return std::tie(a.misses, a.rarity) < std::tie(b.misses, b.rarity);
  });
  const std::size_t size = ratings.size();
  Ranking ranking{{}, {0, size / 3, size * 2 / 3, size}};
  for (const Rating& rating : ratings) ranking.indices.push_back(rating.index);
  return ranking;
}

// The commonest words of all are the easy ones, and the rest are halved. The sort is stable, so of
// two words that are equally common the shorter comes first, as it does in the lexicon.
Ranking ranked_by_commonness(const Lexicon& lexicon) {
  const std::size_t size = lexicon.size();
  std::vector<std::size_t> indices(size);
  std::iota(indices.begin(), indices.end(), 0);
  const auto commoner = [&](std::size_t a, std::size_t b) {
    return lexicon.commonness(a) > lexicon.commonness(b);
  };
  merge_sort(indices, commoner);
  const auto as_common = [&](std::size_t a, std::size_t b) { return !commoner(b, a); };
  const std::size_t easy = size == 0 ? 0 : binary_search(indices, indices.front(), as_common);
  return {std::move(indices), {0, easy, (easy + size) / 2, size}};
}

bool is_evenly_common(const Lexicon& lexicon) {
  for (std::size_t index = 1; index < lexicon.size(); ++index)
    if (lexicon.commonness(index) != lexicon.commonness(0)) return false;
  return true;
}

}  // namespace

std::vector<std::size_t> words_of(const Lexicon& lexicon, Difficulty difficulty) {
  if (lexicon.size() == 0) return {};
  const Ranking ranking =
      is_evenly_common(lexicon) ? ranked_by_misses(lexicon) : ranked_by_commonness(lexicon);
  const auto level = static_cast<std::size_t>(difficulty);
  const std::size_t first = ranking.bounds[level];
  const std::size_t end = std::max(first + 1, ranking.bounds[level + 1]);
  std::vector<std::size_t> indices;
  for (std::size_t i = first; i < end; ++i) indices.push_back(ranking.indices[i]);
  merge_sort(indices, std::less<>());
  return indices;
}

}  // namespace hangman
