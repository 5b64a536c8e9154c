// The first step in reading a list: a file as rows of cells, whatever its format. A format drops
// no text, and does not decide what a row or a column is for. It only passes on what it knows.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.h"

namespace hangman {

constexpr std::size_t max_file_bytes = std::size_t{256} << 20;
constexpr std::size_t max_entries = 10'000'000;
constexpr std::size_t max_columns = 1024;

// The first six are for word lists, and the first with the rest are for class lists. A pupil's
// name is made of the given name, then any `name`, then the surname.
enum class ColumnRole : std::uint8_t {
  unused,
  word,
  clue,
  category,
  commonness,
  frequency,
  given_name,
  name,
  surname,
  class_name
};
constexpr std::array<std::string_view, 10> names_of(ColumnRole /*unused*/) {
  return {"unused",    "word",       "clue", "category", "commonness",
          "frequency", "given_name", "name", "surname",  "class_name"};
}

struct TableRow {
  // What the row is by the file's own rules. The last three are not played unless a person says so,
  // and each has a `reason`.
  enum class Kind : std::uint8_t {
    cells,
    labels,
    heading,
    comment,    // It is about the list, so nobody needs to be told that it was left out.
    aside,      // It may well hold words, as hidden text may.
    unreadable  // It was meant as an entry, but holds no text to play.
  };

  std::size_t line = 0;  // In the file, from 1. It is 0 where a parser does not say.
  std::vector<std::string_view> cells;
  Kind kind = Kind::cells;
  std::string_view reason;  // A translatable sentence.
  std::size_t part = 0;     // An index of the table's parts.

  // `TableRows` (rows.h) fills in the rest.
  std::size_t index = 0;                   // Among all the rows, from 0.
  std::vector<std::string_view> stripped;  // What was cut off: "1.", "Word:", a count.
  bool is_marked = false;                  // It had a bullet or a number before it.
  bool is_indented = false;
  bool is_after_gap = false;

  // It keeps its memory, for the next row.
  void clear() {
    cells.clear();
    stripped.clear();
    kind = Kind::cells;
    reason = {};
    part = 0;
    is_marked = is_indented = false;
  }

  // Trimmed, and empty if there is no such cell.
  std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? trimmed(cells[column]) : std::string_view();
  }
  void set(std::size_t column, std::string_view text) {
    if (column >= cells.size()) cells.resize(column + 1);
    cells[column] = text;
  }
  std::size_t filled_cells() const;
  std::string_view first_cell() const;  // The first that is not empty.
  std::string_view lone_cell() const;   // The only one that is not empty, or else nothing.
};

// What the format knows of a column.
struct ColumnFacts {
  std::string_view label;  // If it is not in a row, as a JSON member's name is not.
  std::string_view language;
  std::optional<ColumnRole> role;
};

// Rows whose columns mean the same: one table of a document, or one list of a program.
struct TablePart {
  std::string_view name;
  std::vector<ColumnFacts> columns;
  std::optional<bool> has_labels_row;
  bool is_exact = false;  // A program wrote it, so each row is an entry and each cell is whole.
  bool is_aside = false;  // The list seems to be in the other parts.
  bool is_lists = false;  // Each column is a list of words.
};

// A sheet of a workbook, or the whole of any other file. Most tables have only one part.
class ListTable {
 public:
  std::string name;
  bool is_hidden = false;
  std::vector<TablePart> parts = {{}};

  // Lines that a reading has yet to cut into cells. They are part 0.
  std::string_view text;
  bool is_document = false;  // In the text, "# " starts a heading and not a comment.
  std::string extension;     // "csv" or "tsv", if the file's name says that the text is a table.

  // Rows that come in cells. Their text must last as long as the table. An empty row is not kept,
  // unless it is a heading, which then ends the category before it.
  void add(const TableRow& row);
  void add_comment(std::size_t line, std::string_view cell,
                   std::string_view reason = translatable("a comment"));
  void add_unreadable(std::size_t line, std::string_view cell, std::string_view reason);
  std::size_t size() const { return rows_.size(); }
  std::size_t line_of(std::size_t index) const { return rows_[index].line; }
  void get(std::size_t index, TableRow& row) const;

  // Returns its index. The first takes the place of the blank one that a table starts with.
  std::size_t add_part(TablePart part);

 private:
  // There may be millions, so they share one vector of cells.
  struct Stored {
    std::uint32_t line = 0;
    std::uint32_t first_cell = 0;
    std::uint16_t part = 0;
    TableRow::Kind kind = TableRow::Kind::cells;
    std::uint8_t reason = 0;
  };
  std::vector<Stored> rows_;
  std::vector<std::string_view> cells_;
  std::vector<std::string_view> reasons_;
  std::size_t bytes_ = 0;
  bool has_own_parts_ = false;
};

// All that a format makes of a file. The file's bytes must outlive it.
struct ListFile {
  std::string name;
  std::string format;  // Empty for plain text, whose name depends on how its lines are cut.
  std::string encoding;
  bool is_encoding_guessed = false;
  std::string title;
  std::string language;  // A tag or a name, if the file says.
  bool is_workbook = false;
  std::vector<ListTable> sheets;  // At least one.

  ListTable& table() { return sheets.front(); }  // Of a file that is no workbook.

  // Cells are views. What they are views of, if not the file's bytes, is kept alive here.
  template <typename Value>
  Value& keep_value(Value value) {
    auto shared = std::make_shared<Value>(std::move(value));
    kept.push_back(shared);
    return *shared;
  }
  std::string_view keep(std::string text) { return keep_value(std::move(text)); }
  std::vector<std::shared_ptr<const void>> kept;
};

// "C" is 2, as in a spreadsheet.
std::optional<std::size_t> lettered_column(std::string_view letters);

// Throws an Error if it is more than `max_file_bytes`.
void check_unpacked_size(std::uint64_t bytes);

}  // namespace hangman
