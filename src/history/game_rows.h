// Games of homework as short lines of cells between tabs, for a pasted result and for the page's
// storage. A line leaves out its last cells for as long as they are those of the line before.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "history/record.h"

namespace hangman {

using GameRow = std::vector<std::string>;
constexpr std::size_t cells_of_a_game = 15;
constexpr std::size_t guesses_cell = 3;  // The only one that is not tidy text.

// A game's cells, the most changeable first. `time` is when the game before it started, since the
// difference is shorter to write, and is moved on to this one.
GameRow row_of(const Record& game, std::int64_t& time);
std::string line_of(const GameRow& row, const GameRow& before);

// These read the same back, and throw an Error for what they could not have written. The game has
// no player, misses or outcome yet.
void read_line_into(GameRow& row, std::string_view line);
Record game_in_row(std::span<const std::string> row, std::int64_t& time);
int count_in_cell(const std::string& cell);

}  // namespace hangman
