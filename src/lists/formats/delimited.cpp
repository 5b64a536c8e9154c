#include "lists/formats/delimited.h"

#include "lists/formats/formats.h"
#include "lists/formats/text_lines.h"

namespace hangman {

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
    if (row.cells.size() < max_columns) row.cells.push_back(cell);
    if (!rest_.starts_with(separator_)) break;
    rest_.remove_prefix(1);
  }
  take_line(rest_);
  ++line_;
  return true;
}

// A row may start with "#", as a header's label, or "#1" or "#tag" in a cell. Excel's "sep=;" line
// is no row, and nor is a comment that a spreadsheet has padded with empty cells.
bool DelimitedRows::at_comment() const {
  if (line_ == 1 && rest_.starts_with("sep=")) return true;
  if (!is_comment(rest_)) return false;
  std::string_view rest = rest_.substr(1);
  const std::string_view line = take_line(rest);
  if (!rest_.starts_with('#') || !contains(line, separator_)) return true;
  const bool is_padded =
      all(line.substr(cell_size(line, separator_)), [&](char c) { return c == separator_; });
  return line.front() != separator_ && !is_digit(line.front()) &&
         (!started_ || line.front() == ' ' || is_padded);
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
  for (const char separator : {'\t', ';', '|', ','}) {
    DelimitedRows rows(trimmed(text.substr(0, 4096)), separator);
    std::size_t all_rows = 0;
    std::size_t split_rows = 0;
    for (FileRow row; rows.next(row); ++all_rows) split_rows += row.cells.size() > 1 ? 1 : 0;
    if (2 * split_rows > (table_expected ? 0 : all_rows)) return separator;
  }
  return std::nullopt;
}

std::optional<std::size_t> declared_column(std::string_view text, const std::string& name) {
  const int number = whole_number(directive(text, name + " column").value_or("")).value_or(0);
  return number > 0 ? std::optional<std::size_t>(number - 1) : std::nullopt;
}

}  // namespace hangman
