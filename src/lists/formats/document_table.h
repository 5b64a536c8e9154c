// A table in a word processor's document. Most have an entry in each row, but people also type a
// whole list into one cell, or use a table only to put lists side by side.
#pragma once

#include <string_view>
#include <vector>

#include "lists/formats/document.h"
#include "lists/formats/tree.h"

namespace hangman {

class DocumentTables {
 public:
  using Row = std::vector<std::string_view>;  // A cell has a line for each of its paragraphs.

  DocumentTables(DocumentReader& document, Collector& collector)
      : document_(document), collector_(collector) {}

  void add_row(Row row);

  // Hands the rows to the document. If they only lay its text out, it hands over nothing and
  // returns false, and the caller reads what is in the cells as it reads the rest of the document.
  bool finish_table();

 private:
  bool are_words_and_clues(const Row& row, bool under_labels) const;
  void add_lines_as_rows(const Row& row);
  void add_lists_by_column(const std::vector<Row>& rows);

  DocumentReader& document_;
  Collector& collector_;
  std::vector<Row> rows_;
  bool warned_ = false;
  std::size_t cells_ = 0;  // Of all the tables. A few bytes can stand for a thousand cells.
};

// Whether the table is only a frame around another one, which has at least as many rows.
bool frames_other_table(const Node& table, std::string_view row_name);

}  // namespace hangman
