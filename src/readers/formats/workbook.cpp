#include "readers/formats/workbook.h"

#include "algorithms/search.h"
#include "readers/formats/archive.h"
#include "readers/layout/table.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::size_t max_sheets = 100;

bool has_text(const FileRow& row) {
  return any(row.cells, [](std::string_view cell) { return content_of(cell) == Content::text; });
}

// False if it has no words.
bool read_sheet(const WorkbookSheet& sheet, Collector& collector) {
  TableReader table(collector);
  bool started = false;
  std::size_t bytes = 0;  // One long text can stand in a million cells.
  sheet.each_row([&](const FileRow& row) {
    for (const std::string_view cell : row.cells) bytes += 1 + cell.size();
    check_unpacked_size(bytes);
    started = started || has_text(row);
    if (started) table.add(row);
  });
  table.finish();
  return started;
}

bool has_words(const WorkbookSheet& sheet) {
  bool found = false;
  if (!sheet.hidden) sheet.each_row([&](const FileRow& row) { found = found || has_text(row); });
  return found;
}

}  // namespace

void read_workbook(const std::vector<WorkbookSheet>& sheets, Collector& collector) {
  const std::span first(sheets.data(), std::min(sheets.size(), max_sheets));
  const auto read = linear_search(
      first, [&](const WorkbookSheet& it) { return !it.hidden && read_sheet(it, collector); });
  if (read && linear_search(first, has_words, *read + 1))
    collector.findings().warnings.push_back(msg_plural(
        sheets.size(), "of its {count} sheet, only \"{name}\" was read",
        "of its {count} sheets, only \"{name}\" was read", {{"name", tidy(sheets[*read].name)}}));
}

void MergedCells::merge(std::size_t column, std::string_view text, std::size_t last_line) {
  if (column >= columns_.size()) columns_.resize(column + 1);
  columns_[column] = {text, last_line};
}

void MergedCells::fill(FileRow& row) const {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (row.line > columns_[i].last_line) continue;
    if (i >= row.cells.size()) row.cells.resize(i + 1);
    row.cells[i] = columns_[i].text;
  }
}

}  // namespace hangman
