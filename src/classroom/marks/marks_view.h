// What the page shows of a teacher's marks and classes. It shows one class at a time, by its name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marks/marks.h"
#include "classroom/marks/strangers.h"
#include "views/table.h"

namespace hangman {

// A sheet's key is its homework's, or "term" for all of them.
struct SheetView {
  std::string key;
  Table table;
  std::vector<AcceptedAnswer> accepted;
  bool takes_answers = false;
  bool has_missed_words = false;

  // Where each pupil's work came from. The term has none. A row that can be parted from the rest of
  // its pupil's work has a cell whose value is the sender's key.
  std::optional<Table> senders;
};

struct MarksView {
  std::vector<Labelled> classes;
  std::string class_name;
  std::vector<Labelled> choices;  // Each sheet of that class, by its key.
  std::optional<SheetView> sheet;
  std::string no_sheets;
  std::vector<Stranger> strangers;  // Of every class.
  std::vector<Labelled> removed;    // The homeworks, by their keys.
};

// If there is no such class it shows the first, and if no such sheet the latest homework.
MarksView marks_view(History& history, std::string_view class_name, std::string_view key);

struct MarksFile {
  std::string name;
  std::string csv;
};

// These throw an Error if there is no such sheet, as when another tab has removed it. A homework
// that has been removed still has its key.
MarksFile marks_to_save(History& history, std::string_view class_name, std::string_view key,
                        std::string_view decimal_mark);
MarkSheet sheet_with_key(History& history, std::string_view class_name, std::string_view key);
PlayedHomework homework_with_key(History& history, std::string_view key);

struct ClassView {
  std::vector<Labelled> classes;
  std::string class_name;
  bool has_list = false;
  std::vector<Labelled> pupils;        // By their players, in the order of a sheet.
  std::vector<Labelled> everybody;     // The pupils of all the classes.
  std::vector<Labelled> real_classes;  // Those that a pupil can be moved to.
};

ClassView class_view(History& history, std::string_view class_name);

}  // namespace hangman
