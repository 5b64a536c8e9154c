// What the packs in a page can tell of a teacher's words: their language, pictures and clues.
#pragma once

#include <string>

#include "classroom/maker/saved_list.h"

namespace hangman {

// By the packs that hold the words, else by their letters. Empty if neither tells.
std::string likeliest_language(const SavedList& list, const PageData& packs);

// Gives a picture to each row that has none, if there is one for its word. Says what came of it.
Message add_pictures(SavedList& list, const PageData& packs);

// The same for clues, which the packs have for English words.
bool can_add_clues(const SavedList& list);
Message add_clues(SavedList& list, const PageData& packs);

}  // namespace hangman
