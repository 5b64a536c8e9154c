// The third step: applies a reading. Every cell ends in an entry, or among what was left out.
#include <algorithm>

#include "lists/collector.h"
#include "lists/labels.h"
#include "lists/rows.h"
#include "text/languages.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// A column of words, with the columns of its clues.
struct Pair {
  std::size_t word = 0;
  std::vector<std::size_t> clues;
};

// Clues belong to the words on their left. But if the columns go "clue, word, clue, word", they
// belong to those on their right.
std::vector<Pair> pairs_of(const ColumnRoles& roles, std::size_t width) {
  std::vector<Pair> pairs;
  std::vector<std::size_t> clues;
  for (std::size_t column = 0; column < width; ++column) {
    if (roles[column] == ColumnRole::word) pairs.push_back({column});
    if (roles[column] == ColumnRole::clue) clues.push_back(column);
  }
  if (pairs.empty() || clues.empty()) return pairs;
  const bool go_right = clues.front() < pairs.front().word && clues.back() < pairs.back().word;
  for (const std::size_t clue : clues) {
    const std::size_t next =
        linear_search(pairs, [&](auto& it) { return it.word > clue; }).value_or(pairs.size());
    pairs[go_right || next == 0 ? next : next - 1].clues.push_back(clue);
  }
  return pairs;
}

// What has been worked out for the rows of one part.
struct PartInUse {
  std::size_t width = 0;  // The columns that `pairs` and `others` cover.
  std::vector<Pair> pairs;
  std::vector<std::size_t> others;  // Columns that hold no word and no clue.
  std::vector<std::string> labels;
  bool is_seen = false;
  bool has_begun = false;  // It has had an entry.
};

std::string_view format_of_text(const Cut& cut) {
  if (cut.is_run) return "run of words";
  if (const auto separator = csv_separator(cut)) return separator == '\t' ? "tsv" : "csv";
  return cut.strip == Strip::numbers ? "frequencies" : "lines";
}

std::string tag_of(std::string_view tag_or_name) {
  if (tag_or_name.empty()) return "";
  const auto tag = language_tag(trimmed(tag_or_name));
  return tag ? *tag : language_named(tag_or_name);
}

class EntryMaker {
 public:
  EntryMaker(const ListFile& file, const Reading& reading, const ReadOptions& options,
             const std::string& language, std::size_t most_entries)
      : file_(file),
        reading_(reading),
        table_(file.sheets.at(reading.sheet)),
        most_entries_(most_entries),
        collector_(options, language,
                   std::min(table_.size() + estimated_lines(table_.text), most_entries)),
        found_(collector_.findings()),
        parts_(table_.parts.size()) {}

  WordList make() && {
    describe_file();
    TableRows rows(table_, reading_.cut);
    for (TableRow row; collector_.entries() < most_entries_ && rows.next(row);) read_row(row);
    if (most_entries_ == SIZE_MAX) leave_out_other_sheets();
    return std::move(collector_).finish(tidy(file_.name));
  }

 private:
  void describe_file() {
    found_.format = file_.format.empty() ? format_of_text(reading_.cut) : file_.format;
    found_.encoding = file_.encoding;
    found_.title = tidy(file_.title);
    found_.has_lines = !trimmed(table_.text).empty() && reading_.columns_of({}).is_used();
    if (!file_.is_workbook) return;
    found_.sheets = mapped(file_.sheets, &ListTable::name);
    found_.sheet = reading_.sheet;
  }

  void read_row(const TableRow& row) {
    if (!std::exchange(parts_[row.part].is_seen, true))
      for (const ColumnFacts& column : table_.parts[row.part].columns)
        found_.left_out.add(row.line, column.label, translatable("a label"));
    const RowRole role = reading_.role_of(row);
    if (role != RowRole::entry || !row.stripped.empty()) found_.left_out.add_row(row, role);
    if (role == RowRole::entry) return read_entries(row);
    if (role == RowRole::labels) return read_labels(row);
    if (role == RowRole::heading) return read_heading(row);
    if (row.kind == TableRow::Kind::comment) return;
    collector_.list_as_skipped(row.line, row.first_cell(), why_left_out(row, role));
    if (row.kind == TableRow::Kind::unreadable)
      ++found_.unplayable;
    else
      note_loss(Loss::Kind::row, row.first_cell());
  }

  void read_labels(const TableRow& row) {
    parts_[row.part].labels = mapped(row.cells, [](std::string_view cell) { return tidy(cell); });
    if (has_entries_ || found_.header_line > 0) return;
    found_.header_line = row.line;
    std::erase_if(found_.skipped, [&](auto& it) { return contains(found_.title_rows, it.line); });
    if (found_.title == section_) section_.clear();  // The whole list's title is no category.
  }

