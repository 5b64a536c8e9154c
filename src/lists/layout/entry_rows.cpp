#include "lists/layout/entry_rows.h"

#include <algorithm>
#include <tuple>

#include "lists/formats/text_rows.h"
#include "lists/layout/file_column.h"
#include "lists/layout/punctuation.h"
#include "text/hashing.h"
#include "text/tidy.h"

namespace hangman {
namespace {

std::size_t count_words(std::string_view text) { return words_in(text.substr(0, 200)).size(); }

bool is_whole_sentence(std::string_view text) {
  return contains(std::string_view(".?!"), text.back()) && count_words(text) > 3 &&
         !cut_at_mark(text);
}

bool is_shouted(std::string_view text) {
  return text.size() > 3 && is_capitalised(text) && folded(text) == text;
}

// A person who types a table puts no quotes around "a tall, grey bird". So the table is as wide as
// its separators without a space usually make it or, if it has none such, as its narrowest row.
void measure_width(std::span<const FileRow> rows, RowStyle& style) {
  NumberTable<std::size_t, std::size_t> rows_by_width;
  std::size_t split_rows = 0;
  std::size_t loose = 0;
  std::size_t narrowest = max_columns;
  for (const FileRow& row : rows) {
    if (row.cells.size() < 2) continue;
    const auto is_tight = [](std::string_view cell) { return !cell.starts_with(' '); };
    const bool typed = !is_tight(row.cells[1]);
    ++rows_by_width[typed ? row.cells.size()
                          : 1 + std::count_if(row.cells.begin() + 1, row.cells.end(), is_tight)];
    ++split_rows;
    loose += typed ? 1 : 0;
    narrowest = std::min(narrowest, row.cells.size());
  }
  std::size_t regular = 0;
  for (const auto& [width, count] : rows_by_width)
    if (count > regular) std::tie(style.width, regular) = std::pair(width, count);
  style.loose = share_of(loose, split_rows);
  style.ragged = share_of(split_rows - regular, rows.size());
  if (style.loose > 0.5) style.width = narrowest;
}

struct Placing {
  bool is_first = false;
  bool is_after_gap = false;
  bool lacks_bullet = false;
};

// A heading has to stand out from the entries in two ways.
Looks looks_of_lone_cell(const FileRow& row, Placing placing, const RowStyle& style) {
  const auto [first, gap, lacks_bullet] = placing;
  const std::string_view text = row.lone_cell();
  const bool capital = is_capitalised(text);
  const bool numbered = without_first_number(text) != text && style.numbered < 0.3;
  const bool odd_capital = numbered || (capital && (style.has_clues() || style.is_lower_case()));
  const bool starts_block =
      (gap && style.has_few_gaps()) || (first && numbered && style.after_gap > 0) ||
      (style.has_sections && (first || style.has_clues() || is_shouted(text)));
  if (lacks_bullet ? first || gap || odd_capital || (capital && contains(text, ' '))
                   : !row.marked && odd_capital && starts_block)
    return Looks::likely_heading;

  const bool out_of_place = style.has_clues() ? first || style.is_lower_case()
                                              : starts_block || (first && style.one_capital);
  const bool wordy = style.has_clues() && row.cells.size() == 1 && count_words(text) > 3;
  return wordy || (out_of_place && capital) ? Looks::doubtful : Looks::entry;
}

}  // namespace

RowStyle style_of(std::span<const FileRow> rows, const Reading& reading) {
  RowStyle style;
  style.with_clues = share_with(rows, [](auto& row) { return row.filled_cells() > 1; });
  style.marked = share_with(rows, [](auto& row) { return row.marked; });
  style.numbered =
      share_with(rows, [](auto& row) { return without_first_number(row[0]) != row[0]; });
  style.other_script =
      share_with(rows, [](auto& row) { return has_other_script(row.first_cell()); });
  const double short_with_clues = share_with(
      rows, [](auto& row) { return row.filled_cells() > 1 && count_words(row.first_cell()) < 3; });
  style.words_have_clues =
      short_with_clues > std::max({0.25, share_of(2, rows.size()), 0.8 * style.with_clues});
  style.capitalised = share_with(rows, [](auto& row) { return is_capitalised(row.first_cell()); });
  style.one_capital = rows.size() > 3 && style.capitalised == share_of(1, rows.size());

  std::size_t gaps = 0;
  std::size_t lone_capitals = 0;
  std::size_t sections = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string_view first = rows[i].first_cell();
    const bool gap = i > 0 && rows[i].line > rows[i - 1].line + 1;
    const bool over_clue = i + 1 < rows.size() && rows[i + 1].filled_cells() > 1;
    const bool recurs =
        i > 2 && first == rows[i - 2].first_cell() && first != rows[i - 1].first_cell();
    if (recurs && read_label(first).role == Role::example) style.remark_label = first;
    if (gap) ++gaps;
    if (!is_capitalised(rows[i].lone_cell())) continue;
    ++lone_capitals;
    if (i == 0 || gap || over_clue || is_shouted(first)) ++sections;
  }
  style.after_gap = share_of(gaps, rows.size());
  style.has_sections = sections > 1 && sections == lone_capitals && style.is_lower_case() &&
                       style.has_few_gaps() && is_capitalised(rows[0].lone_cell());
  measure_width(rows, style);
  // Nobody types these between running words, and one line of an entry may well have a bullet.
  if (reading.separator.empty() || reading.separator == "tab" || reading.separator == "|")
    style.loose = 0;
  if (reading.lines_per_entry > 1) style.marked = 0;
  // Where spaces make no even columns, all that follows the first is the clue.
  if (reading.separator == "space" && style.ragged > 0.1) style.width = 2;
  return style;
}

