#include "session/homework.h"

#include <algorithm>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "session/dealer.h"

namespace hangman {

std::vector<std::size_t> words_to_set(const Lexicon& lexicon, std::size_t count,
                                      std::optional<std::uint64_t> seed) {
  Dealer dealer(lexicon.size(), seed.value_or(hash_text(lexicon.fingerprint())));
  dealer.deal_commonest_first(lexicon);
  std::vector<std::size_t> words(std::min(count, lexicon.size()));
  for (std::size_t& word : words) word = dealer.deal();
  merge_sort(words);
  return words;
}

Homework::Homework(std::size_t words, std::uint64_t seed) : order_(words), outcomes_(words) {
  Dealer dealer(words, seed);
  for (std::size_t& word : order_) word = dealer.deal();
}

void Homework::note(std::size_t word, Outcome outcome) {
  if (is_to_do(word)) outcomes_[word] = outcome;
}

std::optional<std::size_t> Homework::next_word() const {
  const auto place = linear_search(order_, [&](std::size_t word) { return is_to_do(word); });
  return place ? std::optional(order_[*place]) : std::nullopt;
}

std::size_t Homework::done() const {
  return size() - std::count(outcomes_.begin(), outcomes_.end(), std::nullopt);
}

std::vector<std::size_t> Homework::not_won() const {
  std::vector<std::size_t> words;
  for (const std::size_t word : order_)
    if (outcomes_[word] && outcomes_[word] != Outcome::win) words.push_back(word);
  return words;
}

}  // namespace hangman
