// Which columns hold the words, the clues and the categories.
#include "lists/layout/survey.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// False for numbers, codes, or the names of a few lessons over and over.
bool may_hold_words(const ColumnLooks& column) {
  return column.text() >= 0.5 && column.repeats < 0.7 && column.too_long < 0.5 &&
         (column.codes < 0.9 || column.cells < 3);
}

// The lower, the more surely it holds the words.
int rank_as_words(const ColumnLooks& column) {
  const Role role = column.label.role;
  if (column.text() < 0.001) return 5;
  if (role == Role::word) return 0;
  const bool is_open = role == Role::unknown || role == Role::language || role == Role::romanised;
  return (may_hold_words(column) ? 1 : 3) + (is_open ? 0 : 1);
}

// The first of those with the best label, unless it has sentences and a later one has words.
std::size_t choose_words(AllLooks columns, std::vector<Doubt>& doubts) {
  const auto rank = [&](std::size_t i) { return rank_as_words(columns[i]); };
  std::size_t best = 0;
  for (std::size_t i = 1; i < columns.size(); ++i)
    if (rank(i) < rank(best)) best = i;

  for (std::size_t other = best + 1; other < columns.size() && rank(best) > 0; ++other) {
    const double shorter = columns[best].sentences - columns[other].sentences;
    if (rank(other) != rank(best) || shorter < 0.6 || columns[best].cells < 2) continue;
    if (shorter > 0.85 && columns[best].cells > 5) std::swap(best, other);
    doubts.push_back({msg("the column with \"{entry}\" may not be the one with the words",
                          {{"entry", tidy(columns[best].example)}}),
                      {{"column", std::to_string(other + 1)}}});
    break;
  }
  return best;
}

constexpr double useless = 2;

// The lower, the better a column's label says that it would serve for clues.
double unfitness_of_label(Role role) {
  switch (role) {
    case Role::clue: return -1.6;
    case Role::word:
    case Role::language: return -0.7;
    case Role::example: return -0.4;
    case Role::unknown: return 0;
    case Role::romanised: return 1.6;
    default: return useless;
  }
}

// Good clues are there, are text, vary, are not the word again, and follow it closely.
double unfitness_as_clues(AllLooks columns, std::size_t index, std::size_t words) {
  const ColumnLooks& clues = columns[index];
  if (index == words || clues.filled == 0) return useless;
  const double not_text =
      2.5 * (clues.numbers + clues.links) + 1.2 * clues.symbols + 1.8 * clues.phonetics;
  // Beside another script, kana or accented Latin letters are likely to spell the word out again.
  const double respelt =
      columns[words].other_script * std::max(clues.other_script, 0.7 * clues.accented);
  const std::size_t distance = (index + columns.size() - words) % columns.size();
  return std::max({1.5 * (1 - clues.filled), not_text, 1.9 * clues.repeats,
                   index < words ? useless * clues.codes : 0}) +
         (columns.size() > 2 ? 0.4 * respelt : 0) + 0.2 * share_of(distance - 1, distance + 1) +
         unfitness_of_label(clues.label.role);
}

// If the only other column holds numbers, such as years or sums, they are the clues. But they are
// taken for counts if they fall from each row to the next, or if the list is long.
bool are_numbers_clues(std::span<const TableRow> rows, AllLooks columns, std::size_t index) {
  std::size_t falls = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const auto number = [&](const TableRow& row) {
      return std::strtod(std::string(row[index]).c_str(), nullptr);
    };
    const bool is_sum = contains(rows[i][index], ' ');
    falls += !is_sum && number(rows[i]) <= number(rows[i - 1]) ? 1 : 0;
  }
  const bool is_count = columns[index].label.role == Role::other || rows.size() > 150 ||
                        (falls > 0 && falls + 1 == rows.size());
  return columns[index].numbers > 0.5 && !is_count;
}

std::optional<std::size_t> choose_clues(std::span<const TableRow> rows, AllLooks columns,
                                        std::size_t words, const Cut& cut) {
  std::pair<double, std::optional<std::size_t>> best = {useless, std::nullopt};
  for (std::size_t i = 0; i < columns.size(); ++i)
    best = std::min(best, {unfitness_as_clues(columns, i, words), i});
  if (best.second) return best.second;

  if (cut.separator == "dash" && cut.lines_per_entry == 1 && words < 2) return 1 - words;
  // In a long list of bare words, the only clues may be in rows that were not looked at.
  const std::size_t next = words + 1;
  const AllLooks after = columns.subspan(next);
  const auto is_empty = [](auto& it) { return it.cells == 0 && it.name.empty(); };
  if (all(after, is_empty)) return next;
  if (all(after.subspan(1), is_empty) && are_numbers_clues(rows, columns, next)) return next;
  return std::nullopt;
}

// Whether every cell is a word. It is so under labels such as "Week 1" and "Week 2", and in a table
// of many columns that have no labels and all look alike.
bool is_grid(std::span<const TableRow> rows, AllLooks columns) {
  if (count_with(columns, [](auto& it) { return names_section(it.name); }) > 1) return true;
  if (any(columns, [](auto& it) { return !it.name.empty() || it.repeats > 0.05; })) return false;
  const auto filled = count_with(columns, [](auto& it) { return it.cells > 0; });
  const bool is_text =
      count_with(columns, [](auto& it) { return it.text() > 0.3 && it.sentences == 0; }) == filled;
  return is_text && filled >= std::min<std::size_t>(rows.size() + 2, 5) &&
         contrast_in(columns) < 0.1;
}

