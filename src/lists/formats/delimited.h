// Splits CSV and its relatives into rows of cells.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "lists/formats/file_row.h"

namespace hangman {

// Forgiving, as spreadsheets are: a quote that does not enclose a whole cell is just a character.
// Comment lines are passed over.
class DelimitedRows {
 public:
  DelimitedRows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  // The cells last as long as this object and its text.
  bool next(FileRow& row);

 private:
  bool at_comment() const;
  bool ends_cell(char c) const;
  std::optional<std::string_view> take_quoted();

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 1;
  bool started_ = false;
  std::deque<std::string> unescaped_;
};

// The first of tab, ";", "|" and "," that splits most of the first rows, or any of them if a table
// is expected. It is for a format that is known to be a table; a plain text has its readings
// weighed.
std::optional<char> separator_of(std::string_view text, bool table_expected);

// The column, from 0, that a directive such as "#deck column: 2" names.
std::optional<std::size_t> declared_column(std::string_view text, const std::string& name);

}  // namespace hangman
