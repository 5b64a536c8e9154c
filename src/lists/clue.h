// What a player is shown of a clue: its words, which must not give the answer away, and its
// picture.
#pragma once

#include <string>
#include <string_view>

#include "text/alphabet.h"

namespace hangman {

// The clue with "___" for the answer, for each main word of it, and for their forms and stems.
// A clue that would be nothing but blanks is left whole: it is a translation, such as "tomato" for
// TOMATE, or the very form that is being asked about, such as "mouse" for MICE.
std::string masked(std::string_view clue, std::string_view answer, const Alphabet& alphabet);

// Whether the clue is just one or a few emoji.
bool is_picture(std::string_view clue);

// A clue may also start with a picture, and go on in words after a space. These give the two parts.
std::string_view picture_in(std::string_view clue);
std::string_view without_picture(std::string_view clue);

}  // namespace hangman
