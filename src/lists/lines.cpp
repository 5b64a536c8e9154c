#include "lists/lines.h"

#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// Text that is copied from a PDF has a form feed before the first line of each page.
bool is_odd_space(char32_t c) {
  return c == '\f' || (c >= 0x80 && unicode::kind(c) == unicode::Kind::space);
}

}  // namespace

std::vector<std::string_view> first_lines(std::string_view text, std::size_t most) {
  constexpr std::size_t sample_line_bytes = 8192;
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < most)
    if (const auto line = trimmed(take_line(text));
        !line.empty() && !is_comment(line) && !is_rule(line))
      lines.push_back(line.substr(0, sample_line_bytes));
  return lines;
}

std::string_view without_opening_comments(std::string_view text) {
  for (std::string_view rest = text; !rest.empty(); text = rest)
    if (const auto line = trimmed(take_line(rest)); !line.empty() && !is_comment(line)) break;
  return text;
}

bool has_odd_spaces(std::string_view text) {
  while (!text.empty())
    if (is_odd_space(take_character(text))) return true;
  return false;
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == U'\u3000') plain += ' ';  // It is as wide as two, and lines columns up.
    append(plain, is_odd_space(character) ? U' ' : character);
  }
  return plain;
}

std::size_t estimated_lines(std::string_view text) {
  const std::string_view start = text.substr(0, 1 << 16);
  const std::size_t lines = std::count(start.begin(), start.end(), '\n');
  return start.empty() ? 0 : (lines + lines / 4) * (text.size() / start.size() + 1);
}

std::optional<std::string_view> directive(std::string_view text, std::string_view name) {
  for (text = trimmed(text); text.starts_with('#');) {
    const std::string_view line = take_line(text).substr(1);
    const auto colon = index_of(line, ':');
    if (!colon || ascii_lower(trimmed(line.substr(0, *colon))) != name) continue;
    // A spreadsheet that has saved the file pads each line with its separator.
    std::string_view value = trimmed(line.substr(*colon + 1));
    while (value.size() > 1 && (value.ends_with(';') || value.ends_with(',')))
      value.remove_suffix(1);
    return value;
  }
  return std::nullopt;
}

bool DelimitedRows::next(TableRow& row) {
  if (rest_.empty()) return false;
  row.clear();
  row.line = line_++;
  if (at_comment() || (row.line == 1 && rest_.starts_with("sep="))) {  // Excel writes that.
    row.kind = TableRow::Kind::comment;
    row.reason = translatable("a comment");
    row.cells.push_back(take_line(rest_));
    return true;
  }
  started_ = true;
  while (true) {
    const bool is_last = row.cells.size() + 1 == max_columns;  // It takes the rest of the line.
    const bool may_be_quoted = !is_last && (rest_.starts_with('"') || rest_.starts_with(' '));
    const auto quoted = may_be_quoted ? take_quoted() : std::nullopt;
    const auto cell =
        quoted ? *quoted : rest_.substr(0, cell_size(rest_, is_last ? '\n' : separator_));
    if (!quoted) rest_.remove_prefix(cell.size());
    row.cells.push_back(cell);
    if (!rest_.starts_with(separator_)) break;
    rest_.remove_prefix(1);
  }
  take_line(rest_);
  return true;
}

// Not every line that starts with "#" is a comment: a row may start with the label "#", or with a
// cell such as "#1" or "#tag". But one whose other cells are all empty is a comment that a
// spreadsheet has padded.
bool DelimitedRows::at_comment() const {
  if (!is_comment(rest_)) return false;
  std::string_view rest = rest_.substr(1);
  const std::string_view line = take_line(rest);
  if (!rest_.starts_with('#') || !contains(line, separator_)) return true;
  const bool is_padded =
      all(line.substr(cell_size(line, separator_)), [&](char c) { return c == separator_; });
  return line.front() != separator_ && !is_digit(line.front()) &&
         (!started_ || line.front() == ' ' || is_padded);
}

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
  if (at < rest_.size() && rest_[at] != separator_ && !is_line_end(rest_[at])) return std::nullopt;
  for (std::string_view inside = rest_.substr(0, at); take_line(inside), !inside.empty();) ++line_;
  rest_.remove_prefix(at);
  if (!contains(cell, '"')) return cell;

  std::string& plain = unescaped_.emplace_back();
  for (std::size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2 : 1) plain += cell[i];
  return plain;
}

}  // namespace hangman
