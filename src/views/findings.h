// How a list was read, for `words check` and for the page.
#pragma once

#include "lists/word_list.h"
#include "text/json.h"
#include "views/table.h"

namespace hangman {

// The reader's warnings, and one for a list that needs too many keys.
std::vector<Message> warnings_of(const WordList& list);

Lines findings_lines(const WordList& list);

// In English, whatever the interface's language.
Json findings_json(const WordList& list);

}  // namespace hangman
