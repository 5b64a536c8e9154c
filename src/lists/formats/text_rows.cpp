#include "lists/formats/text_rows.h"

#include <array>
#include <span>
#include <utility>

#include "lists/layout/labels.h"
#include "lists/layout/punctuation.h"
#include "lists/word_list.h"

namespace hangman {
namespace {

// In the order of TextRows::Cut, and of TextRows::Strip.
constexpr std::array<std::string_view, 6> cut_names = {"none",   "dash",   "script",
                                                       "spaces", "number", "heading"};
constexpr std::array<std::string_view, 5> strip_names = {"none", "numbers", "letters", "hyphens",
                                                         "labels"};

std::string spelled_out(const std::string& separator) {
  if (separator == "tab" || separator == "\\t") return "\t";
  return separator == "space" ? " " : separator;
}

// A worksheet leaves a line to copy the word on.
std::string_view without_blank_to_fill(std::string_view line) {
  if (line.ends_with("___"))
    while (line.ends_with('_') || line.ends_with(' ')) line.remove_suffix(1);
  return line;
}

// "Week 3" and "week 3" are headings, but "week 1234" says how common the word is.
std::string_view without_count(std::string_view line) {
  const std::string_view word = without_last_number(line);
  const bool like_heading = is_capitalised(line) || line.size() - word.size() <= 3;
  return like_heading && is_heading(line) ? line : word;
}

bool is_single(std::string_view cell) { return !contains(trimmed(cell), ' '); }

// "Challenge words: business, calendar" is a heading with its words, among lines of any kind.
bool is_labelled_run(std::string_view line) {
  if (!contains(line, ':') || !contains(line, ',')) return false;
  const std::string_view label = line.substr(0, label_size(line));
  return contains(trimmed(label), ' ') && names_a_list(label) &&
         all(split(line.substr(label.size()), ','), is_single);
}

// Among single words, the "and" of "fig, pear and plum" is the last separator.
void cut_at_last_and(std::vector<std::string_view>& cells) {
  const std::string_view last = cells.back();
  const auto at = search_text(last, " and ");
  if (cells.size() < 3 || !at || !all(std::span(cells).first(cells.size() - 1), is_single)) return;
  cells.back() = last.substr(0, *at);
  cells.push_back(last.substr(*at + 5));
}

}  // namespace

std::optional<char> csv_separator(const Reading& reading) {
  const std::string separator = spelled_out(reading.separator);
  const bool usual = separator.size() == 1 && contains(std::string_view("\t,;|"), separator[0]);
  return usual && !reading.every_cell ? std::optional(separator[0]) : std::nullopt;
}

TextRows::TextRows(std::string_view text, const Reading& reading, bool from_document)
    : rest_(text),
      separator_(spelled_out(reading.separator)),
      cut_(static_cast<Cut>(index_of(cut_names, separator_).value_or(cut_names.size()))),
      strip_(static_cast<Strip>(index_of(strip_names, reading.strip).value_or(0))),
      every_cell_(reading.every_cell),
      at_any_comma_(every_cell_ && (separator_ == "，" || separator_ == "、")),
      from_document_(from_document) {
  if (const auto separator = csv_separator(reading)) csv_.emplace(text, *separator);
  // The lines of one entry are its cells, so a dash in one of them is just text.
  if (cut_ == Cut::at_dash && reading.lines_per_entry > 1) cut_ = Cut::nowhere;
}

bool TextRows::next(FileRow& row) {
  do {
    if (!(csv_ ? csv_->next(row) : next_typed(row))) return false;
  } while (row.first_cell().empty());

  std::string_view& first = row.cells.front();
  if (csv_) first = without_marks(first);
  if (strip_ == Strip::nothing || row.kind == FileRow::Kind::heading) return true;
  // "otter 1234" loses its number, but "Apollo 13 - 1970" keeps it.
  if (strip_ == Strip::numbers && row.cells.size() == 1) first = without_count(trimmed(first));
  if (strip_ == Strip::labels && csv_) first.remove_prefix(label_size(first));
  return true;
}

std::string_view TextRows::without_marks(std::string_view line) const {
  // No list is numbered 1066 on its first lines, so that is a year.
  const bool is_year = !csv_ && line_ < 1000 && line.size() > 5 &&
                       whole_number(line.substr(0, 4)) &&
                       contains(std::string_view(" :\t"), line[4]);
  if (!is_year) line = unmarked(line);
  if (strip_ == Strip::hyphens && line.starts_with('-')) return line.substr(1);
  if (strip_ == Strip::letters) return without_lettering(line);
  return strip_ == Strip::numbers ? without_first_number(trimmed(line)) : line;
}

bool TextRows::next_typed(FileRow& row) {
  row.cells.clear();
  row.kind = FileRow::Kind::cells;
  if (!after_label_.empty()) {
    cut_line(every_cell_ ? std::exchange(after_label_, {}) : trimmed(take_until(after_label_, ',')),
             row);
    return true;
  }
  while (!rest_.empty()) {
    row.indented = is_blank(rest_.front());
    const std::string_view line = trimmed(take_line(rest_));
    row.line = ++line_;
    const bool is_text = !line.empty() && !is_comment(line) && !is_rule(line);
    const bool after_blank = std::exchange(after_blank_, !is_text);
    const bool titled = from_document_ && line.starts_with("# ");
    if (!is_text && !titled) continue;

    std::string_view ahead = rest_;
    if (titled || (after_blank && is_rule(trimmed(take_line(ahead))) && unmarked(line) == line &&
                   !cut_at_mark(line))) {
      row.kind = FileRow::Kind::heading;
      row.cells.push_back(line.substr(titled ? 2 : 0));
      if (cut_ == Cut::at_heading && !names_a_list(line)) take_lines_under_heading(row);
    } else {
      read_line(line, row);
      if (cut_ == Cut::at_heading) row.kind = FileRow::Kind::heading;  // It is under the title.
    }
    return true;
  }
  return false;
}

// In a glossary, a heading is a word, and the lines under it are its other cells.
void TextRows::take_lines_under_heading(FileRow& row) {
  for (; !rest_.empty() && !rest_.starts_with("# "); ++line_)
    if (const std::string_view line = unmarked(trimmed(take_line(rest_))); !line.empty())
      row.cells.push_back(line);
  if (row.cells.size() == 1) return;
  row.kind = FileRow::Kind::cells;
  row.cells.front() = unmarked(row.cells.front());
}

void TextRows::read_line(std::string_view line, FileRow& row) {
  const std::string_view entry = without_marks(line);
  row.marked = entry.size() < line.size();
  const bool heading = !row.marked && is_heading(line);
  const bool adds_words = cut_ == Cut::at_dash && is_labelled_run(entry);
  const std::size_t label =
      strip_ == Strip::labels || (heading && every_cell_) || adds_words ? label_size(entry) : 0;
  if (label > 0 && (every_cell_ || adds_words)) {
    row.marked = false;
    row.cells.push_back(trimmed(entry.substr(0, label)));
    after_label_ = entry.substr(label);
    return;
  }
  cut_line(without_blank_to_fill(entry.substr(label)), row);
  // "Unit 5: Animals" is one heading, but "Week 1, Week 2" is a row of them.
  if (heading && label == 0 && !names_section(row[1])) row.cells = {line};
}

void TextRows::cut_line(std::string_view line, FileRow& row) const {
  if (cut_ > Cut::at_script && cut_ != Cut::at_heading) return cut_at_each(line, row);
  std::optional<WordAndClue> cut = cut_ == Cut::nowhere ? std::nullopt : cut_at_mark(line);
  if (cut_ == Cut::at_script)
    if (const auto sooner = cut_at_script(cut ? cut->word : line))
      cut = WordAndClue{sooner->word, line.substr(sooner->clue.data() - line.data())};
  row.cells.push_back(unquoted(cut ? trimmed(cut->word) : line));
  if (cut) row.cells.push_back(line.starts_with('"') ? unquoted(trimmed(cut->clue)) : cut->clue);
}

// A separator in a bracketed note is part of the note.
void TextRows::cut_at_each(std::string_view line, FileRow& row) const {
  if (every_cell_ && line.ends_with('.')) line.remove_suffix(1);
  const std::size_t most_cells = every_cell_ ? max_entries + 1 : max_columns;
  bool in_note = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size() && row.cells.size() + 1 < most_cells; ++at) {
    if (line[at] == ')' || line[at] == '(')
      in_note = line[at] == '(' && contains(line.substr(at, 200), ')');
    const std::size_t size = in_note ? 0 : separator_size(line.substr(at));
    if (size == 0) continue;
    row.cells.push_back(line.substr(start, at - start));
    start = at + size;
    at = start - 1;
  }
  row.cells.push_back(line.substr(start));
  row.cells.front() = unquoted(trimmed(row.cells.front()));
  if (cut_ == Cut::at_number)
    for (std::string_view& cell : row.cells) cell = unmarked(cell);
  if (every_cell_ && separator_ == ",") cut_at_last_and(row.cells);
}

// The length of the separator that the text starts with, or 0.
std::size_t TextRows::separator_size(std::string_view text) const {
  if (at_any_comma_ && text.starts_with(',')) return 1;
  if (cut_ == Cut::at_text) {
    std::size_t size = text.starts_with(separator_) ? separator_.size() : 0;
    // Dots lead the eye across the page, so there may be any number of them.
    if (size > 0 && separator_.ends_with(".."))
      while (text.substr(size).starts_with('.')) ++size;
    return size;
  }
  if (!is_blank(text.front())) return 0;
  if (cut_ == Cut::at_number) return starts_numbered(text.substr(1)) ? 1 : 0;
  const std::size_t blanks = linear_search(text, std::not_fn(is_blank)).value_or(text.size());
  return blanks > 1 || text.front() == '\t' ? blanks : 0;
}

}  // namespace hangman
