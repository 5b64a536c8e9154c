// Anki's notes, exported as text or as a package. A note's fields hold HTML and marks of Anki's
// own.
#include <array>

#include "lists/formats/delimited.h"
#include "lists/formats/formats.h"
#include "lists/formats/html.h"
#include "lists/formats/platform.h"
#include "lists/layout/punctuation.h"
#include "lists/layout/table_reader.h"
#include "text/message.h"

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

// The length of "{{c1::" or "{{c1,2::" at the start of the text, or 0.
std::size_t cloze_opening(std::string_view text) {
  if (!text.starts_with("{{c")) return 0;
  const auto end = linear_search(
      text, [](char c) { return !is_digit(c) && c != ','; }, 3);
  return end > 3 && text.substr(*end).starts_with("::") ? *end + 2 : 0;
}

struct Cloze {
  std::size_t start = 0;  // In the sentence.
  std::size_t size = 0;
};

// Takes the marks out of "An {{c1::otter::a mammal}} swims", which hides "otter" and gives a hint,
// and says where the answers are. One may be inside another: "{{c1::sea {{c2::otter}}}}".
std::vector<Cloze> reveal_clozes(std::string_view field, std::string& sentence) {
  std::vector<Cloze> clozes;
  std::vector<std::size_t> starts;
  bool in_hint = false;
  while (!field.empty()) {
    std::size_t size = cloze_opening(field);
    if (size > 0 && !in_hint) {
      starts.push_back(sentence.size());
    } else if (!starts.empty() && field.starts_with("}}")) {
      clozes.push_back({starts.back(), sentence.size() - starts.back()});
      starts.pop_back();
      in_hint = false;
      size = 2;
    } else {
      in_hint = in_hint || (!starts.empty() && field.starts_with("::"));
      if (!in_hint) sentence += field.front();
      size = 1;
    }
    field.remove_prefix(size);
  }
  return clozes;
}

// Anki's own image occlusion keeps its shapes as clozes, and the older add-on as pictures.
bool hides_part_of_picture(std::string_view field) {
  return search_text(field, "::image-occlusion:") || search_text(field, "-Q.svg\"");
}

// A cloze note makes a row for each answer, with the sentence as its clue.
void add_clozes(const FileRow& note, std::size_t first, TableReader& table, Collector& collector) {
  FileRow row = note;
  row.cells.resize(std::max(row.cells.size(), first + 2));
  std::size_t count = 0;
  for (const std::string_view field : note.cells) {
    std::string revealed;
    const std::vector<Cloze> clozes = reveal_clozes(field, revealed);
    const std::string_view sentence = clozes.empty() ? "" : collector.keep(std::move(revealed));
    for (const Cloze& cloze : clozes) {
      row.cells[first] = sentence.substr(cloze.start, cloze.size);
      row.cells[first + 1] = sentence;
      if (++count <= most_clozes)
        table.add(row);
      else
        collector.skip(row.line, row[first], translatable("more than 50 clozes in one note"));
    }
  }
  if (count == 0) table.add(note);
}

// Whatever is wrong with one note, the rest of the deck is read.
void add_note(FileRow& note, bool html, TableReader& table, Collector& collector) {
  if (any(note.cells, hides_part_of_picture))
    return collector.skip(note.line, note[0], translatable("a picture with hidden parts"));
  const std::string_view first_field = note[0];
  try {
    for (std::string_view& field : note.cells)
      if (any(field, [](char c) { return c == '<' || c == '&' || c == '['; }))
        field = collector.keep(without_anki_marks(html ? text_of_html(field) : std::string(field)));
  } catch (const Error&) {
    return collector.skip(note.line, first_field, translatable("HTML that is nested too deeply"));
  }

  // The table passes over an empty row in silence, but this one had a picture or a sound.
  if (!first_field.empty() && all(note.cells, [](auto field) { return trimmed(field).empty(); }))
    return collector.skip(note.line, first_field, translatable("no word"));
  const auto cloze = linear_search(note.cells, [](auto it) { return search_text(it, "{{c"); });
  return cloze ? add_clozes(note, *cloze, table, collector) : table.add(note);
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
          separator_of(start, false) == '\t' && !is_json(file) && !is_xml(file) &&
          !is_program(file));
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
