#include "readers/layout/columns.h"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "algorithms/search.h"
#include "messages/error.h"
#include "readers/layout/lines.h"
#include "text/tidy.h"

namespace hangman {
namespace {

FileColumn column_at(std::span<const FileRow> rows, std::size_t index) {
  std::size_t texts = 0;
  std::size_t numbers = 0;
  std::size_t symbols = 0;
  std::size_t spaces = 0;
  HashTable<std::string_view, bool> distinct;
  for (const FileRow& row : rows) {
    const std::string_view cell = row[index].substr(0, 100);
    const Content content = content_of(cell);
    if (content == Content::numbers) ++numbers;
    if (content == Content::symbols) ++symbols;
    if (content != Content::text) continue;
    ++texts;
    spaces += std::count(cell.begin(), cell.end(), ' ');
    distinct.insert(cell);
  }

  FileColumn column{.wordy = spaces > texts};
  if (texts + numbers + symbols == 0)
    column.content = Content::none;
  else if (texts < numbers + symbols)
    column.content = numbers < symbols ? Content::symbols : Content::numbers;
  else if (distinct.size() <= 12 && 3 * distinct.size() <= texts && texts >= 6)
    column.content = Content::repeated;
  else if (2 * texts < rows.size())
    column.content = Content::sparse;
  return column;
}

class Chooser {
 public:
  explicit Chooser(const std::vector<FileColumn>& columns)
      : columns_(columns), taken_(columns.size()) {}

  // By its number, else its name, else its letter.
  std::optional<std::size_t> take_named(const std::string& name) {
    if (name.empty()) return std::nullopt;
    auto column = linear_search(columns_, [&](auto& c) { return folded(c.name) == folded(name); });
    if (const auto number = whole_number(name)) column = *number - 1;
    if (!column) column = lettered_column(name);
    if (!column || *column >= columns_.size())
      throw Error(msg("it has no column \"{name}\", only {others}",
                      {{"name", name}, {"others", listed()}}));
    taken_[*column] = true;
    return column;
  }

  // The first free column, going round from `from`, with one of the roles and enough content.
  std::optional<std::size_t> take(std::initializer_list<Role> roles, Content least,
                                  std::size_t from = 0) {
    for (std::size_t step = 0; step < columns_.size(); ++step) {
      const std::size_t i = (from + step) % columns_.size();
      const bool has_role =
          contains(std::span(roles.begin(), roles.size()), columns_[i].label.role);
      if (taken_[i] || !has_role || columns_[i].content < least) continue;
      taken_[i] = true;
      return i;
    }
    return std::nullopt;
  }

  std::size_t take_word() {
    const auto is_language = [](const FileColumn& it) { return it.label.role == Role::language; };
    const bool bilingual = std::count_if(columns_.begin(), columns_.end(), is_language) > 1;
    auto word = take({Role::word}, Content::repeated);
    if (!word && bilingual) word = take({Role::language}, Content::repeated);
    if (!word) word = take({Role::language, Role::unknown}, Content::text);
    if (!word) word = take({Role::language, Role::unknown}, Content::repeated);
    if (!word) word = take({Role::clue, Role::example, Role::other}, Content::repeated);
    taken_[word.value_or(0)] = true;
    return word.value_or(0);
  }

  std::optional<std::size_t> take_clue(std::size_t word) {
    auto clue = take({Role::clue}, Content::symbols, word);
    if (!clue) clue = take({Role::language, Role::word}, Content::repeated, word);
    if (!clue) clue = take({Role::clue}, Content::numbers, word);
    if (!clue) clue = take({Role::example}, Content::sparse, word);
    if (!clue) clue = take({Role::unknown}, Content::sparse, word);
    return clue ? clue : take({Role::unknown}, Content::symbols, word);
  }

  // Another column under the same label or, with no labels, a third one of single words.
  std::optional<std::size_t> unread_twin(const FileColumn& word) const {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const FileColumn& other = columns_[i];
      const bool alike = other.name == word.name && other.content >= Content::sparse;
      if (!taken_[i] && alike && !other.wordy) return i;
    }
    return std::nullopt;
  }

 private:
  std::string listed() const {
    std::string list;
    for (std::size_t i = 0; i < columns_.size(); ++i)
      list += tidy(fmt::format("{}{} {}", i == 0 ? "" : ", ", i + 1, columns_[i].name));
    return list;
  }

  const std::vector<FileColumn>& columns_;
  std::vector<bool> taken_;
};

}  // namespace

// A number, a date or a level may have a few letters: "1st", "3 Jan 2026", "B2".
Content content_of(std::string_view cell) {
  if (cell.empty()) return Content::none;
  if (cell.size() > 1 && is_ascii_letter(cell[0]) && is_ascii_letter(cell[1])) return Content::text;
  if (cell.starts_with('/') && cell.ends_with('/')) return Content::symbols;  // A pronunciation.
  std::size_t letter_bytes = 0;
  for (const std::string_view word : words_in(cell.substr(0, 20))) letter_bytes += word.size();
  if (letter_bytes > (is_digit(cell.front()) ? 3U : is_digit(cell.back()) ? 1U : 0U))
    return Content::text;
  return any(cell, is_digit) ? Content::numbers : Content::symbols;
}

std::vector<FileColumn> columns_of(std::span<const FileRow> rows, const FileRow& header) {
  std::size_t width = std::max<std::size_t>(header.cells.size(), 1);
  for (const FileRow& row : rows) width = std::max(width, row.cells.size());
  std::vector<FileColumn> columns;
  for (std::size_t i = 0; i < width; ++i) {
    FileColumn& column = columns.emplace_back(column_at(rows, i));
    column.name = header[i];
    column.label = read_label(column.name);
  }
  return columns;
}

ChosenColumns choose_columns(const std::vector<FileColumn>& columns, Collector& collector) {
  Chooser chooser(columns);
  const auto word = chooser.take_named(collector.options().column);
  const auto clue = chooser.take_named(collector.options().clue_column);
  ChosenColumns chosen{word ? *word : chooser.take_word()};
  chosen.clue = clue ? clue : chooser.take_clue(chosen.word);
  chosen.category = chooser.take({Role::category}, Content::none);

  const Label& label = columns[chosen.word].label;
  collector.declare_language(label.language);
  collector.guesses().word_column = !word && label.role != Role::word;
  if (const auto twin = chooser.unread_twin(columns[chosen.word]); twin && !word)
    collector.guesses().unread_column = *twin + 1;

  Findings& findings = collector.findings();
  findings.columns.clear();
  for (const FileColumn& column : columns) findings.columns.push_back(tidy(column.name));
  findings.word_column = chosen.word;
  findings.clue_column = chosen.clue;
  findings.category_column = chosen.category;
  return chosen;
}

std::uint8_t commonness_in(std::string_view cell) {
  return cell.empty()
             ? 1
             : static_cast<std::uint8_t>(std::clamp(whole_number(cell).value_or(1), 1, 255));
}

std::optional<std::size_t> lettered_column(std::string_view letters) {
  std::size_t number = 0;
  for (const char c : ascii_lower(letters.substr(0, 4))) {
    if (c < 'a' || c > 'z') return std::nullopt;
    number = number * 26 + (c - 'a' + 1);
  }
  return number > 0 ? std::optional(number - 1) : std::nullopt;
}

}  // namespace hangman
