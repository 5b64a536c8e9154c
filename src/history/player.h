#pragma once

#include <string>
#include <string_view>

namespace hangman {

// The name, tidied. Throws a UsageError if it is empty or longer than 64 characters.
std::string player_name(std::string_view typed);

}  // namespace hangman
