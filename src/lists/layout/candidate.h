// A reading, with what it makes of the first rows of a list.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lists/layout/entry_rows.h"
#include "lists/layout/file_column.h"

namespace hangman {

constexpr std::size_t sample_rows = 100;

// What the format itself says of its table.
struct TableFacts {
  std::optional<bool> header;
  FileRow labels;                      // If they are not in a row.
  std::vector<std::size_t> not_words;  // Columns that hold neither words nor clues.
  std::optional<std::size_t> category_column;
  std::optional<std::size_t> commonness_column;
  std::optional<std::size_t> frequency_column;
  std::string_view category;  // Of its entries, until a heading or a column says otherwise.
  bool is_table = true;       // Else it is a text, whose name does not end in .csv or .tsv.
  double dashed = 0;          // The share of a text's lines that are like "word - clue".
  double numbered_names = 0;  // The share that are like "Apollo 11".
};

struct Candidate {
  Reading reading;
  TableFacts facts;
  std::span<const FileRow> rows;  // From the very first.
  RowStyle style;

  // The rest follows from the above.
  std::vector<Looks> titles;  // How each title row looks, and then the next row.
  FileRow header;
  std::vector<FileColumn> columns;
  FileColumn every_cell;
  bool cells_have_clues = false;  // As in "otter - swims, mole - digs".
  std::size_t entries = 0;
  double dropped = 0;   // The share of rows that are passed over for their looks alone.
  double headings = 0;  // The share that are headings by the format's own rules.
  double set_out = 0;   // From 0 if blank lines or indents mark out half of the entries, to 1.
  double indented = 0;  // The share of entries whose second line is set out unlike their first.
  double cost = 0;
};

// The one measure by which readings are compared. A plain list of words costs nothing, and a
// reading that is surely wrong costs 3 or more above the right one.
double cost_of(const Candidate& candidate);

// The column that makes the cheapest clues for the candidate's words, if any will do.
std::optional<std::size_t> cheapest_clues(const Candidate& candidate);

}  // namespace hangman
