// The games on offer, as cards to choose from: today's word, other ways to play, and the topics.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/app.h"
#include "views/table.h"

namespace hangman {

struct Card {
  struct Progress {
    std::size_t won = 0;
    std::size_t words = 0;
    std::string line;
    std::string stars;
    std::string best;
  };

  std::string_view picture;
  std::string label;
  std::string note;
  std::string_view mode;
  std::string list;                  // Empty if the card leaves the list as it is.
  std::optional<Progress> progress;  // For a topic.
};

struct AllCards {
  std::vector<Card> ways;
  std::vector<Card> word_lists;
  std::vector<Card> picture_lists;
  std::vector<Offer> picture_language;
  bool pictures_come_first = false;
};

AllCards all_cards(const App& app);

// All that the player chooses in some other way than by a card.
std::vector<Offer> offers_without_cards(const App& app);

// Empty if the pack's words and clues are both in the interface's language.
std::string languages_line(const Pack& pack);

// "★★☆", "12 of 60 won" and "Best round: 380 points".
std::string stars_text(int points);
std::string words_won_line(const Topic& topic);
std::string best_line(const Topic& topic);

// The same progress, for a terminal.
Table topics_table(const App& app);

}  // namespace hangman
