#include "lists/layout/choose_reading.h"

#include <fmt/format.h>

#include <cmath>

#include "algorithms/sort.h"
#include "lists/layout/other_readings.h"
#include "lists/layout/punctuation.h"
#include "text/message.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::size_t most_titles = 10;
constexpr std::size_t most_word_columns = 32;  // The columns after these are not tried.

void sort_by_cost(std::vector<Candidate>& candidates) {
  merge_sort(candidates, [](const Candidate& a, const Candidate& b) { return a.cost < b.cost; });
}

// Fills in what the words are like if every cell holds one, perhaps with its clue.
void measure_cells(Candidate& it, std::vector<FileRow> cells) {
  const auto has_clue = [](const FileRow& cell) { return cut_at_mark(cell[0]).has_value(); };
  it.cells_have_clues = cells.size() > it.entries && share_with(cells, has_clue) > 0.9;
  if (it.cells_have_clues) {
    for (FileRow& cell : cells)
      if (const auto cut = cut_at_mark(cell[0])) cell.cells = {cut->word};
  }
  it.every_cell = columns_of(cells, {}).front();
}

// Fills in what the candidate's reading makes of its rows.
void measure(Candidate& it) {
  const Reading& reading = it.reading;
  const std::size_t above = std::min(reading.rows_above_entries(), it.rows.size());
  const std::size_t rows = it.rows.size() - above;
  it.header = reading.header ? FileRow{it.rows[reading.title_rows].line} : it.facts.labels;
  for (std::size_t i = reading.title_rows; i < above; ++i) it.header.append(it.rows[i]);

  it.headings = share_with(it.rows, [](auto& row) { return row.kind == FileRow::Kind::heading; });
  std::vector<FileRow> entries;
  std::vector<FileRow> cells;
  std::size_t indented = 0;
  const auto take = [&](const FileRow& row, Looks looks) {
    if (looks == Looks::remark || looks == Looks::likely_heading) it.dropped += share_of(1, rows);
    if (looks > Looks::doubtful || row.cells == it.header.cells) return;
    entries.push_back(row);
    indented += row.indented ? 1 : 0;
    for (std::size_t i = 0; reading.every_cell && i < row.cells.size() && cells.size() < 500; ++i)
      if (!row[i].empty()) cells.push_back({row.line, {unquoted(unmarked(row[i]))}});
  };
  EntryRows entry_rows(reading, it.style);
  for (FileRow row : it.rows) entry_rows.add(row, take);
  entry_rows.finish(take);

  it.entries = entries.size();
  it.columns = columns_of(entries, it.header);
  measure_cells(it, std::move(cells));
  for (const std::size_t column : it.facts.not_words)
    if (column < it.columns.size()) it.columns[column].filled = 0;
  const double gaps =
      it.style.is_double_spaced() ? 0 : it.style.after_gap * share_of(rows, it.entries - 1);
  it.indented = share_of(indented, it.entries);
  it.set_out = std::clamp(2 * std::max(gaps, it.indented) - 1, 0.0, 1.0);
}

void set_words(Candidate& it, std::size_t column, std::optional<std::size_t> given_clues = {}) {
  it.reading.word_column = column;
  it.reading.clue_column = it.reading.every_cell ? std::nullopt : cheapest_clues(it);
  if (given_clues) it.reading.clue_column = given_clues;
  it.cost = cost_of(it);
}

// The columns that the words may be in.
std::vector<std::size_t> word_columns(const Candidate& it) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < it.columns.size() && !it.reading.every_cell; ++i)
    if (it.columns[i].text() > 0.001 && found.size() < most_word_columns) found.push_back(i);
  return found;
}

void take_cheapest_columns(Candidate& it, std::optional<std::size_t> given_clues = {}) {
  std::pair<double, std::size_t> cheapest = {HUGE_VAL, 0};
  for (const std::size_t column : word_columns(it)) {
    set_words(it, column, given_clues);
    if (column != given_clues) cheapest = std::min(cheapest, {it.cost, column});
  }
  set_words(it, cheapest.second, given_clues);
}

// In a bare list of lines, "word" is a word.
bool may_be_header(const FileRow& row, const Candidate& it) {
  return row.kind != FileRow::Kind::heading && it.reading.lines_per_entry == 1 &&
         it.reading.separator != "space" && (row.cells.size() > 1 || it.facts.is_table);
}

// Adds a candidate for each number of title rows that may be right, with a header and without.
void add_candidates(Candidate shape, const ReadOptions& options,
                    std::vector<Candidate>& candidates) {
  shape.style = style_of(shape.rows, shape.reading);
  shape.style.plays_every_row = options.strip == "none";
  std::optional<bool> header = options.header ? options.header : shape.facts.header;
  if (!shape.facts.labels.cells.empty() && options.header != true) header = false;
  std::optional<std::size_t> titles = options.title_rows;
  if (!titles && header == false) titles = 0;

  const auto add = [&](bool has_header) {
    Candidate& candidate = candidates.emplace_back(shape);
    candidate.reading.header = has_header;
    if (has_header) candidate.titles.pop_back();
    measure(candidate);
    take_cheapest_columns(candidate);
  };
  bool entry_above = false;  // Only a header can show that such a row is a title.
  for (std::size_t row = 0; row < shape.rows.size() && row <= titles.value_or(most_titles); ++row) {
    shape.reading.title_rows = row;
    shape.titles.push_back(looks_as_title(shape.rows.subspan(row), shape.style));
    if (row == titles.value_or(row)) {
      if (header != true && (titles || !entry_above)) add(false);
      if (header.value_or(may_be_header(shape.rows[row], shape))) add(true);
    }
    if (titles || shape.titles.back() != Looks::entry) continue;
    if (shape.rows[row].filled_cells() >= shape.style.width) return;
    entry_above = true;
  }
  shape.reading.title_rows = titles.value_or(0);
  if (shape.reading.title_rows >= shape.rows.size()) add(false);
}

