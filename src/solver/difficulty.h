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

// The indices of that part, ascending. The parts of a tiny list overlap, so that none is empty.
std::vector<std::size_t> words_of(const Lexicon& lexicon, Difficulty difficulty);

}  // namespace hangman
