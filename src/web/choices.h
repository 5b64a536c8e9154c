// What the player of a page may choose. The page's maker sets the first choices.
#pragma once

#include <optional>
#include <string>

#include "session/settings.h"
#include "text/json.h"
#include "view/picture.h"

namespace hangman {

struct Choices {
  std::string list;
  RuleSet rules = RuleSet::classic;
  Mode mode = Mode::normal;
  std::optional<Difficulty> difficulty;
  Theme theme = Theme::gallows;
};

// No difficulty is written "any". Reading throws an Error for a name that it does not know.
Json json_of(const Choices& choices);
Choices choices_of(const Json& fields);

// A member that should be text; empty if it is not.
std::string text_of(const Json& fields, std::string_view name);

}  // namespace hangman
