#include "lists/formats/document.h"

#include "lists/formats/formats.h"
#include "lists/layout/punctuation.h"
#include "lists/layout/table_reader.h"

namespace hangman {

void DocumentReader::add_paragraph(std::string text, Paragraph kind) {
  std::string_view rest = collector_.keep(std::move(text));
  do {
    FileRow row{lines_.size() + 1, {trimmed(take_line(rest))}};
    if (kind == Paragraph::heading) row.kind = FileRow::Kind::heading;
    lines_.push_back({std::move(row), 0, kind == Paragraph::list_item});
  } while (!rest.empty() && lines_.size() <= max_entries);
}

void DocumentReader::add_row(std::vector<std::string_view> cells, bool is_header) {
  if (cells.size() > max_columns) cells.resize(max_columns);
  for (const std::string_view cell : cells) check_unpacked_size(cell_bytes_ += 1 + cell.size());
  if (!cells.empty()) cells.front() = unmarked(trimmed(cells.front()));
  lines_.push_back({{lines_.size() + 1, std::move(cells)}, tables_, is_header});
}

void DocumentReader::finish() {
  std::size_t rows = 0;
  std::size_t paragraphs = 0;
  for (const Line& line : lines_) {
    const bool prose = line.row[0].ends_with('.') && !cut_at_mark(line.row[0]);
    if (line.table > 0) ++rows;
    if (line.table == 0 && line.row.kind == FileRow::Kind::cells && !line.row[0].empty() && !prose)
      ++paragraphs;
  }
  return rows >= paragraphs && rows > 0 ? read_tables() : read_paragraphs();
}

void DocumentReader::read_tables() {
  std::string_view heading;
  for (std::size_t i = 0; i < lines_.size();) {
    const Line& first = lines_[i];
    if (first.table > 0) {
      TableFacts facts{.category = heading};
      if (first.marked) facts.header = true;
      TableReader table(collector_, facts);
      for (; i < lines_.size() && lines_[i].table == first.table; ++i) table.add(lines_[i].row);
      table.finish();
      continue;
    }
    if (first.row.kind == FileRow::Kind::heading) {
      heading = first.row[0];
      collector_.declare_title(heading);
      collector_.pass_over(first.row.line, heading, translatable("a heading"));
    } else if (!first.row[0].empty()) {
      collector_.skip(first.row.line, first.row[0], translatable("outside the table"));
    }
    ++i;
  }
}

// As plain text, the paragraphs can be of any format that a person types.
void DocumentReader::read_paragraphs() {
  std::string text;
  for (const Line& line : lines_) {
    const std::string_view start = line.row[0];
    if (line.table > 0 && !start.empty())
      collector_.skip(line.row.line, start, translatable("outside the list"));
    if (line.table == 0 && !start.empty()) {
      if (line.row.kind == FileRow::Kind::heading) text += "# ";
      if (line.marked) text += "- ";
      text += with_plain_spaces(start);
    }
    text += '\n';
  }
  read_file_by_format({.text = text, .from_document = true}, collector_);
}

}  // namespace hangman
