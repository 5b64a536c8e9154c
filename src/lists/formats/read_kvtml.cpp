// KVTML, the vocabulary format of KHangMan and Parley. Each of its languages is a column.
#include <algorithm>
#include <array>

#include "lists/formats/formats.h"
#include "lists/formats/html.h"
#include "lists/formats/platform.h"
#include "lists/layout/choose_reading.h"
#include "lists/layout/punctuation.h"
#include "text/message.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;
using Lessons = HashTable<std::string_view, std::string_view>;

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
  std::vector<FileColumn> languages;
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
        vocabulary.languages.push_back({side["@l"].text, {Role::language, side["@l"].text}});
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
    vocabulary.languages.push_back({(*it)["name"].text, {Role::language, (*it)["locale"].text}});
  for (const Node* entry : root["entries"].each("entry")) {
    Card card{entry->line, lessons[(*entry)["@id"].text]};
    for (const Node* side : entry->each("translation")) {
      const std::size_t id = std::min(whole_number((*side)["@id"].text).value_or(0), 31);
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

bool is_xml(const ListFile& file) {
  const std::string start = ascii_lower(trimmed(file.text).substr(0, 9));
  const std::array openings = {"<?xml"sv, "<kvtml"sv, "<!doctype"sv, "<html"sv, "<!--"sv};
  return file.extension != "md" && any(openings, [&](auto it) { return start.starts_with(it); });
}

void read_kvtml(const ListFile& file, Collector& collector) {
  check_element_count(file.text);
  if (!search_text(file.text, "<kvtml"))
    throw Error(msg("it is XML or HTML, but not KVTML; save the words as text, CSV or .xlsx"));
  const Node document = platform::parse_xml(with_entities_resolved(file.text));
  const Node& root = document["kvtml"];
  Vocabulary vocabulary = root["entries"].is_nested() ? version_2(root) : version_1(root);
  collector.declare_title(vocabulary.title);

  const std::size_t width = std::clamp<std::size_t>(vocabulary.languages.size(), 2, max_columns);
  vocabulary.languages.resize(width, {"", {Role::language}});
  const ChosenColumns columns = choose_columns(vocabulary.languages, collector);
  collector.declare_language(vocabulary.languages[columns.word].name);

  for (const Card& card : vocabulary.cards) {
    const auto side = [&](std::size_t i) {
      return i < card.translations.size() ? card.translations[i] : Translation();
    };
    const Translation word = side(columns.word);
    const bool use_comment = !word.comment.empty() && collector.options().clue_column.empty();
    const std::string_view meaning = side(columns.clue.value_or(width)).text;
    collector.add(card.line, {word.text, use_comment ? word.comment : meaning, card.lesson});
  }
}

}  // namespace hangman
