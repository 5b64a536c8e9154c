#include "classroom/marks/class_list.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "algorithms/hash_table.h"
#include "history/player.h"
#include "lists/formats/delimited.h"
#include "lists/formats/encoding.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using NameCells = std::vector<std::string>;

Message not_a_class_list() {
  return msg("a class list must be plain text or CSV, with a name on each line");
}

// A comma with a space after it is part of a name, as in "King, Jr." or "Low, Ada". Commas part the
// cells only if most have no space after them, or if one line is all there is.
char separator_of_names(std::string_view text) {
  if (contains(text, '\t')) return '\t';
  if (contains(text, ';')) return ';';
  const std::vector<std::string_view> parts = split(text, ',');
  const std::size_t tight = std::count_if(parts.begin() + 1, parts.end(),
                                          [](std::string_view it) { return !it.starts_with(' '); });
  const bool is_one_line = parts.size() > 2 && !contains(trimmed(text), '\n');
  return (tight > 0 && 2 * tight + 1 >= parts.size()) || is_one_line ? ',' : '\t';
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

// In the order in which a pupil types them.
enum class NamePart { given, whole, surname, none };

// What the column under this heading holds. "Student number" and "User name" hold no name.
NamePart part_under(const std::string& cell) {
  constexpr std::string_view given =
      "FIRST GIVEN PREFERRED FIRSTNAME FORENAME FORENAMES VORNAME PRÉNOM PRÉNOMS NOMBRE NOMBRES "
      "NOME VOORNAAM ІМ ІМʼЯ ИМЯ";
  constexpr std::string_view whole =
      "NAME NAMES FULL PUPIL PUPILS STUDENT STUDENTS PLAYER SCHÜLER ÉLÈVE ALUMNO ALUNO УЧЕНЬ الاسم";
  constexpr std::string_view surname =
      "LAST FAMILY LASTNAME SURNAME NACHNAME FAMILIENNAME NOM APELLIDO APELLIDOS SOBRENOME COGNOME "
      "ACHTERNAAM ПРІЗВИЩЕ ФАМИЛИЯ اللقب";
  constexpr std::string_view others =
      "LEGAL OTHER AND S DE L ET FAMILLE COMPLET Y PRIMER SEGUNDO COMPLETO UND Я";
  const std::string heading = folded(cell);
  const std::vector<std::string_view> words = words_in(heading);
  const auto count = [&](std::string_view known) {
    return std::count_if(words.begin(), words.end(),
                         [&](auto word) { return contains(split(known, ' '), word); });
  };
  const auto named = count(given) + count(whole) + count(surname);
  if (named == 0 || named + count(others) < std::ssize(words) || any(cell, is_digit))
    return NamePart::none;
  return count(surname) > 0 ? NamePart::surname
         : count(given) > 0 ? NamePart::given
                            : NamePart::whole;
}

// The headings are near the top, under nothing but a title. So "James, Last" lower down is a pupil.
std::optional<std::size_t> row_of_headings(const std::vector<NameCells>& rows) {
  const auto names_in = [](const NameCells& row) {
    return std::count_if(row.begin(), row.end(),
                         [](const std::string& it) { return part_under(it) != NamePart::none; });
  };
  const auto width = [](const NameCells& row) {
    return std::ssize(row) - std::count(row.begin(), row.end(), "");
  };
  for (std::size_t i = 0; i < std::min<std::size_t>(rows.size(), 4); ++i) {
    const bool is_under_title = i == 0 || width(rows[i - 1]) < width(rows[i]);
    if (names_in(rows[i]) > (is_under_title || width(rows[i]) == 1 ? 0 : 1)) return i;
  }
  return std::nullopt;
}

// The columns that make up a name, in that order.
std::vector<std::size_t> columns_of_name(const NameCells& headings) {
  std::vector<std::size_t> columns;
  for (const NamePart part : {NamePart::given, NamePart::whole, NamePart::surname})
    for (std::size_t i = 0; i < headings.size(); ++i)
      if (part_under(headings[i]) == part) columns.push_back(i);
  return columns;
}

NameCells cells_in(const NameCells& row, const std::vector<std::size_t>& columns) {
  NameCells cells;
  for (const std::size_t column : columns)
    if (column < row.size()) cells.push_back(row[column]);
  return cells;
}

// An address is no part of a name, and nor is a form such as "4B" that comes after it.
std::string name_in(const NameCells& cells) {
  std::string name;
  for (const std::string& cell : cells)
    if (!contains(cell, '@') && (name.empty() || !any(cell, is_digit)))
      name = tidy(name.append(" ").append(without_numbering(cell)));
  return given_name_first(name);
}

constexpr std::size_t most_offers = 3;

struct NameParts {
  std::vector<std::u32string> words;
  std::u32string together;
};

NameParts parts_of_name(std::string_view name) {
  std::string plain = folded(without_number(name));
  std::erase_if(plain, [](char c) { return c == ',' || c == '.'; });
  NameParts parts;
  for (const std::string_view word : split(plain, ' '))
    parts.together += parts.words.emplace_back(characters_of(word));
  return parts;
}

// A slip costs 2, and a word cut short, as in "Sam B", 1. The words may be in any order, and those
// that were not typed cost nothing.
std::size_t unlikeness(const NameParts& typed, const NameParts& listed) {
  std::size_t by_words = 0;
  for (const std::u32string& word : typed.words) {
    std::size_t least = SIZE_MAX;
    for (const std::u32string& other : listed.words) {
      const bool is_cut_short = other != word && other.starts_with(word);
      least = std::min(least, is_cut_short ? 1 : 2 * edit_distance(word, other));
    }
    by_words += least;
  }
  return std::min(by_words, 2 * edit_distance(typed.together, listed.together));
}

// A name that needs more than half of its letters changed is another name. Of two that are as near,
// one who is missing is the likelier.
std::vector<std::string> nearest_names(const std::string& player,
                                       const std::vector<std::string>& class_list,
                                       const std::vector<std::string>& missing) {
  const NameParts typed = parts_of_name(player);
  std::size_t least = 2 * typed.together.size();
  std::vector<std::string> nearest;
  for (const std::string& name : class_list) {
    const std::size_t cost =
        2 * unlikeness(typed, parts_of_name(name)) + (contains(missing, name) ? 0 : 1);
    if (cost < least) nearest.clear();
    least = std::min(least, cost);
    if (cost == least && nearest.size() < most_offers) nearest.push_back(name);
  }
  return nearest;
}

HashTable<std::string, bool> folded_names(const std::vector<std::string>& names) {
  HashTable<std::string, bool> set;
  for (const std::string& name : names) set.insert(folded(name));
  return set;
}

}  // namespace

