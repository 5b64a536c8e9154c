#include "readers/layout/header.h"

#include <algorithm>

#include "algorithms/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::size_t most_titles = 10;

using FileRows = std::span<const FileRow>;
enum class Verdict { no, probably, yes };

std::vector<std::string_view> filled_cells(const FileRow& row) {
  std::vector<std::string_view> filled;
  for (std::size_t i = 0; i < row.cells.size(); ++i)
    if (!row[i].empty()) filled.push_back(row[i]);
  return filled;
}

std::size_t count_words(std::string_view text) { return words_in(text.substr(0, 200)).size(); }

std::size_t count_gaps(FileRows rows) {
  std::size_t gaps = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) gaps += rows[i].line > rows[i - 1].line + 1 ? 1 : 0;
  return gaps;
}

RowStyle style_of_rows(FileRows rows) {
  std::size_t with_clues = 0;
  std::size_t capitalised = 0;
  for (const FileRow& row : rows) {
    with_clues += lone_cell(row).empty() ? 1 : 0;
    capitalised += is_capitalised(filled_cells(row).front()) ? 1 : 0;
  }
  return {.with_clues = 5 * with_clues >= 3 * rows.size(),
          .lower_case = 5 * capitalised <= 2 * rows.size(),
          .one_capital = capitalised == 1 && rows.size() > 3,
          .close_set = 2 * count_gaps(rows) < rows.size()};
}

// A column's label stands out if it is text above numbers, or has the only capital.
bool stands_out(const FileColumn& column, FileRows below, std::size_t index) {
  if (column.content == Content::numbers) return content_of(column.name) == Content::text;
  const auto has_capital = [&](const FileRow& row) { return is_capitalised(row[index]); };
  return is_capitalised(column.name) && !any(below, has_capital);
}

// "réponse, answer" and "español, Spanish" say the same thing twice, so they are a card.
bool is_translation(const std::vector<FileColumn>& columns) {
  return columns.size() == 2 && columns[0].label.role == columns[1].label.role &&
         columns[0].label.role != Role::unknown && columns[0].name != columns[1].name &&
         columns[0].label.language == columns[1].label.language;
}

// But not as "French, France" does above "Thai, Thailand", or "de, of" as a card.
bool names_a_language(const FileColumn& column) {
  return column.label.role == Role::language && column.name.size() > 2 &&
         (column.stands_out || !is_capitalised(column.name));
}

// Text above pronunciations or emoji.
bool names_symbols(const FileColumn& column) {
  return column.content == Content::symbols && content_of(column.name) == Content::text;
}

// "word, a unit of language" is a card, so one label alone has to be a plain one.
bool is_telling(const FileColumn& column, bool starts_a_pair) {
  if (column.label.role != Role::word && column.label.role != Role::clue) return false;
  return column.stands_out ||
         (!column.label.everyday && (is_capitalised(column.name) || !starts_a_pair));
}

Verdict is_header(const FileRow& row, FileRows below) {
  std::vector<FileColumn> columns = columns_of(below, row);
  bool telling = false;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i].stands_out = stands_out(columns[i], below, i);
    telling = telling || is_telling(columns[i], i == 0 && columns.size() == 2);
  }
  const auto standing_out = [](const FileColumn& it) { return it.stands_out; };
  if (is_translation(columns) && !all(columns, standing_out)) return Verdict::no;

  std::erase_if(columns, [](const FileColumn& it) { return it.name.empty(); });
  const auto over_numbers = [](const FileColumn& it) { return it.content == Content::numbers; };
  const auto is_number = [&](const FileColumn& it) {
    return over_numbers(it) && content_of(it.name) == Content::numbers;
  };
  const auto is_known = [](const FileColumn& it) { return it.label.role != Role::unknown; };
  const bool brief = all(columns, [](const FileColumn& it) { return count_words(it.name) <= 3; });
  if (any(columns, is_number)) return Verdict::no;
  if (std::count_if(columns.begin(), columns.end(), is_known) > 1 || (telling && brief))
    return Verdict::yes;

  if (!brief || columns.size() < 2 || below.size() < 2) return Verdict::no;
  if (any(columns, [&](auto& it) { return it.stands_out && over_numbers(it); }))
    return Verdict::yes;
  return all(columns, standing_out) || any(columns, names_a_language) || any(columns, names_symbols)
             ? Verdict::probably
             : Verdict::no;
}

// Whether a row could stand above a header: it is narrower, or a field like "Class: | 3B".
bool may_be_title(const FileRow& row, const FileRow& header) {
  const auto cells = filled_cells(row);
  return cells.size() < filled_cells(header).size() || cells.front().ends_with(':');
}

// With no header under it, a lone cell may as well be a word that has no clue.
bool reads_as_title(FileRows rows, const RowStyle& style) {
  const FileRow& row = rows[0];
  const std::string_view text = lone_cell(row);
  if (row.kind != FileRow::Kind::cells || filled_cells(row).front().ends_with(':')) return true;
  if (text.empty()) return !style.with_clues && is_form_field(row[0]);
  if (is_heading(text)) return true;

  const std::size_t words = count_words(text);
  if (rows[1].line > row.line + 1 && style.close_set)
    return style.with_clues || style.sets_off(text) || words > 1 || count_gaps(rows) == 1;
  if (!is_capitalised(text)) return false;
  if (names_a_list(text)) return words > 1 || style.lower_case;
  if (style.with_clues) return (row.cells.size() == 1 && style.lower_case) || words > 2;
  if (words > 2 && style.one_capital) return true;
  const auto starts_section = [&](const FileRow& it) {
    return &it != &row && it.line > (&it - 1)->line + 1 && is_capitalised(lone_cell(it));
  };
  return style.lower_case && style.close_set && any(rows, starts_section);
}

}  // namespace

std::string_view lone_cell(const FileRow& row) {
  std::string_view lone;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (row[i].empty()) continue;
    if (!lone.empty()) return {};
    lone = row[i];
  }
  return lone;
}

TableTop top_of(FileRows rows, std::optional<bool> header, bool bare_lines) {
  TableTop top{style_of_rows(rows)};
  if (header == false || rows.empty()) return top;
  while (top.titles < most_titles && top.titles + 1 < rows.size() &&
         reads_as_title(rows.subspan(top.titles), top.style))
    ++top.titles;

  // The last candidate wins, since a title such as "Spelling words" can look like a header too.
  const std::size_t first = top.titles;
  for (std::size_t i = 0; i < most_titles && i < rows.size(); ++i) {
    if (i + 1 == rows.size() && rows[i].cells.size() == 1) break;  // A list of one word.
    const auto is_above = [&](const FileRow& row) { return may_be_title(row, rows[i]); };
    if (rows[i].kind != FileRow::Kind::cells || (i > first && !all(rows.first(i), is_above)))
      continue;
    if (bare_lines && rows[i].cells.size() == 1) continue;
    if (i < first && is_form_field(rows[i][0])) continue;
    const Verdict verdict = is_header(rows[i], rows.subspan(i + 1));
    if (verdict == Verdict::yes || (verdict == Verdict::probably && i == first && !top.has_header))
      top = {top.style, i, true, verdict == Verdict::probably && !header};
  }
  top.has_header = top.has_header || header == true;
  return top;
}

}  // namespace hangman
