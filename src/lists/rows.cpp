#include "lists/rows.h"

#include <functional>
#include <span>
#include <utility>

#include "lists/labels.h"
#include "lists/punctuation.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// In the order of LineCutter::At.
constexpr std::array<std::string_view, 6> separator_names = {"none",   "dash",   "script",
                                                             "spaces", "number", "heading"};

std::string spelled_out(const std::string& separator) {
  if (separator == "tab" || separator == "\\t") return "\t";
  return separator == "space" ? " " : separator;
}

// Shortens the text to `kept`, which is its start or its end, and notes the rest in the row. A bare
// bullet is not worth noting.
void strip_to(std::string_view& text, std::string_view kept, TableRow& row) {
  if (kept.size() == text.size()) return;
  const std::string_view rest = kept.data() == text.data()
                                    ? text.substr(kept.size())
                                    : text.substr(0, kept.data() - text.data());
  if (any(rest, is_digit) || !words_in(rest).empty()) row.stripped.push_back(rest);
  text = kept;
}

// A worksheet leaves a line to copy the word on.
std::string_view without_blank_to_fill(std::string_view line) {
  if (line.ends_with("___"))
    while (line.ends_with('_') || line.ends_with(' ')) line.remove_suffix(1);
  return line;
}

// "Week 3" and "week 3" are headings, but "week 1234" says how common the word is.
bool is_heading_not_count(std::string_view line) {
  return is_heading(line) &&
         (is_capitalised(line) || line.size() - without_last_number(line).size() <= 3);
}

bool is_single(std::string_view cell) { return !contains(trimmed(cell), ' '); }

// "Challenge words: business, calendar" is a heading with its words, among lines of any kind.
bool is_labelled_run(std::string_view line) {
  if (!contains(line, ':') || !contains(line, ',')) return false;
  const std::string_view label = line.substr(0, label_size(line));
  return contains(trimmed(label), ' ') && names_a_list(label) &&
         all(split(line.substr(label.size()), ','), is_single);
}

// Among single words, the "and" of "fig, pear and plum" is the last separator.
void cut_at_last_and(TableRow& row) {
  std::vector<std::string_view>& cells = row.cells;
  const std::string_view last = cells.back();
  const auto at = search_text(last, " and ");
  if (cells.size() < 3 || !at || !all(std::span(cells).first(cells.size() - 1), is_single)) return;
  cells.back() = last.substr(0, *at);
  cells.push_back(last.substr(*at + 5));
}

}  // namespace

std::optional<char> csv_separator(const Cut& cut) {
  const std::string separator = spelled_out(cut.separator);
  const bool usual = separator.size() == 1 && contains(std::string_view("\t,;|"), separator[0]);
  return usual && !cut.is_run ? std::optional(separator[0]) : std::nullopt;
}

LineCutter::LineCutter(std::string_view text, const Cut& cut, bool is_document)
    : rest_(text),
      cut_(cut),
      separator_(spelled_out(cut.separator)),
      at_(static_cast<At>(index_of(separator_names, separator_).value_or(separator_names.size()))),
      is_document_(is_document) {
  if (const auto separator = csv_separator(cut)) csv_.emplace(text, *separator);
  // The lines of one entry are its cells, so a dash in one of them is just text.
  if (separator_.empty() || (at_ == At::dash && cut.lines_per_entry > 1)) at_ = At::nowhere;
}

bool LineCutter::next(TableRow& row) {
  do {
    if (!(csv_ ? csv_->next(row) : next_typed(row))) return false;
  } while (row.first_cell().empty() && row.stripped.empty());

  std::string_view& first = row.cells.front();
  if (row.kind == TableRow::Kind::comment && is_document_ && first.starts_with("# ")) {
    first.remove_prefix(2);
    row.kind = TableRow::Kind::heading;
  }
  if (row.kind != TableRow::Kind::cells) return true;
  if (csv_) {
    first = without_marks(first, row);
    if (cut_.strip == Strip::labels) strip_to(first, first.substr(label_size(first)), row);
    if (!row.is_marked && is_heading(row.lone_cell())) row.kind = TableRow::Kind::heading;
    row.is_marked = false;  // In a table, a number before the word sets no row apart.
  }
  // "otter 1234" loses its number, but "Apollo 13 - 1970" keeps it.
  if (cut_.strip == Strip::numbers && row.cells.size() == 1 && row.kind == TableRow::Kind::cells) {
    first = trimmed(first);
    strip_to(first, without_last_number(first), row);
  }
  if (cut_.width > 0 && row.cells.size() > cut_.width) rejoin_cells(row);
  return true;
}