// By its number, else its name, else its letter.
std::optional<std::size_t> column_named(const std::string& name,
                                        const std::vector<FileColumn>& columns) {
  auto column = linear_search(columns, [&](auto& it) { return folded(it.name) == folded(name); });
  if (name.empty() || name == "all" || (name == "none" && !column)) return std::nullopt;
  if (const auto number = whole_number(name)) column = *number - 1;
  if (!column) column = lettered_column(name);
  if (column && *column < columns.size()) return column;

  std::string others;
  for (std::size_t i = 0; i < columns.size(); ++i)
    others += tidy(fmt::format("{}{} {}", i == 0 ? "" : ", ", i + 1, columns[i].name));
  throw Error(
      msg("it has no column \"{name}\", only {others}", {{"name", name}, {"others", others}}));
}

// The options choose among the columns of the cheapest shape, so that they never change the shape.
void settle_columns(Candidate& it, Collector& collector) {
  const ReadOptions& options = collector.options();
  const auto words = column_named(options.column, it.columns);
  const auto clues = column_named(options.clue_column, it.columns);
  words ? set_words(it, *words, clues) : take_cheapest_columns(it, clues);
  if (!clues && options.clue_column == "none") it.reading.clue_column = std::nullopt;
  if (it.reading.every_cell) return;

  const auto is_category = [&](const FileColumn& column) {
    const std::size_t index = &column - it.columns.data();
    return column.label.role == Role::category && index != it.reading.word_column &&
           index != it.reading.clue_column;
  };
  if (!it.facts.category_column) it.facts.category_column = linear_search(it.columns, is_category);
  const Label& label = it.columns[it.reading.word_column].label;
  collector.declare_language(label.language);
  collector.guesses().word_column = !words && label.role != Role::word;
  Findings& findings = collector.findings();
  findings.columns.clear();
  for (const FileColumn& column : it.columns) findings.columns.push_back(tidy(column.name));
  findings.word_column = it.reading.word_column;
  findings.clue_column = it.reading.clue_column;
  findings.category_column = it.facts.category_column;
}

}  // namespace

std::vector<Reading> shapes_to_try(const std::string& separator, Likely likely,
                                   const ReadOptions& options) {
  if (options.column == "all") return {{.separator = separator, .every_cell = true}};
  std::vector<Reading> shapes;
  const std::size_t most_lines = options.lines_per_entry.value_or(likely.cards ? 4 : 1);
  for (auto lines = options.lines_per_entry.value_or(1); likely.entries && lines <= most_lines;
       ++lines)
    shapes.push_back({.separator = separator, .lines_per_entry = lines});
  const bool has_columns = !options.column.empty() || !options.clue_column.empty() ||
                           options.lines_per_entry > 1U || options.header == true;
  if (likely.words && !has_columns) shapes.push_back({.separator = separator, .every_cell = true});
  return shapes;
}

Candidate choose_reading(std::vector<Candidate> shapes, Collector& collector) {
  const ReadOptions& options = collector.options();
  std::vector<Candidate> candidates;
  for (Candidate& shape : shapes) add_candidates(std::move(shape), options, candidates);
  sort_by_cost(candidates);
  Candidate chosen = std::move(candidates.front());
  candidates.erase(candidates.begin());
  const double shape_cost = chosen.cost;
  settle_columns(chosen, collector);

  // From here on, a candidate's cost is how much more it costs than the chosen one.
  for (Candidate& other : candidates) other.cost -= shape_cost;
  for (const std::size_t column : word_columns(chosen)) {
    if (column == chosen.reading.word_column) continue;
    if (options.column.empty()) {
      set_words(candidates.emplace_back(chosen), column);
      candidates.back().cost -= chosen.cost;
    }
    if (options.clue_column.empty() && column != chosen.reading.clue_column) {
      set_words(candidates.emplace_back(chosen), chosen.reading.word_column, column);
      candidates.back().cost += 1 - chosen.cost;  // Other clues matter less than other words.
    }
  }
  sort_by_cost(candidates);
  offer_other_readings(chosen, candidates, collector);
  return chosen;
}

ChosenColumns choose_columns(std::vector<FileColumn> columns, Collector& collector) {
  Candidate chosen{.columns = std::move(columns)};
  settle_columns(chosen, collector);
  return {chosen.reading.word_column, chosen.reading.clue_column, chosen.facts.category_column};
}

}  // namespace hangman
