// The second step in reading a list: plain data that says what each column and each row is for.
// layout/propose.h proposes one, a person may change any of it, and word_list.h applies it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lists/table.h"
#include "text/hashing.h"
#include "text/tidy.h"

namespace hangman {

// What is cut off each line, besides bullets and "1.": bare numbers beside the word, letters such
// as "a)", hyphens as in "-otter", or labels such as "Word:".
enum class Strip : std::uint8_t { none, numbers, letters, hyphens, labels };
constexpr std::array<std::string_view, 5> names_of(Strip /*unused*/) {
  return {"none", "numbers", "letters", "hyphens", "labels"};
}

// Where an entry takes several lines, what shows that the next one starts: the count of its lines,
// a blank line, or a return to the script of its first line.
enum class EntryStart : std::uint8_t { count, gap, script };

// How lines become rows of cells. Changing it changes which rows and columns there are, so ask for
// a new proposal with that option, rather than keep the roles.
struct Cut {
  // What stands between the cells of a line: the text itself, or one of these names.
  //   dash     the first " - ", ": ", "=", arrow or the like
  //   script   the same, or else the space where the script changes or a note such as "n." starts
  //   spaces   a tab, or two spaces or more
  //   number   the space before the next number, as in "1. otter 2. badger"
  //   heading  the end of a document's heading, which is the word
  //   tab, space, none
  std::string separator = "none";
  Strip strip = Strip::none;

  // The words run on along the lines, as in "Fruit: fig, pear and plum."
  bool is_run = false;

  // If this is not 0, it is the number of cells in a row. Further separators are part of a clue,
  // as the second comma of "heron, a tall, grey bird" is.
  std::size_t width = 0;

  std::size_t lines_per_entry = 1;
  EntryStart entry_start = EntryStart::count;

  // These stay rows of one line, so that a heading does not shift the entries after it.
  std::size_t title_rows = 0;
  std::vector<std::uint64_t> lone_lines;
};

// The roles of one part's columns. There may be several columns of words, each with the clues that
// stand beside it. Several columns of clues for one word are joined.
struct ColumnRoles {
  std::vector<ColumnRole> roles;
  ColumnRole rest = ColumnRole::unused;  // Of any columns after those.
  bool cuts_lone_cells = false;          // "mesa - table", typed under a table, is an entry of it.

  ColumnRole operator[](std::size_t column) const {
    return column < roles.size() ? roles[column] : rest;
  }
  void set(std::size_t column, ColumnRole role) {
    if (column >= roles.size()) roles.resize(column + 1, rest);
    roles[column] = role;
  }
  std::vector<std::size_t> having(ColumnRole role) const {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < roles.size(); ++i)
      if (roles[i] == role) columns.push_back(i);
    return columns;
  }
  bool is_used() const {
    return rest != ColumnRole::unused ||
           any(roles, [](auto it) { return it != ColumnRole::unused; });
  }
};

// The entries under a heading have it as their category.
enum class RowRole : std::uint8_t { entry, labels, heading, unused };
constexpr std::array<std::string_view, 4> names_of(RowRole /*unused*/) {
  return {"entry", "labels", "heading", "unused"};
}

struct Reading {
  std::size_t sheet = 0;  // An index of the file's sheets.
  Cut cut;
  std::vector<ColumnRoles> parts;          // One for each part of that sheet.
  NumberTable<std::size_t, RowRole> rows;  // By index. Any other's kind tells its role.

  RowRole role_of(const TableRow& row) const {
    if (const RowRole* chosen = rows.size() > 0 ? rows.lookup(row.index) : nullptr) return *chosen;
    if (row.kind == TableRow::Kind::cells) return RowRole::entry;
    if (row.kind == TableRow::Kind::labels) return RowRole::labels;
    return row.kind == TableRow::Kind::heading ? RowRole::heading : RowRole::unused;
  }
  void set_role(std::size_t row, RowRole role) { rows[row] = role; }
  const ColumnRoles& columns_of(const TableRow& row) const {
    static const ColumnRoles none;
    return row.part < parts.size() ? parts[row.part] : none;
  }
};

// A piece of the file's text that is in no word, no clue and no name.
struct LeftOut {
  std::size_t line = 0;
  std::string text;
  std::string_view reason;  // A translatable sentence.
};

// Why a row with that role is no entry, as a translatable sentence.
inline std::string_view why_left_out(const TableRow& row, RowRole role) {
  if (role == RowRole::labels) return translatable("a label");
  if (role == RowRole::heading) return translatable("a heading");
  return row.reason.empty() ? translatable("an unused row") : row.reason;
}

struct LeftOutList {
  static constexpr std::size_t most_listed = 1000;
  std::vector<LeftOut> first;
  std::size_t count = 0;

  void add(std::size_t line, std::string_view text, std::string_view reason) {
    if (!trimmed(text).empty() && ++count <= most_listed)
      first.push_back({line, tidy(text), reason});
  }

  // Adds what was stripped from the row and, unless it is an entry, its cells.
  void add_row(const TableRow& row, RowRole role) {
    for (const std::string_view text : row.stripped)
      add(row.line, text,
          any(text, is_digit) ? translatable("numbering") : translatable("a label"));
    if (role == RowRole::entry) return;
    for (const std::string_view cell : row.cells) add(row.line, cell, why_left_out(row, role));
  }
};

}  // namespace hangman
