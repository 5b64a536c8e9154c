#include "views/table.h"

#include <algorithm>

#include "text/search.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += unicode::width(take_character(text));
  return width;
}

Lines wrapped(std::string_view text, int width) {
  Lines lines(1);
  int used = 0;
  const auto make_room = [&](int needed) {
    if (used == 0 || used + needed <= width) return;
    lines.emplace_back();
    used = 0;
  };
  for (const std::string_view word : split(text, ' ')) {
    make_room(1 + width_of(word));
    for (const char32_t character : characters_of((used > 0 ? " " : "") + std::string(word))) {
      make_room(unicode::width(character));
      append(lines.back(), character);
      used += unicode::width(character);
    }
  }
  return lines;
}

Lines lined_up(const std::vector<Lines>& rows, std::string_view alignment) {
  std::vector<int> widths(alignment.size());
  for (const Lines& row : rows)
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));

  Lines lines;
  for (const Lines& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      line += (alignment[i] == 'r' ? padding + row[i] : row[i] + padding) + "  ";
    }
    while (line.ends_with(' ')) line.pop_back();
  }
  return lines;
}

void Table::remove_column(std::string_view name) {
  const auto is_it = [&](const TableColumn& column) { return column.name == name; };
  const auto index = static_cast<std::ptrdiff_t>(linear_search(columns, is_it).value());
  columns.erase(columns.begin() + index);
  for (std::vector<Cell>& row : rows) row.erase(row.begin() + index);
}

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
