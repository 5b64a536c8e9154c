// A clue must not give its answer away.
#pragma once

#include <string>
#include <string_view>

#include "text/alphabet.h"

namespace hangman {

// The clue with "___" for the answer, for each main word of it, and for their inflections.
std::string masked(std::string_view clue, std::string_view answer, const Alphabet& alphabet);

}  // namespace hangman
