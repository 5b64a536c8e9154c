#include "views/table.h"

#include "text/search.h"

namespace hangman {

Lines lines_of(const Table& table) {
  if (table.rows.empty()) return table.notes;
  const auto is_remark = [&](std::size_t i) {
    return table.columns[i].kind == TableColumn::Kind::remark;
  };

  std::vector<Lines> rows;
  std::string alignment;
  if (any(table.columns, [](const TableColumn& column) { return !column.label.empty(); }))
    rows.emplace_back();
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    if (is_remark(i)) continue;
    alignment += table.columns[i].kind == TableColumn::Kind::number ? 'r' : 'l';
    if (!rows.empty()) rows.front().push_back(table.columns[i].label);
  }
  std::vector<std::vector<Cell>> body = table.rows;
  if (!table.totals.empty()) body.push_back(table.totals);
  for (const std::vector<Cell>& cells : body) {
    Lines& row = rows.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!is_remark(i)) row.emplace_back();
      row.back() += is_remark(i) ? ' ' + cells[i].text : cells[i].text;
    }
  }

  Lines lines = lined_up(rows, alignment);
  if (!table.notes.empty()) lines.emplace_back();
  lines.insert(lines.end(), table.notes.begin(), table.notes.end());
  return lines;
}

}  // namespace hangman
