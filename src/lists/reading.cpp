#include "lists/reading.h"

#include "text/message.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {

void ColumnRoles::set(std::size_t column, ColumnRole role) {
  if (column >= roles.size()) roles.resize(column + 1, rest);
  roles[column] = role;
}

std::vector<std::size_t> ColumnRoles::having(ColumnRole role) const {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < roles.size(); ++i)
    if (roles[i] == role) columns.push_back(i);
  return columns;
}

bool ColumnRoles::is_used() const {
  return rest != ColumnRole::unused || any(roles, [](auto it) { return it != ColumnRole::unused; });
}

RowRole Reading::role_of(const TableRow& row) const {
  if (const RowRole* chosen = rows.size() > 0 ? rows.lookup(row.index) : nullptr) return *chosen;
  switch (row.kind) {
    case TableRow::Kind::cells: return RowRole::entry;
    case TableRow::Kind::labels: return RowRole::labels;
    case TableRow::Kind::heading: return RowRole::heading;
    default: return RowRole::unused;
  }
}

const ColumnRoles& Reading::columns_of(const TableRow& row) const {
  static const ColumnRoles none;
  return row.part < parts.size() ? parts[row.part] : none;
}

void LeftOutList::add(std::size_t line, std::string_view text, std::string_view reason) {
  if (trimmed(text).empty()) return;
  if (++count <= most_listed) first.push_back({line, tidy(text), reason});
}

void LeftOutList::add_row(const TableRow& row, RowRole role) {
  for (const std::string_view text : row.stripped)
    add(row.line, text, any(text, is_digit) ? translatable("numbering") : translatable("a label"));
  if (role == RowRole::entry) return;
  for (const std::string_view cell : row.cells) add(row.line, cell, why_left_out(row, role));
}

std::string_view why_left_out(const TableRow& row, RowRole role) {
  if (role == RowRole::labels) return translatable("a label");
  if (role == RowRole::heading) return translatable("a heading");
  return row.reason.empty() ? translatable("an unused row") : row.reason;
}

}  // namespace hangman
