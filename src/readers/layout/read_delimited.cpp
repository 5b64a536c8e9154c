// CSV and TSV, and Quizlet's line of cards.
#include <algorithm>

#include "readers/formats/delimited.h"
#include "readers/formats/formats.h"
#include "readers/layout/lines.h"

namespace hangman {
namespace {

std::optional<char> table_separator(const ListFile& file) {
  if (file.text.starts_with("sep=") && file.text.size() > 4) return file.text[4];
  if (const auto best = separator_of(file.text, false)) return best;

  // The extension settles what the content leaves open: a single row, or a single column.
  if (file.extension != "csv" && file.extension != "tsv") return std::nullopt;
  std::string_view rest = trimmed(file.text);
  if (!rest.starts_with('"') && find_clue_mark(take_line(rest))) return std::nullopt;
  return file.extension == "tsv" ? '\t' : separator_of(file.text, true).value_or(',');
}

// A person who types a table puts no quotes around "a tall, grey bird". So the table is as wide as
// its separators without a space make it or, if it has none such, as its narrowest row.
std::size_t width_of_table(std::string_view text, char separator) {
  std::size_t tight = 0;
  std::size_t narrowest = max_columns;
  DelimitedRows rows(text, separator);
  FileRow row;
  for (int i = 0; i < 100 && rows.next(row); ++i) {
    const auto is_tight = [](std::string_view cell) { return !cell.starts_with(' '); };
    tight =
        std::max<std::size_t>(tight, std::count_if(row.cells.begin(), row.cells.end(), is_tight));
    if (row.cells.size() > 1) narrowest = std::min(narrowest, row.cells.size());
  }
  return tight > 1 ? tight : narrowest;
}

void rejoin_cells(FileRow& row, std::size_t width) {
  for (std::size_t i = row.cells.size() - 1; i > 0 && row.cells.size() > width; --i) {
    std::string_view& before = row.cells[i - 1];
    const std::string_view cell = row.cells[i];
    if (!cell.starts_with(' ') || before.data() + before.size() != cell.data() - 1) continue;
    before = std::string_view(before.data(), before.size() + 1 + cell.size());
    row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

bool is_card(std::string_view text) {
  return any(text, [](char c) { return c == '\t' || c == ',' || c == ':'; }) ||
         find_clue_mark(text);
}

}  // namespace

bool is_delimited(const ListFile& file) { return table_separator(file).has_value(); }

void read_delimited(const ListFile& file, Collector& collector) {
  const char separator = *table_separator(file);
  collector.name_format(separator == '\t' ? "tsv" : "csv");
  const std::size_t width = separator == '\t' ? max_columns : width_of_table(file.text, separator);

  DelimitedRows labels(directive(file.text, "columns").value_or(""), separator);
  TableFacts facts{.commonness_column = declared_column(file.text, "commonness")};
  labels.next(facts.labels);
  DelimitedRows rows(file.text, separator);
  TableReader table(collector, facts);
  for (FileRow row; rows.next(row);) {
    rejoin_cells(row, width);
    row.cells.front() = unmarked(row.cells.front());
    table.add(row);
  }
  table.finish();
}

// Quizlet can put a semicolon between cards, in place of a new line.
bool is_line_of_cards(const ListFile& file) {
  std::string_view text = trimmed(file.text);
  std::string_view line = take_line(text);
  if (line.ends_with(';')) line.remove_suffix(1);
  if (!text.empty()) return false;
  const std::vector<std::string_view> pieces = split(line.substr(0, 4096), ';');
  const std::size_t cards = std::count_if(pieces.begin(), pieces.end(), is_card);
  return cards > 1 && 2 * cards > pieces.size();
}

void read_line_of_cards(const ListFile& file, Collector& collector) {
  std::string lines;
  for (const std::string_view piece : split(trimmed(file.text), ';')) {
    if (!lines.empty() && !piece.empty()) lines += is_card(piece) ? '\n' : ';';
    lines += piece;
  }
  read_file_by_format({.extension = file.extension, .text = lines}, collector);
}

}  // namespace hangman
