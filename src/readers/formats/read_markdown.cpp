// Markdown, as in a README or a chat: its tables, or else its lines without their emphasis and
// links.
#include "readers/formats/document.h"
#include "readers/formats/formats.h"
#include "readers/formats/html.h"
#include "readers/layout/lines.h"

namespace hangman {
namespace {

constexpr std::size_t longest_link = 500;

// The row under a table's header: "|---|:--:|".
bool is_header_rule(std::string_view line) {
  return contains(line, '|') && contains(line, '-') &&
         all(line, [](char c) { return c == '|' || c == '-' || c == ':' || is_blank(c); });
}

// Removes "[text](address)" or a picture from the start of the line, and returns what it shows.
std::optional<std::string_view> take_link(std::string_view& line) {
  const bool picture = line.starts_with("![");
  if (!picture && !line.starts_with('[')) return std::nullopt;
  const std::string_view start = line.substr(0, longest_link);
  const auto middle = index_of(start, ']');
  const auto end = middle ? index_of(start, ')', *middle) : std::nullopt;
  if (!end || start[*middle + 1] != '(') return std::nullopt;
  line.remove_prefix(*end + 1);
  return picture ? "" : start.substr(1, *middle - 1);
}

std::string without_markup(std::string_view line) {
  std::string text;
  while (!line.empty()) {
    if (const auto shown = take_link(line)) {
      text += without_markup(*shown);
      continue;
    }
    const bool escaped = line.size() > 1 && line[0] == '\\' && !is_ascii_letter(line[1]);
    const bool spaced = (text.empty() || text.back() == ' ') && line.substr(1).starts_with(' ');
    const bool emphasis = line[0] == '`' || (line[0] == '*' && !spaced);
    if (!emphasis) text += line[escaped ? 1 : 0];
    line.remove_prefix(escaped ? 2 : 1);
  }
  return text;
}

std::string shown_text(std::string_view line) { return text_of_html(without_markup(line)); }

std::vector<std::string_view> markdown_cells(std::string_view line, Collector& collector) {
  if (line.starts_with('|')) line.remove_prefix(1);
  std::vector<std::string_view> cells;
  while (!line.empty() && cells.size() < max_columns) {
    std::size_t end = 0;
    while (end < line.size() && line[end] != '|') end += line[end] == '\\' ? 2 : 1;
    std::string_view cell = trimmed(line.substr(0, end));
    while (cell.size() > 2 && cell.starts_with('_') && cell.ends_with('_') &&
           !cell.starts_with("___"))
      cell = cell.substr(1, cell.size() - 2);
    cells.push_back(collector.keep(shown_text(cell)));
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  return cells;
}

}  // namespace

bool is_markdown(const ListFile& file) {
  if (file.from_document) return false;
  const auto is_marked_up = [](std::string_view line) {
    const auto bold = search_text(line, "**");
    return is_header_rule(line) ||
           (bold && unmarked(line).starts_with("**") && search_text(line, "**", *bold + 3));
  };
  return file.extension == "md" || file.extension == "markdown" ||
         any(first_lines(file.text.substr(0, 2048)), is_marked_up);
}

void read_markdown(const ListFile& file, Collector& collector) {
  using Paragraph = DocumentReader::Paragraph;
  DocumentReader document(collector);
  bool in_table = false;
  bool in_front_matter = file.text.starts_with("---");
  for (std::string_view rest = file.text; !rest.empty();) {
    const bool first = rest.size() == file.text.size();
    const std::string_view line = trimmed(take_line(rest));
    std::string_view after = rest;
    const bool header = contains(line, '|') && is_header_rule(take_line(after));
    if (header) document.start_table();
    in_table = header || (in_table && contains(line, '|'));

    const std::size_t level = linear_search(line, [](char c) { return c != '#'; }).value_or(0);
    if (in_table) {
      auto cells = markdown_cells(is_header_rule(line) ? "" : line, collector);
      const bool labels = header && any(cells, [](auto cell) { return !trimmed(cell).empty(); });
      document.add_row(std::move(cells), labels);
    } else if (in_front_matter || is_rule(line) || line.starts_with("```")) {
      document.add_paragraph(in_front_matter ? "" : std::string(line), Paragraph::plain);
    } else {
      document.add_paragraph(shown_text(line.substr(level)),
                             level > 0 ? Paragraph::heading : Paragraph::plain);
    }
    if (!first && line == "---") in_front_matter = false;
  }
  document.finish();
}

}  // namespace hangman
