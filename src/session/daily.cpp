#include "session/daily.h"

#include "algorithms/hash.h"
#include "session/dealer.h"
#include "text/dates.h"

namespace hangman {

std::size_t daily_word(const Lexicon& lexicon, std::string_view day) {
  Dealer dealer(lexicon.size(), hash_text(lexicon.fingerprint()));
  const auto days = static_cast<std::size_t>(parse_day(day).value_or(0));
  for (std::size_t passed = 0; passed < days % lexicon.size(); ++passed) dealer.deal();
  return dealer.deal();
}

}  // namespace hangman
