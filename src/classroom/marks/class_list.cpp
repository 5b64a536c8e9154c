#include <algorithm>

#include "algorithms/hash_table.h"
#include "classroom/marks/class_list.h"
#include "history/classes.h"
#include "history/player.h"
#include "lists/formats/formats.h"
#include "lists/layout/propose.h"
#include "lists/punctuation.h"
#include "lists/rows.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::array name_roles = {ColumnRole::given_name, ColumnRole::name, ColumnRole::surname};

[[noreturn]] void refuse_so_many() {
  throw Error(
      msg("it has more than the limit of {limit} names", {{"limit", number_text(max_pupils)}}));
}

// What the column under this label holds. "Student number" and "User name" hold no name.
ColumnRole role_under(std::string_view label) {
  constexpr std::string_view given =
      "FIRST GIVEN PREFERRED FIRSTNAME FORENAME FORENAMES VORNAME PRÉNOM PRÉNOMS NOMBRE NOMBRES "
      "NOME VOORNAAM IMIĘ ІМ ІМʼЯ ИМЯ";
  constexpr std::string_view whole =
      "NAME NAMES FULL PUPIL PUPILS STUDENT STUDENTS PLAYER SCHÜLER ÉLÈVE ALUMNO ALUNO УЧЕНЬ الاسم";
  constexpr std::string_view surname =
      "LAST FAMILY LASTNAME SURNAME NACHNAME FAMILIENNAME NOM APELLIDO APELLIDOS SOBRENOME COGNOME "
      "ACHTERNAAM NAZWISKO ПРІЗВИЩЕ ФАМИЛИЯ اللقب";
  constexpr std::string_view classes = "CLASS FORM KLASSE CLASSE CLASE TURMA KLAS KLASA КЛАС الصف";
  constexpr std::string_view others =
      "LEGAL OTHER AND S DE L ET FAMILLE COMPLET Y PRIMER SEGUNDO COMPLETO UND Я";

  const std::string upper = folded(label.substr(0, 100));
  const std::vector<std::string_view> words = words_in(upper);
  const auto count = [&](std::string_view known) {
    return count_with(words, [&](auto it) { return is_among(it, known); });
  };
  const auto named = count(given) + count(whole) + count(surname) + count(classes);
  if (named == 0 || named + count(others) < words.size() || any(label, is_digit))
    return ColumnRole::unused;
  if (count(classes) > 0) return ColumnRole::class_name;
  if (count(surname) > 0) return ColumnRole::surname;
  return count(given) > 0 ? ColumnRole::given_name : ColumnRole::name;
}

bool is_name(ColumnRole role) { return contains(name_roles, role); }
bool is_name_label(std::string_view label) { return is_name(role_under(label)); }

// A comma with a space after it is part of a name, as in "King, Jr." or "Low, Ada". Commas part the
// cells only under labels, if most have no space after them, or if one line is all there is.
std::string separator_of_names(std::string_view text) {
  text = trimmed(without_opening_comments(text).substr(0, 1 << 16));
  const std::string_view top = text.substr(0, cell_size(text, '\n'));
  const bool has_comma_labels = contains(top, ',') && any(split(top, ','), is_name_label);
  const std::string_view telling = has_comma_labels ? top : text;  // A name may have a stray tab.
  if (contains(telling, '\t')) return "tab";
  if (contains(telling, ';')) return ";";
  if (has_comma_labels) return ",";
  const std::vector<std::string_view> parts = split(text, ',');
  const std::size_t tight =
      count_with(std::span(parts).subspan(1), [](auto it) { return !it.starts_with(' '); });
  const bool is_one_line = (parts.size() > 2 || search_text(text, ">,")) && !contains(text, '\n');
  const bool has_addresses = search_text(text, ", ") && contains(text, '@') && !contains(text, '<');
  const bool is_quoted = text.starts_with('"') && text.ends_with('"');
  return (tight > 0 && 2 * tight + 1 >= parts.size()) || is_one_line || has_addresses || is_quoted
             ? ","
             : "none";
}

