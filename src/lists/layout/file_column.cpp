#include "lists/layout/file_column.h"

#include <algorithm>
#include <numeric>

#include "algorithms/hash_table.h"
#include "lists/layout/punctuation.h"
#include "lists/lexicon.h"
#include "lists/notes.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t cell_sample_bytes = 300;

bool is_flag(std::string_view cell) {
  return contains(std::array<std::string_view, 3>{"true", "false", "null"}, ascii_lower(cell));
}

FileColumn column_at(std::span<const FileRow> rows, std::size_t index) {
  FileColumn column;
  for (const FileRow& row : rows) column.cells += row[index].empty() ? 0 : 1;
  if (!rows.empty()) column.filled = share_of(column.cells, rows.size());
  const double each = share_of(1, column.cells);
  const auto count = [each](double& share, bool holds) { share += holds ? each : 0; };

  HashTable<std::string_view, bool> distinct;
  for (const FileRow& row : rows) {
    if (row[index].empty()) continue;
    const std::string_view cell = row[index].substr(0, cell_sample_bytes);
    std::string_view word = cell;
    take_picture(word);
    take_notes(word);
    const Content content = content_of(cell);
    const auto spaces = std::count(word.begin(), word.end(), ' ');
    const std::u32string characters = characters_of(word);
    const bool other_script = has_other_script(word);
    count(column.code,
          content == Content::code || (column.cells > 1 && (is_link(cell) || is_flag(cell))));
    count(column.phonetics, content == Content::phonetics);
    count(column.symbols, content == Content::symbols);
    count(column.too_long, characters.size() > max_tiles);
    count(column.sentences, spaces >= 4 && words_in(word).size() > 4);
    count(column.spaced, spaces > 0);
    count(column.capitalised, is_capitalised(cell));
    count(column.accented, !other_script && characters.size() < word.size());
    count(column.open_ended, contains(std::string_view("aiou"), cell.back()));
    count(column.stopped, contains(std::string_view(".?!"), cell.back()));
    count(column.other_script, other_script && content == Content::text);
    count(column.two_parts, cut_at_script(word).has_value());
    count(column.repeats, !distinct.insert(cell).second);
    count(column.copies, index > 0 && row[index] == row[index - 1]);
    column.leftovers += each * separators_in(word);
    for (const char32_t letter : characters)
      ++column.letters[letter % 32 + (letter > 127 ? 32 : 0)];
  }
  column.few_values =
      column.cells >= 6 && distinct.size() <= std::min<std::size_t>(column.cells / 3, 12);
  return column;
}

}  // namespace

// A number, a date or a level may have a few letters: "1st", "3 Jan 2026", "B2".
Content content_of(std::string_view cell) {
  if (cell.empty()) return Content::none;

  const bool bracketed =
      cell.starts_with('[') && cell.ends_with(']') && !is_capitalised(cell.substr(1));
  if (bracketed || (cell.starts_with('/') && cell.ends_with('/')) || cell.starts_with("ˈ"))
    return Content::phonetics;
  if (cell.size() > 1 && is_ascii_letter(cell[0]) && is_ascii_letter(cell[1])) return Content::text;
  std::size_t letter_bytes = 0;
  for (const std::string_view word : words_in(cell.substr(0, 20))) letter_bytes += word.size();
  if (letter_bytes > (is_digit(cell.front()) ? 3U : is_digit(cell.back()) ? 1U : 0U))
    return Content::text;
  return any(cell, is_digit) ? Content::code : Content::symbols;
}

std::vector<FileColumn> columns_of(std::span<const FileRow> rows, const FileRow& header) {
  std::size_t width = std::max<std::size_t>(header.cells.size(), 1);
  for (const FileRow& row : rows) width = std::max(width, row.cells.size());
  std::vector<FileColumn> columns;
  for (std::size_t i = 0; i < std::min(width, max_columns); ++i) {
    FileColumn& column = columns.emplace_back(column_at(rows, i));
    column.name = header[i];
    if (!column.name.empty() && !names_section(column.name)) column.label = read_label(column.name);
  }
  return columns;
}

double contrast_in(std::span<const FileColumn> columns) {
  using C = FileColumn;
  constexpr std::array traits = {&C::code,       &C::phonetics, &C::symbols,     &C::sentences,
                                 &C::spaced,     &C::repeats,   &C::capitalised, &C::accented,
                                 &C::open_ended, &C::stopped,   &C::other_script};
  double sum = 0;
  std::size_t others = 0;
  for (const FileColumn& other : columns.subspan(1)) {
    // A few rows differ by chance, but over many even a modest difference is telling.
    const std::size_t rows = std::min(columns[0].cells, other.cells);
    const double confidence = confidence_in(rows);
    double squares = 0;
    for (const auto trait : traits) {
      const double difference = columns[0].*trait - other.*trait;
      squares += std::max(difference * difference - share_of(1, 2 * rows), 0.0);
    }
    sum += std::min(squares * (1 + 1.5 * confidence * confidence), 2.0) * confidence;
    others += other.cells > 0 ? 1 : 0;
  }
  return sum * share_of(1, others);
}

// Pearson's chi-squared for each letter that occurs is about 1 within a language, and seldom
// over 2.
double contrast_of_letters(const FileColumn& first, const FileColumn& second) {
  const double in_first = std::accumulate(first.letters.begin(), first.letters.end(), 1);
  const double in_second = std::accumulate(second.letters.begin(), second.letters.end(), 1);
  double chi_squared = 0;
  std::size_t letters = 0;
  for (std::size_t i = 0; i < first.letters.size(); ++i) {
    const int in_both = first.letters[i] + second.letters[i];
    if (in_both == 0) continue;
    const double difference = first.letters[i] * in_second - second.letters[i] * in_first;
    chi_squared += difference * difference / (in_both * in_first * in_second);
    ++letters;
  }
  return std::clamp(chi_squared * share_of(1, letters) - 1.3, 0.0, 1.25) / 1.25;
}

bool is_link(std::string_view cell) {
  constexpr std::array endings = {".png", ".jpg", ".gif", ".mp3", ".wav"};
  return cell.starts_with("http") ? contains(cell, '/')
                                  : any(endings, [&](auto it) { return cell.ends_with(it); });
}

bool has_other_script(std::string_view text) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  return !all(text, is_ascii) && !all(words_in(text.substr(0, 100)), starts_in_latin);
}

}  // namespace hangman
