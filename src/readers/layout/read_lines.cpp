// Lists with an entry a line. The first lines tell what kind it is.
#include "readers/formats/formats.h"
#include "readers/layout/lines.h"
#include "readers/layout/table.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;
using FirstLines = std::vector<std::string_view>;

struct LineStyle {
  bool marked = false;  // Most lines have a bullet or a number.
  bool lettered = false;
  bool number_first = false;
  bool number_last = false;
  bool unmarked_clues = false;
  std::string_view own_mark;  // Before the clue.
};

// The initials of "J. K. Rowling" and "C. S. Lewis" do not count up from the start.
bool is_lettered(const FirstLines& lines) {
  std::string marks;
  for (const std::string_view line : lines) marks += ascii_lower(lettering(line)) + ' ';
  return trimmed(marks).substr(0, 3) == "a b" || trimmed(marks).substr(0, 4) == "i ii";
}

// These can be part of an entry, as in "Vor- und Nachname", so nearly every line must have one.
std::string_view own_mark_of(const FirstLines& lines) {
  for (const std::string_view mark : {":"sv, "- "sv, " -"sv, " # "sv, " / "sv, "  "sv}) {
    std::size_t count = 0;
    for (const std::string_view line : lines) count += search_text(unmarked(line), mark, 1) ? 1 : 0;
    if (count > 1 && 10 * count >= 8 * lines.size()) return mark;
  }
  return {};
}

LineStyle style_of_lines(std::string_view text) {
  FirstLines lines = first_lines(text);
  std::erase_if(lines, [](std::string_view line) { return line.ends_with(':'); });
  const auto changes = [&](auto strip, std::size_t percent) {
    std::size_t changed = 0;
    for (const std::string_view line : lines) changed += strip(line) != line ? 1 : 0;
    return changed > 1 && changed * 100 >= lines.size() * percent;
  };

  LineStyle style;
  style.lettered = is_lettered(lines);
  style.marked = style.lettered || changes(unmarked, 40);
  style.number_first = !style.marked && changes(without_first_number, 80);
  style.number_last = changes(without_last_number, 75);
  style.unmarked_clues =
      changes([](std::string_view line) { return find_unmarked_clue(line) ? "" : line; }, 80);
  style.own_mark = own_mark_of(lines);
  return style;
}

std::string_view without_mark(std::string_view line, const LineStyle& style) {
  line = unmarked(line);
  const std::string_view letters = style.lettered ? lettering(line) : ""sv;
  return letters.empty() ? line : trimmed(line.substr(letters.size() + 1));
}

void split_entry(std::string_view entry, const LineStyle& style, FileRow& row) {
  // A worksheet leaves a line to copy the word on.
  if (entry.ends_with("___"))
    while (entry.ends_with('_') || entry.ends_with(' ')) entry.remove_suffix(1);

  std::optional<ClueMark> mark = find_clue_mark(entry);
  if (!mark && !style.own_mark.empty())
    if (const auto at = search_text(entry, style.own_mark, 1)) mark = {*at, style.own_mark.size()};
  if (!mark && style.unmarked_clues) mark = find_unmarked_clue(entry);
  row.cells.push_back(unquoted(mark ? trimmed(entry.substr(0, mark->at)) : entry));
  if (!mark) return;

  // Spaces may line up more columns than two.
  std::string_view rest = trimmed(entry.substr(mark->at + mark->size));
  while (const auto gap = style.own_mark == "  " ? search_text(rest, "  ") : std::nullopt) {
    if (row.cells.size() + 1 == max_columns) break;
    row.cells.push_back(rest.substr(0, *gap));
    rest = trimmed(rest.substr(*gap));
  }
  row.cells.push_back(rest);
}

// Among marked lines, one without a mark is a heading unless it is a word that goes on from them.
bool stands_as_heading(std::string_view line, std::string_view rest, bool after_blank,
                       const LineStyle& style) {
  if (!after_blank && !style.marked) return false;
  const std::string_view next = trimmed(take_line(rest));
  if (after_blank && (style.marked || is_rule(next))) return true;
  const bool sentence = contains(line, ' ') && !find_clue_mark(line) && is_capitalised(line);
  return style.marked && (sentence || without_mark(next, style) != next);
}

}  // namespace

void read_lines(const ListFile& file, Collector& collector) {
  const LineStyle style = style_of_lines(file.text);
  collector.name_format(style.number_last ? "frequencies" : "lines");

  TableReader table(collector, {.bare_lines = true});
  FileRow row;
  bool after_blank = true;
  for (std::string_view rest = file.text; !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    ++row.line;
    if (file.from_document && line.starts_with("# "))
      table.add({row.line, {line.substr(2)}, FileRow::Kind::heading});
    if (line.empty() || is_comment(line) || is_rule(line)) {
      after_blank = true;
      continue;
    }

    std::string_view entry = without_mark(line, style);
    const bool has_mark = entry.size() < line.size();
    if (style.number_first) entry = without_first_number(entry);
    if (style.number_last) entry = without_last_number(entry);
    const bool heading =
        !has_mark && (is_heading(entry) || stands_as_heading(line, rest, after_blank, style));
    row.kind = heading ? FileRow::Kind::likely_heading : FileRow::Kind::cells;
    row.cells.clear();
    if (heading)
      row.cells.push_back(line);
    else
      split_entry(entry, style, row);
    table.add(row);
    after_blank = after_blank && heading;
  }
  table.finish();
}

}  // namespace hangman
