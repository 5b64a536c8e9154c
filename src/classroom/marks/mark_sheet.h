// The marks of a homework or of a term, for a teacher to read or to open in a spreadsheet.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marks/marks.h"
#include "text/json.h"
#include "views/table.h"

namespace hangman {

// A row for each pupil, and after their figures a column for each word.
Table marks_table(const MarkSheet& sheet);

// A row for each pupil, and after their average a column for each homework.
Table term_table(const Term& term);
std::string term_title();

// Where each pupil's work came from. A row that can be parted from the rest of its pupil's work
// has a cell whose value is the sender's key.
Table senders_table(const MarkSheet& sheet, const std::vector<Sender>& senders);

std::string no_marks_line();

// Names that are alike are numbered from the second on.
std::vector<std::string> labels_of(std::span<const PlayedHomework> homeworks);

Json json_of(const MarkSheet& sheet);
Json json_of(const Term& term);

// Their figures are whole. Where the decimal mark is a comma, Excel splits cells at semicolons. The
// first has a row for each pupil of each homework.
std::string marks_csv(std::span<const MarkSheet> sheets, std::string_view decimal_mark = ".");
std::string term_csv(const Term& term, std::string_view decimal_mark);

// The page shows one sheet at a time. A sheet's key is its homework's, or "term" for all of them.
struct SheetView {
  std::string key;
  Table table;
  std::vector<Stranger> misspelt_names;  // Those that are close to a name on the class list.
  std::optional<Table> senders;          // The term has none.
  bool has_missed_words = false;
};

struct MarksView {
  std::vector<Labelled> choices;  // Each sheet, by its key.
  std::optional<SheetView> sheet;
  std::string no_sheets;
  Lines class_list;
};

// If no sheet has that key, it shows the latest homework.
MarksView marks_view(History& history, std::string_view key);

struct MarksFile {
  std::string name;
  std::string csv;
};

// These throw an Error if there is no such sheet, as when another tab has removed it.
MarksFile marks_to_save(History& history, std::string_view key, std::string_view decimal_mark);
PlayedHomework homework_with_key(History& history, std::string_view key);

}  // namespace hangman
