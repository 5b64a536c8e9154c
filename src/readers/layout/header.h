// What stands above a table's entries: titles, and a header that labels the columns.
#pragma once

#include <optional>
#include <span>

#include "readers/layout/columns.h"

namespace hangman {

// The row's only cell that is not empty; or nothing, if it has several.
std::string_view lone_cell(const FileRow& row);

// How most of a table's rows look, so that a heading can stand out from them.
struct RowStyle {
  bool with_clues = false;
  bool lower_case = false;
  bool one_capital = false;  // Just one row, of several, starts with a capital.
  bool close_set = false;    // Blank lines between them are the exception.

  bool sets_off(std::string_view lone) const {
    return (with_clues || lower_case) && is_capitalised(lone);
  }
};

struct TableTop {
  RowStyle style;
  std::size_t titles = 0;
  bool has_header = false;  // In the row after the titles.
  bool header_guessed = false;
};

// Takes the first rows that are not empty, and whether there is a header, if that is known.
TableTop top_of(std::span<const FileRow> rows, std::optional<bool> header, bool bare_lines);

}  // namespace hangman
