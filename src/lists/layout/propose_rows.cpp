// Which rows are titles, labels, headings or remarks.
#include "lists/layout/survey.h"
#include "lists/punctuation.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr RowJudge::Verdict an_entry = {RowRole::entry, true};
constexpr RowJudge::Verdict maybe_an_entry = {RowRole::entry, false};
constexpr RowJudge::Verdict a_heading = {RowRole::heading, true};
constexpr RowJudge::Verdict maybe_a_heading = {RowRole::heading, false};
constexpr RowJudge::Verdict a_remark = {RowRole::unused, true};

std::size_t count_words(std::string_view text) { return words_in(text.substr(0, 200)).size(); }

bool is_whole_sentence(std::string_view text) {
  return contains(std::string_view(".?!"), text.back()) && count_words(text) > 3 &&
         !cut_at_mark(text);
}

bool is_shouted(std::string_view text) {
  return text.size() > 3 && is_capitalised(text) && folded(text) == text;
}

// How surely a row labels the columns under it. With a slight sign it is played, but doubted.
enum class Sign { none, slight, sure };

bool is_known(const ColumnLooks& column) { return column.label.role != Role::unknown; }

// It is "word" or "meaning", which are seldom on a card, rather than "answer" or "back".
bool is_plain_label(const ColumnLooks& column) {
  return (column.label.role == Role::word || column.label.role == Role::clue) &&
         !column.label.everyday;
}

bool has_only_capital(const ColumnLooks& column) {
  return is_capitalised(column.name) && column.capitalised == 0 && column.cells > 0;
}

// It is text that stands above numbers, pronunciations or another script.
bool is_unlike_its_cells(const ColumnLooks& column) {
  return content_of(column.name) == Content::text &&
         (column.numbers + column.phonetics + column.symbols > 0.5 ||
          (column.other_script > 0.9 && column.cells > 2 && !has_other_script(column.name)));
}

// Two cells may as well be a word and its clue, as "réponse, answer" and "Term - school period"
// are.
Sign sign_of_two_labels(const ColumnLooks& first, const ColumnLooks& last) {
  if (count_words(first.name) > 3 || count_words(last.name) > 3) return Sign::none;
  const bool stand_out = has_only_capital(first) && has_only_capital(last);
  if (is_known(first) && is_known(last)) {
    const bool say_the_same = first.label.role == last.label.role && first.name != last.name &&
                              first.label.language == last.label.language;
    if (stand_out || any(first.name, is_digit)) return Sign::sure;  // "word_1, word_2"
    if (say_the_same) return Sign::none;
    const bool has_clue = first.label.role == Role::clue || last.label.role == Role::clue;
    return first.label.everyday && last.label.everyday && !has_clue ? Sign::slight : Sign::sure;
  }
  if (is_capitalised(first.name) != is_capitalised(last.name)) return Sign::none;
  if (is_plain_label(first) || is_plain_label(last)) return Sign::sure;
  if (!stand_out || first.cells < 2) return Sign::none;
  return is_known(first) || is_known(last) ? Sign::sure : Sign::slight;
}

Sign sign_of_labels(const TableRow& row, std::span<const TableRow> below) {
  std::vector<ColumnLooks> columns =
      looks_of_columns(below.first(std::min<std::size_t>(below.size(), 50)), row);
  const bool has_words = any(columns, [](auto& it) { return it.text() > 0; });
  std::erase_if(columns, [](auto& it) { return it.name.empty(); });
  const auto count = [&](auto matches) { return count_with(columns, matches); };
  const auto is_data = [](auto& it) {
    return it.numbers > 0.5 && content_of(it.name) == Content::number;
  };
  const std::size_t known = count(is_known);
  if (any(columns, is_data)) return Sign::none;
  if (!has_words) return known >= 2 && 2 * known >= columns.size() ? Sign::sure : Sign::none;
  if (columns.size() == 1) {
    const ColumnLooks& only = columns[0];
    const bool names_words = only.label.role == Role::word || only.label.role == Role::language;
    return is_plain_label(only) || (names_words && has_only_capital(only)) ? Sign::sure
                                                                           : Sign::none;
  }
  if (any(columns, is_unlike_its_cells) ||
      count([](auto& it) { return names_section(it.name); }) > 1)
    return Sign::sure;
  if (columns.size() == 2) return sign_of_two_labels(columns[0], columns[1]);
  if (count([](auto& it) { return count_words(it.name) > 4; }) > known) return Sign::none;
  if (known >= 2 || any(columns, is_plain_label)) return Sign::sure;
  // A practice sheet has labels above columns that are left for the pupil to fill.
  const std::size_t unfilled = count([](auto& it) { return it.cells == 0; });
  if (below.size() > 1 && 2 * unfilled > columns.size()) return Sign::sure;
  const bool stand_out =
      below.size() > 1 && count(has_only_capital) + unfilled + known >= columns.size();
  return stand_out ? Sign::slight : Sign::none;
}

}  // namespace

