#include "session/dealer.h"

#include <numeric>
#include <utility>

namespace hangman {

Dealer::Dealer(std::size_t words, std::uint64_t seed) : deck_(words), left_(words), random_(seed) {
  std::iota(deck_.begin(), deck_.end(), 0U);
  places_ = deck_;
}

void Dealer::note(std::size_t word) {
  last_ = word;
  if (places_[word] >= left_) return;
  const std::size_t other = deck_[--left_];
  std::swap(deck_[places_[word]], deck_[left_]);
  std::swap(places_[word], places_[other]);
  if (left_ == 0) left_ = deck_.size();
}

std::size_t Dealer::deal() {
  std::size_t word = deck_[random_.below(left_)];
  while (word == last_ && left_ > 1) word = deck_[random_.below(left_)];
  note(word);
  return word;
}

}  // namespace hangman
