// Excel's workbooks, whose parts find one another by their relationships (ECMA-376).
#include <cmath>

#include "algorithms/hash_table.h"
#include "lists/formats/formats.h"
#include "text/dates.h"
#include "text/search.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// Dates and percentages are stored as plain numbers, and only a cell's style tells them apart.
enum class Shown { number, percent, date, time };

Shown shown_by_code(std::string_view code) {
  std::string symbols;  // Without "text" and [colours].
  char closer = 0;
  for (const char c : ascii_lower(code)) {
    if (closer != 0)
      closer = c == closer ? '\0' : closer;
    else if (c == '"' || c == '[')
      closer = c == '"' ? '"' : ']';
    else
      symbols += c;
  }
  if (contains(symbols, 'y') || contains(symbols, 'd')) return Shown::date;
  if (contains(symbols, ':')) return Shown::time;
  return contains(symbols, '%') ? Shown::percent : Shown::number;
}

Shown shown_by_built_in(int id) {
  if (id == 9 || id == 10) return Shown::percent;
  if ((id >= 14 && id <= 17) || id == 22) return Shown::date;
  return (id >= 18 && id <= 21) || (id >= 45 && id <= 47) ? Shown::time : Shown::number;
}

std::vector<Shown> styles_of(const Node& sheet) {
  HashTable<std::string_view, Shown> custom;
  for (const Node& format : sheet["numFmts"].each("numFmt"))
    custom[format["@numFmtId"].text] = shown_by_code(format["@formatCode"].text);
  std::vector<Shown> styles;
  for (const Node& style : sheet["cellXfs"].each("xf")) {
    const std::string& id = style["@numFmtId"].text;
    const Shown* shown = custom.lookup(id);
    styles.push_back(shown != nullptr ? *shown : shown_by_built_in(whole_number(id).value_or(0)));
  }
  return styles;
}

std::string number_as(Shown shown, const std::string& stored, bool from_1904) {
  const double number = std::strtod(stored.c_str(), nullptr);
  if (shown == Shown::percent) return fmt::format("{:.12g}%", 100 * number);
  const bool in_calendar = number >= 0 && number < 3e6;
  if (shown == Shown::number || !in_calendar) return fmt::format("{:.15g}", number);
  const long minute = std::lround(std::fmod(number, 1) * 24 * 60);
  if (shown == Shown::time) return fmt::format("{}:{:02}", minute / 60, minute % 60);
  const int day_zero = parse_day(from_1904 ? "1904-01-01" : "1899-12-30").value();
  const std::string time =
      format_time((day_zero + static_cast<std::int64_t>(number)) * 24 * 60 * 60);
  return std::string(split(time, 'T').front());
}

// Joins the runs of rich text. Excel writes a carriage return and the like as "_x000D_".
std::string text_of_runs(const Node& item) {
  std::string text = item["t"].text;
  for (const Node& run : item.each("r")) text += run["t"].text;

  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const bool escape = rest.size() >= 7 && rest.starts_with("_x") && rest[6] == '_';
    const auto code = escape ? whole_number(rest.substr(2, 4), 16) : std::nullopt;
    plain += code ? utf8(static_cast<char32_t>(*code)) : std::string(1, rest.front());
    rest.remove_prefix(code ? 7 : 1);
  }
  return plain;
}

// "C7" is column 2 of line 7.
std::pair<std::optional<std::size_t>, std::size_t> place_of(std::string_view name) {
  const std::size_t digits = linear_search(name, is_digit).value_or(name.size());
  return {lettered_column(name.substr(0, digits)), whole_number(name.substr(digits)).value_or(0)};
}

class XlsxReader {
 public:
  XlsxReader(Archive& archive, ListFile& file) : archive_(archive), file_(file) {}

  void read() {
    const std::string main_part = archive_.main_part("xl/workbook.xml");
    const Node workbook = main_part.ends_with(".xml") ? archive_.xml(main_part) : Node();
    if (workbook.name != "workbook") refuse_archive();
    from_1904_ = is_among(workbook["workbookPr"]["@date1904"].text, "1 true");

    links_ = archive_.relationships(main_part);
    const Node strings = optional_part("sharedStrings");
    for (const Node& item : strings.each("si")) strings_.push_back(file_.keep(text_of_runs(item)));
    styles_ = styles_of(optional_part("styles"));

    for (const Node& listed : workbook["sheets"].each("sheet")) {
      const std::string& state = listed["@state"].text;
      ListTable table;
      table.name = listed["@name"].text;
      table.is_hidden = !state.empty() && state != "visible";
      add_rows(listed, table);
      add_sheet(std::move(table), file_);
    }
  }

 private:
  Node optional_part(const std::string& type) {
    const std::string name = related_part(links_, type, "xl/" + type + ".xml");
    return archive_.has(name) ? archive_.xml(name) : Node();
  }

  void add_rows(const Node& listed, ListTable& table) {
    const auto link = linear_search(links_, [&](auto& it) { return it.id == listed["@id"].text; });
    if (!link) refuse_damaged_archive();
    const Node sheet = archive_.xml(links_[*link].part);
    HashTable<std::string_view, std::size_t> merged_to;  // "A2:A4" merges A2 down to line 4.
    for (const Node& range : sheet["mergeCells"].each("mergeCell")) {
      const std::vector<std::string_view> corners = split(range["@ref"].text, ':');
      merged_to[corners.front()] = place_of(corners.back()).second;
    }

    MergedCells merged;
    TableRow row;
    for (const Node& stored : sheet["sheetData"].each("row")) {
      const auto line = whole_number(stored["@r"].text);
      row = {line ? *line : row.line + 1};
      std::size_t next_column = 0;
      for (const Node& cell : stored.each("c")) {
        const std::string& name = cell["@r"].text;
        const std::size_t column = place_of(name).first.value_or(next_column);
        const std::string_view value = value_of(cell);
        next_column = column + 1;
        if (column >= max_columns || value.empty()) continue;
        row.set(column, value);
        if (const std::size_t* last = merged_to.lookup(name)) merged.merge(column, value, *last);
      }
      merged.fill(row);
      table.add(row);
    }
  }

  std::string_view value_of(const Node& cell) {
    const std::string& type = cell["@t"].text;
    const std::string& value = cell["v"].text;
    if (type == "inlineStr") return file_.keep(text_of_runs(cell["is"]));
    if (type == "e" || value.empty()) return "";
    if (type == "b") return value == "0" ? "FALSE" : "TRUE";
    if (type == "s") {
      const std::size_t index = whole_number(value).value_or(-1);
      if (index >= strings_.size()) refuse_damaged_archive();
      return strings_[index];
    }
    if (type == "str" || type == "d") return file_.keep(value);
    const std::size_t style = whole_number(cell["@s"].text).value_or(0);
    const Shown shown = style < styles_.size() ? styles_[style] : Shown::number;
    return file_.keep(number_as(shown, value, from_1904_));
  }

  Archive& archive_;
  ListFile& file_;
  std::vector<Relationship> links_;
  std::vector<std::string_view> strings_;
  std::vector<Shown> styles_;
  bool from_1904_ = false;
};

}  // namespace

void read_xlsx(Archive& archive, ListFile& file) { XlsxReader(archive, file).read(); }

}  // namespace hangman
