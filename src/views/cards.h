// The games on offer, as cards to choose from: today's word, the other ways to play, and the
// topics.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/app.h"
#include "views/table.h"

namespace hangman {

struct Card {
  std::string_view picture;
  std::string label;
  std::string note;
  SomeChoices choices;  // What choosing it chooses.
  std::optional<Topic> topic;
};

std::vector<Card> way_cards(const App& app);
std::vector<Card> list_cards(const App& app);

// All that the player can choose in some other way than by a card.
std::vector<Offer> offers_without_cards(const App& app);

// An offer as plain data, for a form in the page.
struct OfferView {
  std::string_view name;
  Field::Kind kind = Field::Kind::text;
  std::string label;
  std::string value;
  bool is_on = false;  // For a flag.
  std::vector<Offer::Value> values;
  bool fixed = false;
};

std::vector<OfferView> offer_views(const std::vector<Offer>& offers);

// Empty if the pack's words and clues are both in the interface's language.
std::string languages_line(const Pack& pack);

// "★★☆", "12 of 60 won" and "Best round: 380 points".
std::string stars_text(int points);
std::string words_won_line(const Topic& topic);
std::string best_line(const Topic& topic);

// The same progress, for a terminal.
Table topics_table(const App& app);

}  // namespace hangman
