// Where the lists come from: the packs and a file in a terminal, and what it carries in a page.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/history.h"
#include "app/packs.h"
#include "session/session.h"

namespace hangman {

struct ListOnOffer {
  std::string name;
  std::string title;
  std::vector<std::string> languages;  // If it comes in several.
};

class Library {
 public:
  virtual ~Library() = default;

  // The first is played unless another is chosen.
  virtual std::vector<ListOnOffer> lists() = 0;

  // The whole of the chosen list. Throws an Error if it cannot be read.
  virtual ListInPlay load(const Choices& choices) = 0;

  // What the solver knows of a language, if there is anything here: the broad English dictionary,
  // or another language's picture words.
  virtual std::optional<Lexicon> words_of(const std::string& language) = 0;
};

// A built-in list by its translated name, and any other by its title or its name.
std::string label_of(const ListOnOffer& list);

// The part of a list that is played with those choices.
Lexicon narrowed(Lexicon lexicon, const Choices& choices);

// The first few of the words that have neither a clue nor a picture. Empty if all have one.
std::string words_without_clues(const Lexicon& lexicon);

// Throws an Error if a word is to be spelt first, and there is nothing to spell it from.
void check_spellable(const Lexicon& lexicon, const Choices& choices);

// The words that somebody has played and not won, or has misspelt. Throws an Error if there are
// none.
Lexicon missed_part(const Lexicon& lexicon, const History& history);

}  // namespace hangman