// Where tabs line the clues up, or records name them differently, each clue is in one of several
// columns.
bool fills_gaps_in(std::size_t clues, std::size_t other, std::span<const TableRow> rows) {
  return all(rows, [&](const TableRow& row) { return row[clues].empty() || row[other].empty(); });
}

// The roles that the format knows, and those of the options but for the words.
ColumnRoles roles_as_given(AllLooks columns, const TablePart& part, const ReadOptions& options) {
  ColumnRoles roles;
  const std::vector<std::size_t> categories = given_columns(options.category_column, columns);
  for (std::size_t i = 0; i < std::min(part.columns.size(), columns.size()); ++i)
    if (const auto role = part.columns[i].role;
        role && (role != ColumnRole::category || categories.empty()))
      roles.set(i, *role);
  if (!categories.empty()) roles.set(categories.front(), ColumnRole::category);
  for (const std::size_t column : given_columns(options.clue_column, columns))
    roles.set(column, ColumnRole::clue);
  return roles;
}

// In this copy, a column that has its role already counts as empty, so that it gets no other.
std::vector<ColumnLooks> still_free(AllLooks columns, const ColumnRoles& roles,
                                    const TablePart& part) {
  std::vector<ColumnLooks> copy(columns.begin(), columns.end());
  for (std::size_t i = 0; i < copy.size(); ++i)
    if (roles[i] != ColumnRole::unused ||
        (i < part.columns.size() && part.columns[i].role == ColumnRole::unused))
      copy[i].filled = 0;
  return copy;
}

// A label that comes again starts another list.
std::vector<std::size_t> columns_of_words(AllLooks columns, const ColumnRoles& roles,
                                          const ReadOptions& options, std::vector<Doubt>& doubts) {
  std::vector<std::size_t> words = given_columns(options.column, columns);
  if (words.empty()) words = roles.having(ColumnRole::word);
  if (!words.empty()) return words;
  words = {choose_words(columns, doubts)};
  for (std::size_t i = words[0] + 1; i < columns.size(); ++i)
    if (!columns[i].name.empty() && columns[i].name == columns[words[0]].name) words.push_back(i);
  return words;
}

// Lists may stand side by side. Each then has its clues as far from its words as the first has.
std::vector<std::size_t> columns_of_clues(std::span<const TableRow> rows, AllLooks columns,
                                          const std::vector<std::size_t>& words, const Cut& cut) {
  const std::size_t first = words[0];
  std::size_t reach = columns.size();
  if (words.size() > 1 && words[1] > first) reach = words[1];
  if (words.size() > 1 && first > 0 && words.back() + 1 == columns.size()) reach = first + 1;
  const auto clue = choose_clues(rows, columns.first(reach), first, cut);
  std::vector<std::size_t> clues;
  if (!clue) return clues;
  for (const std::size_t column : words)
    if (column + *clue >= first) clues.push_back(column + *clue - first);
  for (std::size_t i = first + 1; words.size() == 1 && i < columns.size(); ++i)
    if (columns[i].text() > 0 && unfitness_as_clues(columns, i, first) < useless &&
        fills_gaps_in(*clue, i, rows))
      clues.push_back(i);
  return clues;
}

}  // namespace

std::vector<std::size_t> given_columns(const std::string& option, AllLooks columns) try {
  if (option.empty() || option == "all" || option == "none") return {};
  return columns_named(option, mapped(columns, &ColumnLooks::name));
} catch (const Error&) {
  return {};
}

ColumnRoles propose_columns(std::span<const TableRow> rows, AllLooks columns, const TablePart& part,
                            const Cut& cut, const ReadOptions& options,
                            std::vector<Doubt>& doubts) {
  const bool is_open = options.column.empty() && options.clue_column.empty();
  if (options.column == "all" || cut.is_run) return {.rest = ColumnRole::word};
  if (is_open && (part.is_lists || (part.has_labels_row != false && is_grid(rows, columns)))) {
    if (columns[0].name.empty() && rows.size() > 1)
      doubts.push_back(
          {msg("each of its cells is played, but some may be clues"), {{"clue_column", "2"}}});
    return {.rest = ColumnRole::word};
  }

  ColumnRoles roles = roles_as_given(columns, part, options);
  const std::vector<std::size_t> words =
      columns_of_words(still_free(columns, roles, part), roles, options, doubts);
  for (const std::size_t column : words) roles.set(column, ColumnRole::word);

  // A format that knows where its words are knows of any clues too.
  const bool is_settled = !part.columns.empty() && part.columns[0].role == ColumnRole::word;
  if (!is_settled && options.clue_column != "none" && roles.having(ColumnRole::clue).empty())
    for (const std::size_t column :
         columns_of_clues(rows, still_free(columns, roles, part), words, cut))
      if (roles[column] == ColumnRole::unused) roles.set(column, ColumnRole::clue);

  const auto is_category = [](auto& it) {
    return it.label.role == Role::category && it.filled > 0;
  };
  const auto category = linear_search(still_free(columns, roles, part), is_category);
  if (category && roles.having(ColumnRole::category).empty())
    roles.set(*category, ColumnRole::category);

  if (options.clue_column == "all") {
    std::replace(roles.roles.begin(), roles.roles.end(), ColumnRole::unused, ColumnRole::clue);
    roles.rest = ColumnRole::clue;
  }
  roles.cuts_lone_cells =
      !part.is_exact && !roles.having(ColumnRole::clue).empty() && options.separator != "none" &&
      cut.lines_per_entry == 1 &&
      share_with(rows, [](auto& row) { return row.filled_cells() > 1; }) >= 0.49;
  return roles;
}

}  // namespace hangman
