// The members of Choices, described as data. The command line, the menu, the page's options and the
// maker are all built from this one table, and so offer the same things in the same words.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "session/choices.h"

namespace hangman {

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

std::span<const Field> player_fields();  // In the order of the menu.
std::span<const Field> setter_fields();  // For whoever starts the game or makes the page.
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

// The defaults, overruled by those. Throws an Error for a value that its field cannot have.
Choices choices_with(const SomeChoices& some);

// To and from a JSON object. Reading passes over whatever is not a field with a text.
std::string choices_json(const SomeChoices& some);
SomeChoices choices_in_json(std::string_view text);

}  // namespace hangman
