#include "lists/reading.h"

#include <nlohmann/json.hpp>

#include "algorithms/search.h"
#include "text/message.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// The index of the first choice that is for that row or a later one.
std::size_t place_among(const std::vector<RowChoice>& choices, std::size_t row) {
  return binary_search(choices, row,
                       [](const RowChoice& it, std::size_t at) { return it.row < at; });
}

template <typename Enum>
Enum named_in(const Json& name) {
  return named<Enum>(name.get<std::string>());
}

}  // namespace

void ColumnRoles::set(std::size_t column, ColumnRole role) {
  if (column >= roles.size()) roles.resize(column + 1, rest);
  roles[column] = role;
}

std::vector<std::size_t> ColumnRoles::having(ColumnRole role) const {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < roles.size(); ++i)
    if (roles[i] == role) columns.push_back(i);
  return columns;
}

bool ColumnRoles::is_used() const {
  return rest != ColumnRole::unused || any(roles, [](auto it) { return it != ColumnRole::unused; });
}

RowRole Reading::role_of(const TableRow& row) const {
  if (!rows.empty()) {
    const std::size_t at = place_among(rows, row.index);
    if (at < rows.size() && rows[at].row == row.index) return rows[at].role;
  }
  switch (row.kind) {
    case TableRow::Kind::cells: return RowRole::entry;
    case TableRow::Kind::labels: return RowRole::labels;
    case TableRow::Kind::heading: return RowRole::heading;
    default: return RowRole::unused;
  }
}

void Reading::set_role(std::size_t row, RowRole role) {
  const std::size_t at = place_among(rows, row);
  if (at == rows.size() || rows[at].row != row)
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(at), {row});
  rows[at].role = role;
}

const ColumnRoles& Reading::columns_of(const TableRow& row) const {
  static const ColumnRoles none;
  return row.part < parts.size() ? parts[row.part] : none;
}

Json json_of(const Reading& reading) {
  const Cut& cut = reading.cut;
  Json json = {{"encoding", reading.encoding},
               {"sheet", reading.sheet},
               {"cut",
                {{"separator", cut.separator},
                 {"strip", name_of(cut.strip)},
                 {"is_run", cut.is_run},
                 {"width", cut.width},
                 {"lines_per_entry", cut.lines_per_entry},
                 {"entry_start", name_of(cut.entry_start)},
                 {"title_rows", cut.title_rows}}},
               {"parts", Json::array()},
               {"rows", Json::array()}};
  for (const ColumnRoles& part : reading.parts) {
    Json roles = Json::array();
    for (const ColumnRole role : part.roles) roles.push_back(name_of(role));
    json["parts"].push_back({{"roles", std::move(roles)},
                             {"rest", name_of(part.rest)},
                             {"cuts_lone_cells", part.cuts_lone_cells}});
  }
  for (const auto& [row, role] : reading.rows)
    json["rows"].push_back({{"row", row}, {"role", name_of(role)}});
  return json;
}

Reading reading_in(const Json& json) try {
  const Json& cut = json.at("cut");
  Reading reading{json.at("encoding"),
                  json.at("sheet"),
                  {cut.at("separator"), named_in<Strip>(cut.at("strip")), cut.at("is_run"),
                   cut.at("width"), cut.at("lines_per_entry"),
                   named_in<EntryStart>(cut.at("entry_start")), cut.at("title_rows")}};
  for (const Json& part : json.at("parts")) {
    ColumnRoles& columns = reading.parts.emplace_back();
    for (const Json& role : part.at("roles")) columns.roles.push_back(named_in<ColumnRole>(role));
    columns.rest = named_in<ColumnRole>(part.at("rest"));
    columns.cuts_lone_cells = part.at("cuts_lone_cells");
  }
  for (const Json& choice : json.at("rows"))
    reading.set_role(choice.at("row"), named_in<RowRole>(choice.at("role")));
  return reading;
} catch (const Json::exception& error) {
  throw Error(Message::verbatim("it is not a reading").detail(error.what()));
}

void LeftOutList::add(std::size_t line, std::string_view text, std::string_view reason) {
  if (trimmed(text).empty()) return;
  if (++count <= most_listed) first.push_back({line, tidy(text), reason});
}

void LeftOutList::add_row(const TableRow& row, RowRole role) {
  for (const std::string_view text : row.stripped)
    add(row.line, text, any(text, is_digit) ? translatable("numbering") : translatable("a label"));
  if (role == RowRole::entry) return;
  for (const std::string_view cell : row.cells) add(row.line, cell, why_left_out(row, role));
}

std::string_view why_left_out(const TableRow& row, RowRole role) {
  if (role == RowRole::labels) return translatable("a label");
  if (role == RowRole::heading) return translatable("a heading");
  return row.reason.empty() ? translatable("an unused row") : row.reason;
}

}  // namespace hangman
