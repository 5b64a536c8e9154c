// Records and statistics as JSON and CSV. Programs rely on these fields: see docs/history.md.
#pragma once

#include <span>
#include <string>

#include "history/statistics.h"
#include "text/json.h"

namespace hangman {

constexpr int export_format = 1;

Json json_of(const Record& record);
Json json_of(const Statistics& statistics);
Json json_of(const MissedWord& word);

std::string history_json(std::span<const Record> games);
std::string history_csv(std::span<const Record> games);

// Quoted if need be, and never a formula.
std::string csv_cell(std::string_view text);

}  // namespace hangman
