// A line of a text, or a row of a table.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/strings.h"

namespace hangman {

constexpr std::size_t max_columns = 1024;

struct FileRow {
  enum class Kind { cells, heading };  // A heading is one by the format's own rules.

  std::size_t line = 0;
  std::vector<std::string_view> cells;
  Kind kind = Kind::cells;
  bool marked = false;  // It had a bullet or a number before it.
  bool indented = false;

  std::string_view operator[](std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? trimmed(cells[*column]) : std::string_view();
  }

  // The first cell that is not empty.
  std::string_view first_cell() const {
    for (const std::string_view cell : cells)
      if (!trimmed(cell).empty()) return trimmed(cell);
    return {};
  }

  std::size_t filled_cells() const {
    std::size_t filled = 0;
    for (const std::string_view cell : cells) filled += trimmed(cell).empty() ? 0 : 1;
    return filled;
  }

  // The only cell that is not empty; or nothing, if there are several.
  std::string_view lone_cell() const { return filled_cells() == 1 ? first_cell() : ""; }

  void append(const FileRow& row) { cells.insert(cells.end(), row.cells.begin(), row.cells.end()); }
};

// "C" is 2, as in a spreadsheet.
inline std::optional<std::size_t> lettered_column(std::string_view letters) {
  std::size_t number = 0;
  for (const char c : ascii_lower(letters.substr(0, 4))) {
    if (c < 'a' || c > 'z') return std::nullopt;
    number = number * 26 + (c - 'a' + 1);
  }
  return number > 0 ? std::optional(number - 1) : std::nullopt;
}

}  // namespace hangman