bool LineCutter::next_typed(TableRow& row) {
  row.clear();
  if (!after_label_.empty()) {
    row.line = line_;
    cut_line(cut_.is_run ? std::exchange(after_label_, {}) : trimmed(take_until(after_label_, ',')),
             row);
    return true;
  }
  std::string_view line;
  while (line.empty()) {
    if (rest_.empty()) return false;
    row.is_indented = is_blank(rest_.front());
    line = trimmed(take_line(rest_));
    row.line = ++line_;
  }
  if (is_document_ && line.starts_with("# ")) {
    row.kind = TableRow::Kind::heading;
    row.cells.push_back(line.substr(2));
    if (at_ == At::heading && !names_a_list(line)) take_glossary_entry(row);
  } else if (is_comment(line) || is_rule(line)) {
    row.kind = TableRow::Kind::comment;
    row.reason = is_rule(line) ? translatable("a divider") : translatable("a comment");
    row.cells.push_back(line);
  } else {
    read_line(line, row);
    // In a glossary, a line that no entry has taken is part of its introduction.
    if (at_ == At::heading) row.kind = TableRow::Kind::heading;
  }
  return true;
}

// In a glossary, a heading is a word, and the lines under it are its other cells.
void LineCutter::take_glossary_entry(TableRow& row) {
  for (; !rest_.empty() && !rest_.starts_with("# "); ++line_)
    if (const std::string_view line = trimmed(take_line(rest_)); !line.empty())
      row.cells.push_back(line);
  if (row.cells.size() == 1) return;
  row.kind = TableRow::Kind::cells;
  for (std::string_view& cell : row.cells) strip_to(cell, unmarked(cell), row);
}

std::string_view LineCutter::without_marks(std::string_view line, TableRow& row) const {
  const std::size_t whole = line.size();
  // A number of four digits on the first thousand lines cannot be numbering, so it is a year.
  const bool is_year = !csv_ && line_ < 1000 && line.size() > 5 &&
                       whole_number(line.substr(0, 4)) &&
                       contains(std::string_view(" :\t"), line[4]);
  if (!is_year) strip_to(line, unmarked(line), row);
  if (cut_.strip != Strip::none) strip_to(line, without_start(line, cut_.strip), row);
  row.is_marked = line.size() < whole;
  return line;
}

void LineCutter::read_line(std::string_view line, TableRow& row) {
  std::string_view entry = without_marks(line, row);
  const bool heads = !row.is_marked &&
                     (cut_.strip == Strip::numbers ? is_heading_not_count(line) : is_heading(line));
  const bool adds_words = at_ == At::dash && is_labelled_run(entry);
  const bool has_label = cut_.strip == Strip::labels || (heads && cut_.is_run) || adds_words;
  const std::size_t label = has_label ? label_size(entry) : 0;
  if (label > 0 && (cut_.is_run || adds_words)) {
    row.kind = TableRow::Kind::heading;
    row.cells.push_back(entry.substr(0, label));
    after_label_ = entry.substr(label);
    return;
  }
  strip_to(entry, entry.substr(label), row);
  cut_line(without_blank_to_fill(entry), row);
  // "Unit 5: Animals" is one heading, but "Week 1, Week 2" is a row of labels.
  if (heads && label == 0 && !names_section(row[1])) {
    row.cells = {line};
    row.kind = TableRow::Kind::heading;
  }
}

void LineCutter::cut_line(std::string_view line, TableRow& row) const {
  if (at_ > At::script && at_ != At::heading) return cut_at_each(line, row);
  std::optional<WordAndClue> cut = at_ == At::nowhere ? std::nullopt : cut_at_mark(line);
  if (at_ == At::script)
    if (const auto sooner = cut_at_script(cut ? cut->word : line))
      cut = WordAndClue{sooner->word, line.substr(sooner->clue.data() - line.data())};
  row.cells.push_back(unquoted(cut ? trimmed(cut->word) : line));
  if (cut) row.cells.push_back(line.starts_with('"') ? unquoted(trimmed(cut->clue)) : cut->clue);
}

// A separator in a bracketed note is part of the note.
void LineCutter::cut_at_each(std::string_view line, TableRow& row) const {
  if (cut_.is_run && line.ends_with('.')) line.remove_suffix(1);
  const std::size_t most_cells = cut_.is_run ? max_entries + 1 : max_columns;
  bool in_note = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size() && row.cells.size() + 1 < most_cells; ++at) {
    if (line[at] == ')' || line[at] == '(')
      in_note = line[at] == '(' && contains(line.substr(at, 200), ')');
    const std::size_t size = in_note ? 0 : separator_size(line.substr(at));
    if (size == 0) continue;
    row.cells.push_back(line.substr(start, at - start));
    start = at + size;
    at = start - 1;
  }
  row.cells.push_back(line.substr(start));
  row.cells.front() = unquoted(trimmed(row.cells.front()));
  if (cut_.is_run && separator_ == ",") cut_at_last_and(row);
  if (at_ == At::number)
    for (std::string_view& cell : row.cells) strip_to(cell, unmarked(cell), row);
}

