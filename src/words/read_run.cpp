// Words that run on with commas between them: on one line, or wrapped over several.
#include <span>

#include "text/tidy.h"
#include "words/labels.h"
#include "words/lines.h"
#include "words/readers.h"

namespace hangman {
namespace {

constexpr std::size_t sample_bytes = 8192;
constexpr std::size_t too_many_for_a_row = 4;

// A comma in a bracketed note does not end the entry.
template <typename Take>
void each_entry(std::string_view line, char separator, Take take) {
  bool in_note = false;
  const auto ends_entry = [&](char c) {
    if (c == '(' || c == ')') in_note = c == '(';
    return c == separator && !in_note;
  };
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t end = linear_search(line, ends_entry, start).value_or(line.size());
    take(line.substr(start, end - start));
    start = end + 1;
  }
}

std::vector<std::string_view> first_entries(std::string_view line, char separator) {
  std::vector<std::string_view> entries;
  each_entry(line.substr(0, sample_bytes), separator, [&](auto text) { entries.push_back(text); });
  return entries;
}

// A person puts a space after each comma, and neither numbers nor sentences among the words.
bool is_typed_run(std::string_view line, char separator) {
  return all(first_entries(line, separator), [&](std::string_view entry) {
    const std::size_t words = words_in(entry).size();
    return words > 0 && words <= 3 && (entry.data() == line.data() || entry.starts_with(' '));
  });
}

bool is_heading(std::string_view line) { return line.ends_with(':'); }

bool is_clue_label(std::string_view text) { return read_label(text).role == Role::clue; }

}  // namespace

std::optional<char> run_separator(std::string_view text, std::string_view extension,
                                  const ReadOptions& options) {
  std::vector<std::string_view> lines = first_lines(text);
  std::erase_if(lines, is_heading);
  if (any(lines, find_clue_mark)) return std::nullopt;

  const auto has_separator = [](auto line) { return contains(line, ',') || contains(line, ';'); };
  const std::size_t titles = linear_search(lines, has_separator).value_or(lines.size());
  if (titles > 1 || titles == lines.size()) return std::nullopt;
  const std::string_view first = lines[titles];
  const char separator = contains(first, ';') ? ';' : ',';
  const std::vector<std::string_view> entries = first_entries(first, separator);

  const bool csv = extension == "csv";
  const bool labelled = any(entries, is_clue_label);
  if (lines.size() == 1) {
    const bool is_row = entries.size() == 2 ? csv || labelled : csv && labelled;
    return is_row ? std::nullopt : std::optional(separator);
  }
  const bool told_of_table = !options.column.empty() || options.header == true;
  const bool runs_on = entries.size() >= too_many_for_a_row || first.ends_with(separator);
  const auto is_typed = [&](auto line) { return is_typed_run(line, separator); };
  if (csv || labelled || told_of_table || !runs_on) return std::nullopt;
  return all(std::span(lines).subspan(titles), is_typed) ? std::optional(separator) : std::nullopt;
}

void read_run(std::string_view text, char separator, Collector& collector) {
  collector.findings().format = "run of words";
  bool started = false;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view line = trimmed(take_line(text));
    if (line.empty() || is_comment(line)) continue;
    if (is_heading(line) || (!started && !contains(line, separator))) {
      collector.skip(number, line, "a heading");
      continue;
    }
    started = true;
    if (line.ends_with('.')) line.remove_suffix(1);
    each_entry(line, separator, [&](std::string_view entry) {
      if (!trimmed(entry).empty()) collector.add(number, unquoted(trimmed(entry)));
    });
  }
}

}  // namespace hangman
