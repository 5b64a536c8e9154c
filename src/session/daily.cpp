#include "session/daily.h"

#include "session/dealer.h"
#include "text/dates.h"
#include "text/hashing.h"

namespace hangman {

std::size_t daily_word(const Lexicon& lexicon, std::string_view day) {
  const std::vector<std::size_t> words = commonest_words(lexicon);
  Dealer dealer(words.size(), hash_text(lexicon.fingerprint()));
  const auto days = static_cast<std::size_t>(parse_day(day).value_or(0));
  for (std::size_t passed = 0; passed < days % words.size(); ++passed) dealer.deal();
  return words[dealer.deal()];
}

}  // namespace hangman
