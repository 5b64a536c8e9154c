// Lining text up in a terminal's columns, where characters may be wide or take no room at all.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

using Lines = std::vector<std::string>;

int width_of(std::string_view text);

// Breaks between words, and within one only if it is longer than a line.
Lines wrapped(std::string_view text, int width);

// Rows of cells, padded to line up. `alignment` has an 'l' or an 'r' for each column.
Lines lined_up(const std::vector<Lines>& rows, std::string_view alignment);

}  // namespace hangman