// As "4B" and "Miss Low's class" do.
bool speaks_of_class(std::string_view text) {
  return any(text, is_digit) ||
         any(words_in(text), [](auto word) { return role_under(word) == ColumnRole::class_name; });
}

// "Ada Low" for "Ada Low <ada@example.org>".
std::string_view without_address(std::string_view cell) {
  const auto at = index_of(cell, '@');
  if (!at) return unquoted(cell);
  std::string_view name = cell.substr(0, *at);
  while (!name.empty() && !contains(std::string_view(" <(["), name.back())) name.remove_suffix(1);
  while (!name.empty() && contains(std::string_view(" <([-,"), name.back())) name.remove_suffix(1);
  return unquoted(name);
}

// The labels are near the top, under nothing but titles. So "James, Last" lower down is a pupil.
std::optional<std::size_t> row_of_labels(const std::vector<TableRow>& rows,
                                         const ReadOptions& options) {
  const std::size_t titles = std::min(options.title_rows.value_or(0), rows.size());
  if (options.header == false || titles == rows.size()) return std::nullopt;
  const std::vector<std::string_view> asked_for = split(options.column, ',');
  const auto is_label = [&](std::string_view cell) {
    const auto is_it = [&](auto name) {
      return !whole_number(name) && folded(name) == folded(cell);
    };
    return is_name_label(cell) || (cell.size() > 1 && any(asked_for, is_it));
  };
  for (std::size_t i = titles; i < std::min(rows.size(), titles + 6); ++i) {
    const TableRow& row = rows[i];
    const bool is_under_title = i == titles || rows[i - 1].filled_cells() < row.filled_cells();
    const std::size_t needed = is_under_title || row.filled_cells() == 1 ? 1 : 2;
    if (count_with(row.cells, is_label) >= needed) return i;
  }
  return options.header == true ? std::optional(titles) : std::nullopt;
}

// Those columns, and no others, make up the name.
void give_name_roles(const std::vector<std::size_t>& columns, ColumnRoles& roles) {
  for (ColumnRole& role : roles.roles)
    if (role != ColumnRole::class_name) role = ColumnRole::unused;
  for (const std::size_t column : columns) roles.set(column, ColumnRole::name);
  if (columns.size() < 2) return;
  roles.set(columns.front(), ColumnRole::given_name);
  roles.set(columns.back(), ColumnRole::surname);
}

// A name is one column or two. With two columns for the same part of it, a person has to choose.
ColumnRoles roles_by_labels(const TableRow& labels) {
  ColumnRoles roles;
  for (const std::string_view label : labels.cells) roles.roles.push_back(role_under(label));
  const std::size_t given = roles.having(ColumnRole::given_name).size();
  const std::size_t surnames = roles.having(ColumnRole::surname).size();
  if (given > 0 && surnames > 0)
    for (const std::size_t column : roles.having(ColumnRole::name))
      roles.set(column, ColumnRole::unused);
  if (any(name_roles, [&](ColumnRole role) { return roles.having(role).size() > 1; }))
    give_name_roles({}, roles);
  return roles;
}

// With no labels, a column holds the names only if no other could.
std::optional<std::size_t> only_column_of_names(std::span<const TableRow> rows, std::size_t width) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < width; ++column) {
    const auto may_be_name = [&](const TableRow& row) {
      const std::string_view name = without_address(row[column]);
      return content_of(name) == Content::text &&
             (width == 1 || !any(without_first_number(name), is_digit));
    };
    if (any(rows, may_be_name)) columns.push_back(column);
  }
  if (columns.empty()) return 0;
  return columns.size() == 1 ? std::optional(columns.front()) : std::nullopt;
}

// A gradebook has rows such as "Points possible" above its pupils, which lack what all pupils have.
bool lacks_what_pupils_have(std::span<const TableRow> rows) {
  const std::span<const TableRow> pupils = rows.subspan(std::min<std::size_t>(rows.size(), 2));
  std::size_t lacking = 0;
  for (std::size_t column = 0; pupils.size() > 1 && column < pupils[0].cells.size(); ++column)
    if (rows[0][column].empty() && all(pupils, [&](auto& row) { return !row[column].empty(); }))
      ++lacking;
  return lacking > 1;
}

