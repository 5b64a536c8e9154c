// The game the other way round: the player thinks of a word, and the solver guesses.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "play/choices.h"
#include "solver/solver.h"

namespace hangman {

// What the solver asks of the player.
struct Question {
  enum class Kind {
    shape,   // How many letters?
    places,  // Where is this letter?
    word,    // It gives up: what was the word?
  };

  Kind kind = Kind::shape;
  char32_t letter = 0;
  bool has_left_list = false;  // This is the first guess for which no listed word fits.
};

class ReverseGame {
 public:
  // The words must outlive the game.
  ReverseGame(const Lexicon& words, const Choices& choices);

  // Until the game is over, these two take turns. A long search calls `keep_going` now and then.
  // An answer that cannot be throws a UsageError, and changes nothing.
  Question ask(std::function<bool()> keep_going = {});
  void answer(std::string_view text);

  // Takes back the last answer. False if there is none.
  bool undo();

  // There is no board until the player has given the word's shape.
  const Board* board() const { return boards_.empty() ? nullptr : &boards_.back(); }
  Drawing drawing() const { return {rules_, rules_.lives() - boards_.back().lives}; }

  bool is_found() const;
  bool is_listed() const;  // Whether the list has what was found, or each word of it.
  bool is_over() const { return is_found() || contradiction_.has_value(); }

  // If the game is over and the word was not found: how the word that the player then named goes
  // against their answers. Empty if they have won fairly.
  const Message& contradiction() const { return contradiction_.value(); }

 private:
  Solver solver_;
  Rules rules_;
  std::vector<Board> boards_;  // After each answer, so that any number can be taken back.
  Question question_;
  bool by_spelling_ = false;
  std::optional<Message> contradiction_;
};

}  // namespace hangman
