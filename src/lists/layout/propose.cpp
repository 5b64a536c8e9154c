#include "lists/layout/propose.h"

#include "lists/layout/survey.h"
#include "lists/punctuation.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::size_t top_rows = 20;

// By its name, else its number.
std::optional<std::size_t> index_named(std::string_view name,
                                       const std::vector<std::string_view>& names) {
  const auto has_it = [&](auto other) { return folded(other) == folded(name); };
  if (const auto named = linear_search(names, has_it)) return named;
  const std::size_t number = whole_number(name).value_or(0);
  return number > 0 && number <= names.size() ? std::optional(number - 1) : std::nullopt;
}

std::string numbered(const std::vector<std::string_view>& names) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i)
    text += tidy(fmt::format("{}{} {}", i == 0 ? "" : ", ", i + 1, names[i]));
  return text;
}

// A sheet that has only labels or numbers is an empty template.
bool has_words(const ListTable& sheet) {
  TableRows rows(sheet, {});
  const auto is_word = [](std::string_view cell) {
    return content_of(trimmed(cell)) == Content::text && !is_known_label(cell);
  };
  for (TableRow row; rows.next(row);)
    if (row.kind == TableRow::Kind::cells && any(row.cells, is_word)) return true;
  return false;
}

std::vector<bool> parts_in_use(const ListTable& table, const std::string& option) {
  std::vector<bool> used;
  std::vector<std::string_view> names;
  for (const TablePart& part : table.parts) {
    used.push_back(option.empty() ? !part.is_aside : option == "all");
    names.push_back(table.is_document && names.empty() ? "text" : part.name);
  }
  if (option.empty() || option == "all") return used;
  for (const std::string_view name : split(option, ',')) {
    const auto index = index_named(name, names);
    if (!index)
      throw Error(msg("it has no part \"{name}\", only {others}",
                      {{"name", name}, {"others", numbered(names)}}));
    used[*index] = true;
  }
  return used;
}

// A comment just above a CSV's first row may label its columns: "# word|reading|meaning".
TableRow labels_in_comment(std::string_view text, const TableRow& first, char separator) {
  std::string_view above = directive(text, "columns").value_or("");
  const bool is_declared = !above.empty();
  for (std::size_t line = 1; line < first.line && !is_declared; ++line) above = take_line(text);
  if (!is_declared && !above.starts_with('#')) return {};

  const TableRow labels{0, split(above.substr(is_declared ? 0 : 1), separator)};
  const bool fits = labels.cells.size() == first.cells.size() && first.cells.size() > 1 &&
                    share_with(mapped(labels.cells, trimmed), is_known_label) > 0.3;
  return is_declared || fits ? labels : TableRow();
}

bool is_meant(const TableRow& row, RowRole proposed, const RowsOption& option) {
  if (!option.proposed) return row.line >= option.first_line && row.line <= option.last_line;
  return option.proposed == proposed && row.kind != TableRow::Kind::comment &&
         (!option.is_for_lone || row.filled_cells() == 1);
}

class Proposer {
 public:
  Proposer(const ListFile& file, const ReadOptions& options)
      : file_(file),
        options_(options),
        reading_{choose_sheet(file, options)},
        table_(file.sheets[reading_.sheet]),
        used_(parts_in_use(table_, options.part)),
        text_(thinned(table_.text)) {}

  Proposal propose() && {
    if (!options_.sheet.empty() && !file_.is_workbook) refuse("--sheet");
    if (!options_.separator.empty() && (!used_[0] || trimmed(text_).empty())) refuse("--separator");
    reading_.cut = propose_cut(table_, text_, options_, doubts_);
    if (!used_[0]) doubts_.clear();
    for (const RowsOption& it : given_rows_)
      if (it.role == RowRole::heading && it.first_line == it.last_line)
        reading_.cut.lone_lines.push_back(it.first_line);

    const Survey survey(table_, reading_.cut, text_);
    for (std::size_t part = 0; part < table_.parts.size(); ++part)
      propose_part(part, survey.rows_of(part));
    for (const std::string* option :
         {&options_.column, &options_.clue_column, &options_.category_column})
      check_columns(*option);
    const bool is_exact = all(table_.parts, [](const TablePart& it) { return it.is_exact; });
    const bool judges_all = has_other_rows_ || (!is_exact && table_.text.size() < (1 << 20));
    propose_rows(judges_all ? SIZE_MAX : top_rows);
    if (options_.sheet.empty()) doubt_sheet();
    return {std::move(reading_), std::move(doubts_)};
  }

