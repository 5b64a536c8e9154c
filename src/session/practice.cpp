#include "session/practice.h"

#include "history/spell_first.h"

namespace hangman {

void Practice::note(std::size_t word, const Summary& game) {
  Card& card = cards_[word];
  if (!is_right(game) || game.hints > 0)
    card.wins_needed = gaps.size();
  else if (card.wins_needed > 0)
    --card.wins_needed;
  card.due = ++games_ + (card.wins_needed > 0 ? gaps[gaps.size() - card.wins_needed] : 0);
  last_ = word;
}

std::size_t Practice::deal() {
  const std::optional<std::size_t> learning = earliest(false);
  if (learning && cards_[*learning].due <= games_)
    last_ = learning;
  else if (cards_.size() < words_)
    last_ = unseen_word();
  else
    last_ = earliest(true).value_or(learning.value_or(last_.value_or(0)));
  return *last_;
}

std::size_t Practice::known() const {
  std::size_t count = 0;
  for (const auto& card : cards_) count += card.value.wins_needed == 0 ? 1 : 0;
  return count;
}

// Among the known words or among the others, and never the last word.
std::optional<std::size_t> Practice::earliest(bool known) const {
  const NumberTable<std::size_t, Card>::Item* best = nullptr;
  for (const auto& card : cards_) {
    if (card.key == last_ || (card.value.wins_needed == 0) != known) continue;
    if (best == nullptr || card.value.due < best->value.due) best = &card;
  }
  return best != nullptr ? std::optional(best->key) : std::nullopt;
}

std::size_t Practice::unseen_word() {
  const bool has_choice = words_ - cards_.size() > 1;
  std::size_t word = random_.below(words_);
  while (cards_.lookup(word) != nullptr || (has_choice && word == last_))
    word = random_.below(words_);
  return word;
}

}  // namespace hangman
