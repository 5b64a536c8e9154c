// All that can be chosen about a game, and a table that describes each choice. The command line,
// the menu, the page's options and the maker are built from that table, and so offer the same
// things in the same words.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "history/record.h"
#include "solver/difficulty.h"
#include "solver/strategy.h"
#include "text/message.h"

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
  const ModeTraits& traits() const { return traits_of(mode); }
  bool allows_hints() const { return hints && traits().allows_hints; }
  bool is_test() const { return spell_first && traits().is_marked; }
  bool uses_seed() const { return seed && traits().why_no_seed.empty(); }

  bool operator==(const Choices&) const = default;
};

// The `list_id` of the games that are played on those words with those choices.
std::string list_id_of(const Lexicon& words, const Choices& choices);

// Why the choices cannot go together; empty if they can.
Message clash(const Choices& choices);

// One value that a field can have, as "snowman" is for the theme. The name is what is stored and
// typed. The other texts are shown to the player, and so are translated.
struct FieldValue {
  std::string_view name;
  std::string_view label;
  std::string_view tag;  // The label among others, as in "animals, evil, easy".
  std::string_view note;
};

// One member of Choices, with functions that get and set it as text.
struct Field {
  // The values of a `list`, a `language` and an `interface` depend on what the program carries.
  enum class Kind { one_of, list, language, interface, number, flag, text };
  friend constexpr std::array<std::string_view, 7> names_of(Kind /*unused*/) {
    return {"one_of", "list", "language", "interface", "number", "flag", "text"};
  }

  std::string_view name;
  std::string_view label;
  Kind kind;
  std::string (*get)(const Choices&);
  void (*set)(Choices&, std::string_view);  // Throws an Error for a value that it cannot have.
  std::span<const FieldValue> values;       // Only for the kind `one_of`.
};

std::span<const Field> all_fields();
std::span<const Field> player_fields();  // In the order of the menu.
const Field& field_named(std::string_view name);

// The value's entry in a `one_of` field.
const FieldValue& value_of(std::string_view field, std::string_view name);

// Some of the choices, as text: what a command line gives, or a player is remembered to have
// chosen. A flag is "yes" or "no", and a number that is not set is "".
struct Chosen {
  std::string field;
  std::string value;
};
using SomeChoices = std::vector<Chosen>;

bool has_field(const SomeChoices& some, std::string_view field);
void set_field(SomeChoices& some, std::string_view field, std::string_view value);

// Accents count in spelling, unless whoever sets the game has said otherwise.
void settle_accents(SomeChoices& some);

// The defaults, overruled by those. Throws an Error for a value that its field cannot have.
Choices choices_with(const SomeChoices& some);

// To and from a JSON object. Reading passes over whatever is not a field with a text.
std::string choices_json(const SomeChoices& some);
SomeChoices choices_in_json(std::string_view text);

}  // namespace hangman
