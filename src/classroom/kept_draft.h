// A draft in the browser's storage. docs/storage.md describes the keys.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/draft.h"
#include "history/tabs.h"

namespace hangman {

constexpr const char* draft_key = "draft";
constexpr std::size_t max_kept_draft_bytes = 1'000'000;  // It must not crowd out the games.

std::string draft_json(const Draft& draft);
Draft draft_in(std::string_view json);  // An empty one, if the text is not a draft.

// Version 1.1 kept a draft for each page, as a text to be read again.
struct EarlierDraft {
  std::string key;
  Draft draft;
};
std::vector<EarlierDraft> earlier_drafts(Tabs& tabs);  // Those that have any words.

}  // namespace hangman