Looks looks_of(const FileRow& row, std::size_t line_above, const RowStyle& style) {
  if (row.kind == FileRow::Kind::heading) return Looks::heading;
  const std::string_view text = row.lone_cell();
  if (!text.empty() && !row.marked && is_heading(text)) return Looks::heading;
  if (style.plays_every_row) return Looks::entry;
  if (!style.remark_label.empty() && row[0] == style.remark_label) return Looks::remark;
  const bool first = line_above == 0;
  const bool gap = !first && row.line > line_above + 1;
  // Where nearly all entries have bullets, "Part two: food" without one is no word with its clue.
  const bool lacks_bullet = !row.marked && style.marked >= (text.empty() ? 0.8 : 0.4);
  if (text.empty()) return lacks_bullet && (first || gap) ? Looks::likely_heading : Looks::entry;
  if (style.words_have_clues && row.cells.size() == 1 && is_whole_sentence(text))
    return Looks::remark;

  return looks_of_lone_cell(row, {first, gap, lacks_bullet}, style);
}

Looks looks_as_title(std::span<const FileRow> rows, const RowStyle& style) {
  const FileRow& row = rows[0];
  const Looks anywhere = looks_of(row, 0, style);
  const std::string_view text = row.lone_cell();
  const bool is_form = text.empty() && !style.has_clues() && is_form_field(row[0]);
  if (is_form || row.first_cell().ends_with(':')) return Looks::heading;
  if (text.empty() || row.marked || anywhere == Looks::heading || rows.size() == 1) return anywhere;

  const std::size_t words = count_words(text);
  const bool capital = is_capitalised(text);
  if (capital && names_a_list(text) && (words > 1 || style.is_lower_case())) return Looks::heading;
  const bool only_gap = style.after_gap < share_of(3, 2 * rows.size());
  const bool set_off =
      rows[1].line > row.line + 1 && style.has_few_gaps() &&
      (only_gap || words > 1 || style.has_clues() || (capital && style.is_lower_case()));
  const bool stands_out = style.has_clues()
                              ? words > 2 || (row.cells.size() == 1 && style.is_lower_case())
                              : words > 2 && style.one_capital;
  return set_off || (capital && stands_out) ? Looks::likely_heading : anywhere;
}

// A clue may have the separator in it, though in CSV only with a space after it. The cells are
// views of one line, unless they were quoted.
void EntryRows::rejoin_cells(FileRow& row) const {
  if (row.cells.size() < 3 || reading_.separator.empty() || reading_.every_cell) return;
  const auto csv = csv_separator(reading_);
  if (csv == '\t') return;
  for (std::size_t i = row.cells.size() - 1;
       i > 0 && row.cells.size() > std::max<std::size_t>(style_.width, 2); --i) {
    std::string_view& before = row.cells[i - 1];
    const std::string_view cell = row.cells[i];
    const bool typed = cell.starts_with(' ') && before.data() + before.size() + 1 == cell.data();
    if (csv && !typed) continue;
    before = std::string_view(before.data(), cell.data() + cell.size() - before.data());
    row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

// Where blank lines or a change of script mark the entries out, a missing line upsets no other
// entry.
bool EntryRows::starts_entry(const FileRow& row, std::size_t line_above) {
  if (lines_ == 0) return true;
  const bool gap = row.line > line_above + 1;
  const bool gaps_between_all =
      style_.after_gap * (static_cast<double>(reading_.lines_per_entry) + 0.7) > 1;
  if (!style_.is_double_spaced() && (gap || gaps_between_all)) return gap;
  if (reading_.lines_per_entry == 2 && style_.other_script > 0.35 && style_.other_script < 0.65)
    return has_other_script(row.first_cell()) == has_other_script(entry_.first_cell());
  if (lines_ == reading_.lines_per_entry) is_counting_ = true;
  return lines_ == reading_.lines_per_entry;
}

void EntryRows::join_entry(const FileRow& row) {
  if (lines_++ == 0) {
    entry_ = row;
    return;
  }
  if (lines_ == 2) entry_.indented = row.indented != entry_.indented || row.marked != entry_.marked;
  if (entry_.cells.size() < max_columns) entry_.append(row);
}

}  // namespace hangman
