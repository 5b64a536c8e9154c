#include "lists/block_list.h"

#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {

BlockList::BlockList(std::string_view own, std::string_view english) {
  for (const std::string_view line : split(english, '\n')) blocked_[folded(line)] = false;
  for (const std::string_view line : split(own, '\n')) blocked_[folded(line)] = true;
}

bool BlockList::blocks(std::string_view word, std::string_view clue) const {
  const auto blocks_word = [&](std::string_view part) {
    const bool* in_words = blocked_.lookup(folded(part));
    return in_words != nullptr && *in_words;
  };
  const auto blocks_clue = [&](std::string_view part) {
    return blocked_.lookup(folded(part)) != nullptr;
  };
  return any(words_in(word), blocks_word) || any(words_in(clue), blocks_clue);
}

}  // namespace hangman
