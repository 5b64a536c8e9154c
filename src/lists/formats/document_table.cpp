#include "lists/formats/document_table.h"

#include <algorithm>
#include <utility>

#include "lists/layout/labels.h"
#include "lists/layout/punctuation.h"
#include "text/search.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using Row = DocumentTables::Row;

// Two lines may be just a word and its plural, or a clue and an example.
constexpr std::size_t shortest_list = 3;

std::vector<std::string_view> lines_of_cell(std::string_view cell) {
  std::vector<std::string_view> lines;
  while (!cell.empty())
    if (const std::string_view line = trimmed(take_line(cell)); !line.empty())
      lines.push_back(line);
  return lines;
}

bool holds_list(std::string_view cell) { return lines_of_cell(cell).size() >= shortest_list; }

// A list beside a single word is that word's senses, but one beside "Week 1" is a list of words.
bool is_row_of_lists(const Row& row) {
  return any(row, holds_list) && all(row, [](std::string_view cell) {
           return trimmed(cell).empty() || holds_list(cell) || is_heading(trimmed(cell));
         });
}

bool has_matching_lists(const Row& row) {
  return row.size() > 1 && lines_of_cell(row[0]).size() == lines_of_cell(row[1]).size();
}

bool is_in_latin_letters(std::string_view line) {
  const std::vector<std::string_view> words = words_in(line);
  std::string_view first = words.empty() ? "a" : words.front();
  return take_character(first) < 0x250;
}

// Whether the right one says what the left one means, rather than going on with the list.
bool explains(std::string_view left, std::string_view right) {
  const std::string_view number = trimmed(left.substr(0, left.size() - unmarked(left).size()));
  return (any(number, is_digit) && right.starts_with(number)) ||
         is_in_latin_letters(left) != is_in_latin_letters(right) ||
         words_in(right).size() > words_in(left).size() + 1;
}

}  // namespace

void DocumentTables::add_row(Row row) {
  check_value_count(cells_ += row.size(), max_document_values);
  rows_.push_back(std::move(row));
}

bool DocumentTables::finish_table() {
  std::vector<Row> rows = std::exchange(rows_, {});
  const std::size_t with_lists = std::count_if(rows.begin(), rows.end(), is_row_of_lists);
  const bool of_lists = with_lists > 0 && 2 * with_lists >= rows.size();
  const bool has_top = of_lists && !is_row_of_lists(rows.front());
  const bool has_labels = has_top && rows.front().size() > 1 &&
                          !any(rows.front(), [](auto cell) { return is_heading(trimmed(cell)); });
  const bool paired = of_lists && all(rows, [&](const Row& row) {
                        return !is_row_of_lists(row) || are_words_and_clues(row, has_labels);
                      });
  if (!paired && (of_lists || rows.size() < 2)) {
    if (has_top)
      add_lists_by_column(rows);
    else if (of_lists && rows.front().size() == 2 && has_matching_lists(rows.front()) &&
             !std::exchange(warned_, true))
      collector_.findings().warnings.push_back(
          msg("two lists side by side were both read as words, but the second may hold clues")
              .detail("--clue-column 2 pairs them"));
    return has_top;
  }

  document_.start_table();
  for (Row& row : rows) {
    if (paired && is_row_of_lists(row))
      add_lines_as_rows(row);
    else
      document_.add_row(std::move(row));
  }
  return true;
}

bool DocumentTables::are_words_and_clues(const Row& row, bool under_labels) const {
  if (!has_matching_lists(row)) return false;
  const std::vector<std::string_view> left = lines_of_cell(row[0]);
  const std::vector<std::string_view> right = lines_of_cell(row[1]);
  std::size_t explained = 0;
  for (std::size_t i = 0; i < left.size(); ++i) explained += explains(left[i], right[i]) ? 1 : 0;
  const ReadOptions& options = collector_.options();
  return under_labels || 2 * explained > left.size() || !options.column.empty() ||
         !options.clue_column.empty();
}

// The first lines of the cells make one row, the second lines the next, and so on.
void DocumentTables::add_lines_as_rows(const Row& row) {
  std::vector<Row> rows;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::vector<std::string_view> lines = lines_of_cell(row[column]);
    check_value_count(cells_ += lines.size() * (column + 1), max_document_values);
    rows.resize(std::max(rows.size(), lines.size()));
    for (std::size_t i = 0; i < lines.size(); ++i) {
      rows[i].resize(column);
      rows[i].push_back(unmarked(lines[i]));
    }
  }
  for (Row& each : rows) document_.add_row(std::move(each));
}

// Each list goes under the heading at the top of its column.
void DocumentTables::add_lists_by_column(const std::vector<Row>& rows) {
  using Paragraph = DocumentReader::Paragraph;
  std::size_t columns = 0;
  for (const Row& row : rows) columns = std::max(columns, row.size());
  for (std::size_t column = 0; column < columns; ++column)
    for (const Row& row : rows)
      if (column < row.size() && !trimmed(row[column]).empty())
        document_.add_paragraph(std::string(row[column]),
                                &row == &rows.front() ? Paragraph::heading : Paragraph::plain);
}

bool frames_other_table(const Node& table, std::string_view row_name) {
  const std::size_t rows = table.nearest(row_name).size();
  return any(table.nearest(table.name),
             [&](const Node* inner) { return inner->nearest(row_name).size() >= rows; });
}

}  // namespace hangman
