// A board as the solver thinks of it, and the usual way to play one: the commonest letter.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "solver/words_of_length.h"

namespace hangman {

struct Position {
  const WordsOfLength* list = nullptr;
  WordIds words;         // Those that still fit.
  std::u32string tried;  // Hits and misses.
  int lives = 0;
};

// The position once the key has had that family's answer.
Position after(const Position& position, char32_t key, WordFamily family);

// Each word counts by its weight, which is 1 throughout most lists.
std::size_t weight_of(const Position& position);

// Every miss rules out a word, so a few words run out before the lives do.
bool is_safe(const Position& position);

struct LetterCount {
  char32_t key = 0;
  std::uint32_t key_index = 0;  // As in a LetterAnswer.
  std::size_t hits = 0;         // The weight of the words that hold it.
};

// The letters not yet tried that some word holds, commonest first and then by key.
std::vector<LetterCount> count_letters(const Position& position);

// For each word of the position, the misses that always guessing the commonest letter makes on it,
// given lives enough.
struct WordMisses {
  std::uint32_t word = 0;
  int misses = 0;
};
std::vector<WordMisses> greedy_misses(const Position& position);

}  // namespace hangman