  void read_heading(const TableRow& row) {
    const std::string_view text = row.first_cell();
    section_ = tidy(text.ends_with(':') ? text.substr(0, text.size() - 1) : without_frame(text));
    // The name of a list in JSON is no title, and an empty heading only ends a category.
    if (table_.parts[row.part].is_exact || text.empty()) return;
    if (!has_entries_ && found_.header_line == 0) {
      found_.title_rows.push_back(row.line);
      if (found_.title.empty()) found_.title = tidy(text);
    }
    if (!table_.is_document || row.kind != TableRow::Kind::heading)
      collector_.list_as_skipped(row.line, text, translatable("a heading"));
  }

  void read_entries(const TableRow& row) {
    // A comment that is played has no columns.
    if (row.kind >= TableRow::Kind::comment) {
      for (const std::string_view cell : row.cells)
        if (!trimmed(cell).empty()) add(row, {trimmed(cell), {}, section_});
      return;
    }

    const ColumnRoles& roles = reading_.columns_of(row);
    PartInUse& part = parts_[row.part];
    if (row.cells.size() > part.width) widen(part, roles, row.cells.size());
    if (part.pairs.empty() && !roles.is_used()) return leave_out_part(row);
    if (!part.has_begun) begin(row, roles, part);

    if (roles.cuts_lone_cells && read_typed_entry(row, roles)) return;

    Entry entry{.category = section_};
    for (const std::size_t column : part.others)
      if (column < row.cells.size()) read_other_cell(row, column, roles, entry);
    bool has_word = false;
    for (const Pair& pair : part.pairs) {
      if (pair.word >= row.cells.size() && pair.clues.empty()) break;  // An earlier row was wider.
      has_word = read_pair(row, pair, part, entry) || has_word;
    }
    if (has_word || row.first_cell().empty()) return;
    collector_.list_as_skipped(row.line, row.first_cell(), translatable("no word"));
    ++found_.unplayable;
  }

  // Returns whether the row is one cell such as "mesa - table".
  bool read_typed_entry(const TableRow& row, const ColumnRoles& roles) {
    auto typed =
        row[1].empty() && !row[0].empty() ? cut_at_careless_mark(row.lone_cell()) : std::nullopt;
    if (!typed) return false;
    if (roles[0] == ColumnRole::clue && roles[1] == ColumnRole::word)
      std::swap(typed->word, typed->clue);
    add(row, {typed->word, typed->clue, section_});
    return true;
  }

  static void widen(PartInUse& part, const ColumnRoles& roles, std::size_t cells) {
    part.width = std::max(cells, roles.roles.size());
    part.pairs = pairs_of(roles, part.width);
    part.others.clear();
    for (std::size_t column = 0; column < part.width; ++column)
      if (roles[column] != ColumnRole::word &&
          (roles[column] != ColumnRole::clue || part.pairs.empty()))
        part.others.push_back(column);
  }

  // At a part's first entry, its labels are known.
  void begin(const TableRow& row, const ColumnRoles& roles, PartInUse& part) {
    part.has_begun = true;
    const std::vector<ColumnFacts>& facts = table_.parts[row.part].columns;
    while (part.labels.size() < facts.size())
      part.labels.push_back(tidy(facts[part.labels.size()].label));
    if (std::exchange(has_entries_, true) || part.pairs.empty()) return;
    const std::size_t words = part.pairs.front().word;
    if (words < facts.size()) found_.column_language = tag_of(facts[words].language);
    if (words < part.labels.size() && found_.column_language.empty())
      found_.column_language = tag_of(read_label(part.labels[words]).language);
    if (reading_.cut.is_run) return;
    found_.roles = roles;
    found_.columns = part.labels;
    found_.columns.resize(std::max(row.cells.size(), part.labels.size()));
  }

  void read_other_cell(const TableRow& row, std::size_t column, const ColumnRoles& roles,
                       Entry& entry) {
    const ColumnRole role = roles[column];
    const std::string_view cell = row[column];
    if (role == ColumnRole::commonness) entry.commonness = commonness_in(cell);
    if (role == ColumnRole::frequency) entry.frequency = frequency_in(cell);
    if (role == ColumnRole::category) {
      entry.category = cell;
      found_.left_out.add(row.line, cell, translatable("a category"));
    } else if (content_of(cell) == Content::number) {
      found_.left_out.add(row.line, cell, translatable("numbering"));
    } else {
      found_.left_out.add(row.line, cell, translatable("an unused column"));
      if (is_worth_telling(row, column, roles)) note_loss(Loss::Kind::column, cell);
    }
  }

