// Every game that a teacher has made in this browser, to open, correct or copy later.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/maker/draft.h"
#include "history/class_notes.h"

namespace hangman {

// A draft in the browser's storage. docs/storage.md describes the keys.

inline const std::string draft_key = setting_prefix + "draft";
constexpr std::size_t max_kept_draft_bytes = 1'000'000;  // It must not crowd out the games.

std::string draft_json(const Draft& draft);
Draft draft_in(const Json& kept);  // Throws if it is not a draft.

// Version 1.1 kept a draft for each page, as a text to be read again.
struct EarlierDraft {
  std::string key;
  Draft draft;
};
std::vector<EarlierDraft> earlier_drafts(History& history);  // Those that have any words.

struct SavedGame {
  std::string key;
  std::string made;  // When it was last made, as "2026-12-25T09:30:00Z".
  Draft draft;
};

// The latest first.
std::vector<SavedGame> saved_games(History& history);

// A correction takes the place of the game that it corrects: one with the same title and purpose,
// and nearly the same words. So a teacher who calls every week's list "Spelling" loses none of
// them. A game with no title replaces only one with the very same words.
void save_game(History& history, const Draft& draft, const std::string& now);

// The title for a copy: "Week 4" after "Week 3", and "Animals 2" after "Animals".
std::string next_title(const std::string& title);

}  // namespace hangman
