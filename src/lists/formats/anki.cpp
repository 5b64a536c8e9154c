// Anki's notes, exported as text or as a package. Their fields hold HTML and Anki's own marks.
#include <algorithm>
#include <array>

#include "lists/formats/formats.h"
#include "lists/lines.h"
#include "text/message.h"

namespace hangman {
namespace {

constexpr std::size_t most_clozes = 50;

// Without "[sound:a.mp3]", and without the reading in "食[た]べる".
std::string without_anki_marks(std::string_view field) {
  std::string text;
  while (const auto open = index_of(field, '[')) {
    const auto close = index_of(field, ']', *open);
    if (!close) break;
    const std::string_view inside = field.substr(*open + 1);
    const bool reading =
        *open >= 3 && starts_east_asian(field[*open - 3]) && starts_east_asian(inside.front());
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
std::vector<Cloze> reveal_clozes(std::string_view field, std::string& sentence,
                                 std::string& hints) {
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
      (in_hint ? hints : sentence) += in_hint && field.front() == ':' ? ' ' : field.front();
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
void add_clozes(const TableRow& note, std::size_t first, ListTable& table, ListFile& file) {
  TableRow row = note;
  row.cells.resize(std::max(row.cells.size(), first + 2));
  std::size_t count = 0;
  for (const std::string_view field : note.cells) {
    std::string revealed;
    std::string hints;
    const std::vector<Cloze> clozes = reveal_clozes(field, revealed, hints);
    table.add_comment(note.line, file.keep(std::move(hints)));
    const std::string_view sentence = clozes.empty() ? "" : file.keep(std::move(revealed));
    for (const Cloze& cloze : clozes) {
      row.cells[first] = sentence.substr(cloze.start, cloze.size);
      row.cells[first + 1] = sentence;
      if (++count <= most_clozes)
        table.add(row);
      else
        table.add_unreadable(row.line, row[first], translatable("more than 50 clozes in one note"));
    }
  }
  if (count == 0) return table.add(note);
  // The sentence has taken the place of the note's next field.
  if (!search_text(note[first + 1], "{{c")) table.add_comment(note.line, note[first + 1]);
}

// Whatever is wrong with one note, the rest of the deck is read.
void add_note(TableRow& note, bool html, ListTable& table, ListFile& file) {
  if (note.kind != TableRow::Kind::cells) return table.add(note);
  if (any(note.cells, hides_part_of_picture))
    return table.add_unreadable(note.line, note[0], translatable("a picture with hidden parts"));
  const std::string_view first_field = note[0];
  try {
    for (std::string_view& field : note.cells)
      if (has_any_of(field, "<&["))
        field = file.keep(without_anki_marks(html ? text_of_html(field) : std::string(field)));
  } catch (const Error&) {
    return table.add_unreadable(note.line, first_field,
                                translatable("HTML that is nested too deeply"));
  }

  // The table passes over an empty row in silence, but this one had a picture or a sound.
  if (!first_field.empty() && note.filled_cells() == 0)
    return table.add_unreadable(note.line, first_field, translatable("no word"));
  const auto cloze = linear_search(note.cells, [](auto it) { return search_text(it, "{{c"); });
  return cloze ? add_clozes(note, *cloze, table, file) : table.add(note);
}

// Whether it has the marks of a card editor, not merely something in angle brackets.
bool looks_like_html(std::string_view text) {
  const std::array marks = {"<br>",    "<br/>", "<br />", "</div>",
                            "</span>", "</b>",  "&nbsp;", "[sound:"};
  return any(marks, [&](std::string_view mark) { return search_text(text, mark); });
}

// The first of tab, ";", "|" and "," that splits more than that share of the first rows.
std::optional<char> separator_of(std::string_view text, double share) {
  for (const char separator : {'\t', ';', '|', ','}) {
    DelimitedRows rows(without_opening_comments(text).substr(0, 4096), separator);
    std::size_t all_rows = 0;
    std::size_t split_rows = 0;
    for (TableRow row; rows.next(row); ++all_rows) split_rows += row.cells.size() > 1 ? 1 : 0;
    if (share_of(split_rows, all_rows) > share) return separator;
  }
  return std::nullopt;
}

char anki_separator(std::string_view text) {
  constexpr std::array names = {"tab", "semicolon", "pipe", "comma", "colon", "space"};
  const std::string name = ascii_lower(directive(text, "separator").value_or(""));
  if (const auto index = index_of(names, name)) return "\t;|,: "[*index];
  return name.size() == 1 ? name.front() : separator_of(text, 0).value_or('\t');
}

bool has_anki_directives(std::string_view text) {
  return directive(text, "separator") || directive(text, "html");
}

}  // namespace

// Older versions wrote no directives.
bool is_anki_text(const Input& input) {
  const std::string_view start = input.text.substr(0, 2048);
  return has_anki_directives(input.text) ||
         ((looks_like_html(start) || search_text(start, "{{c1::")) &&
          separator_of(start, 0.5) == '\t' && !is_json(input) && !is_xml(input) &&
          !is_program(input));
}

void read_anki_text(const Input& input, ListFile& file) {
  const char separator = anki_separator(input.text);
  const bool html = ascii_lower(directive(input.text, "html").value_or("true")) == "true";
  ListTable& table = file.table();
  TablePart& part = table.parts.front();
  if (has_anki_directives(input.text)) part.has_labels_row = false;
  DelimitedRows labels(directive(input.text, "columns").value_or(""), separator);
  if (TableRow row; labels.next(row))
    for (const std::string_view label : row.cells)
      part.columns.push_back({file.keep(std::string(label))});
  declare_column(input.text, "deck", ColumnRole::category, part);
  for (const char* name : {"guid", "notetype", "tags"})
    declare_column(input.text, name, ColumnRole::unused, part);

  // It holds the cells that had quotes in them.
  DelimitedRows& notes = file.keep_value(DelimitedRows(input.text, separator));
  for (TableRow note; notes.next(note);) add_note(note, html, table, file);
}

// Beside a newer collection, the oldest holds only a note that says to update Anki.
void read_anki_package(Archive& archive, ListFile& file) {
  std::string name = "collection.anki21b";
  while (!archive.has(name)) name.pop_back();
  const std::vector<std::string>& notes =
      file.keep_value(platform::anki_notes(archive.unpack(name), name.ends_with('b')));

  ListTable& table = file.table();
  table.parts.front().has_labels_row = false;
  for (std::size_t i = 0; i < notes.size(); ++i) {
    TableRow note{i + 1, split(notes[i], '\x1F')};
    note.cells.resize(std::min(note.cells.size(), max_columns));
    add_note(note, true, table, file);
  }
}

}  // namespace hangman
