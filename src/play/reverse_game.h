// The game the other way round: the player thinks of a word, and the solver guesses.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "solver/solver.h"
#include "text/message.h"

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
  // The solver must outlive the game.
  ReverseGame(Solver& solver, Rules rules) : solver_(solver), rules_(rules) {}

  // A long search calls `keep_going` now and then.
  Question ask(const KeepGoing& keep_going = {});

  // `letter` is that of the question, so earlier answers can be given again without a search. An
  // answer that cannot be throws a UsageError, and changes nothing.
  void answer(char32_t letter, std::string_view text);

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
  Solver& solver_;
  Rules rules_;
  std::vector<Board> boards_;  // After each answer, so that any number can be taken back.
  bool by_spelling_ = false;
  std::optional<Message> contradiction_;
};

}  // namespace hangman
