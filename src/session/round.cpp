#include "session/round.h"

#include <algorithm>

#include "history/spell_first.h"
#include "history/statistics.h"
#include "session/dealer.h"

namespace hangman {

std::vector<std::size_t> words_to_set(const Lexicon& lexicon, std::size_t count,
                                      std::optional<std::uint64_t> seed) {
  Dealer dealer(lexicon.size(), seed.value_or(hash_text(lexicon.fingerprint())));
  dealer.deal_commonest_first(lexicon);
  std::vector<std::size_t> words(std::min(count, lexicon.size()));
  for (std::size_t& word : words) word = dealer.deal();
  return words;
}

void Round::add(Record game, bool is_extra) {
  if (is_extra) ++size_;
  words_.insert(game.word);
  games_.push_back(std::move(game));
}

int Round::points() const {
  int sum = 0;
  for (const Record& game : games_) sum += hangman::points(summary_of(game));
  return sum;
}

std::size_t Round::right() const {
  return std::count_if(games_.begin(), games_.end(),
                       [](const Record& game) { return is_right(summary_of(game)); });
}

}  // namespace hangman
