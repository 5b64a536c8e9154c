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

// A form in which names that differ only in letter case or their kind of apostrophe are equal. The
// second leaves out the spaces too.
std::string name_key(std::string_view name);
std::string loose_name_key(std::string_view name);

// A second pupil called Sam is "Sam (2)", and one in another class "Sam (4B)".
std::string with_suffix(std::string_view name, std::string_view in_brackets);
std::string with_number(std::string_view name, int number);
std::string_view without_number(std::string_view name);

}  // namespace hangman
