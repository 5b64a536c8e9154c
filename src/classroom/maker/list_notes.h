// The teacher's lists in the history, where each is a note. docs/storage.md describes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/maker/saved_list.h"
#include "history/history.h"

namespace hangman {

std::string list_json(const SavedList& list);

// Nothing if it is not there, or is damaged.
std::optional<SavedList> saved_list(History& history, const std::string& id);

// The one that was changed last comes first. Any drafts and made games of versions 1.1 and 1.2
// become lists before that.
std::vector<SavedList> saved_lists(History& history);

}  // namespace hangman
