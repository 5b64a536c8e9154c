#include "readers/layout/table.h"

#include <utility>

#include "readers/layout/lines.h"

namespace hangman {
namespace {

constexpr std::size_t sample_rows = 100;
constexpr std::string_view a_heading = translatable("a heading");

std::string_view first_cell(const FileRow& row) {
  for (std::size_t i = 0; i < row.cells.size(); ++i)
    if (!row[i].empty()) return row[i];
  return {};
}

std::string joined(const FileRow& row) {
  std::string text;
  for (std::size_t i = 0; i < row.cells.size(); ++i) text.append(row[i].substr(0, 100)) += ' ';
  return text;
}

}  // namespace

void TableReader::add(const FileRow& row) {
  if (first_cell(row).empty()) return;
  if (columns_) return read_row(row);
  first_rows_.push_back(row);
  if (first_rows_.size() == sample_rows) start();
}

void TableReader::finish() {
  if (!columns_ && !first_rows_.empty()) start();
}

void TableReader::start() {
  if (collector_.options().header) facts_.header = collector_.options().header;
  if (!facts_.labels.cells.empty()) facts_.header = false;
  const TableTop top = top_of(first_rows_, facts_.header, facts_.bare_lines);
  style_ = top.style;
  header_ = top.has_header ? first_rows_[top.titles] : facts_.labels;

  Findings& findings = collector_.findings();
  for (FileRow& title : std::span(first_rows_).first(top.titles)) {
    findings.title_rows.push_back(title.line);
    collector_.declare_title(first_cell(title));
    if (top.has_header && !top.header_guessed) title.kind = FileRow::Kind::heading;
    start_section(title, first_cell(title));
  }
  if (top.has_header) {
    findings.header_line = header_.line;
    collector_.pass_over(header_.line, joined(header_), translatable("the header"));
    if (top.header_guessed) collector_.guesses().header_line = header_.line;
    if (findings.title == section_) section_ = {};  // The whole list's title is no category.
  }

  const auto body = std::span(first_rows_).subspan(top.titles + (top.has_header ? 1 : 0));
  std::vector<FileColumn> columns = columns_of(body, header_);
  for (const std::size_t column : facts_.not_words)
    if (column < columns.size()) columns[column].content = Content::none;
  columns_ = choose_columns(columns, collector_);
  if (facts_.category_column) columns_->category = facts_.category_column;
  for (const FileRow& row : body) read_row(row);
}

void TableReader::read_row(const FileRow& row) {
  const std::size_t line_above = std::exchange(last_line_, row.line);
  if (const std::string_view lone = lone_cell(row); !lone.empty()) {
    if (read_lone_cell(row, lone, line_above)) return;
  } else if (row.cells == header_.cells) {
    return collector_.skip(row.line, first_cell(row), translatable("the header again"));
  }

  Entry entry{row[columns_->word], row[columns_->clue], row[columns_->category]};
  if (entry.word.empty())
    return collector_.skip(row.line, first_cell(row), translatable("no word"));
  if (!columns_->category) entry.category = section_;
  if (facts_.commonness_column) entry.commonness = commonness_in(row[facts_.commonness_column]);
  collector_.add(row.line, entry);
}

// False if it is just a word without a clue.
bool TableReader::read_lone_cell(const FileRow& row, std::string_view text,
                                 std::size_t line_above) {
  const bool after_gap = line_above > 0 && row.line > line_above + 1 && style_.close_set;
  const bool worded_as_heading = !facts_.bare_lines && is_heading(text);  // Lines come marked.
  if (row.kind != FileRow::Kind::cells || worded_as_heading ||
      (after_gap && style_.sets_off(text))) {
    start_section(row, text);
    return true;
  }

  // Someone has typed "word - clue" under the rows of a table.
  if (const auto mark = style_.with_clues && columns_->clue ? find_clue_mark(text) : std::nullopt) {
    Entry entry{text.substr(0, mark->at), text.substr(mark->at + mark->size), section_};
    if (columns_->clue < columns_->word && !collector_.options().column.empty())
      std::swap(entry.word, entry.clue);
    collector_.add(row.line, entry);
    return true;
  }
  const bool first = line_above == 0;
  const bool odd =
      style_.with_clues ? first || style_.lower_case : after_gap || (first && style_.one_capital);
  std::size_t& doubtful = collector_.guesses().heading_line;
  const bool remark = style_.with_clues && row.cells.size() == 1 && split(text, ' ').size() > 3;
  if (doubtful == 0 && (remark || (odd && is_capitalised(row[columns_->word]))))
    doubtful = row.line;
  return false;
}

// The entries under a heading have it as their category.
void TableReader::start_section(const FileRow& row, std::string_view text) {
  section_ = text.ends_with(':') ? text.substr(0, text.size() - 1) : text;
  if (row.kind == FileRow::Kind::heading)
    collector_.pass_over(row.line, text, a_heading);
  else
    collector_.skip(row.line, text, a_heading);
}

}  // namespace hangman
