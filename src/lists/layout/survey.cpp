#include "lists/layout/survey.h"

#include "algorithms/hash_table.h"
#include "lists/lexicon.h"
#include "lists/punctuation.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

ColumnLooks looks_of_column(std::span<const TableRow> rows, std::size_t index) {
  constexpr std::size_t enough_bytes = 300;
  ColumnLooks column;
  column.cells = count_with(rows, [&](const TableRow& row) { return !row[index].empty(); });
  column.filled = share_of(column.cells, rows.size());

  const double each = share_of(1, column.cells);
  const auto count = [each](double& share, bool holds) { share += holds ? each : 0; };
  HashTable<std::string_view, bool> distinct;
  for (const TableRow& row : rows) {
    const std::string_view cell = row[index].substr(0, enough_bytes);
    if (cell.empty()) continue;
    if (column.example.empty()) column.example = cell;
    std::string_view word = cell;
    take_picture(word);
    take_notes(word);
    const Content content = content_of(cell);
    const auto spaces = std::count(word.begin(), word.end(), ' ');
    const std::size_t characters = characters_of(word).size();
    const bool other_script = has_other_script(word);
    count(column.numbers, content == Content::number);
    count(column.links,
          content == Content::text && column.cells > 1 && (is_link(cell) || is_flag(cell)));
    count(column.phonetics, content == Content::phonetics);
    count(column.symbols, content == Content::symbols);
    count(column.codes, spaces == 0 && any(word, is_digit));
    count(column.too_long, characters > max_tiles);
    count(column.sentences, spaces >= 4 && words_in(word).size() > 4);
    count(column.spaced, spaces > 0);
    count(column.capitalised, is_capitalised(cell));
    count(column.accented, !other_script && characters < word.size());
    count(column.open_ended, contains(std::string_view("aiou"), cell.back()));
    count(column.stopped, contains(std::string_view(".?!"), cell.back()));
    count(column.other_script, other_script && content == Content::text);
    count(column.repeats, !distinct.insert(cell).second);
  }
  return column;
}

}  // namespace

std::string thinned(std::string_view text) {
  constexpr std::size_t start_bytes = 32 << 10;
  constexpr std::size_t pieces = 32;
  constexpr std::size_t piece_bytes = 2 << 10;
  const std::size_t start = text.size() - without_opening_comments(text).size() + start_bytes;
  if (text.size() <= start + pieces * piece_bytes) return std::string(text);

  const auto whole_lines = [](std::string_view piece) {
    while (!piece.empty() && !is_line_end(piece.back())) piece.remove_suffix(1);
    return piece;
  };
  std::string thin(whole_lines(text.substr(0, start)));
  if (thin.empty()) return std::string(text.substr(0, start));  // It is all on one line.
  for (std::size_t i = 1; i <= pieces; ++i) {
    const std::size_t end = start + (text.size() - start) / pieces * i;
    std::string_view piece = whole_lines(text.substr(end - piece_bytes, piece_bytes));
    take_line(piece);
    thin += piece;
  }
  return thin;
}

Survey::Survey(const ListTable& table, const Cut& cut, std::string_view text)
    : rows_(table, cut, text), parts_(table.parts.size()) {
  // Rows are taken in blocks, since a heading is known by the rows that follow it.
  constexpr std::size_t block = 20;
  std::vector<std::size_t> rows_seen(parts_.size());
  std::vector<std::size_t> block_starts(parts_.size());
  for (TableRow row; rows_.next(row);) {
    if (row.kind >= TableRow::Kind::comment) continue;
    std::size_t& start = block_starts[row.part];
    if (rows_seen[row.part] == start + block) start += block * (1 + start / 200);
    if (rows_seen[row.part]++ < start) continue;
    if (row.cells.size() > max_columns) row.cells.resize(max_columns);
    parts_[row.part].push_back(row);
  }
}

std::vector<ColumnLooks> looks_of_columns(std::span<const TableRow> rows, const TableRow& labels) {
  std::size_t width = std::max<std::size_t>(labels.cells.size(), 1);
  for (const TableRow& row : rows) width = std::max(width, row.cells.size());
  std::vector<ColumnLooks> columns;
  for (std::size_t i = 0; i < width; ++i) {
    ColumnLooks& column = columns.emplace_back(looks_of_column(rows, i));
    column.name = labels[i];
    if (!column.name.empty() && !names_section(column.name)) column.label = read_label(column.name);
  }
  return columns;
}

double contrast_in(AllLooks columns) {
  using C = ColumnLooks;
  constexpr std::array traits = {&C::numbers,    &C::phonetics, &C::symbols,     &C::sentences,
                                 &C::spaced,     &C::repeats,   &C::capitalised, &C::accented,
                                 &C::open_ended, &C::stopped,   &C::other_script};
  double sum = 0;
  std::size_t others = 0;
  for (const ColumnLooks& other : columns.subspan(1)) {
    // A few rows differ by chance, but over many even a modest difference is telling.
    const std::size_t rows = std::min(columns[0].cells, other.cells);
    if (rows == 0) continue;
    const double confidence = share_of(rows - 1, rows + 2);
    double squares = 0;
    for (const auto trait : traits) {
      const double difference = columns[0].*trait - other.*trait;
      squares += std::max(difference * difference - share_of(1, 2 * rows), 0.0);
    }
    sum += std::min(squares * (1 + 1.5 * confidence * confidence), 2.0) * confidence;
    ++others;
  }
  return sum * share_of(1, others);
}

}  // namespace hangman