 private:
  // An option that did nothing must not seem to have worked.
  [[noreturn]] void refuse(std::string_view option) const {
    throw Error(
        msg("{option} does not apply to its format, {format}",
            {{"option", option}, {"format", file_.format.empty() ? "lines" : file_.format}}));
  }

  void propose_part(std::size_t index, std::span<const TableRow> rows) {
    TablePart part = table_.parts[index];
    TableRow labels{.cells = mapped(part.columns, &ColumnFacts::label)};
    const bool is_text = index == 0 && !text_.empty();
    const auto csv = csv_separator(reading_.cut);
    if (is_text && csv && !rows.empty() && !table_.is_document)
      labels = labels_in_comment(text_, rows.front(), *csv);
    if (!labels.first_cell().empty()) part.has_labels_row = false;

    // A table among a document's lines is not cut as they are.
    const Cut cut = is_text || text_.empty() ? reading_.cut : Cut();
    std::vector<Doubt> unheard;
    std::vector<Doubt>& doubts = used_[index] ? doubts_ : unheard;
    const RowJudge& judge = judges_.emplace_back(rows, part, !is_text || !table_.extension.empty(),
                                                 cut, options_, doubts);
    if (!judge.labels().cells.empty()) labels = judge.labels();

    std::vector<TableRow> entries;
    for (const TableRow& row : rows) {
      const RowRole role = judge.judge(row).role;
      if (role == RowRole::entry) entries.push_back(row);
      if (role != reading_.role_of(row) && row.index >= top_rows) has_other_rows_ = true;
    }
    std::vector<ColumnLooks> columns = looks_of_columns(entries, labels);
    for (std::size_t i = 0; i < std::min(part.columns.size(), columns.size()); ++i)
      if (!part.columns[i].language.empty()) columns[i].label = {Role::language};
    columns_.push_back(columns);

    reading_.parts.push_back(used_[index]
                                 ? propose_columns(entries, columns, part, cut, options_, doubts)
                                 : ColumnRoles());
  }

  // A column need only be in one of the parts. The error names those of the widest.
  void check_columns(const std::string& option) const {
    if (option.empty() || option == "all" || option == "none") return;
    if (any(columns_, [&](auto& it) { return !given_columns(option, it).empty(); })) return;
    const auto is_narrower = [](auto& a, auto& b) { return a.size() < b.size(); };
    const AllLooks widest = *std::max_element(columns_.begin(), columns_.end(), is_narrower);
    columns_named(option, mapped(widest, &ColumnLooks::name));
  }

  // To save time, only the top rows of a text of megabytes are judged, if the survey found nothing
  // but entries below them.
  void propose_rows(std::size_t most_rows) {
    std::vector<std::size_t> unsure_headings;
    std::size_t unsure_entry = 0;
    std::size_t last_cells = 0;
    TableRows rows(table_, reading_.cut);
    for (TableRow row; rows.next(row) && row.index < most_rows;) {
      RowJudge::Verdict verdict = verdict_on(row);
      const RowRole proposed = verdict.role;
      for (const RowsOption& it : given_rows_)
        if (is_meant(row, proposed, it)) verdict = {it.role};
      if (verdict.role != reading_.role_of(row)) reading_.set_role(row.index, verdict.role);
      if (verdict.role == RowRole::entry) last_cells = row.cells.size();
      if (verdict.is_sure) continue;
      if (verdict.role == RowRole::heading) unsure_headings.push_back(row.line);
      if (verdict.role == RowRole::entry && unsure_entry == 0 &&
          row.first_cell().size() <= max_tiles)
        unsure_entry = row.line;
    }

    const Cut& cut = reading_.cut;
    if (cut.entry_start == EntryStart::count && last_cells > 0 && last_cells < cut.lines_per_entry)
      doubts_.push_back({msg(
          "an entry has a line too many or too few, so later words may be mixed up with clues")});
    doubt_headings(unsure_headings, unsure_entry);
  }

  // Several headings of the same looks are the sections of a list, but one alone may be a word.
  void doubt_headings(const std::vector<std::size_t>& unsure_headings, std::size_t unsure_entry) {
    if (unsure_headings.size() == 1) {
      const std::string line = std::to_string(unsure_headings.front());
      doubts_.push_back(
          {msg("line {line} was taken for a heading, so it is not played", {{"line", line}}),
           {{"rows", line + "=entry"}},
           unsure_headings.front()});
    } else if (unsure_entry > 0) {
      const std::string line = std::to_string(unsure_entry);
      doubts_.push_back(
          {msg("line {line} is played as a word, but may be a heading", {{"line", line}}),
           {{"rows", line + "=heading"}},
           unsure_entry});
    }
  }