void propose_part(std::vector<TableRow> rows, const TablePart& part, const ReadOptions& options,
                  Reading& reading) {
  TableRow labels;
  for (const ColumnFacts& column : part.columns) labels.cells.push_back(column.label);
  std::optional<std::size_t> top = part.is_exact ? std::nullopt : row_of_labels(rows, options);
  if (!top)
    top = linear_search(rows, [&](auto& row) { return reading.role_of(row) == RowRole::labels; });
  if (top) {
    labels = rows[*top];
    for (std::size_t i = 0; i < *top; ++i) reading.set_role(rows[i].index, RowRole::heading);
    reading.set_role(labels.index, RowRole::labels);
  }
  // A blank line or a capital sets a title apart from words, but not from names.
  const bool are_marked = any(rows, [](auto& row) { return row.is_marked; });
  for (std::size_t i = top ? *top + 1 : options.title_rows.value_or(0); i < rows.size(); ++i)
    if (const TableRow& row = rows[i];
        options.rows.empty() && !are_marked && row.kind == TableRow::Kind::cells &&
        reading.role_of(row) == RowRole::heading && !speaks_of_class(row.first_cell()))
      reading.set_role(row.index, RowRole::entry);
  std::erase_if(rows, [&](const TableRow& row) { return reading.role_of(row) != RowRole::entry; });
  for (std::size_t i = 0; top && options.rows.empty() && i < std::min<std::size_t>(rows.size(), 2);
       ++i)
    if (lacks_what_pupils_have(std::span(rows).subspan(i)))
      reading.set_role(rows[i].index, RowRole::unused);

  std::size_t width = labels.cells.size();
  for (const TableRow& row : rows) width = std::max(width, row.cells.size());
  ColumnRoles roles = roles_by_labels(labels);
  if (options.column == "all" || (options.column.empty() && reading.cut.is_run)) {
    roles = {.rest = ColumnRole::name};
  } else if (!options.column.empty()) {
    labels.cells.resize(width);
    give_name_roles(columns_named(options.column, labels.cells), roles);
  } else if (!any(labels.cells, is_name_label)) {
    if (const auto column = only_column_of_names(rows, width)) give_name_roles({*column}, roles);
  }
  reading.parts[rows.empty() ? labels.part : rows.front().part] = roles;
}

// From its first letter on, so without any numbering.
std::string_view name_in(std::string_view cell) {
  const std::string_view name = without_address(cell);
  const std::vector<std::string_view> words = words_in(name);
  return words.empty() ? "" : name.substr(words.front().data() - name.data());
}

void add_pupils_in(const TableRow& row, const ColumnRoles& roles,
                   std::vector<ListedPupil>& pupils) {
  const auto add = [&](std::string_view written, const std::string& class_name) {
    const std::string name = given_name_first(tidy(written));
    if (name.empty()) return;
    if (pupils.size() == max_pupils) refuse_so_many();
    if (characters_of(name).size() > max_name_length)
      throw Error(msg("line {line} is too long for a name", {{"line", std::to_string(row.line)}}));
    pupils.push_back({row.index, name, class_name});
  };
  std::array<std::string, name_roles.size()> parts;
  std::string class_name;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (roles[column] == ColumnRole::class_name) class_name = tidy(row[column]);
    const auto part = index_of(name_roles, roles[column]);
    if (!part) continue;
    if (column >= roles.roles.size())  // Each cell of a run is a pupil.
      add(name_in(row[column]), "");
    else
      parts[*part].append(" ").append(name_in(row[column]));
  }
  add(joined_with(" ", parts), class_name);
}

}  // namespace

