// Lists with an entry a line. The first lines tell what kind it is.
#include <utility>

#include "words/columns.h"
#include "words/lines.h"
#include "words/readers.h"

namespace hangman {
namespace {

struct Style {
  std::size_t first_line = 0;
  bool hunspell = false;
  bool marked = false;  // Most lines have a bullet or a number, so a first without is a heading.
  bool number_first = false;
  bool number_last = false;
  bool turned_round = false;
};

Style style_of(std::string_view text, std::string_view extension) {
  const std::vector<std::string_view> lines = first_lines(text);
  const auto changes = [&](auto strip, std::size_t percent) {
    std::size_t changed = 0;
    for (const std::string_view line : lines) changed += strip(line) != line ? 1 : 0;
    return changed > 1 && changed * 100 >= lines.size() * percent;
  };

  Style style;
  style.hunspell =
      !lines.empty() && whole_number(lines.front()) &&
      (extension == "dic" || any(lines, [](auto line) { return contains(line, '/'); }));
  style.marked = changes(unmarked, 60);
  style.number_first = !style.marked && changes(without_first_number, 80);
  style.number_last = changes(without_last_number, 75);
  return style;
}

std::string_view format_of(const Style& style) {
  if (style.hunspell) return "hunspell";
  return style.number_last ? "frequencies" : "lines";
}

void read_entry(std::size_t number, std::string_view line, const Style& style,
                Collector& collector) {
  std::string_view word = unmarked(line);
  const bool like_heading = line.ends_with(':') || (style.marked && number == style.first_line);
  if (like_heading && word == line) return collector.skip(number, line, "a heading");
  if (style.number_first) word = without_first_number(word);
  if (style.number_last) word = without_last_number(word);

  std::string_view clue;
  if (const auto mark = find_clue_mark(word)) {
    clue = word.substr(mark->at + mark->size);
    word = trimmed(word.substr(0, mark->at));
  }
  if (style.turned_round) std::swap(word, clue);
  collector.add(number, unquoted(word), clue);
}

// Lines have two columns, the word and its clue, so that --column 2 can turn them round.
bool is_turned_round(Collector& collector) {
  const ReadOptions& options = collector.options();
  if (options.column.empty() && options.clue_column.empty()) return false;
  return choose_columns({Column(), Column()}, collector).word == 1;
}

}  // namespace

void read_lines(std::string_view text, std::string_view extension, Collector& collector) {
  Style style = style_of(text, extension);
  style.turned_round = is_turned_round(collector);
  Findings& findings = collector.findings();
  findings.format = format_of(style);
  const bool has_header = style.hunspell || collector.options().header == true;

  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view whole = take_line(text);
    const std::string_view line = trimmed(whole);
    if (line.empty() || is_comment(line) || (style.hunspell && whole.starts_with('\t'))) continue;
    if (style.first_line == 0) style.first_line = number;
    if (has_header && number == style.first_line) {
      findings.header_line = number;
    } else if (style.hunspell) {
      collector.add(number, without_flags(line));
    } else {
      read_entry(number, line, style, collector);
    }
  }
}

}  // namespace hangman
