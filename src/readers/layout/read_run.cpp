// Words that run on along the lines: "otter, badger", "1. otter 2. badger", "Fruit: fig, pear,
// plum".
#include <array>
#include <span>

#include "readers/formats/formats.h"
#include "readers/layout/labels.h"
#include "readers/layout/lines.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr std::array run_separators = {";"sv, ","sv, "、"sv, "，"sv, "،"sv};
constexpr std::string_view numbering = "1.";  // Stands for any number before an entry.
constexpr std::size_t too_many_for_a_row = 4;

// The length of the separator at the start of the text. A number stays with its entry.
std::optional<std::size_t> separator_at(std::string_view text, std::string_view separator) {
  if (separator != numbering)
    return text.starts_with(separator) ? std::optional(separator.size()) : std::nullopt;
  const std::string_view next = text.substr(1, 10);
  const bool numbered =
      is_blank(text.front()) && next.size() > 3 && is_digit(next.front()) && unmarked(next) != next;
  return numbered ? std::optional<std::size_t>(1) : std::nullopt;
}

// A comma in a bracketed note does not end the entry.
std::vector<std::string_view> entries_of(std::string_view line, std::string_view separator) {
  std::vector<std::string_view> entries;
  bool in_note = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size() && entries.size() <= max_entries; ++at) {
    if (line[at] == '(' || line[at] == ')') in_note = line[at] == '(';
    const auto size = in_note ? std::nullopt : separator_at(line.substr(at), separator);
    if (!size) continue;
    entries.push_back(line.substr(start, at - start));
    start = at + *size;
  }
  if (start < line.size()) entries.push_back(line.substr(start));
  return entries;
}

std::optional<std::string_view> separator_in(std::string_view line) {
  const auto found =
      linear_search(run_separators, [&](auto mark) { return search_text(line, mark); });
  return found ? std::optional(run_separators[*found]) : std::nullopt;
}

bool is_clue_label(std::string_view text) {
  const Role role = read_label(text).role;
  return role == Role::clue || role == Role::example;
}

// Unlike a table's, the entries are all short, and a person has put a space after each comma.
bool is_typed_run(std::string_view line, std::string_view separator) {
  return all(entries_of(line, separator), [&](std::string_view entry) {
    const bool spaced = entry.data() == line.data() || entry.starts_with(' ');
    const std::size_t words = words_in(entry).size();
    return words > 0 && words <= 3 && (spaced || separator.size() > 1);
  });
}

bool is_numbered_run(std::string_view line) {
  const std::vector<std::string_view> entries = entries_of(line, numbering);
  const auto is_bare = [](std::string_view entry) {
    return !find_clue_mark(unmarked(trimmed(entry)));
  };
  return is_digit(line.front()) && entries.size() > 1 && all(entries, is_bare);
}

// The length of "Fruit:" in "Fruit: fig, pear, plum", or 0 if the line is not like that.
std::size_t category_size(std::string_view line) {
  const auto colon = index_of(line.substr(0, 60), ':');
  if (!colon || !is_capitalised(line)) return 0;
  const std::string_view rest = line.substr(*colon + 1);
  return entries_of(rest, ",").size() > 2 && is_typed_run(rest, ",") ? *colon + 1 : 0;
}

std::optional<std::string_view> separator_of_line(std::string_view line, bool csv) {
  const auto separator = separator_in(line);
  if (!separator) {
    const bool may_be_phrase = characters_of(line).size() <= max_tiles;
    return may_be_phrase || !contains(line, ' ') ? std::nullopt : std::optional(" "sv);
  }
  const std::vector<std::string_view> entries = entries_of(line, *separator);
  const bool labelled = any(entries, is_clue_label);
  const bool is_row = entries.size() == 2 ? csv || labelled : csv && labelled;
  return is_row ? std::nullopt : separator;
}

std::optional<std::string_view> separator_of_lines(std::span<const std::string_view> lines) {
  if (!separator_in(lines.front())) lines = lines.subspan(1);  // A title.
  const auto separator = separator_in(lines.front());
  if (!separator) return std::nullopt;

  const std::vector<std::string_view> first = entries_of(lines.front(), *separator);
  const bool runs_on =
      first.size() >= (lines.front().ends_with(*separator) ? 2 : too_many_for_a_row);
  const auto is_typed = [&](std::string_view line) { return is_typed_run(line, *separator); };
  return runs_on && !any(first, is_clue_label) && all(lines, is_typed) ? separator : std::nullopt;
}

std::optional<std::string_view> run_separator(const ListFile& file) {
  std::vector<std::string_view> lines = first_lines(file.text);
  std::erase_if(lines, [](auto line) { return is_heading(line) && category_size(line) == 0; });
  if (lines.empty()) return std::nullopt;
  const std::string_view middle = lines[(lines.size() - 1) / 2];
  if (is_numbered_run(middle) || (lines.size() == 2 && is_numbered_run(lines[1]))) return numbering;
  if (all(lines, category_size)) return ",";
  if (any(lines, find_clue_mark)) return std::nullopt;
  if (lines.size() == 1) return separator_of_line(lines.front(), file.extension == "csv");
  return file.extension == "csv" || file.has_columns ? std::nullopt : separator_of_lines(lines);
}

}  // namespace

bool is_run(const ListFile& file) { return run_separator(file).has_value(); }

void read_run(const ListFile& file, Collector& collector) {
  const std::string_view separator = *run_separator(file);
  std::string_view category;
  bool started = false;
  std::size_t number = 0;
  for (std::string_view rest = file.text; !rest.empty();) {
    std::string_view line = trimmed(take_line(rest));
    ++number;
    if (line.empty() || is_comment(line) || is_rule(line)) continue;
    const bool title = !started && entries_of(line, separator).size() == 1;
    std::size_t heading = category_size(line);
    if (heading == 0 && (title || is_heading(line))) heading = line.size();
    if (heading > 0) {
      category = line.substr(0, line[heading - 1] == ':' ? heading - 1 : heading);
      collector.skip(number, line.substr(0, heading), translatable("a heading"));
      line.remove_prefix(heading);
    }

    started = started || !line.empty();
    if (line.ends_with('.')) line.remove_suffix(1);
    for (const std::string_view entry : entries_of(line, separator))
      if (!trimmed(entry).empty())
        collector.add(number, {unquoted(unmarked(trimmed(entry))), "", category});
  }
}

}  // namespace hangman
