// Lines in a form that compresses well if they are sorted: each is without the start that it shares
// with the line before. "cat", "cats", "cow" become "0cat", "3s", "1ow".
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace hangman {

// Both give lines that each end in a newline.
std::string front_coded(std::span<const std::string> lines);
std::string front_decoded(std::string_view coded);

}  // namespace hangman
