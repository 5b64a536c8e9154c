// Records and statistics as JSON and CSV. Programs rely on these fields: see docs/history.md.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "history/class_notes.h"
#include "history/classes.h"
#include "history/record_formats.h"
#include "history/senders.h"
#include "history/statistics.h"
#include "text/json.h"

namespace hangman {

constexpr int export_format = 1;

Json json_of(const Statistics& statistics, std::string_view today);
Json json_of(const MissedWord& word);

// The file in which one device's games at one homework came.
struct SentIn {
  std::string homework;  // Its key.
  std::string player_id;
  std::string file;
};

// What a file may hold after its games.
struct ClassNotes {
  Classes classes;
  std::vector<Sender> senders;
  std::vector<SentIn> files;
  std::vector<Rulings> rulings;
  Decisions decisions;
  std::vector<HomeworkWords> clues;
  std::vector<std::string> lists;  // These two are texts of JSON.
  std::vector<std::string> made_games;
  std::vector<std::string> damage;  // Sentences that say what is missing from the file.
};

std::string history_json(std::span<const Record> games, const ClassNotes& notes = {});

// A teacher's record: every game, all that has been settled about them, and the teacher's lists.
std::string record_json(History& history);

// The part of that record which is about one class.
std::string class_record_json(History& history, const std::string& class_name);

std::string history_csv(std::span<const Record> games);

// Quoted if need be, and never a formula.
std::string csv_cell(std::string_view text);

}  // namespace hangman