  // The next two sheets that have words are offered.
  void doubt_sheet() {
    std::size_t offered = 0;
    for (std::size_t i = 0; i < file_.sheets.size() && offered < 2; ++i) {
      const ListTable& sheet = file_.sheets[i];
      if (i == reading_.sheet || sheet.is_hidden || !has_words(sheet)) continue;
      const bool name_will_do =
          !sheet.name.empty() && choose_sheet(file_, {.sheet = sheet.name}) == i;
      doubts_.push_back(
          {msg_plural(file_.sheets.size(), "of its {count} sheet, only \"{name}\" was read",
                      "of its {count} sheets, only \"{name}\" was read", {{"name", table_.name}}),
           {{"sheet", name_will_do ? sheet.name : std::to_string(i + 1)}}});
      ++offered;
    }
  }

  RowJudge::Verdict verdict_on(const TableRow& row) const {
    if (row.kind >= TableRow::Kind::comment) return {RowRole::unused};
    if (!used_[row.part]) return {reading_.role_of(row)};
    const RowJudge::Verdict verdict = judges_[row.part].judge(row);
    if (verdict.role != RowRole::entry || table_.parts[row.part].is_exact) return verdict;

    const std::string_view lone = row.lone_cell();
    if (lone.empty()) return verdict;
    const ColumnRoles& roles = reading_.parts[row.part];
    const std::size_t column =
        *linear_search(row.cells, [](auto it) { return !trimmed(it).empty(); });
    if (roles.cuts_lone_cells && column == 0 && cut_at_careless_mark(lone)) return {};
    // A cell that is alone in its row, and is no word and no clue, heads the rows below.
    const bool is_outside = roles[column] != ColumnRole::word && roles[column] != ColumnRole::clue;
    if (is_outside && content_of(lone) == Content::text) return {RowRole::heading, false};
    return verdict;
  }

  const ListFile& file_;
  const ReadOptions& options_;
  Reading reading_;
  const ListTable& table_;
  std::vector<bool> used_;  // By part, as are the next two.
  std::vector<RowJudge> judges_;
  std::vector<std::vector<ColumnLooks>> columns_;
  std::string text_;
  std::vector<RowsOption> given_rows_ = rows_options(options_.rows);
  std::vector<Doubt> doubts_;
  bool has_other_rows_ = !options_.rows.empty() || options_.title_rows.has_value();
};

}  // namespace

Proposal propose_reading(const ListFile& file, const ReadOptions& options) {
  return Proposer(file, options).propose();
}

std::size_t choose_sheet(const ListFile& file, const ReadOptions& options) {
  if (!file.is_workbook) return 0;
  if (options.sheet.empty()) {
    const auto is_visible = [](const ListTable& it) { return !it.is_hidden && it.size() > 0; };
    const auto found =
        linear_search(file.sheets, [&](auto& it) { return is_visible(it) && has_words(it); });
    return found ? *found : linear_search(file.sheets, is_visible).value_or(0);
  }
  const auto names = mapped(file.sheets, [](auto& it) { return std::string_view(it.name); });
  if (const auto index = index_named(options.sheet, names)) return *index;
  throw Error(msg("it has no sheet \"{name}\", only {others}",
                  {{"name", options.sheet}, {"others", joined_with(", ", names)}}));
}

std::vector<std::size_t> columns_named(std::string_view names,
                                       const std::vector<std::string_view>& labels) {
  // A label may have a comma in it.
  const bool is_one = any(labels, [&](auto it) { return folded(it) == folded(names); });
  std::vector<std::size_t> columns;
  for (const std::string_view name : is_one ? std::vector{names} : split(names, ',')) {
    const auto number = whole_number(trimmed(name));
    auto column = number ? std::optional<std::size_t>(*number - 1) : index_named(name, labels);
    if (!column) column = lettered_column(trimmed(name));
    if (!column || *column >= labels.size())
      throw Error(msg("it has no column \"{name}\", only {others}",
                      {{"name", name}, {"others", numbered(labels)}}));
    columns.push_back(*column);
  }
  return columns;
}

}  // namespace hangman
