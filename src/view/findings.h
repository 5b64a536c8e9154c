// How a list was read, for `words check` and for the page.
#pragma once

#include "text/json.h"
#include "view/columns.h"
#include "words/word_list.h"

namespace hangman {

// The reader's own, and one for a list that needs too many keys.
Lines warnings_of(const WordList& list);

Lines findings_lines(const WordList& list);
Json findings_json(const WordList& list);

}  // namespace hangman
