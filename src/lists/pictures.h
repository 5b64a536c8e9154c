// Picture words: everyday things in many languages, each with an emoji as its clue.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lists/lexicon.h"

namespace hangman {

constexpr std::string_view pictures_pack = "pictures";

// `table` is data/pictures/words.tsv: a picture, its category, then a column for each language.
std::vector<std::string> picture_languages(std::string_view table);

// One language's words as the text of a pack, or nothing if the table lacks the language.
// A region that has no words of its own gets its language's: pt-BR gets pt.
std::string picture_pack_text(std::string_view table, std::string_view language);

// The table's first two columns, which a page carries once for all languages.
std::string picture_categories(std::string_view table);
Lexicon pictures_of_category(const Lexicon& pictures, std::string_view categories,
                             std::string_view category);

}  // namespace hangman