// The length of the separator that the text starts with, or 0.
std::size_t LineCutter::separator_size(std::string_view text) const {
  // A run of Chinese or Japanese words often has some plain commas too.
  if (text.starts_with(',') && cut_.is_run && (separator_ == "，" || separator_ == "、")) return 1;
  if (at_ == At::text) {
    std::size_t size = text.starts_with(separator_) ? separator_.size() : 0;
    // Dots lead the eye across the page, so there may be any number of them.
    if (size > 0 && separator_.ends_with(".."))
      while (text.substr(size).starts_with('.')) ++size;
    return size;
  }
  if (!is_blank(text.front())) return 0;
  if (at_ == At::number) return starts_numbered(text.substr(1)) ? 1 : 0;
  const std::size_t blanks = linear_search(text, std::not_fn(is_blank)).value_or(text.size());
  return blanks > 1 || text.front() == '\t' ? blanks : 0;
}

// Joins cells again from the right. In CSV, only a separator with a space after it can be one that
// a person typed in a clue, and only if neither cell was quoted.
void LineCutter::rejoin_cells(TableRow& row) const {
  if (at_ == At::number || at_ == At::heading) return;
  for (std::size_t i = row.cells.size() - 1; i > 0 && row.cells.size() > cut_.width; --i) {
    std::string_view& before = row.cells[i - 1];
    const std::string_view cell = row.cells[i];
    const bool typed = cell.starts_with(' ') && before.data() + before.size() + 1 == cell.data();
    if (csv_ && !typed) continue;
    before = std::string_view(before.data(), cell.data() + cell.size() - before.data());
    row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

bool TableRows::next(TableRow& row) {
  if (next_entry_) {
    row = *std::exchange(next_entry_, std::nullopt);
  } else if (!next_line(row)) {
    return false;
  }
  row.index = count_++;
  if (cut_.lines_per_entry <= 1 || row.kind >= TableRow::Kind::comment) return true;
  if (++titles_ <= cut_.title_rows || row.kind != TableRow::Kind::cells) return true;
  if (contains(cut_.lone_lines, row.line)) return true;

  TableRow line;
  for (std::size_t lines = 1; next_line(line); ++lines) {
    if (!continues(row, lines, line)) {
      next_entry_ = std::move(line);
      break;
    }
    // From here on, this says whether the second line is set out differently from the first.
    if (lines == 1)
      row.is_indented = line.is_indented != row.is_indented || line.is_marked != row.is_marked;
    row.cells.insert(row.cells.end(), line.cells.begin(), line.cells.end());
    row.stripped.insert(row.stripped.end(), line.stripped.begin(), line.stripped.end());
  }
  return true;
}

// Whether the line belongs to an entry that has so many lines already. Where gaps or scripts mark
// the entries out, a missing line upsets no other entry.
bool TableRows::continues(const TableRow& entry, std::size_t lines, const TableRow& next) const {
  const bool is_text = next.kind == TableRow::Kind::cells ||
                       (next.kind == TableRow::Kind::heading && !table_.is_document);
  if (!is_text || next.part != entry.part || entry.cells.size() >= max_columns) return false;
  if (cut_.entry_start == EntryStart::count) return lines < cut_.lines_per_entry;
  if (cut_.entry_start == EntryStart::gap) return !next.is_after_gap;
  return next.kind == TableRow::Kind::cells &&
         has_other_script(next.first_cell()) != has_other_script(entry.first_cell());
}

// Takes the next line of the text or the next row of cells, whichever is earlier in the file.
bool TableRows::next_line(TableRow& row) {
  const bool has_stored = stored_ < table_.size();
  if (has_stored && !waiting_ && !lines_.next(waiting_.emplace())) waiting_.reset();
  if (has_stored && (!waiting_ || table_.line_of(stored_) <= waiting_->line)) {
    table_.get(stored_++, row);
    if (row.kind == TableRow::Kind::cells && !table_.parts[row.part].is_exact) {
      if (is_heading(row.lone_cell())) row.kind = TableRow::Kind::heading;
      if (table_.is_document) strip_to(row.cells.front(), unmarked(row[0]), row);
    }
  } else if (waiting_) {
    row = *std::exchange(waiting_, std::nullopt);
  } else if (!lines_.next(row)) {
    return false;
  }
  row.is_after_gap = last_line_ > 0 && row.line > last_line_ + 1;
  if (row.kind < TableRow::Kind::comment) last_line_ = row.line;
  return true;
}

}  // namespace hangman
