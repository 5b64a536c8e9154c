// Lists the ways in which a plain text may be cut into cells, and reads it by the cheapest.
#include <algorithm>
#include <array>
#include <deque>

#include "readers/formats/formats.h"
#include "readers/formats/text_rows.h"
#include "readers/layout/choose_reading.h"
#include "readers/layout/entry_reader.h"
#include "readers/layout/punctuation.h"
#include "text/utf8.h"
#include "words/lexicon_builder.h"

namespace hangman {
namespace {

using FirstLines = std::vector<std::string_view>;

constexpr std::size_t text_sample_bytes = 1 << 16;
constexpr std::size_t most_separators = 16;

// These stand between the cells of tables, and between words that run on along the lines.
constexpr std::array<std::string_view, 7> usual_separators = {"\t", ";", "|", ",", "、", "，", "،"};

// The runs of punctuation inside the line, other than the mark of "word - clue".
std::vector<std::string_view> punctuation_in(std::string_view line) {
  const ClueMark dash = find_clue_mark(line).value_or(ClueMark{line.size()});
  std::vector<std::string_view> runs;
  for (std::string_view rest = line; !rest.empty();) {
    std::size_t start = line.size() - rest.size();
    std::size_t end = start;
    while (!rest.empty() && may_separate(take_character(rest))) end = line.size() - rest.size();
    const bool is_dash = end > dash.at && start < dash.at + dash.size;
    if (end == start || start == 0 || end == line.size() || is_dash) continue;
    // Words have hyphens and slashes too, so the spaces around one are part of the separator.
    const bool with_spaces = line[start] == '-' || line[start] == '/';
    if (with_spaces && line[end] == ' ') ++end;
    if (with_spaces && line[start - 1] == ' ') --start;
    runs.push_back(line.substr(start, end - start));
  }
  return runs;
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
  for (const auto& [run, count] : counts) {
    const bool usual = any(usual_separators, [run = run](auto it) { return search_text(run, it); });
    if (count > 1 && 2 * count > lines.size() && !usual && recurring.size() < most_separators)
      recurring.emplace_back(run);
  }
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

// Whether the lines all have the same few words, so that they may be columns with a space between.
bool is_evenly_spaced(const FirstLines& lines) {
  const auto spaces = [](std::string_view line) { return split(unmarked(line), ' ').size() - 1; };
  const std::size_t usual = lines.size() > 2 ? spaces(lines[lines.size() / 2]) : 0;
  const auto is_even = [&](auto line) {
    return spaces(line) == usual && without_last_number(line) == line &&
           without_first_number(line) == line && !line.ends_with(')') &&
           separators_in(unmarked(line)) < 0.3;
  };
  return usual > 0 && usual < 12 && share_with(lines, is_even) >= 0.9;
}

// By an option, or by Excel's first line "sep=;". Empty if neither gives one.
std::string_view given_separator(const ListFile& file, const ReadOptions& options) {
  if (!options.separator.empty()) return options.separator;
  return file.text.starts_with("sep=") ? file.text.substr(4, 1) : "";
}

// The separators that are worth a try, each for a table, for a run of words, or for both.
std::vector<Reading> cuts_to_try(const ListFile& file, const FirstLines& lines,
                                 const ReadOptions& options) {
  std::vector<Reading> cuts;
  const auto add = [&](std::string_view separator, bool as_table, bool as_words) {
    const std::string name(separator == "\t" ? "tab" : separator);
    if (as_table && options.column != "all") cuts.push_back({name});
    if (may_read_every_cell(options, as_words))
      cuts.push_back({.separator = name, .every_cell = true});
  };
  const auto having = [&](std::string_view text) {
    return share_with(lines, [&](auto line) { return search_text(unmarked(line), text); });
  };
  if (const std::string_view given = given_separator(file, options); !given.empty()) {
    add(given, true, !options.separator.empty());
    return cuts;
  }

  if (having("\t") <= 0.5) add("dash", true, false);
  for (const std::string_view separator : usual_separators)
    if (having(separator) > 0) add(separator, true, true);
  // Even with one column, a file with such a name has cells that may be quoted.
  if (file.extension == "csv" && having(",") == 0) add(",", true, false);
  if (file.extension == "tsv" && having("\t") == 0) add("\t", true, false);
  for (const std::string& separator : recurring_punctuation(lines))
    add(separator, lines.size() > 1, lines.size() == 1);
  if (having("  ") + having("\t\t") > 0.25) add("spaces", true, true);
  if (share_with(lines, [](auto line) { return find_unmarked_clue(line); }) > 0.5)
    add("script", true, false);
  if (share_with(lines, is_numbered_run) >= 0.5) add("number", false, true);
  if (const bool even = is_evenly_spaced(lines); even || share_with(lines, is_spaced_run) >= 0.5)
    add("space", even, true);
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

// The shapes of a text, each with the first rows as it cuts them.
class TextShapes {
 public:
  TextShapes(const ListFile& file, const ReadOptions& options)
      : file_(file), options_(options), lines_(first_lines(sample_)) {
    if (!all(lines_, is_heading))
      std::erase_if(lines_, [](auto line) {
        return is_heading(line) && !contains(line, '\t') && !contains(line, ',');
      });
    const auto is_dashed = [](auto line) {
      return find_clue_mark(unmarked(line)) && !contains(line, '\t');
    };
    facts_ = {.commonness_column = declared_column(file.text, "commonness"),
              .is_table = file.extension == "csv" || file.extension == "tsv",
              .dashed = share_with(lines_, is_dashed)};
    for (const Reading& cut : cuts_to_try(file, lines_, options)) add_variants(cut);
  }

  std::vector<Candidate> shapes;

 private:
  void add_variants(Reading reading) {
    const bool whole_lines =
        (reading.separator == "dash" || reading.separator == "none") && !reading.every_cell;
    reading.strip =
        options_.strip.empty() ? (is_lettered(lines_) ? "letters" : "none") : options_.strip;
    const std::size_t first = shapes.size();
    for (const std::size_t lines : lines_to_try(options_, whole_lines)) {
      reading.lines_per_entry = lines;
      add(reading);
    }
    if (!options_.strip.empty()) return;

    reading = shapes[first].reading;
    const auto has_number = [](const FileRow& row) {
      return without_first_number(row[0]) != row[0] ||
             (row.cells.size() == 1 && without_last_number(row[0]) != row[0]);
    };
    const std::size_t cycle = reading.every_cell ? 0 : cycle_of_labels(lines_);
    if (shapes[first].rows.size() > 1 && share_with(shapes[first].rows, has_number) >= 0.75 &&
        reading.separator != "number") {
      reading.strip = "numbers";
      add(reading);
    } else if (reading.every_cell ? all(lines_, labels_its_words)
                                  : cycle == 1 || (cycle > 1 && whole_lines)) {
      reading.strip = "labels";
      reading.lines_per_entry = options_.lines_per_entry.value_or(std::max<std::size_t>(cycle, 1));
      add(reading);
    }
  }

  void add(const Reading& reading) {
    TextRows& source = sources_.emplace_back(sample_, reading, file_.from_document);
    std::vector<FileRow>& rows = rows_.emplace_back();
    for (FileRow row; rows.size() < sample_rows && source.next(row);) rows.push_back(row);
    Candidate& shape = shapes.emplace_back(Candidate{reading, facts_, rows});
    if (const auto separator = csv_separator(reading);
        separator && !rows.empty() && !file_.from_document)
      shape.facts.labels = labels_above(sample_, rows.front(), *separator);
  }

  const ListFile& file_;
  const ReadOptions& options_;
  std::string_view sample_ = file_.text.substr(
      0, file_.text.size() - without_opening_comments(file_.text).size() + text_sample_bytes);
  FirstLines lines_;
  TableFacts facts_;
  std::deque<TextRows> sources_;  // The rows are views of these.
  std::deque<std::vector<FileRow>> rows_;
};

std::string_view format_name(const Candidate& chosen) {
  const Reading& reading = chosen.reading;
  if (reading.every_cell) return "run of words";
  if (const auto separator = csv_separator(reading)) return separator == '\t' ? "tsv" : "csv";
  return reading.strip == "numbers" ? "frequencies" : "lines";
}

}  // namespace

void read_plain_text(const ListFile& file, Collector& collector) {
  TextShapes text(file, collector.options());
  Candidate chosen = choose_reading(std::move(text.shapes), collector);
  collector.name_format(format_name(chosen));

  TextRows rows(file.text, chosen.reading, file.from_document);
  EntryReader entries(std::move(chosen), collector);
  for (FileRow row; rows.next(row);) entries.add(row);
  entries.finish();
}

}  // namespace hangman
