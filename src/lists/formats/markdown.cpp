#include "lists/formats/markdown.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "algorithms/hash_table.h"
#include "lists/formats/platform.h"
#include "lists/layout/punctuation.h"
#include "text/message.h"
#include "text/search.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

// The parsers keep some hundreds of bytes for each element, and slow down by the square of the
// number that are open.
constexpr std::size_t max_markdown_bytes = std::size_t{4} << 20;
constexpr std::size_t max_markdown_elements = 500'000;
constexpr std::size_t max_open_elements = 1000;

// One library keeps the backslash of "\|" inside code, so this stands in for it meanwhile.
// Unicode reserves the character for such uses.
constexpr std::string_view bar_in_cell = "\uFDD0";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  while (const auto at = search_text(text, from)) {
    result.append(text.substr(0, *at)).append(to);
    text.remove_prefix(*at + from.size());
  }
  return result.append(text);
}

// A backtick that is alone in its cell must not pair with one in the next.
std::vector<std::string> cells_of_row(std::string_view line) {
  std::string row = replaced(trimmed(line), "\\|", bar_in_cell);
  if (row.ends_with('|')) row.pop_back();
  if (row.starts_with('|')) row.erase(0, 1);
  std::vector<std::string> cells;
  for (const std::string_view cell : split(row, '|')) {
    const bool lone_backtick = std::count(cell.begin(), cell.end(), '`') == 1;
    cells.emplace_back(lone_backtick ? replaced(replaced(cell, "\\`", "`"), "`", "\\`") : cell);
  }
  return cells;
}

std::string strict_row(const std::vector<std::string>& cells) {
  return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

// The libraries disagree on a table that has a short rule, or no blank line around it, and both
// drop the cells of a row that is wider than the header. So each table is put in its strict form.
std::string with_strict_tables(std::string_view markdown) {
  std::string strict;
  while (!markdown.empty()) {
    const std::string_view line = take_line(markdown);
    std::string_view rest = markdown;
    if (!contains(line, '|') || !is_header_rule(take_line(rest))) {
      strict.append(line) += '\n';
      continue;
    }
    std::vector<std::string> header = cells_of_row(line);
    std::string body;
    std::size_t rows = 0;
    for (markdown = rest; !rest.empty(); markdown = rest) {
      const std::string_view row = take_line(rest);
      if (!contains(row, '|')) break;
      const std::vector<std::string> cells = cells_of_row(row);
      header.resize(std::max(header.size(), cells.size()));
      check_value_count(++rows * header.size(), max_markdown_elements);
      if (!is_header_rule(row)) body += strict_row(cells);
    }
    const std::vector<std::string> rule(header.size(), "---");
    strict += fmt::format("\n{}{}{}\n", strict_row(header), strict_row(rule), body);
  }
  return strict;
}

// The name of the tag that starts the text, with a slash before it if it closes an element.
std::string tag_at(std::string_view html) {
  if (!html.starts_with('<')) return "";
  std::size_t end = html.starts_with("</") ? 2 : 1;
  while (end < html.size() && (is_ascii_letter(html[end]) || is_digit(html[end]))) ++end;
  return ascii_lower(html.substr(1, end - 1));
}

// People write "<noun>" or "the <script> tag" and mean it as text. As an element it would vanish,
// and might take the rest of the list with it. It is told by never being closed.
std::string with_false_tags_escaped(std::string_view html) {
  constexpr std::array need_no_closing = {""sv,   "br"sv, "hr"sv, "img"sv, "input"sv, "wbr"sv,
                                          "p"sv,  "li"sv, "tr"sv, "td"sv,  "th"sv,    "dt"sv,
                                          "dd"sv, "rt"sv, "rp"sv, "col"sv};
  HashTable<std::string, bool> closed;
  for (std::size_t i = 0; i < html.size(); ++i)
    if (html.substr(i).starts_with("</")) closed[tag_at(html.substr(i)).substr(1)] = true;
  if (closed.lookup("td") != nullptr) closed["table"] = true;  // Its cells show that it is meant.

  std::string escaped;
  std::size_t open = 0;
  for (std::size_t i = 0; i < html.size(); ++i) {
    escaped += html[i];
    if (html[i] != '<') continue;
    const std::string tag = tag_at(html.substr(i));
    if (contains(need_no_closing, tag.substr(tag.starts_with('/') ? 1 : 0))) continue;
    if (tag.starts_with('/'))
      open -= std::min<std::size_t>(open, 1);
    else if (closed.lookup(tag) == nullptr)
      escaped.replace(escaped.size() - 1, 1, "&lt;");
    else if (++open > max_open_elements)
      check_nesting(open);
  }
  return escaped;
}

}  // namespace

bool is_header_rule(std::string_view line) {
  return contains(line, '|') && contains(line, '-') &&
         all(line, [](char c) { return c == '|' || c == '-' || c == ':' || is_blank(c); });
}

Node parse_markdown(std::string_view markdown) {
  if (markdown.size() > max_markdown_bytes)
    throw Error(msg("it is larger than the limit of 4 MiB for Markdown; save it as plain text"));
  check_value_count(std::count(markdown.begin(), markdown.end(), '\n'), max_markdown_elements);
  const std::string html = platform::markdown_to_html(with_strict_tables(markdown));
  check_element_count(html, max_markdown_elements);
  return platform::parse_html(with_false_tags_escaped(replaced(html, bar_in_cell, "|")));
}

}  // namespace hangman
