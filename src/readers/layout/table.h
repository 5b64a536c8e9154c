// Rows into entries, for every format that has rows or lines. The first rows tell the titles, the
// header and the columns, and the rest stream through.
#pragma once

#include <optional>
#include <vector>

#include "readers/layout/header.h"

namespace hangman {

// What the format itself says of its table.
struct TableFacts {
  bool bare_lines = false;  // So a first line of just "word" is a word.
  std::optional<bool> header;
  FileRow labels;                      // If they are not in a row.
  std::vector<std::size_t> not_words;  // Columns that hold neither words nor clues.
  std::optional<std::size_t> category_column;
  std::optional<std::size_t> commonness_column;
  std::string_view category;  // Of its entries, until a heading or a column says otherwise.
};

class TableReader {
 public:
  explicit TableReader(Collector& collector, TableFacts facts = {})
      : collector_(collector), facts_(std::move(facts)) {}

  // The text of the cells must last until `finish`.
  void add(const FileRow& row);
  void finish();

 private:
  void start();
  void read_row(const FileRow& row);
  bool read_lone_cell(const FileRow& row, std::string_view text, std::size_t line_above);
  void start_section(const FileRow& row, std::string_view text);

  Collector& collector_;
  TableFacts facts_;
  std::vector<FileRow> first_rows_;
  std::optional<ChosenColumns> columns_;
  RowStyle style_;
  FileRow header_;
  std::string_view section_ = facts_.category;
  std::size_t last_line_ = 0;
};

}  // namespace hangman
