// KVTML, the vocabulary format of KHangMan and Parley. Each of its languages is a column.
#include <algorithm>
#include <array>

#include "algorithms/hash_table.h"
#include "lists/formats/formats.h"
#include "lists/lines.h"
#include "text/message.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;
using Lessons = HashTable<std::string_view, std::string_view>;

constexpr std::size_t most_languages = 32;

struct Translation {
  std::string_view text;
  std::string_view comment;
};

struct Card {
  std::size_t line = 0;
  std::string_view lesson;
  std::vector<Translation> translations;
};

struct Vocabulary {
  std::string_view title;
  std::vector<ColumnFacts> languages;
  std::vector<Card> cards;
};

// Version 1: <e><o l="de">Hund</o><t l="en">dog</t></e>, with languages on the first entry.
Vocabulary version_1(const Node& root) {
  Lessons lessons;
  for (const Node* lesson : root["lesson"].each("desc"))
    lessons[(*lesson)["@no"].text] = lesson->text;

  Vocabulary vocabulary{root["@title"].text};
  for (const Node* entry : root.each("e")) {
    Card card{entry->line, lessons[(*entry)["@m"].text]};
    for (const Node& side : entry->children) {
      if (side.name != "o" && side.name != "t") continue;
      card.translations.push_back({side.text, side["@r"].text});
      if (vocabulary.cards.empty())
        vocabulary.languages.push_back({side["@l"].text, side["@l"].text});
    }
    vocabulary.cards.push_back(std::move(card));
  }
  return vocabulary;
}

void note_lessons(const Node& parent, Lessons& lessons) {
  for (const Node* lesson : parent.each("container")) {
    const std::string& name = (*lesson)["name"].text;
    for (const Node* entry : lesson->each("entry")) lessons[(*entry)["@id"].text] = name;
    note_lessons(*lesson, lessons);
  }
}

// Version 2: <entry><translation id="0"><text>Hund</text><comment>...</comment></translation>...
Vocabulary version_2(const Node& root) {
  Lessons lessons;
  note_lessons(root["lessons"], lessons);

  Vocabulary vocabulary{root["information"]["title"].text};
  for (const Node* it : root["identifiers"].each("identifier"))
    vocabulary.languages.push_back({(*it)["name"].text, (*it)["locale"].text});
  for (const Node* entry : root["entries"].each("entry")) {
    Card card{entry->line, lessons[(*entry)["@id"].text]};
    for (const Node* side : entry->each("translation")) {
      const std::size_t id =
          std::min<std::size_t>(whole_number((*side)["@id"].text).value_or(0), most_languages - 1);
      card.translations.resize(std::max(card.translations.size(), id + 1));
      card.translations[id] = {(*side)["text"].text, (*side)["comment"].text};
    }
    vocabulary.cards.push_back(std::move(card));
  }
  return vocabulary;
}

// Its DTD, which is never loaded, has HTML's entities. Any other stays as it is written.
std::string with_entities_resolved(std::string_view text) {
  constexpr std::array own = {"&amp;"sv, "&lt;"sv, "&gt;"sv, "&quot;"sv, "&apos;"sv};
  const auto ends_name = [](char c) { return !is_ascii_letter(c) && !is_digit(c); };
  std::string resolved;
  while (const auto start = index_of(text, '&')) {
    const std::size_t end = linear_search(text, ends_name, *start + 1).value_or(text.size() - 1);
    const std::string_view entity = text.substr(*start, text[end] == ';' ? end + 1 - *start : 1);
    resolved += text.substr(0, *start);
    text.remove_prefix(*start + entity.size());
    const bool is_xml = entity.size() == 1 || contains(own, entity);
    const std::string meaning = is_xml ? std::string(entity) : text_of_html(entity);
    resolved += !is_xml && meaning == entity ? "&amp;" + meaning.substr(1) : meaning;
  }
  return resolved.append(text);
}

}  // namespace

bool is_xml(const Input& input) {
  const std::string start = ascii_lower(trimmed(input.text).substr(0, 9));
  const std::array openings = {"<?xml"sv, "<kvtml"sv, "<!doctype"sv, "<html"sv, "<!--"sv};
  return input.extension != "md" && any(openings, [&](auto it) { return start.starts_with(it); });
}

void read_kvtml(const Input& input, ListFile& file) {
  check_element_count(input.text);
  if (!search_text(input.text, "<kvtml"))
    throw Error(msg("it is XML or HTML, but not KVTML; save the words as text, CSV or .xlsx"));
  const Node& document = file.keep_value(platform::parse_xml(with_entities_resolved(input.text)));
  const Node& root = document["kvtml"];
  Vocabulary vocabulary = root["entries"].is_nested() ? version_2(root) : version_1(root);
  file.title = vocabulary.title;

  // The columns are the languages, the comment in each, and the lesson. A card with a comment on
  // its word has that for its clue, so such cards make a part of their own.
  const std::size_t width = std::clamp<std::size_t>(vocabulary.languages.size(), 2, most_languages);
  TablePart part{.columns = vocabulary.languages, .has_labels_row = false, .is_exact = true};
  part.columns.resize(width);
  for (ColumnFacts& column : part.columns)
    if (column.language.empty()) column.language = column.label.empty() ? "?" : column.label;
  part.columns.resize(2 * width, {"Comment"});
  part.columns.push_back({.role = ColumnRole::category});
  ListTable& table = file.sheets.front();
  table.add_part(part);
  part.columns[width].label = "Hint";
  table.add_part(part);
  table.add(root.line, vocabulary.title, TableRow::Kind::comment, translatable("about the list"));

  for (const Card& card : vocabulary.cards) {
    TableRow row{card.line, std::vector<std::string_view>(2 * width)};
    for (std::size_t i = 0; i < std::min(card.translations.size(), width); ++i) {
      row.cells[i] = card.translations[i].text;
      row.cells[width + i] = card.translations[i].comment;
    }
    row.part = row[width].empty() ? 0 : 1;
    row.cells.push_back(card.lesson);
    table.add(row);
  }
}

}  // namespace hangman
