#include "classroom/class_list.h"

#include <algorithm>
#include <span>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "history/player.h"
#include "messages/error.h"
#include "readers/formats/delimited.h"
#include "readers/formats/encoding.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using NameCells = std::vector<std::string>;

Message not_a_class_list() {
  return msg("a class list must be plain text or CSV, with a name on each line");
}

// A comma with a space after it is part of a name, as in "King, Jr.", unless one line is all there
// is.
char separator_of_names(std::string_view text) {
  if (contains(text, '\t')) return '\t';
  if (contains(text, ';')) return ';';
  const std::vector<std::string_view> parts = split(text, ',');
  const bool is_tight =
      any(std::span(parts).subspan(1), [](std::string_view it) { return !it.starts_with(' '); });
  return is_tight || (parts.size() > 2 && !contains(trimmed(text), '\n')) ? ',' : '\t';
}

// From "12. Ada", "3) Ada" or "• Ada".
std::string without_numbering(const std::string& cell) {
  const std::vector<std::string_view> words = words_in(cell);
  return words.empty() ? "" : cell.substr(words.front().data() - cell.data());
}

std::vector<NameCells> rows_of_names(std::string_view text) {
  std::vector<NameCells> rows;
  DelimitedRows lines(text, separator_of_names(text));
  for (FileRow line; lines.next(line);) {
    NameCells cells;
    for (const std::string_view cell : line.cells) cells.push_back(tidy(cell));
    if (any(cells, [](const std::string& it) { return !words_in(it).empty(); }))
      rows.push_back(std::move(cells));
  }
  return rows;
}

bool is_surname_word(std::string_view word) {
  static const auto words =
      split("LAST FAMILY LASTNAME SURNAME NACHNAME NOM APELLIDO APELLIDOS SOBRENOME ПРІЗВИЩЕ", ' ');
  return contains(words, word);
}

bool is_name_heading(const std::string& cell) {
  static const auto words = split(
      "NAME NAMES FIRST FULL GIVEN FIRSTNAME FORENAME PUPIL PUPILS STUDENT STUDENTS PLAYER VORNAME "
      "SCHÜLER PRÉNOM ÉLÈVE NOMBRE ALUMNO NOME ALUNO УЧЕНЬ الاسم",
      ' ');
  const auto fits = [](std::string_view it) { return contains(words, it) || is_surname_word(it); };
  const std::string heading = folded(cell);
  const std::vector<std::string_view> own = words_in(heading);
  return !own.empty() && !any(cell, is_digit) && all(own, fits);
}

// The surname goes last, as a pupil types it.
NameCells under_headings(const NameCells& row, const NameCells& headings) {
  NameCells parts;
  for (const bool is_surname : {false, true})
    for (std::size_t i = 0; i < std::min(row.size(), headings.size()); ++i)
      if (is_name_heading(headings[i]) &&
          any(words_in(folded(headings[i])), is_surname_word) == is_surname)
        parts.push_back(row[i]);
  return parts;
}

// An address is no part of a name, and nor is a form such as "4B" that comes after it.
std::string name_in(const NameCells& cells) {
  std::string name;
  for (const std::string& cell : cells)
    if (!contains(cell, '@') && (name.empty() || !any(cell, is_digit)))
      name = tidy(name.append(" ").append(without_numbering(cell)));
  return given_name_first(name);
}

}  // namespace

std::vector<std::string> read_class_list(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("%PDF")) throw Error(not_a_class_list());
  std::vector<NameCells> rows = rows_of_names(decode_text(bytes));

  // Whatever stands above the headings is a title.
  NameCells headings;
  const auto top = linear_search(rows, [](const auto& row) { return any(row, is_name_heading); });
  if (top && *top < 4) {
    headings = rows[*top];
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(*top + 1));
  } else if (rows.size() == 1 && rows.front().size() > 2) {
    const NameCells line = rows.front();
    rows.clear();
    for (const std::string& cell : line) rows.push_back({cell});
  }

  std::vector<std::string> names;
  HashTable<std::string, int> counts;
  for (const NameCells& row : rows) {
    const std::string name = name_in(headings.empty() ? row : under_headings(row, headings));
    if (name.empty()) continue;
    const int count = ++counts[folded(name)];
    if (characters_of(name).size() > max_name_length) throw Error(not_a_class_list().detail(name));
    names.push_back(count > 1 ? with_number(name, count) : name);
  }
  return names;
}

}  // namespace hangman