RowJudge::RowJudge(std::span<const TableRow> rows, const TablePart& part, bool is_table,
                   const Cut& cut, const ReadOptions& options, std::vector<Doubt>& doubts)
    : trusts_every_row_(part.is_exact || options.strip == "none" || cut.lines_per_entry > 1),
      keeps_labels_(options.header == false) {
  measure(rows);
  std::optional<bool> header = options.header ? options.header : part.has_labels_row;
  std::optional<std::size_t> titles = options.title_rows;
  if (cut.lines_per_entry > 1) titles = cut.title_rows;
  if (!titles && (header == false || part.is_exact)) titles = 0;
  if (!header && (cut.lines_per_entry > 1 || cut.separator == "space" || cut.is_run))
    header = false;
  labels_one_column_ = is_table && !has_clues();
  if (!titles) {
    find_top(rows, header, doubts);
    return;
  }

  const std::size_t first = std::min(*titles, rows.size());
  for (const TableRow& title : rows.first(first)) top_.emplace_back(title.index, a_heading);
  if (first == rows.size() || header == false) return;
  if (header == true || has_labels_first(rows.subspan(first), doubts)) take_labels(rows[first]);
}

// Titles go on until the labels, or until a row that looks like an entry. A row that is narrower
// than the rest may look like one, and yet be a title if labels follow it.
void RowJudge::find_top(std::span<const TableRow> rows, std::optional<bool> header,
                        std::vector<Doubt>& doubts) {
  constexpr std::size_t most_titles = 10;
  std::size_t usual_cells = 0;
  for (const TableRow& row : rows.subspan(rows.size() / 2))
    usual_cells = std::max(usual_cells, row.filled_cells());

  std::optional<std::size_t> first_entry;
  for (std::size_t i = 0; i < rows.size() && i <= most_titles; ++i) {
    const Verdict verdict = judge_as_title(rows.subspan(i));
    const bool are_labels = header ? *header && (verdict.role != RowRole::heading ||
                                                 rows[i].kind == TableRow::Kind::labels)
                                   : has_labels_first(rows.subspan(i), doubts, !first_entry);
    if (are_labels) return take_labels(rows[i]);
    top_.emplace_back(rows[i].index, verdict);
    if (verdict.role == RowRole::heading) continue;
    if (!first_entry) first_entry = i;
    if (rows[i].filled_cells() >= usual_cells) break;
  }
  if (first_entry) top_.resize(*first_entry + 1);
}

bool RowJudge::has_labels_first(std::span<const TableRow> rows, std::vector<Doubt>& doubts,
                                bool is_above_entries) const {
  const TableRow& row = rows[0];
  if (row.kind == TableRow::Kind::heading || is_form(row) ||
      (row.filled_cells() < 2 && !labels_one_column_))
    return false;
  const Sign sign = sign_of_labels(row, rows.subspan(1));
  if (sign == Sign::slight && is_above_entries)
    doubts.push_back({msg("line {line} is played as a word, but may be a header",
                          {{"line", std::to_string(row.line)}}),
                      {{"header", "yes"}},
                      row.line});
  return sign == Sign::sure;
}

// All that is above the labels is a title.
void RowJudge::take_labels(const TableRow& row) {
  for (auto& title : top_) title.second = a_heading;
  top_.emplace_back(row.index, Verdict{RowRole::labels});
  labels_ = row;
}

void RowJudge::measure(std::span<const TableRow> rows) {
  const auto is_capital = [](const TableRow& row) { return is_capitalised(row.first_cell()); };
  with_clues_ = share_with(rows, [](auto& row) { return row.filled_cells() > 1; });
  capitalised_ = share_with(rows, is_capital);
  marked_ = share_with(rows, [](auto& row) { return row.is_marked; });
  numbered_ = share_with(rows, [](auto& row) { return without_first_number(row[0]) != row[0]; });
  after_gap_ = share_with(rows, [](auto& row) { return row.is_after_gap; });
  has_one_capital_ = rows.size() > 3 && capitalised_ == share_of(1, rows.size());
  const double short_with_clues = share_with(
      rows, [](auto& row) { return row.filled_cells() > 1 && count_words(row.first_cell()) < 3; });
  words_have_clues_ =
      short_with_clues > std::max({0.25, share_of(2, rows.size()), 0.8 * with_clues_});

  std::size_t lone_capitals = 0;
  std::size_t sections = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string_view first = rows[i].first_cell();
    const bool recurs =
        i > 2 && first == rows[i - 2].first_cell() && first != rows[i - 1].first_cell();
    if (recurs && read_label(first).role == Role::example) remark_label_ = first;
    if (!is_capitalised(rows[i].lone_cell())) continue;
    ++lone_capitals;
    const bool is_over_clue = i + 1 < rows.size() && rows[i + 1].filled_cells() > 1;
    if (i == 0 || rows[i].is_after_gap || is_over_clue || is_shouted(first)) ++sections;
  }
  const bool starts_with_capital = lone_capitals > 1 && is_capitalised(rows[0].lone_cell());
  has_sections_ =
      starts_with_capital && sections == lone_capitals && is_lower_case() && has_few_gaps();
  marks_headings_ = starts_with_capital && marked_ < 0.3 &&
                    all(rows, [&](auto& row) { return row.is_marked == is_capital(row); });
}

