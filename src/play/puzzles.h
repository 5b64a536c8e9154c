// The solver on English words that no game here has dealt: a board from another game, or a word
// that the player thinks of.
#pragma once

#include <optional>
#include <string_view>

#include "play/library.h"
#include "play/reverse_game.h"

namespace hangman {

// The dictionary is read when it is first needed. If the library has none, that throws an Error.
class Puzzles {
 public:
  // The library must outlive the puzzles.
  explicit Puzzles(Library& library) : library_(library) {}

  Solver& solver(const Choices& choices);
  Board board(std::string_view pattern, std::string_view wrong, const Choices& choices);

  void start_reverse_game(const Choices& choices) { reverse_game_.emplace(words(), choices); }
  ReverseGame& reverse_game() { return reverse_game_.value(); }

 private:
  const Lexicon& words();

  Library& library_;
  std::optional<Lexicon> words_;
  std::optional<Solver> solver_;
  std::optional<ReverseGame> reverse_game_;
};

}  // namespace hangman
