// The forms of common English words that no ending explains.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// In upper case: MOUSE and MICE for either of them, and likewise FIREMAN and FIREMEN.
std::vector<std::string> irregular_forms(std::string_view word);

}  // namespace hangman
