#include "play/dealer.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "algorithms/search.h"
#include "solver/difficulty.h"
#include "text/dates.h"
#include "text/search.h"

namespace hangman {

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
  recent_.push_back(word);
  if (recent_.size() > std::min(gap_, deck_.size() - 1)) recent_.erase(recent_.begin());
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
  while (!next_ || contains(recent_, *next_)) next_ = deck_[random_.below(left_)];
  return *next_;
}

std::size_t daily_word(const Lexicon& lexicon, std::string_view day) {
  const std::vector<std::size_t> words = commonest_words(lexicon);
  Dealer dealer(words.size(), hash_text(lexicon.fingerprint()));
  const auto days = static_cast<std::size_t>(parse_day(day).value_or(0));
  for (std::size_t passed = 0; passed < days % words.size(); ++passed) dealer.deal();
  return words[dealer.deal()];
}

void Practice::note(std::size_t word, const Record& game) {
  Card& card = cards_[word];
  if (!is_right(game) || game.hints > 0)
    card.wins_needed = gaps.size();
  else if (card.wins_needed > 0)
    --card.wins_needed;
  card.due = ++games_ + (card.wins_needed > 0 ? gaps[gaps.size() - card.wins_needed] : 0);
  last_ = word;
}

std::size_t Practice::deal(Dealer& dealer) {
  const std::optional<std::size_t> learning = earliest(false);
  if (learning && cards_[*learning].due <= games_)
    last_ = learning;
  else if (cards_.size() < words_)
    last_ = unseen_word(dealer);
  else
    last_ = earliest(true).value_or(learning.value_or(last_.value_or(0)));
  return *last_;
}

std::size_t Practice::known() const {
  return count_with(cards_, [](const auto& card) { return card.value.wins_needed == 0; });
}

// The word that is due first, of the known words or else of those being learnt. It is never the
// word that was just played.
std::optional<std::size_t> Practice::earliest(bool known) const {
  const NumberTable<std::size_t, Card>::Item* best = nullptr;
  for (const auto& card : cards_) {
    if (card.key == last_ || (card.value.wins_needed == 0) != known) continue;
    if (best == nullptr || card.value.due < best->value.due) best = &card;
  }
  return best != nullptr ? std::optional(best->key) : std::nullopt;
}

std::size_t Practice::unseen_word(Dealer& dealer) const {
  const bool has_choice = words_ - cards_.size() > 1;
  std::size_t word = dealer.deal();
  while (cards_.lookup(word) != nullptr || (has_choice && word == last_)) word = dealer.deal();
  return word;
}

}  // namespace hangman
