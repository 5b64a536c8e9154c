// Lists the ways in which a plain text may be cut into cells, and reads it by the cheapest.
#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "lists/formats/formats.h"
#include "lists/formats/text_rows.h"
#include "lists/layout/choose_reading.h"
#include "lists/layout/entry_reader.h"
#include "lists/layout/punctuation.h"
#include "lists/lexicon.h"
#include "lists/notes.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using FirstLines = std::vector<std::string_view>;

constexpr std::size_t text_sample_bytes = 1 << 16;
constexpr std::size_t most_separators = 16;

// These stand between the cells of tables, and between words that run on along the lines.
constexpr std::array<std::string_view, 7> usual_separators = {"\t", ";", "|", ",", "、", "，", "،"};

// The runs of punctuation inside the line, other than the mark of "word - clue".
std::vector<std::string_view> punctuation_in(std::string_view line) {
  if (search_text(line, "</")) return {};  // It has HTML's tags.
  const auto [word, clue] = cut_at_mark(line).value_or(WordAndClue{line});
  std::vector<std::string_view> runs;
  if (const std::string_view stop = stop_inside(line); !stop.empty()) runs.push_back(stop);
  for (std::string_view rest = line; !rest.empty();) {
    std::size_t start = line.size() - rest.size();
    std::size_t end = start;
    while (!rest.empty() && may_separate(take_character(rest))) end = line.size() - rest.size();
    const bool is_dash = end > word.size() && start < line.size() - clue.size();
    if (end == start || start == 0 || end == line.size() || is_dash) continue;
    if (line.substr(start, 2) == "& ") continue;  // As in "fish & chips".
    // Words have hyphens and slashes too, so the spaces around one are part of the separator.
    const bool with_spaces = line[start] == '-' || line[start] == '/';
    if (with_spaces && line[end] == ' ') ++end;
    if (with_spaces && line[start - 1] == ' ') --start;
    runs.push_back(line.substr(start, end - start));
  }
  return runs;
}

bool has_usual_separator(std::string_view text) {
  return any(usual_separators, [&](auto it) { return search_text(text, it); });
}

// The runs that are on most of the lines, or come again and again on the only one.
std::vector<std::string> recurring_punctuation(const FirstLines& lines) {
  HashTable<std::string_view, std::size_t> counts;
  for (const std::string_view line : lines) {
    const std::vector<std::string_view> runs = punctuation_in(unmarked(line).substr(0, 200));
    for (std::size_t i = 0; i < runs.size(); ++i)
      if (lines.size() == 1 || index_of(runs, runs[i]) == i) ++counts[runs[i]];
  }
  std::vector<std::string> recurring;
  for (const auto& [run, count] : counts)
    if (count > 1 && 2 * count > lines.size() && !has_usual_separator(run) &&
        recurring.size() < most_separators)
      recurring.emplace_back(run);
  return recurring;
}

bool is_numbered_run(std::string_view line) {
  for (std::size_t at = 3; at + 1 < line.size(); ++at)
    if (is_blank(line[at]) && starts_numbered(line.substr(at + 1))) return starts_numbered(line);
  return false;
}

// It is too long for a phrase, and has nothing but spaces between its words.
bool is_spaced_run(std::string_view line) {
  return characters_of(line).size() > max_tiles && !contains(line, '.') &&
         separators_in(line) < 0.3;
}

// It may be a word, a space and a clue.
bool is_spaced(std::string_view line) {
  line = without_first_number(unmarked(line));
  take_picture(line);
  return contains(line, ' ') && without_last_number(line) == line && !line.ends_with(')') &&
         separators_in(line) < 0.3;
}

// As in a glossary, most of a document's headings have a sentence under them.
bool explains_its_headings(std::string_view text) {
  std::vector<std::string_view> under_headings;
  for (bool is_under = false; !text.empty() && under_headings.size() < sample_rows;) {
    const std::string_view line = take_line(text);
    if (line.empty()) continue;
    if (std::exchange(is_under, line.starts_with("# ")) && !is_under)
      under_headings.push_back(line);
  }
  const auto is_sentence = [](auto line) { return words_in(line.substr(0, 200)).size() > 3; };
  return under_headings.size() > 2 && share_with(under_headings, is_sentence) >= 0.6;
}

// What lines may be cut at, and the shapes that are likely if they are.
struct Separator {
  std::string text;
  Likely likely{};
};

