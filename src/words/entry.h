// One entry of a word list, as a reader finds it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hangman {

struct Entry {
  std::string_view word;  // As the list spells it.
  std::string_view clue;
  std::string_view category;
  std::uint8_t commonness = 1;  // A weight from 1 to 255, relative to the list's other words.
  // With N here, the word is used about 2^N times in a million words. It is 0 for a rarer word, and
  // throughout every list but the `dictionary` pack.
  std::uint8_t frequency = 0;
};

std::uint8_t commonness_in(std::string_view cell);  // 1 unless the cell is a number.

// Packs and pages keep an entry as one line: its word, clue, commonness and any frequency, between
// tabs.
std::string entry_line(const Entry& entry);  // Without the newline.
Entry take_entry(std::string_view& lines);

}  // namespace hangman
