#include "solver/difficulty.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "solver/position.h"
#include "text/hashing.h"
#include "text/search.h"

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

// The words from the easiest to the hardest.
std::vector<std::size_t> ranked_by_misses(const Lexicon& lexicon) {
  std::vector<Rating> ratings = rate_by_letters(lexicon);
  if (lexicon.size() <= max_words_played) rate_by_playing(lexicon, ratings);
  merge_sort(ratings, [](const Rating& a, const Rating& b) {
    return std::tie(a.misses, a.rarity) < std::tie(b.misses, b.rarity);
  });
  return mapped(ratings, &Rating::index);
}

// The sort is stable, so of two words that are equally common the shorter comes first.
std::vector<std::size_t> ranked_by_commonness(const Lexicon& lexicon) {
  std::vector<std::size_t> ranked(lexicon.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  merge_sort(ranked, [&](auto a, auto b) { return lexicon.commonness(a) > lexicon.commonness(b); });
  return ranked;
}

}  // namespace

std::vector<std::size_t> commonest_words(const Lexicon& lexicon) {
  std::uint8_t most = 0;
  for (std::size_t i = 0; i < lexicon.size(); ++i) most = std::max(most, lexicon.commonness(i));
  return words_where(lexicon, [&](std::size_t i) { return lexicon.commonness(i) == most; });
}

std::vector<std::size_t> words_of(const Lexicon& lexicon, Difficulty difficulty) {
  const std::size_t size = lexicon.size();
  if (size == 0) return {};
  // If some words are the commonest, they are the easy ones, and the rest are halved.
  const std::size_t commonest = commonest_words(lexicon).size();
  const std::size_t easy = commonest < size ? commonest : size / 3;
  const std::size_t not_hard = commonest < size ? (easy + size) / 2 : size * 2 / 3;
  const std::array<std::size_t, 4> bounds = {0, easy, not_hard, size};
  const auto ranked = commonest < size ? ranked_by_commonness(lexicon) : ranked_by_misses(lexicon);

  const auto level = static_cast<std::size_t>(difficulty);
  std::vector<std::size_t> indices = {ranked[bounds[level]]};
  for (std::size_t i = bounds[level] + 1; i < bounds[level + 1]; ++i) indices.push_back(ranked[i]);
  merge_sort(indices, std::less<>());
  return indices;
}

}  // namespace hangman