// The proposal for words serves to cut the lines and to find the titles.
Reading propose_class_reading(const ListFile& file, const ReadOptions& options) {
  const ListTable& table = file.sheets[choose_sheet(file, options)];
  ReadOptions given = options;
  given.column = given.clue_column = given.category_column = "";
  given.lines_per_entry = options.lines_per_entry.value_or(1);
  const bool has_lines = !trimmed(table.text).empty() && !table.parts[0].is_aside;
  if (given.separator.empty() && has_lines) given.separator = separator_of_names(table.text);
  Reading reading = propose_reading(file, given).reading;
  if (reading.cut.strip == Strip::numbers && options.strip.empty()) reading.cut.strip = Strip::none;

  std::vector<std::vector<TableRow>> parts(table.parts.size());
  TableRows rows(table, reading.cut);
  for (TableRow row; rows.next(row);) {
    if (row.index > 3 * max_pupils) refuse_so_many();
    if (row.kind < TableRow::Kind::comment) parts[row.part].push_back(row);
  }
  for (std::size_t i = 0; i < parts.size(); ++i)
    if (std::exchange(reading.parts[i], {}).is_used() && !parts[i].empty())
      propose_part(std::move(parts[i]), table.parts[i], options, reading);
  return reading;
}

std::vector<ListedClass> classes_listed(std::span<const ListedPupil> pupils,
                                        const std::string& otherwise) {
  const auto is_asked_for = [&](const ListedPupil& it) {
    return !otherwise.empty() && folded(it.class_name) == folded(otherwise);
  };
  const bool takes_one = any(pupils, is_asked_for);
  HashTable<std::string, ListedClass> by_name;
  HashTable<std::string, int> counts;
  for (const ListedPupil& pupil : pupils) {
    if (takes_one && !is_asked_for(pupil)) continue;
    const std::string name = class_name_in(pupil.class_name.empty() ? otherwise : pupil.class_name);
    const int count = ++counts[folded(name) + '\n' + name_key(pupil.name)];
    by_name.insert(folded(name), {name})
        .first.pupils.push_back(count > 1 ? with_number(pupil.name, count) : pupil.name);
  }
  return mapped(by_name, [](const auto& it) { return it.value; });
}

ClassList read_pupils(const ListFile& file, const Reading& reading) {
  if (reading.sheet >= file.sheets.size()) return {};
  ClassList list;
  TableRows rows(file.sheets[reading.sheet], reading.cut);
  for (TableRow row; rows.next(row);) {
    const RowRole role = reading.role_of(row);
    const std::size_t before = list.pupils.size();
    if (role == RowRole::entry) add_pupils_in(row, reading.columns_of(row), list.pupils);
    const bool is_sure = row.kind == TableRow::Kind::comment || role == RowRole::labels ||
                         (role == RowRole::heading && row.kind == TableRow::Kind::heading);
    if (list.pupils.size() == before && !is_sure && list.unused_rows.size() < max_pupils)
      list.unused_rows.push_back({row.line, tidy(row.first_cell())});
  }
  return list;
}

ClassList read_class_list(std::string_view bytes, std::string_view name,
                          const ReadOptions& options) {
  if (trimmed(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0)).empty()) return {};
  const ListFile file = open_file(bytes, name, options);
  const Reading reading = propose_class_reading(file, options);
  const auto has_names = [](auto& part) { return is_name(part.rest) || any(part.roles, is_name); };
  if (!any(reading.parts, has_names))
    throw Error(msg("it is not clear which of its columns hold the names")
                    .detail("--column says which, such as --column 1 or --column 2,1"));
  ClassList list = read_pupils(file, reading);
  if (list.pupils.empty()) throw Error(msg("it holds no names"));
  if (file.is_encoding_guessed) list.warnings.push_back(encoding_doubt(file));
  if (const std::vector<LeftOut>& rows = list.unused_rows; !rows.empty() && options.rows.empty())
    list.warnings.push_back(
        msg_plural(rows.size(), "{count} line gave no name: \"{text}\"",
                   "{count} lines gave no name, such as \"{text}\"", {{"text", rows[0].text}})
            .detail(fmt::format("if it is a pupil, try --rows {}=entry", rows[0].line)));
  return list;
}

}  // namespace hangman