std::vector<std::string> read_class_list(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("%PDF")) throw Error(not_a_class_list());
  std::vector<NameCells> rows = rows_of_names(decode_text(bytes));

  std::vector<std::size_t> columns;
  if (const auto top = row_of_headings(rows)) {
    columns = columns_of_name(rows[*top]);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(*top + 1));
  } else if (rows.size() == 1 && rows.front().size() > 2) {
    const NameCells line = rows.front();
    rows.clear();
    for (const std::string& cell : line) rows.push_back({cell});
  }

  std::vector<std::string> names;
  HashTable<std::string, int> counts;
  for (const NameCells& row : rows) {
    const std::string name = name_in(columns.empty() ? row : cells_in(row, columns));
    if (name.empty()) continue;
    const int count = ++counts[folded(name)];
    if (characters_of(name).size() > max_name_length) throw Error(not_a_class_list().detail(name));
    names.push_back(count > 1 ? with_number(name, count) : name);
  }
  return names;
}

RollCall roll_call(const std::vector<std::string>& class_list,
                   const std::vector<std::string>& players) {
  if (class_list.empty()) return {};
  RollCall call{class_list.size()};
  const HashTable<std::string, bool> present = folded_names(players);
  for (const std::string& name : class_list)
    if (present.lookup(folded(name)) == nullptr) call.missing.push_back(name);
  const HashTable<std::string, bool> listed = folded_names(class_list);
  for (const std::string& player : players)
    if (listed.lookup(folded(player)) == nullptr)
      call.strangers.push_back({player, nearest_names(player, class_list, call.missing)});
  return call;
}

}  // namespace hangman
