#include "session/dealer.h"

#include <numeric>
#include <utility>

namespace hangman {

std::vector<std::size_t> commonest_words(const Lexicon& lexicon) {
  std::vector<std::size_t> words;
  for (std::size_t word = 0; word < lexicon.size(); ++word) {
    if (!words.empty() && lexicon.commonness(word) > lexicon.commonness(words.front()))
      words.clear();
    if (words.empty() || lexicon.commonness(word) == lexicon.commonness(words.front()))
      words.push_back(word);
  }
  return words;
}

Dealer::Dealer(std::size_t words, std::uint64_t seed) : deck_(words), left_(words), random_(seed) {
  std::iota(deck_.begin(), deck_.end(), 0U);
  places_ = deck_;
}

void Dealer::deal_commonest_first(const Lexicon& lexicon) {
  for (std::size_t word = 1; word < lexicon.size() && first_.empty(); ++word)
    if (lexicon.commonness(word) != lexicon.commonness(0)) first_ = commonest_words(lexicon);
}

void Dealer::note(std::size_t word) {
  next_.reset();
  last_ = word;
  if (places_[word] >= left_) return;
  const std::size_t other = deck_[--left_];
  std::swap(deck_[places_[word]], deck_[left_]);
  std::swap(places_[word], places_[other]);
  if (left_ == 0) left_ = deck_.size();
}

std::size_t Dealer::deal() {
  const std::size_t word = peek();
  note(word);
  return word;
}

std::size_t Dealer::peek() {
  while (!next_ && !first_.empty()) {
    std::swap(first_[random_.below(first_.size())], first_.back());
    if (places_[first_.back()] < left_) next_ = first_.back();
    first_.pop_back();
  }
  while (!next_ || (next_ == last_ && left_ > 1)) next_ = deck_[random_.below(left_)];
  return *next_;
}

}  // namespace hangman
