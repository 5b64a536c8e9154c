#include "lists/formats/workbook.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lists/formats/archive.h"
#include "lists/layout/table_reader.h"
#include "text/message.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::size_t max_sheets = 100;
constexpr std::size_t most_sheets_offered = 2;

bool has_text(const FileRow& row) {
  return any(row.cells, [](std::string_view cell) { return content_of(cell) == Content::text; });
}

// Hands on the sheet's rows from the first that has text, up to a limit.
void read_sheet(const WorkbookSheet& sheet, std::size_t most_rows, Collector& collector) {
  TableReader table(collector);
  std::size_t rows = 0;
  std::size_t bytes = 0;  // One long text can stand in a million cells.
  sheet.each_row([&](const FileRow& row) {
    for (const std::string_view cell : row.cells) bytes += 1 + cell.size();
    check_unpacked_size(bytes);
    if ((rows > 0 || has_text(row)) && rows++ < most_rows) table.add(row);
  });
  table.finish();
}

// By its name, else its number.
std::size_t sheet_named(const std::string& name, const std::vector<std::string>& names) {
  if (const auto named = linear_search(names, [&](auto& it) { return folded(it) == folded(name); }))
    return *named;
  const std::size_t number = whole_number(name).value_or(0);
  if (number > 0 && number <= names.size()) return number - 1;
  throw Error(msg("it has no sheet \"{name}\", only {others}",
                  {{"name", name}, {"others", fmt::format("{}", fmt::join(names, ", "))}}));
}

}  // namespace

void read_workbook(const std::vector<WorkbookSheet>& sheets, Collector& collector) {
  Findings& findings = collector.findings();
  for (std::size_t i = 0; i < std::min(sheets.size(), max_sheets); ++i)
    findings.sheets.push_back(tidy(sheets[i].name));
  if (const std::string& name = collector.options().sheet; !name.empty())
    findings.sheet = sheet_named(name, findings.sheets);
  else if (sheets.size() == 1 && !sheets[0].hidden)
    findings.sheet = 0;
  if (findings.sheet) return read_sheet(sheets[*findings.sheet], SIZE_MAX, collector);

  std::vector<OtherReading> others;
  for (std::size_t i = 0; i < findings.sheets.size() && others.size() < most_sheets_offered; ++i) {
    if (sheets[i].hidden) continue;
    auto entries =
        collector.preview([&](Collector& trial) { read_sheet(sheets[i], sample_rows, trial); });
    if (entries.empty()) continue;
    const bool name_will_do =
        !findings.sheets[i].empty() && sheet_named(findings.sheets[i], findings.sheets) == i;
    if (findings.sheet)
      others.push_back({{{"sheet", name_will_do ? findings.sheets[i] : std::to_string(i + 1)}},
                        std::move(entries)});
    else
      findings.sheet = i;
  }
  if (findings.sheet) read_sheet(sheets[*findings.sheet], SIZE_MAX, collector);
  if (others.empty()) return;
  findings.warnings.push_back(msg_plural(sheets.size(),
                                         "of its {count} sheet, only \"{name}\" was read",
                                         "of its {count} sheets, only \"{name}\" was read",
                                         {{"name", findings.sheets[*findings.sheet]}})
                                  .detail("--sheet chooses another"));
  findings.other_readings.insert(findings.other_readings.begin(), others.begin(), others.end());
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
