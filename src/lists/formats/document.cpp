#include <span>
#include <utility>

#include "lists/formats/document.h"
#include "lists/formats/formats.h"
#include "lists/labels.h"
#include "lists/punctuation.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using Outline = std::span<const OutlineItem>;

// Removes the first item from the outline with those under it, and returns those.
Outline take_sub_items(Outline& outline) {
  const auto is_beside = [&](const OutlineItem& item) { return item.level <= outline[0].level; };
  const std::size_t end = linear_search(outline, is_beside, 1).value_or(outline.size());
  return std::exchange(outline, outline.subspan(end)).subspan(1, end - 1);
}

// False for a sentence, or a labelled line such as "Meaning: swims".
bool starts_with_word(std::string_view text) {
  constexpr std::size_t longest_phrase = 3;
  if (const auto cut = cut_at_mark(text)) text = cut->word;
  return words_in(text).size() <= longest_phrase && !is_known_label(text);
}

// Whether the outer items are topics with words under them, rather than words with their clues.
// They are if they have more than two short items under them on average.
bool is_of_topics(Outline outline) {
  std::size_t parents = 0;
  std::size_t words = 0;
  while (!outline.empty()) {
    const Outline under = take_sub_items(outline);
    if (!under.empty()) ++parents;
    for (const OutlineItem& item : under) words += starts_with_word(item.text) ? 1 : 0;
  }
  return words > 2 * parents;
}

void flatten(Outline outline, std::vector<OutlineItem>& flat) {
  const bool of_topics = is_of_topics(outline);
  while (!outline.empty()) {
    std::string text(trimmed(outline.front().text));
    const Outline under = take_sub_items(outline);
    const bool has_clue = cut_at_mark(text).has_value();
    if (under.empty() || text.empty() || contains(std::string_view(".?!:"), text.back())) {
      flat.push_back({text});
      flatten(under, flat);
    } else if (of_topics && !has_clue) {
      flat.push_back({.text = text + ':', .kind = Paragraph::plain});
      flatten(under, flat);
    } else {
      std::string_view mark = has_clue ? "; " : " - ";
      for (const OutlineItem& clue : under)
        text.append(std::exchange(mark, "; ")).append(tidy(clue.text));
      flat.push_back({text});
    }
  }
}

using Cells = Document::Cells;

// Two lines may be just a word and its plural, or a clue and an example.
constexpr std::size_t shortest_list = 3;

std::vector<std::string_view> lines_of_cell(std::string_view cell) {
  std::vector<std::string_view> lines;
  while (!cell.empty())
    if (const std::string_view line = trimmed(take_line(cell)); !line.empty())
      lines.push_back(line);
  return lines;
}

bool holds_list(std::string_view cell) { return lines_of_cell(cell).size() >= shortest_list; }

// Whether the row's cells hold lists of words. One beside "Week 1" does, but one beside a single
// word only lists that word's senses.
bool is_row_of_lists(const Cells& row) {
  return any(row, holds_list) && all(row, [](std::string_view cell) {
           return trimmed(cell).empty() || holds_list(cell) || is_heading(trimmed(cell));
         });
}

bool has_matching_lists(const Cells& row) {
  return row.size() > 1 && lines_of_cell(row[0]).size() == lines_of_cell(row[1]).size();
}

// Whether the right one says what the left one means, rather than going on with the list.
bool explains(std::string_view left, std::string_view right) {
  const std::string_view number = trimmed(left.substr(0, left.size() - unmarked(left).size()));
  return (any(number, is_digit) && right.starts_with(number)) ||
         has_other_script(left) != has_other_script(right) ||
         words_in(right).size() > words_in(left).size() + 1;
}

bool are_words_and_clues(const Cells& row) {
  const std::vector<std::string_view> left = lines_of_cell(row[0]);
  const std::vector<std::string_view> right = lines_of_cell(row[1]);
  std::size_t explained = 0;
  for (std::size_t i = 0; i < left.size(); ++i) explained += explains(left[i], right[i]) ? 1 : 0;
  return 2 * explained > left.size();
}

}  // namespace

std::vector<OutlineItem> flattened(const std::vector<OutlineItem>& outline) {
  std::vector<OutlineItem> flat;
  flatten(outline, flat);
  return flat;
}

Document::Document(ListFile& file) : file_(file), table_(file.table()) {
  table_.is_document = true;
  table_.add_part({});
}

