// A record as text, and back: as JSON, and as a short line of cells. Reading throws an Error for
// what could not have been written.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "history/record.h"
#include "text/json.h"

namespace hangman {

// As `hangman history --json` has it. Programs rely on these fields: see docs/history.md.
Json json_of(const Record& record);
Record record_of(const Json& game);

// The players' names in that member, which may be missing.
std::vector<std::string> names_member(const Json& object, const char* name);

// As a browser's storage has it, with the fields that are never exported.
Json stored_json_of(const Record& game);
Record stored_game_in(const Json& fields);

// A game of homework as cells, for a pasted result and for a bundle. The cells that change most
// come first, since a line leaves out its last cells if they are those of the line before.
using GameRow = std::vector<std::string>;
constexpr std::size_t cells_of_a_game = 15;
constexpr std::size_t guesses_cell = 3;  // The only one that is not tidy text.

// A row has the seconds since the game before it, which are shorter to write than a time. `time` is
// when that game started, and is moved on to this one.
GameRow row_of(const Record& game, std::int64_t& time);
std::string line_of(const GameRow& row, const GameRow& before);

// These read the same back. The game has no player, misses or outcome yet.
void read_line_into(GameRow& row, std::string_view line);
Record game_in_row(std::span<const std::string> row, std::int64_t& time);

// The games of a bundle, a line each and whole.
std::string bundle_lines(std::span<const Record> games);
std::vector<Record> games_in_bundle(std::string_view lines);

}  // namespace hangman
