#pragma once

#include <string>
#include <string_view>

namespace hangman {

constexpr int max_name_length = 64;

// The name, tidied. Throws a UsageError if it is empty or too long.
std::string player_name(std::string_view typed);

// "Martin King" for "King, Martin", as a register or a learning platform may have it. "Martin King,
// Jr." stays as it is.
std::string given_name_first(std::string_view written);

// A second pupil called Sam is "Sam (2)".
std::string with_number(std::string_view name, int number);
std::string_view without_number(std::string_view name);

}  // namespace hangman
