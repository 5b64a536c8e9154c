// Which columns hold the word, the clue and the category.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "readers/collector.h"
#include "readers/layout/labels.h"
#include "text/strings.h"

namespace hangman {

constexpr std::size_t max_columns = 1024;

// A line of a text, or a row of a table.
struct FileRow {
  // A `heading` is one by the format's own say, and a `likely_heading` by its looks.
  enum class Kind { cells, likely_heading, heading };

  std::size_t line = 0;
  std::vector<std::string_view> cells;
  Kind kind = Kind::cells;

  std::string_view operator[](std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? trimmed(cells[*column]) : std::string_view();
  }
};

// What most cells of a column hold, from the least like words to the most. `symbols` are such as
// emoji, `repeated` is a few texts over and over, and `sparse` is text in under half of the rows.
enum class Content { none, numbers, symbols, repeated, sparse, text };

struct FileColumn {
  std::string_view name;
  Label label;
  Content content = Content::text;
  bool wordy = false;       // It has sentences rather than words.
  bool stands_out = false;  // Its name looks unlike its cells.
};

Content content_of(std::string_view cell);

std::vector<FileColumn> columns_of(std::span<const FileRow> rows, const FileRow& header);

struct ChosenColumns {
  std::size_t word = 0;
  std::optional<std::size_t> clue;
  std::optional<std::size_t> category;
};

// The options choose first, then the labels, then the order. The collector is told the choice,
// and the language if the word's label names one. Throws an Error for a column that is not there.
ChosenColumns choose_columns(const std::vector<FileColumn>& columns, Collector& collector);

std::uint8_t commonness_in(std::string_view cell);

// "C" is 2, as in a spreadsheet.
std::optional<std::size_t> lettered_column(std::string_view letters);

}  // namespace hangman
