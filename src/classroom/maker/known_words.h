// What the packs in a page can tell of a teacher's words: their language, pictures and clues.
#pragma once

#include <string>

#include "classroom/maker/draft.h"

namespace hangman {

// By the packs that hold the words, else by their letters. Empty if neither tells.
std::string likeliest_language(const Draft& draft, const PageData& packs);

// Gives a picture to each row that has none, if there is one for its word. Says what came of it.
Message add_pictures(Draft& draft, const PageData& packs);

// The same for clues, which the packs have for English words.
bool can_add_clues(const Draft& draft);
Message add_clues(Draft& draft, const PageData& packs);

}  // namespace hangman
