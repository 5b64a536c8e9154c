// Records and statistics as JSON and CSV. Programs rely on these fields: see docs/history.md.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "history/class_notes.h"
#include "history/record_formats.h"
#include "history/senders.h"
#include "history/statistics.h"
#include "text/json.h"

namespace hangman {

constexpr int export_format = 1;

Json json_of(const Statistics& statistics, std::string_view today);
Json json_of(const MissedWord& word);

// What a file may hold after its games.
struct ClassNotes {
  std::vector<std::string> class_list;
  std::vector<Sender> senders;
  std::vector<HomeworkWords> clues;
  std::vector<ListNote> lists;
  std::vector<ListNote> made_games;
  std::vector<std::string> damage;  // Sentences that say what is missing from the file.
};

std::string history_json(std::span<const Record> games, const ClassNotes& notes = {});

// A teacher's record: every game, and all that has been settled about the class.
std::string record_json(History& history);

std::string history_csv(std::span<const Record> games);

// Quoted if need be, and never a formula.
std::string csv_cell(std::string_view text);

}  // namespace hangman
