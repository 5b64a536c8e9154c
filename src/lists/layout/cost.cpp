// The penalties that make up the cost of a reading. Each looks at one thing that can be wrong. The
// weights were fitted to the lists in tests/, so run those after changing any.
#include <algorithm>
#include <array>

#include "lists/formats/text_rows.h"
#include "lists/layout/candidate.h"
#include "text/search.h"

namespace hangman {
namespace {

constexpr double no_clue = 2;  // A column that costs more than this is no use for clues.

const FileColumn& words_of(const Candidate& it) {
  return it.reading.every_cell ? it.every_cell : it.columns[it.reading.word_column];
}

template <typename Matches>
double count_columns(const Candidate& it, Matches matches) {
  return static_cast<double>(std::count_if(it.columns.begin(), it.columns.end(), matches));
}

bool has_known_label(const FileColumn& column) { return column.label.role != Role::unknown; }

// Good words are there, and are short, distinct and in one script.
double poor_words(const Candidate& it) {
  const FileColumn& words = words_of(it);
  const double lost = 1 - words.text() + words.too_long + words.phonetics;
  const double mixed = std::min(words.other_script, 1 - words.other_script);
  return 7 * lost + 0.8 * words.sentences + 1.5 * words.repeats + (words.few_values ? 4.5 : 0) +
         5 * mixed + 2.5 * words.two_parts;
}

// A separator that is left in the first cell shows that the lines were cut in the wrong place, even
// if the words are taken from another column. So does a typed "word - clue" that is cut elsewhere.
double separators_left(const Candidate& it) {
  const Reading& reading = it.reading;
  const auto first = linear_search(it.columns, [](auto& column) { return column.text() > 0.5; });
  const double in_first = first && !reading.every_cell ? it.columns[*first].leftovers : 0;
  const bool as_programs_write = csv_separator(reading) && it.style.loose <= 0.5;
  const bool dash_is_cut = reading.separator == "dash" || reading.separator == "script" ||
                           reading.separator == "number" || reading.strip == "labels";
  // If all the clues after a dash have another separator, the lines may well have more columns.
  const bool uncut_clues =
      dash_is_cut && reading.lines_per_entry == 1 && it.columns.back().leftovers > 0.95;
  return 6 * std::max(in_first, words_of(it).leftovers) + (uncut_clues ? 1.5 : 0) +
         (as_programs_write || dash_is_cut || it.cells_have_clues ? 0 : 4.5 * it.facts.dashed);
}

// The words are in the column with the best label. Among equals they are in the first, unless that
// has sentences and another has not.
double words_out_of_place(const Candidate& it) {
  if (it.reading.every_cell) return 0;
  const bool bilingual =
      count_columns(it, [](auto& c) { return c.label.role == Role::language; }) > 1;
  const auto rank = [&](const FileColumn& column) {
    const Role role = column.label.role;
    if (role == Role::word) return 0;
    if (role == Role::language) return bilingual ? 1 : 2;
    return role == Role::unknown || role == Role::romanised ? 2 : 3;
  };
  double cost = 0;
  double shorter = 0;  // By how much another column has fewer sentences.
  for (const FileColumn& other : it.columns) {
    if (!other.few_values)
      shorter = std::max(shorter, other.text() * (words_of(it).sentences - other.sentences));
    const int better = rank(words_of(it)) - rank(other);
    if (better > 0 && other.text() > 0) cost += 5 * std::max(other.text(), 0.5);
    if (better == 0 && &other < &words_of(it) && !other.few_values) cost += 3.5 * other.text();
  }
  return cost + (2 + 1.1 * confidence_in(it.entries)) * shorter;
}

double clue_label_cost(Role role) {
  switch (role) {
    case Role::clue: return -1.6;
    case Role::word:
    case Role::language: return -0.7;
    case Role::example: return -0.4;
    case Role::unknown: return 0;
    case Role::romanised: return 1.6;
    default: return no_clue;
  }
}

// Good clues are there, are text, vary, and are not the word again. They follow it closely.
double cost_as_clues(const Candidate& it, std::size_t index) {
  const FileColumn& clues = it.columns[index];
  const FileColumn& words = words_of(it);
  if (&clues == &words || clues.filled == 0) return no_clue;
  const bool after_dash = it.reading.separator == "dash" && it.reading.lines_per_entry == 1;
  const double code = after_dash ? 0.5 : 2.5;  // As in "uno - 1".
  const double not_text = code * clues.code + 1.2 * clues.symbols + 1.8 * clues.phonetics;
  // Beside another script, kana or accented Latin letters are likely to spell the word out again.
  const double respelt = words.other_script * std::max(clues.other_script, 0.7 * clues.accented);
  const std::size_t width = it.columns.size();
  const std::size_t distance = (index + width - it.reading.word_column) % width;
  return std::max({1.5 * (1 - clues.filled), not_text, 1.9 * clues.repeats, 1.5 * clues.copies}) +
         (width > 2 ? 0.4 * respelt : 0) + 0.2 * share_of(distance - 1, distance + 1) +
         clue_label_cost(clues.label.role);
}

double poor_clues(const Candidate& it) {
  return it.reading.clue_column ? cost_as_clues(it, *it.reading.clue_column) : 0;
}

// A column that looks like more words may be more words, as it surely is under "Week 2".
double unread_columns(const Candidate& it) {
  if (it.reading.every_cell) return 0;
  double unread = 0;
  for (std::size_t i = 0; i < it.columns.size(); ++i) {
    const FileColumn& column = it.columns[i];
    if (i != it.reading.word_column && i != it.reading.clue_column && !has_known_label(column))
      unread += column.text() * (1 - column.sentences) * (1 - column.repeats);
  }
  const bool parallel =
      count_columns(it, [](auto& column) { return names_section(column.name); }) > 1;
  return (it.reading.lines_per_entry > 1 ? 2.6 : 0.8) * std::min(unread, 3.0) + (parallel ? 4 : 0);
}

bool is_cut_into_columns(const Reading& reading) {
  return !reading.separator.empty() && reading.separator != "dash" &&
         reading.separator != "heading";
}

// A table has several rows, all as wide. What a person types with commas may be no table at all.
double ragged_rows(const Candidate& it) {
  const Reading& reading = it.reading;
  if (reading.every_cell || !is_cut_into_columns(reading)) return 0;
  const bool is_card = it.style.width == 2 && (it.facts.is_table || reading.separator == "script");
  const bool one_row = it.entries == 1 && !reading.header && it.style.width > 1 && !is_card;
  const bool runs_on = it.columns.size() > 1 && it.columns.back().filled == 0;
  const double loose =
      it.style.loose * (3 * it.style.ragged + 1.5 * (1 - it.style.with_clues) + (runs_on ? 2 : 0));
  return it.style.ragged + loose + (one_row && reading.separator != "tab" ? 2.5 : 0);
}

// It costs to drop a row that may be an entry, and to play a first row that may be a title.
double dropped_rows(const Candidate& it) {
  constexpr std::array to_drop = {1.5, 1.5, 0.2, 0.2, 0.0};  // For each of Looks.
  constexpr std::array to_keep = {0.0, 0.5, 1.5, 1.5, 3.0};
  double cost = it.dropped + 6 * std::max(it.headings - 0.3, 0.0);  // So many may be the words.
  for (std::size_t i = 0; i < it.titles.size(); ++i)
    cost += (i < it.reading.title_rows ? to_drop : to_keep)[static_cast<std::size_t>(it.titles[i])];
  return cost;
}

bool has_only_capital(const FileColumn& column) {
  return is_capitalised(column.name) && column.capitalised == 0 && column.cells > 0;
}

// How much the column's name looks unlike the cells under it.
double evidence_of_looks(const FileColumn& column, double width) {
  const Content content = content_of(column.name);
  if (column.code > 0.5) return content == Content::code || is_link(column.name) ? -10 : 3.6;
  const bool over_symbols = column.phonetics + column.symbols > 0.5 && content == Content::text;
  const bool over_other_script =
      column.other_script > 0.9 && column.cells > 2 && !has_other_script(column.name);
  if (names_section(column.name) && width > 1) return 4.8;
  if (over_symbols || over_other_script) return 2.8;
  return has_only_capital(column) && width > 1 && column.cells > 1 ? 2.8 / width : 0;
}

// How much the name's words speak for its being a label. In a pair, it may be a word with its clue.
double evidence_of_wording(const FileColumn& column, bool in_pair) {
  const Label& label = column.label;
  if (label.role == Role::unknown) return split(column.name, ' ').size() > 3 ? -2 : 0;
  if (label.everyday) return label.role == Role::word && has_only_capital(column) ? 2.5 : 0.7;
  if (label.role == Role::language) return column.capitalised < 0.5 ? 2.2 : 1;
  if (label.role != Role::word && label.role != Role::clue) return 1;
  if (!in_pair || has_only_capital(column)) return 3.7;
  return is_capitalised(column.name) ? 2.8 : 2;
}

// A header drops a row, which its labels have to make up for. Known ones earn a little.
double doubtful_header(const Candidate& it) {
  if (!it.reading.header) return 0;
  const auto width = static_cast<double>(it.header.filled_cells());
  const double known = count_columns(it, has_known_label);
  // A row with no words under it holds the words itself, unless most of its cells are labels.
  const bool has_words =
      it.entries > 0 && any(it.columns, [](const FileColumn& column) { return column.text() > 0; });
  if (!has_words && known < std::max(2.0, width / 2)) return 100;
  if (width == 1 && it.style.has_clues()) return 10;

  const auto is_plain = [](const FileColumn& column) {
    return has_known_label(column) && (!column.label.everyday || column.label.role == Role::clue);
  };
  double evidence = known > 1 && any(it.columns, is_plain) ? 1.5 : 0;
  for (const FileColumn& column : it.columns)
    if (!column.name.empty())
      evidence += evidence_of_looks(column, width) + evidence_of_wording(column, width == 2);
  if (width != 2) return 2.5 - evidence;

  // Two labels are written alike, and do not say the same thing twice as "réponse, answer" does.
  const FileColumn& first = it.columns.front();
  const FileColumn& last = it.columns.back();
  if (known < 2 && is_capitalised(first.name) != is_capitalised(last.name)) evidence -= 1.2;
  if (known == 2 && first.label.role == last.label.role && first.name != last.name &&
      first.label.language == last.label.language &&
      !(has_only_capital(first) && has_only_capital(last)))
    evidence -= 6;
  return 2.5 - evidence;
}

// A separator that is not one of the usual needs a few rows to show that it is one.
double rare_separator(const Candidate& it) {
  const std::string& separator = it.reading.separator;
  if (it.reading.lines_per_entry > 1 ||
      (it.reading.every_cell && (separator != "space" || it.entries == 1)))
    return 0;
  if (separator == "dash") return it.facts.is_table ? 0.2 : 0;
  if (separator.empty() || csv_separator(it.reading)) return 0.1 * it.style.loose;
  const double cost = 0.3 + 2 * share_of(1, it.entries);
  if (separator != "space") return cost;
  // Phrases differ in length, or share such words as "the", or are names. Columns do not.
  const double like_columns =
      0.45 * static_cast<double>(it.style.width - 1) + 0.6 * std::min(contrast_in(it.columns), 1.0);
  double like_phrases = 1.8 * it.columns[0].capitalised;
  for (const FileColumn& column : it.columns) like_phrases += 4 * column.repeats;
  return cost + like_phrases + (it.style.ragged > 0.1 ? 0.9 : -like_columns);
}

// Every cell is a word only if the columns are alike and unlabelled, and no word comes twice.
double unlikely_grid(const Candidate& it) {
  if (!it.reading.every_cell) return 0;
  if (it.columns.size() == 1) return 5;  // The lines have not been cut at all.
  double cost = it.reading.separator == "number" ? -3 : 1.5 - 0.1 * it.style.loose;
  if (it.cells_have_clues) cost -= 0.7;
  if (it.columns.size() == 2 && (it.entries > 1 || it.facts.is_table)) cost += 1;
  const bool is_one_card = it.columns.size() == 2 && it.reading.separator == "tab";
  if (it.entries < 2) return cost + (is_one_card ? 2 : 0) - (it.reading.strip == "labels" ? 1 : 0);
  return cost + 0.3 * confidence_in(it.entries) + 4 * contrast_in(it.columns) +
         5 * it.every_cell.repeats + count_columns(it, has_known_label);
}

// An entry takes several lines only if they differ in kind, or are set out together. A difference
// alone never rules out a warning, since words and their plurals may take turns as well.
double unlikely_grouping(const Candidate& it) {
  if (it.reading.lines_per_entry == 1 || it.reading.strip == "labels") return 0;
  if (!it.reading.clue_column || it.entries < 2) return 10;  // It would only hide lines.
  const auto lines = static_cast<double>(it.reading.lines_per_entry);
  // Their letters alone are enough for a warning, but not for playing only half of the lines.
  const double other_language = std::min(
      0.85 * confidence_in(it.entries) * contrast_of_letters(it.columns[0], it.columns[1]), 0.65);
  const double evidence = std::min(std::max(contrast_in(it.columns), other_language), 0.85) +
                          3.2 / lines * it.set_out * confidence_in(it.entries);
  const double cost =
      3 + 0.25 * lines + 3 * words_of(it).repeats - 5 * std::min(evidence, 1.2) - it.set_out;
  // Blank lines are not enough if the lines look alike, since "hear" and "here" come in pairs too.
  return std::max(cost, 0.4 - 8 * contrast_in(it.columns) - 4 * it.indented);
}

}  // namespace

double cost_of(const Candidate& candidate) {
  // Stripping is tried only if most lines have something to strip, and then it is likely right.
  const double stripping =
      candidate.reading.strip == "none" ? 0 : 1.5 * candidate.facts.numbered_names - 1.8;
  return poor_words(candidate) + separators_left(candidate) + words_out_of_place(candidate) +
         poor_clues(candidate) + unread_columns(candidate) + ragged_rows(candidate) +
         dropped_rows(candidate) + doubtful_header(candidate) + rare_separator(candidate) +
         unlikely_grid(candidate) + unlikely_grouping(candidate) + stripping;
}

std::optional<std::size_t> cheapest_clues(const Candidate& candidate) {
  std::pair<double, std::optional<std::size_t>> cheapest = {no_clue, std::nullopt};
  for (std::size_t i = 0; i < candidate.columns.size(); ++i)
    cheapest = std::min(cheapest, {cost_as_clues(candidate, i), i});
  return cheapest.second;
}

}  // namespace hangman
