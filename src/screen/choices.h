// What the menu can change, and remembering it for each player.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "history/safe_store.h"

namespace hangman {

// By the names that the command line uses. An empty one has not been chosen.
struct Choices {
  std::string player;
  std::string list;
  std::string difficulty;  // "any" is the whole list.
  std::string rules;
  std::string theme;
  std::string mode;

  bool operator==(const Choices&) const = default;
};

struct Setting {
  std::string_view name;  // As stored.
  std::string_view label;
  std::string Choices::*field;
};
constexpr std::array<Setting, 5> menu_settings = {
    {{"list", "Pack", &Choices::list},
     {"difficulty", "Difficulty", &Choices::difficulty},
     {"rules", "Rules", &Choices::rules},
     {"theme", "Theme", &Choices::theme},
     {"mode", "Way to play", &Choices::mode}}};

// The values that a setting can have, its default first.
std::vector<std::string> values_of(const Setting& setting);

// Fills each gap with the default.
Choices with_defaults(Choices given);

// Fills each gap with what the player last chose in the menu, or else with the default.
Choices with_remembered(Choices given, SafeStore& store);

// Also makes a new player known.
void remember(SafeStore& store, const Choices& choices, std::string Choices::*changed);

}  // namespace hangman
