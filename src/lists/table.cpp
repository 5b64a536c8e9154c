#include "lists/table.h"

#include <utility>

#include "text/message.h"
#include "text/search.h"

namespace hangman {

std::size_t TableRow::filled_cells() const {
  return count_with(cells, [](std::string_view cell) { return !trimmed(cell).empty(); });
}

std::string_view TableRow::first_cell() const {
  for (const std::string_view cell : cells)
    if (!trimmed(cell).empty()) return trimmed(cell);
  return {};
}

std::string_view TableRow::lone_cell() const { return filled_cells() == 1 ? first_cell() : ""; }

void ListTable::add(const TableRow& row) {
  if (row.first_cell().empty() && row.kind != TableRow::Kind::heading) return;
  if (!contains(reasons_, row.reason)) reasons_.push_back(row.reason);
  rows_.push_back({static_cast<std::uint32_t>(row.line), static_cast<std::uint32_t>(cells_.size()),
                   static_cast<std::uint16_t>(row.part), row.kind,
                   static_cast<std::uint8_t>(*index_of(reasons_, row.reason))});
  constexpr std::size_t least_cell_bytes = 8;
  // A few bytes of a file can stand for a thousand cells, or put one long text in a million.
  for (const std::string_view cell : row.cells) bytes_ += least_cell_bytes + cell.size();
  check_unpacked_size(bytes_);
  cells_.insert(cells_.end(), row.cells.begin(), row.cells.end());
}

void ListTable::add_comment(std::size_t line, std::string_view cell, std::string_view reason) {
  add({line, {cell}, TableRow::Kind::comment, reason});
}

void ListTable::add_unreadable(std::size_t line, std::string_view cell, std::string_view reason) {
  add({line, {cell}, TableRow::Kind::unreadable, reason});
}

void ListTable::get(std::size_t index, TableRow& row) const {
  const Stored& stored = rows_[index];
  const std::size_t end = index + 1 < rows_.size() ? rows_[index + 1].first_cell : cells_.size();
  row.clear();
  row.line = stored.line;
  row.cells.assign(cells_.data() + stored.first_cell, cells_.data() + end);
  row.kind = stored.kind;
  row.reason = reasons_[stored.reason];
  row.part = stored.part;
}

// Past the limit, rows join the last part, so that none is lost.
std::size_t ListTable::add_part(TablePart part) {
  constexpr std::size_t max_parts = 1000;
  if (!std::exchange(has_own_parts_, true)) parts.clear();
  if (parts.size() < max_parts) parts.push_back(std::move(part));
  return parts.size() - 1;
}

std::optional<std::size_t> lettered_column(std::string_view letters) {
  std::size_t number = 0;
  for (const char c : ascii_lower(letters.substr(0, 4))) {
    if (c < 'a' || c > 'z') return std::nullopt;
    number = number * 26 + (c - 'a' + 1);
  }
  return number > 0 ? std::optional(number - 1) : std::nullopt;
}

void check_unpacked_size(std::uint64_t bytes) {
  if (bytes > max_file_bytes) throw Error(msg("unpacked, it is larger than the limit of 256 MiB"));
}

}  // namespace hangman
