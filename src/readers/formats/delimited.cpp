#include "readers/formats/delimited.h"

#include <algorithm>

#include "readers/formats/formats.h"
#include "readers/layout/lines.h"

namespace hangman {
namespace {

constexpr std::size_t table_sample_bytes = 4096;

// A comma in "otter - swims, dives" or "chien (m, n)" is part of the text.
bool is_split(const FileRow& row, bool unmistakable) {
  if (row.cells.size() < 2) return false;
  const std::string_view first = row.cells.front();
  const bool in_brackets = contains(first, '(') && !contains(first, ')');
  return unmistakable || (!in_brackets && !find_clue_mark(first));
}

// In "go, went, gone - gehen" the commas only list the word's forms.
bool lists_forms(std::string_view text, char separator) {
  const auto has_clue = [&](std::string_view line) {
    const auto at = index_of(line, separator);
    return at && line.substr(*at + 1).starts_with(' ') && !contains(line, '"') &&
           find_clue_mark(line);
  };
  const std::vector<std::string_view> lines = first_lines(text);
  const std::size_t with_clues = std::count_if(lines.begin(), lines.end(), has_clue);
  return separator != '|' && 4 * with_clues >= 3 * lines.size();
}

// Whether so many of the lines are split that the text is a table.
bool are_enough(int split, int lines, int titles, bool some_are_tight) {
  const int body = split > 1 ? lines - titles : lines;
  return some_are_tight ? 2 * split > body : 10 * split >= 9 * body;
}

// How well the character does as a separator; 0 if it does not.
int score(std::string_view text, char separator, bool table_expected) {
  if (!contains(text, separator)) return 0;
  DelimitedRows rows(text, separator);
  int count = 0;
  int split = 0;
  int tight = 0;  // Prose puts a space after its commas, and a program does not.
  int titles = 0;
  for (FileRow row; rows.next(row);) {
    if (row.cells.size() == 1 && (row[0].empty() || is_heading(row[0]))) continue;
    ++count;
    if (is_split(row, separator == '\t' || rows.starts_quoted())) {
      ++split;
      if (separator == '\t' || !row.cells[1].starts_with(' ')) ++tight;
      if (split == 1 && read_label(row[0]).role == Role::word) table_expected = true;
    } else if (split == 0 && titles < 5) {
      ++titles;
    }
  }
  const bool may_be_prose = !table_expected && separator != '\t';
  if (may_be_prose && (count == 1 || lists_forms(text, separator))) return 0;
  return table_expected || are_enough(split, count, titles, tight > 0) ? 2 * split + tight : 0;
}

}  // namespace

bool DelimitedRows::next(FileRow& row) {
  for (; at_comment(); ++line_) take_line(rest_);
  if (rest_.empty()) return false;

  started_ = true;
  row.line = line_;
  row.cells.clear();
  while (true) {
    const bool may_be_quoted = rest_.starts_with('"') || rest_.starts_with(' ');
    const auto quoted = may_be_quoted ? take_quoted() : std::nullopt;
    const auto cell = quoted ? *quoted : rest_.substr(0, cell_size(rest_, separator_));
    if (!quoted) rest_.remove_prefix(cell.size());
    if (row.cells.empty()) starts_quoted_ = quoted.has_value();
    if (row.cells.size() < max_columns) row.cells.push_back(cell);
    if (!rest_.starts_with(separator_)) break;
    rest_.remove_prefix(1);
  }
  take_line(rest_);
  ++line_;
  return true;
}

// A row may start with "#", as a header's label, or "#1" or "#tag" in a cell. Excel's "sep=;" line
// is no row.
bool DelimitedRows::at_comment() const {
  if (line_ == 1 && rest_.starts_with("sep=")) return true;
  if (!is_comment(rest_)) return false;
  std::string_view rest = rest_.substr(1);
  const std::string_view line = take_line(rest);
  if (!rest_.starts_with('#') || !contains(line, separator_)) return true;
  return line.front() != separator_ && !is_digit(line.front()) &&
         (!started_ || line.front() == ' ');
}

bool DelimitedRows::ends_cell(char c) const { return c == separator_ || is_line_end(c); }

std::optional<std::string_view> DelimitedRows::take_quoted() {
  const auto after_spaces = [&](std::size_t at) {
    while (at < rest_.size() && rest_[at] == ' ' && separator_ != ' ') ++at;
    return at;
  };
  const std::size_t open = after_spaces(0);
  if (!rest_.substr(open).starts_with('"')) return std::nullopt;

  std::size_t at = open;
  do {
    const auto quote = index_of(rest_, '"', at + 1);
    if (!quote) return std::nullopt;
    at = *quote + 1;
  } while (rest_.substr(at).starts_with('"'));
  const std::string_view cell = rest_.substr(open + 1, at - open - 2);

  at = after_spaces(at);
  if (at < rest_.size() && !ends_cell(rest_[at])) return std::nullopt;
  for (std::string_view inside = rest_.substr(0, at); take_line(inside), !inside.empty();) ++line_;
  rest_.remove_prefix(at);
  if (!contains(cell, '"')) return cell;

  std::string& plain = unescaped_.emplace_back();
  for (std::size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2 : 1) plain += cell[i];
  return plain;
}

std::optional<char> separator_of(std::string_view text, bool table_expected) {
  const std::string_view sample = trimmed(text.substr(0, table_sample_bytes));
  std::optional<char> best;
  int best_score = 0;
  for (const char separator : {'\t', ';', '|', ','}) {  // The likelier, the earlier.
    if (const int next = score(sample, separator, table_expected); next > best_score) {
      best = separator;
      best_score = next;
    }
  }
  return best;
}

std::optional<std::size_t> declared_column(std::string_view text, const std::string& name) {
  const int number = whole_number(directive(text, name + " column").value_or("")).value_or(0);
  return number > 0 ? std::optional<std::size_t>(number - 1) : std::nullopt;
}

}  // namespace hangman
