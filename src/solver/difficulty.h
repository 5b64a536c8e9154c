// A list in three parts: by how familiar its words are if it says so, else by how hard to guess.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "lists/lexicon.h"

namespace hangman {

enum class Difficulty { easy, normal, hard };
constexpr std::array<std::string_view, 3> names_of(Difficulty /*unused*/) {
  return {"easy", "normal", "hard"};
}

// The indices for which `is_wanted` holds, ascending.
std::vector<std::size_t> words_where(const Lexicon& lexicon, auto is_wanted) {
  std::vector<std::size_t> words;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    if (is_wanted(i)) words.push_back(i);
  return words;
}

// Those with the highest commonness: all of them, in a user's own list.
std::vector<std::size_t> commonest_words(const Lexicon& lexicon);

// The indices of that part, ascending. The parts of a tiny list overlap, so that none is empty.
std::vector<std::size_t> words_of(const Lexicon& lexicon, Difficulty difficulty);

}  // namespace hangman