// A worksheet has "Name: Ada" above its words, and "Total: /8" below them.
bool RowJudge::is_form(const TableRow& row) const {
  return !has_clues() && row.filled_cells() == 2 && is_form_field(row[0]);
}

RowJudge::Verdict RowJudge::judge(const TableRow& row) const {
  for (const auto& [index, verdict] : top_)
    if (index == row.index) return verdict;
  if (row.cells.size() > 1 && row.cells == labels_.cells) return {RowRole::labels};
  return judge_anywhere(row, false);
}

RowJudge::Verdict RowJudge::judge_anywhere(const TableRow& row, bool is_first) const {
  if (row.kind == TableRow::Kind::heading) return a_heading;
  if (row.kind == TableRow::Kind::labels)
    return keeps_labels_ ? an_entry : Verdict{RowRole::labels};
  if (trusts_every_row_) return an_entry;
  if (marks_headings_ && row.is_marked) return a_heading;
  if (is_form(row) && content_of(row[1]) != Content::text) return a_heading;
  if (!remark_label_.empty() && row[0] == remark_label_) return a_remark;
  const std::string_view text = row.lone_cell();
  if (words_have_clues_ && row.cells.size() == 1 && !text.empty() && is_whole_sentence(text))
    return a_remark;
  if (!text.empty()) return judge_lone_cell(row, is_first);
  // Where nearly all entries have bullets, "Part two: food" without one is no word with its clue.
  const bool lacks_bullet = !row.is_marked && marked_ >= 0.8;
  return lacks_bullet && (is_first || row.is_after_gap) ? maybe_a_heading : an_entry;
}

// A heading has to stand out from the entries in two ways: by its capital or its number, by where
// it stands, or by having no bullet.
RowJudge::Verdict RowJudge::judge_lone_cell(const TableRow& row, bool is_first) const {
  const std::string_view text = row.lone_cell();
  const bool capital = is_capitalised(text);
  const bool numbered = without_first_number(text) != text && numbered_ < 0.3;
  const bool stands_out = numbered || (capital && (has_clues() || is_lower_case()));
  const bool starts_block = (row.is_after_gap && has_few_gaps()) ||
                            (is_first && numbered && after_gap_ > 0) ||
                            (has_sections_ && (is_first || has_clues() || is_shouted(text)));
  if (!row.is_marked && marked_ >= 0.4) {
    if (is_first || row.is_after_gap || stands_out || (capital && contains(text, ' ')))
      return maybe_a_heading;
  } else if (!row.is_marked && stands_out && starts_block) {
    return maybe_a_heading;
  }
  const bool is_out_of_place =
      has_clues() ? is_first || is_lower_case() : starts_block || (is_first && has_one_capital_);
  const bool is_wordy =
      has_clues() && row.cells.size() == 1 && count_words(text) > 3 && !cut_at_script(text);
  return is_wordy || (is_out_of_place && capital) ? maybe_an_entry : an_entry;
}

// Judges the first of the rows. It is at the top of the list, where weaker signs make it a title.
RowJudge::Verdict RowJudge::judge_as_title(std::span<const TableRow> rows) const {
  const TableRow& row = rows[0];
  const Verdict anywhere = judge_anywhere(row, true);
  const std::string_view text = row.lone_cell();
  if (is_form(row) || row.first_cell().ends_with(':')) return a_heading;
  if (text.empty() || row.is_marked || row.kind != TableRow::Kind::cells || rows.size() == 1)
    return anywhere;

  const std::size_t words = count_words(text);
  const bool capital = is_capitalised(text);
  if (capital && names_a_list(text) && (words > 1 || is_lower_case())) return a_heading;
  const bool is_only_gap = after_gap_ < share_of(3, 2 * rows.size());
  const bool is_set_off = rows[1].is_after_gap && has_few_gaps() &&
                          (is_only_gap || words > 1 || has_clues() || (capital && is_lower_case()));
  const bool stands_out = has_clues() ? words > 2 || (row.cells.size() == 1 && is_lower_case())
                                      : words > 2 && has_one_capital_;
  return is_set_off || (capital && stands_out) ? maybe_a_heading : anywhere;
}

}  // namespace hangman
