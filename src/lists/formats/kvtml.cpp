// KVTML, the vocabulary format of KHangMan and Parley. Each of its languages is a column.
#include <algorithm>
#include <array>

#include "algorithms/hash_table.h"
#include "lists/formats/formats.h"
#include "lists/lines.h"
#include "text/message.h"

namespace hangman {
namespace {

using Lessons = HashTable<std::string_view, std::string_view>;

constexpr std::size_t most_languages = 32;

// By the ids of their entries, as version 2 has them.
void note_lessons(const Node& parent, Lessons& lessons) {
  for (const Node& lesson : parent.each("container")) {
    const std::string& name = lesson["name"].text;
    for (const Node& entry : lesson.each("entry")) lessons[entry["@id"].text] = name;
    note_lessons(lesson, lessons);
  }
}

// Version 1 names the languages on its first entry.
std::vector<ColumnFacts> languages_of(const Node& root) {
  std::vector<ColumnFacts> languages;
  for (const Node& side : root["e"].children)
    if (side.name == "o" || side.name == "t")
      languages.push_back({side["@l"].text, side["@l"].text});
  for (const Node& it : root["identifiers"].each("identifier"))
    languages.push_back({it["name"].text, it["locale"].text});
  languages.resize(std::clamp<std::size_t>(languages.size(), 2, most_languages));
  for (ColumnFacts& column : languages)
    if (column.language.empty()) column.language = column.label.empty() ? "?" : column.label;
  return languages;
}

// Its cells are the text in each of `width` languages, and then the comment on each.
//   Version 1  <e><o l="de" r="bellt">Hund</o><t l="en">dog</t></e>
//   Version 2  <entry><translation id="0"><text>Hund</text><comment>bellt</comment></translation>
TableRow row_of_card(const Node& entry, std::size_t width) {
  TableRow row{entry.line, std::vector<std::string_view>(2 * width)};
  std::size_t next = 0;
  for (const Node& side : entry.children) {
    const bool is_old = side.name == "o" || side.name == "t";
    const std::size_t column = is_old ? next++ : whole_number(side["@id"].text).value_or(0);
    if (column >= width || (!is_old && side.name != "translation")) continue;
    row.cells[column] = is_old ? side.text : side["text"].text;
    row.cells[width + column] = side[is_old ? "@r" : "comment"].text;
  }
  return row;
}

// Its DTD, which is never loaded, has HTML's entities. Any other stays as it is written.
std::string with_entities_resolved(std::string_view text) {
  const auto ends_name = [](char c) { return !is_ascii_letter(c) && !is_digit(c); };
  std::string resolved;
  while (const auto start = index_of(text, '&')) {
    const std::size_t end = linear_search(text, ends_name, *start + 1).value_or(text.size() - 1);
    const std::string_view entity = text.substr(*start, text[end] == ';' ? end + 1 - *start : 1);
    resolved += text.substr(0, *start);
    text.remove_prefix(*start + entity.size());
    const bool is_xml = entity.size() == 1 || is_among(entity, "&amp; &lt; &gt; &quot; &apos;");
    const std::string meaning = is_xml ? std::string(entity) : text_of_html(entity);
    resolved += !is_xml && meaning == entity ? "&amp;" + meaning.substr(1) : meaning;
  }
  return resolved.append(text);
}

}  // namespace

bool is_xml(const Input& input) {
  const std::string start = ascii_lower(trimmed(input.text).substr(0, 9));
  const std::array openings = {"<?xml", "<kvtml", "<!doctype", "<html", "<!--"};
  return input.extension != "md" && any(openings, [&](auto it) { return start.starts_with(it); });
}

void read_kvtml(const Input& input, ListFile& file) {
  check_element_count(input.text);
  if (!search_text(input.text, "<kvtml"))
    throw Error(msg("it is XML or HTML, but not KVTML; save the words as text, CSV or .xlsx"));
  const Node& document = file.keep_value(platform::parse_xml(with_entities_resolved(input.text)));
  const Node& root = document["kvtml"];
  const bool is_old = !root["entries"].is_nested();
  const std::string& title = is_old ? root["@title"].text : root["information"]["title"].text;
  file.title = title;

  // A card with a comment on its word has that for its clue, so such cards make a second part.
  TablePart part{.columns = languages_of(root), .has_labels_row = false, .is_exact = true};
  const std::size_t width = part.columns.size();
  part.columns.resize(2 * width, {"Comment"});
  part.columns.push_back({.role = ColumnRole::category});
  ListTable& table = file.table();
  table.add_part(part);
  part.columns[width].label = "Hint";
  table.add_part(part);
  table.add_comment(root.line, title, translatable("about the list"));

  Lessons lessons;
  note_lessons(root["lessons"], lessons);
  for (const Node& lesson : root["lesson"].each("desc")) lessons[lesson["@no"].text] = lesson.text;
  for (const Node& entry : is_old ? root.each("e") : root["entries"].each("entry")) {
    TableRow row = row_of_card(entry, width);
    row.part = row[width].empty() ? 0 : 1;
    row.cells.push_back(lessons[entry[is_old ? "@m" : "@id"].text]);
    table.add(row);
  }
}

}  // namespace hangman