  // No warning is needed for "true", for a copy of the word or the clue, or for a column that the
  // format itself marks as unused, as Anki does its tags.
  bool is_worth_telling(const TableRow& row, std::size_t column, const ColumnRoles& roles) const {
    const std::vector<ColumnFacts>& facts = table_.parts[row.part].columns;
    if (column < facts.size() && facts[column].role && facts[column].label.empty()) return false;
    for (std::size_t other = 0; other < std::min<std::size_t>(roles.roles.size(), 20); ++other)
      if (roles[other] != ColumnRole::unused && row[other] == row[column]) return false;
    return content_of(row[column]) == Content::text && !is_flag(row[column]);
  }

  // Returns whether there is a word.
  bool read_pair(const TableRow& row, const Pair& pair, const PartInUse& part, Entry entry) {
    entry.word = row[pair.word];
    for (const std::size_t column : pair.clues) {
      std::string_view clue = row[column];
      // A list that is lined up with tabs may still have a mark before each clue.
      if (clue.starts_with(": ") || clue.starts_with("= ")) clue.remove_prefix(2);
      if (clue.empty()) continue;
      entry.clue = entry.clue.empty() ? clue : clue_ = fmt::format("{}; {}", entry.clue, clue);
    }
    if (entry.word.empty()) {
      found_.left_out.add(row.line, entry.clue, translatable("no word"));
      return false;
    }
    // Where every cell is a word, each may have its own number and clue, under its own category.
    if (pair.clues.empty() && reading_.columns_of(row).rest == ColumnRole::word) {
      const std::string_view bare = unmarked(entry.word);
      if (const auto mark = entry.word.substr(0, entry.word.size() - bare.size());
          any(mark, is_digit))
        found_.left_out.add(row.line, mark, translatable("numbering"));
      const auto [word, clue] = cut_at_mark(unquoted(bare)).value_or(WordAndClue{unquoted(bare)});
      entry = {word, clue, entry.category};
      if (pair.word < part.labels.size() && !part.labels[pair.word].empty())
        entry.category = part.labels[pair.word];
    }
    add(row, entry);
    return true;
  }

  void add(const TableRow& row, const Entry& entry) {
    collector_.add(row, entry, table_.parts[row.part].is_exact || keeps_lines_whole_);
  }

  void leave_out_part(const TableRow& row) {
    const std::string_view reason = translatable("outside the list");
    for (const std::string_view cell : row.cells) found_.left_out.add(row.line, cell, reason);
    collector_.list_as_skipped(row.line, row.first_cell(), reason);
    note_loss(Loss::Kind::part, row.first_cell());
  }

  void leave_out_other_sheets() {
    for (const ListTable& sheet : file_.sheets) {
      if (&sheet == &table_) continue;
      TableRows rows(sheet, {});
      for (TableRow row; rows.next(row);)
        for (const std::string_view cell : row.cells)
          found_.left_out.add(row.line, cell, translatable("on another sheet"));
    }
  }

  void note_loss(Loss::Kind kind, std::string_view text) {
    std::vector<Loss>& losses = found_.losses;
    const auto known = linear_search(losses, [&](const Loss& it) { return it.kind == kind; });
    ++(known ? losses[*known] : losses.emplace_back(Loss{kind, start_of(text)})).count;
  }

  const ListFile& file_;
  const Reading& reading_;
  const ListTable& table_;
  std::size_t most_entries_;
  Collector collector_;
  Findings& found_;
  std::vector<PartInUse> parts_;
  // With "--separator none", not even a change of script ends a word.
  bool keeps_lines_whole_ =
      reading_.cut.separator == "none" && !table_.text.empty() && reading_.cut.lines_per_entry == 1;
  bool has_entries_ = false;
  std::string section_;  // The last heading.
  std::string clue_;     // Reused for a clue that is joined from several cells.
};

}  // namespace

WordList read_words(const ListFile& file, const Reading& reading, const ReadOptions& options,
                    std::size_t most_entries) {
  std::string language = options.language.empty() ? tag_of(file.language) : options.language;
  bool is_guessed = false;
  if (language.empty()) {
    // The first entries tell it. A list stays English unless its letters would play differently.
    const WordList start = EntryMaker(file, reading, {}, "en", 500).make();
    std::vector<std::string_view> words(start.lexicon.size());
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = start.lexicon.spelling(i);
    language = start.findings.column_language;
    is_guessed = language.empty() && foreign_letters(words, "en");
    if (is_guessed) language = likeliest_language(words);
  }
  WordList list =
      EntryMaker(file, reading, options, language.empty() ? "en" : language, most_entries).make();
  list.findings.is_language_guessed = is_guessed && !language.empty();
  return list;
}

}  // namespace hangman
