// Anki's notes, exported as text or as a package. A note's fields hold HTML and marks of Anki's
// own.
#include <array>

#include "readers/formats/delimited.h"
#include "readers/formats/formats.h"
#include "readers/formats/html.h"
#include "readers/layout/lines.h"
#include "readers/formats/platform.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t most_clozes = 50;

// Without "[sound:a.mp3]", and without the reading in "食[た]べる".
std::string without_anki_marks(std::string_view field) {
  const auto is_wide = [](char c) { return static_cast<unsigned char>(c) >= 0xE3; };
  std::string text;
  while (const auto open = index_of(field, '[')) {
    const auto close = index_of(field, ']', *open);
    if (!close) break;
    const std::string_view inside = field.substr(*open + 1);
    const bool reading = *open >= 3 && is_wide(field[*open - 3]) && is_wide(inside.front());
    text += field.substr(0, reading || inside.starts_with("sound:") ? *open : *close + 1);
    field.remove_prefix(*close + 1);
  }
  return text.append(field);
}

struct Clozes {
  std::string sentence;
  std::vector<std::string_view> answers;
};

// "An {{c1::otter::a mammal}} swims" hides "otter", and gives a hint.
Clozes clozes_in(std::string_view field) {
  Clozes found;
  while (const auto open = search_text(field, "{{c")) {
    const auto close = search_text(field, "}}", *open);
    const auto start = search_text(field.substr(0, close.value_or(0)), "::", *open);
    if (!start || found.answers.size() == most_clozes) break;
    const std::string_view inside = field.substr(*start + 2, *close - *start - 2);
    found.answers.push_back(inside.substr(0, search_text(inside, "::").value_or(inside.size())));
    found.sentence.append(field.substr(0, *open)).append(found.answers.back());
    field.remove_prefix(*close + 2);
  }
  found.sentence += field;
  return found;
}

// A cloze note makes a row for each answer, with the sentence as its clue.
void add_note(FileRow& note, bool html, TableReader& table, Collector& collector) {
  for (std::string_view& field : note.cells)
    if (any(field, [](char c) { return c == '<' || c == '&' || c == '['; }))
      field = collector.keep(without_anki_marks(html ? text_of_html(field) : std::string(field)));

  const auto at = linear_search(note.cells, [](auto it) { return search_text(it, "{{c"); });
  Clozes clozes = at ? clozes_in(note.cells[*at]) : Clozes();
  if (clozes.answers.empty()) return table.add(note);
  note.cells.resize(std::max(note.cells.size(), *at + 2));
  note.cells[*at + 1] = collector.keep(std::move(clozes.sentence));
  for (const std::string_view answer : clozes.answers) {
    note.cells[*at] = answer;
    table.add(note);
  }
}

char anki_separator(std::string_view text) {
  constexpr std::array names = {"tab"sv, "semicolon"sv, "pipe"sv, "comma"sv, "colon"sv, "space"sv};
  const std::string name = ascii_lower(directive(text, "separator").value_or(""));
  if (const auto index = index_of(names, name)) return "\t;|,: "[*index];
  return name.size() == 1 ? name.front() : separator_of(text, true).value_or('\t');
}

bool has_anki_directives(std::string_view text) {
  return directive(text, "separator") || directive(text, "html");
}

}  // namespace

// Older versions wrote no directives.
bool is_anki_text(const ListFile& file) {
  const std::string_view start = file.text.substr(0, 2048);
  return has_anki_directives(file.text) ||
         ((looks_like_html(start) || search_text(start, "{{c1::")) &&
          separator_of(start, false) == '\t' && !is_json(file) && !is_xml(file));
}

void read_anki_text(const ListFile& file, Collector& collector) {
  const char separator = anki_separator(file.text);
  const bool html = ascii_lower(directive(file.text, "html").value_or("true")) == "true";
  DelimitedRows labels(directive(file.text, "columns").value_or(""), separator);
  TableFacts facts{.category_column = declared_column(file.text, "deck")};
  if (has_anki_directives(file.text)) facts.header = false;
  labels.next(facts.labels);
  for (const char* name : {"guid", "notetype", "deck", "tags"})
    if (const auto column = declared_column(file.text, name)) facts.not_words.push_back(*column);

  DelimitedRows notes(file.text, separator);
  TableReader table(collector, facts);
  for (FileRow note; notes.next(note);) add_note(note, html, table, collector);
  table.finish();
}

bool is_anki_package(const ListFile& file) {
  return file.archive != nullptr && file.archive->has("collection.anki2");
}

// Beside a newer collection, the oldest holds only a note that says to update Anki.
void read_anki_package(const ListFile& file, Collector& collector) {
  std::string name = "collection.anki21b";
  while (!file.archive->has(name)) name.pop_back();
  const std::vector<std::string> notes =
      platform::anki_notes(file.archive->unpack(name), name.ends_with('b'));

  TableReader table(collector, {.header = false});
  for (std::size_t i = 0; i < notes.size(); ++i) {
    FileRow note{i + 1, split(notes[i], '\x1F')};
    note.cells.resize(std::min(note.cells.size(), max_columns));
    add_note(note, true, table, collector);
  }
  table.finish();
}

}  // namespace hangman