void Document::add_paragraph(std::string_view text, Paragraph kind) {
  end_outline();
  do {
    const std::string_view line = trimmed(take_line(text));
    if (!line.empty() && kind != Paragraph::plain)
      text_ += kind == Paragraph::heading ? "# " : "- ";
    text_ += with_plain_spaces(line) + '\n';
    ++lines_;
    const bool is_prose = line.ends_with('.') && !cut_at_mark(line);
    if (!line.empty() && kind != Paragraph::heading && !is_prose) ++paragraphs_;
  } while (!text.empty());
}

void Document::end_outline() {
  if (outline_.empty()) return;
  for (const OutlineItem& item : flattened(std::exchange(outline_, {})))
    add_paragraph(item.text, item.kind);
}

void Document::start_table(TablePart part) {
  end_outline();
  new_part_ = std::move(part);
}

// Tables that start with the same row have the same columns, so they are one part.
void Document::add_row(Cells cells, bool is_header) {
  text_ += '\n';
  TableRow row{++lines_, std::move(cells),
               is_header ? TableRow::Kind::labels : TableRow::Kind::cells};
  if (row.first_cell().empty()) return;
  if (new_part_) {
    if (is_header) new_part_->has_labels_row = true;
    new_part_->name = row.first_cell();
    auto [part, is_new] = parts_by_first_row_.insert(joined_with("|", row.cells));
    if (is_new) part = table_.add_part(*new_part_);
    part_ = part;
    new_part_.reset();
  }
  row.part = part_;
  table_.add(row);
  ++rows_;
}

bool Document::add_table(const std::vector<Cells>& rows) {
  const double lists = share_with(rows, is_row_of_lists);
  if (lists < 0.5 && rows.size() < 2) return false;
  TablePart part;
  bool has_top = false;
  if (lists >= 0.5) {
    const auto all_lists = [&](auto matches) {
      return all(rows, [&](const Cells& row) { return !is_row_of_lists(row) || matches(row); });
    };
    const bool match = all_lists(has_matching_lists);
    has_top = !is_row_of_lists(rows.front());
    if (!has_top && !match) return false;
    const bool has_labels =
        has_top && !any(rows.front(), [](auto it) { return is_heading(trimmed(it)); });
    part.is_lists = !match || !(has_labels || all_lists(are_words_and_clues));
  }

  start_table(part);
  for (const Cells& row : rows) {
    if (lists >= 0.5 && is_row_of_lists(row))
      add_lines_as_rows(row);
    else
      add_row(row, has_top && part.is_lists && &row == rows.data());
  }
  return true;
}

// The first lines of the cells make one row, the second lines the next, and so on.
void Document::add_lines_as_rows(const Cells& lists) {
  std::vector<Cells> rows;
  for (std::size_t column = 0; column < lists.size(); ++column) {
    const std::vector<std::string_view> lines = lines_of_cell(lists[column]);
    count_cells(lines.size() * (column + 1));
    rows.resize(std::max(rows.size(), lines.size()));
    for (std::size_t i = 0; i < lines.size(); ++i) {
      rows[i].resize(column);
      rows[i].push_back(column == 0 ? lines[i] : unmarked(lines[i]));
    }
  }
  for (Cells& each : rows) add_row(std::move(each));
}

// The list is taken to be in the tables or in the paragraphs, whichever have more.
void Document::finish() {
  end_outline();
  const std::string_view text = file_.keep(std::move(text_));
  // Paragraphs alone can be in any format that a person types or pastes.
  if (rows_ == 0) return read_by_format({.text = text, .is_document = true}, file_);
  table_.text = text;
  for (std::size_t i = 0; i < table_.parts.size(); ++i)
    table_.parts[i].is_aside = (i == 0) == (rows_ >= paragraphs_);
}

// Hidden text and notes may well hold words. A page's margins and a cell's comment seldom do.
void add_unshown(std::string text, Unshown kind, ListTable& table, ListFile& file) {
  constexpr std::array reasons = {translatable("hidden text"), translatable("a note or a diagram"),
                                  translatable("a page's header or footer"),
                                  translatable("a comment")};
  const auto row_kind = kind >= Unshown::margin ? TableRow::Kind::comment : TableRow::Kind::aside;
  for (std::string_view rest = file.keep(std::move(text)); !rest.empty();)
    table.add({0, {take_line(rest)}, row_kind, reasons[static_cast<std::size_t>(kind)]});
}

bool frames_other_table(const Node& table, std::string_view row_name) {
  const std::size_t rows = table.nearest(row_name).size();
  return any(table.nearest(table.name),
             [&](const Node& inner) { return inner.nearest(row_name).size() >= rows; });
}

}  // namespace hangman
