// The forms of common English words that no ending explains.
#pragma once

#include <string_view>

namespace hangman {

// Of words in upper case: MOUSE and MICE, or GO and WENT, but also FIREMAN and FIREMEN.
bool are_irregular_forms(std::string_view a, std::string_view b);

}  // namespace hangman