// The separators that the file's name or its first lines suggest.
std::vector<Separator> separators_seen(const ListFile& file, const FirstLines& lines) {
  const auto having = [&](std::string_view text) {
    return share_with(lines, [&](auto line) { return search_text(unmarked(line), text); });
  };
  std::vector<Separator> seen;
  if (having("\t") <= (file.extension == "tsv" ? 0.1 : 0.5)) seen.push_back({"dash"});
  if (file.from_document && explains_its_headings(file.text)) seen.push_back({"heading"});
  for (const std::string_view usual : usual_separators)
    if (having(usual) > 0) seen.push_back({std::string(usual), {.words = true}});
  // Even with one column, a file with such a name has cells that may be quoted.
  if (file.extension == "csv" && having(",") == 0) seen.push_back({","});
  if (file.extension == "tsv" && having("\t") == 0) seen.push_back({"\t"});
  for (const std::string& punctuation : recurring_punctuation(lines))
    seen.push_back({punctuation, {.entries = lines.size() > 1, .words = true}});
  if (having("  ") + having("\t\t") > 0.25) seen.push_back({"spaces", {.words = true}});
  if (share_with(lines, is_numbered_run) >= 0.5)
    seen.push_back({"number", {.entries = false, .words = true}});
  // Where the script changes only after a tab, the tab is the separator.
  const auto changes_script = [](auto line) { return cut_at_script(take_until(line, '\t')); };
  if (share_with(lines, changes_script) > 0.5)
    seen.push_back({"script"});
  else if (share_with(lines, is_spaced_run) >= 0.5)
    seen.push_back({"space", {.entries = false, .words = true}});
  else if (lines.size() > 2 && share_with(lines, is_spaced) >= 0.9)
    seen.push_back({"space", {.words = true}});
  return seen;
}

// The readings that are worth a try, as far as they say how lines are cut and grouped.
std::vector<Reading> cuts_to_try(const ListFile& file, const FirstLines& lines,
                                 const ReadOptions& options) {
  std::vector<Reading> cuts;
  const auto add = [&](std::string_view separator, Likely likely) {
    likely.cards = separator == "dash" || separator == "none";
    const std::string name(separator == "\t" ? "tab" : separator == " " ? "space" : separator);
    const auto more = shapes_to_try(name, likely, options);
    cuts.insert(cuts.end(), more.begin(), more.end());
  };
  if (!options.separator.empty())
    add(options.separator, {.words = lines.size() == 1 || options.separator == "number"});
  if (cuts.empty() && file.text.starts_with("sep=")) add(file.text.substr(4, 1), {});  // By Excel.
  if (cuts.empty())
    for (const auto& [separator, likely] : separators_seen(file, lines)) add(separator, likely);
  return cuts;
}

// How many lines it takes for labels such as "Word:" and "Clue:" to come round again, or 0.
std::size_t cycle_of_labels(const FirstLines& lines) {
  const auto label = [&](std::size_t i) {
    return unmarked(lines[i]).substr(0, label_size(unmarked(lines[i])));
  };
  for (std::size_t cycle = 1; cycle <= 6 && 2 * cycle <= lines.size(); ++cycle) {
    std::size_t again = 0;
    for (std::size_t i = cycle; i < lines.size(); ++i)
      again += !label(i).empty() && label(i) == label(i - cycle) ? 1 : 0;
    if (share_of(again, lines.size() - cycle) >= 0.9) return cycle;
  }
  return 0;
}

// The initials of "J. K. Rowling" and "C. S. Lewis" do not count up from the start.
bool is_lettered(const FirstLines& lines) {
  std::string marks;
  for (const std::string_view line : lines) marks += ascii_lower(lettering(line)) + ' ';
  return trimmed(marks).substr(0, 3) == "a b" || trimmed(marks).substr(0, 4) == "i ii";
}

// Endings such as "-tion" are short, and have no capitals.
bool has_tight_bullets(const FirstLines& lines) {
  const auto has_one = [](std::string_view line) {
    return line.starts_with('-') && unmarked(line) == line;
  };
  const auto is_no_ending = [&](std::string_view line) {
    return has_one(line) && (is_capitalised(line.substr(1)) || split(line, ' ').front().size() > 5);
  };
  return share_with(lines, has_one) >= 0.6 && share_with(lines, is_no_ending) >= 0.3;
}

// As "Fruit: fig, pear, plum" does.
bool labels_its_words(std::string_view line) {
  return is_capitalised(line) && label_size(line) > 0 && split(line, ',').size() > 2;
}

// A comment just above the first row may label its columns: "# word|reading|meaning".
FileRow labels_above(std::string_view text, const FileRow& first, char separator) {
  std::string_view above = directive(text, "columns").value_or("");
  const bool declared = !above.empty();
  for (std::size_t line = 1; line < first.line && !declared; ++line) above = take_line(text);
  if (!declared && !above.starts_with('#')) return {};
  FileRow labels{0, split(above.substr(declared ? 0 : 1), separator)};
  const auto is_known = [](std::string_view cell) {
    return read_label(trimmed(cell)).role != Role::unknown;
  };
  const bool fits = labels.cells.size() == first.cells.size() && first.cells.size() > 1 &&
                    share_with(labels.cells, is_known) > 0.3;
  return declared || fits ? labels : FileRow();
}

