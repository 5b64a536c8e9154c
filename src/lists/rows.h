// Goes through a table's rows in the order of the file, and cuts its lines as a reading says. The
// lines are cut one at a time, so a list of millions needs no memory for its table.
#pragma once

#include <optional>

#include "lists/lines.h"
#include "lists/reading.h"

namespace hangman {

// The character, if the lines are CSV or a relative, whose cells may be quoted.
std::optional<char> csv_separator(const Cut& cut);

// Cuts a text into rows. Blank lines make none.
class LineCutter {
 public:
  LineCutter(std::string_view text, const Cut& cut, bool is_document);
  bool next(TableRow& row);

 private:
  enum class At { nowhere, dash, script, spaces, number, heading, text };

  bool next_typed(TableRow& row);
  void take_glossary_entry(TableRow& row);
  std::string_view without_marks(std::string_view line, TableRow& row) const;
  void read_line(std::string_view line, TableRow& row);
  void cut_line(std::string_view line, TableRow& row) const;
  void cut_at_each(std::string_view line, TableRow& row) const;
  std::size_t separator_size(std::string_view text) const;
  void rejoin_cells(TableRow& row) const;

  std::string_view rest_;
  Cut cut_;
  std::string separator_;  // With "tab" and "space" spelled out.
  At at_ = At::text;
  std::optional<DelimitedRows> csv_;
  bool is_document_;
  std::size_t line_ = 0;
  std::string_view after_label_;  // The words of "Fruit: fig, pear", which make the next row.
};

// The cells last as long as this object and the table's file.
class TableRows {
 public:
  // `text` stands in for the table's own.
  TableRows(const ListTable& table, const Cut& cut, std::optional<std::string_view> text = {})
      : table_(table), cut_(cut), lines_(text.value_or(table.text), cut, table.is_document) {}

  bool next(TableRow& row);

 private:
  bool next_line(TableRow& row);
  bool continues(const TableRow& entry, std::size_t lines, const TableRow& next) const;

  const ListTable& table_;
  Cut cut_;
  LineCutter lines_;
  std::size_t stored_ = 0;              // The index of the table's next row of cells.
  std::optional<TableRow> waiting_;     // A line of the text that comes after that row.
  std::optional<TableRow> next_entry_;  // The first line of the entry after this one.
  std::size_t last_line_ = 0;
  std::size_t count_ = 0;
  std::size_t titles_ = 0;
};

}  // namespace hangman
