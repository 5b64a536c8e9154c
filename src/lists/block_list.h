// The words that --family-safe keeps out.
#pragma once

#include <string>
#include <string_view>

#include "algorithms/hash_table.h"

namespace hangman {

class BlockList {
 public:
  // Each list has a word on each line. The language's own applies to words and clues. The English
  // one applies only to clues, which are often English meanings.
  BlockList(std::string_view own, std::string_view english);

  // Only whole words count, so that a harmless word is not blocked for what it happens to contain.
  bool blocks(std::string_view word, std::string_view clue) const;

 private:
  HashTable<std::string, bool> blocked_;  // True if it is blocked in a word as well as in a clue.
};

}  // namespace hangman