// The reading with more stripped from each line, if most of the rows have more to strip.
std::optional<Reading> stripped_further(Reading reading, std::span<const FileRow> rows,
                                        const FirstLines& lines, const ReadOptions& options) {
  if (!options.strip.empty() || reading.lines_per_entry != options.lines_per_entry.value_or(1))
    return std::nullopt;
  const auto has_number = [&](const FileRow& row) {
    return without_first_number(row[0]) != row[0] ||
           (reading.separator == "space" && whole_number(row[0])) ||
           (row.cells.size() == 1 && without_last_number(row[0]) != row[0]);
  };
  reading.strip = "numbers";
  if (rows.size() > 1 && share_with(rows, has_number) >= 0.75 && reading.separator != "number")
    return reading;

  reading.strip = "labels";
  if (reading.every_cell)
    return share_with(lines, labels_its_words) >= 0.6 ? std::optional(reading) : std::nullopt;
  const std::size_t cycle = cycle_of_labels(lines);
  reading.lines_per_entry = options.lines_per_entry.value_or(cycle);
  const bool whole_lines = reading.separator == "dash" || reading.separator == "none";
  return cycle == 1 || (cycle > 1 && whole_lines) ? std::optional(reading) : std::nullopt;
}

// The first lines without the headings among them, which tell nothing of how the entries are cut.
FirstLines lines_of_entries(std::string_view text) {
  FirstLines lines = first_lines(text);
  std::erase_if(lines, [](auto line) {
    return is_heading(line) && !contains(line, '\t') && !contains(line, ',');
  });
  return lines;
}

std::string_view format_name(const Candidate& chosen) {
  const Reading& reading = chosen.reading;
  if (reading.every_cell) return "run of words";
  if (const auto separator = csv_separator(reading)) return separator == '\t' ? "tsv" : "csv";
  return reading.strip == "numbers" ? "frequencies" : "lines";
}

}  // namespace

void read_plain_text(const ListFile& file, Collector& collector) {
  const ReadOptions& options = collector.options();
  const std::size_t comments = file.text.size() - without_opening_comments(file.text).size();
  const std::string_view sample = file.text.substr(0, comments + text_sample_bytes);
  const FirstLines lines = lines_of_entries(sample);
  const auto is_dashed = [](auto line) {
    return cut_at_mark(unmarked(line)) && !contains(line, '\t');
  };
  const auto is_numbered_name = [](auto line) {
    return is_capitalised(line) && without_last_number(line) != line && !cut_at_mark(line);
  };
  const TableFacts facts{.commonness_column = declared_column(file.text, "commonness"),
                         .frequency_column = declared_column(file.text, "frequency"),
                         .is_table = file.extension == "csv" || file.extension == "tsv",
                         .dashed = share_with(lines, is_dashed),
                         .numbered_names = share_with(lines, is_numbered_name)};

  std::deque<TextRows> sources;  // The shapes' rows are views of these.
  std::deque<std::vector<FileRow>> samples;
  std::vector<Candidate> shapes;
  const auto add_shape = [&](const Reading& reading) {
    TextRows& source = sources.emplace_back(sample, reading, file.from_document);
    std::vector<FileRow>& rows = samples.emplace_back();
    for (FileRow row; rows.size() < sample_rows && source.next(row);) rows.push_back(row);
    shapes.push_back({reading, facts, rows});
    if (const auto csv = csv_separator(reading); csv && !rows.empty() && !file.from_document)
      shapes.back().facts.labels = labels_above(sample, rows.front(), *csv);
  };
  for (Reading reading : cuts_to_try(file, lines, options)) {
    reading.strip = !options.strip.empty()     ? options.strip
                    : is_lettered(lines)       ? "letters"
                    : has_tight_bullets(lines) ? "hyphens"
                                               : "none";
    add_shape(reading);
    if (const auto other = stripped_further(reading, samples.back(), lines, options))
      add_shape(*other);
  }

  Candidate chosen = choose_reading(std::move(shapes), collector);
  collector.findings().has_lines = true;
  collector.name_format(format_name(chosen));

  TextRows rows(file.text, chosen.reading, file.from_document);
  EntryReader entries(std::move(chosen), collector);
  for (FileRow row; rows.next(row);) entries.add(row);
  entries.finish();
}

}  // namespace hangman
