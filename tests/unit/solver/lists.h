// Lists and games for the solver's tests.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "board/game.h"
#include "solver/solver.h"
#include "support/lexicons.h"
#include "text/hashing.h"
#include "text/utf8.h"

namespace hangman {

// Up to `count` words of `length` letters, from the `letters` characters that start at `first`.
inline Lexicon random_lexicon(std::uint64_t seed, int count, int length, int letters,
                              char32_t first = U'A') {
  Random random(seed);
  std::vector<std::string> words(count);
  for (std::string& word : words)
    for (int i = 0; i < length; ++i)
      append(word, first + static_cast<char32_t>(random.below(letters)));
  return lexicon_of(words);
}

inline Lexicon weighted_lexicon(const std::vector<std::pair<std::string, int>>& words) {
  LexiconBuilder builder("en");
  Spelled spelled;
  for (const auto& [word, commonness] : words) {
    builder.alphabet().spell(word, spelled);
    builder.add(spelled, {.word = word, .commonness = static_cast<std::uint8_t>(commonness)});
  }
  return std::move(builder).finish();
}

// From lines as a pack or a page holds them.
inline Lexicon lexicon_in(std::string_view lines) {
  LexiconBuilder builder("en");
  Spelled spelled;
  while (!lines.empty()) {
    const Entry entry = take_entry(lines);
    builder.alphabet().spell(entry.word, spelled);
    builder.add(spelled, entry);
  }
  return std::move(builder).finish();
}

inline Lexicon with_random_weights(const Lexicon& lexicon, std::uint64_t seed) {
  Random random(seed);
  std::vector<std::pair<std::string, int>> words;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    words.emplace_back(lexicon.word(i), random.below(2) == 0 ? 1 : 1 + random.below(255));
  return weighted_lexicon(words);
}

inline Game game_of(const Lexicon& lexicon, std::string_view secret, int lives,
                    std::u32string_view guesses = {}) {
  Game game(Rules(RuleSet::classic, lives), secret, lexicon.alphabet());
  for (const char32_t key : guesses) game.play({key});
  return game;
}

// Follows the solver's advice to the end of a real game.
inline Game advised_game(Solver& solver, std::string_view secret, int lives) {
  Game game = game_of(solver.lexicon(), secret, lives);
  while (!game.over()) {
    const char32_t letter = solver.advise(game.board()).letter;
    if (letter == 0 || game.play({letter}) == Verdict::repeat) break;
  }
  return game;
}

// Each counts by its word's commonness.
inline int games_lost(const Lexicon& lexicon, Strategy strategy, int lives) {
  Solver solver(lexicon, strategy);
  int lost = 0;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    lost += advised_game(solver, lexicon.word(i), lives).outcome() == Outcome::win
                ? 0
                : lexicon.commonness(i);
  return lost;
}

}  // namespace hangman
