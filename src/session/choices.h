// All that can be chosen about a game. app/fields.h describes each member to the front ends.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "history/record.h"
#include "messages/message.h"
#include "solver/difficulty.h"
#include "solver/strategy.h"

namespace hangman {

enum class Theme { gallows, snowman, flower };
constexpr std::array<std::string_view, 3> names_of(Theme /*unused*/) {
  return {"gallows", "snowman", "flower"};
}

struct Choices {
  std::string player;

  // The player's own.
  std::string list;
  std::string language;  // Of a list that comes in many, as the pictures do.
  std::optional<Difficulty> difficulty;
  RuleSet rule_set = RuleSet::classic;
  Theme theme = Theme::gallows;
  Mode mode = Mode::normal;
  std::string interface;  // Empty to follow the browser or the locale.

  // For whoever starts the game or makes the page.
  std::optional<int> lives;
  std::optional<int> games;  // For homework and teams, the number of words.
  std::string teams;         // Their names, with commas between them.
  bool spell_first = false;
  bool clues = true;
  bool hints = true;
  bool strict_accents = false;
  bool dictation = false;
  std::optional<std::uint64_t> seed;
  Strategy strategy = Strategy::quick;

  Rules rules() const { return lives ? Rules(rule_set, *lives) : Rules(rule_set); }
  const WayToPlay& way() const { return way_of(mode); }
  bool allows_hints() const { return hints && way().allows_hints; }
  bool uses_seed() const { return seed && way().why_no_seed.empty(); }

  bool operator==(const Choices&) const = default;
};

// The `list_id` of the games that are played on those words with those choices.
std::string list_id_of(const Lexicon& words, const Choices& choices);

// Why the choices cannot go together; empty if they can.
Message clash(const Choices& choices);

}  // namespace hangman
