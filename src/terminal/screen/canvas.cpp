#include "terminal/screen/canvas.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/unicode.h"
#include "text/utf8.h"
#include "views/table.h"

namespace hangman {
namespace {

std::string in_ascii(char32_t character) {
  const char base = unicode::decomposed(utf8(character)).front();
  return {static_cast<unsigned char>(base) < 0x80 ? base : '?'};
}

int span_of(const KeyHints& hints, int gap) {
  int width = -gap;
  for (const KeyHint& hint : hints) width += width_of(hint.name) + 1 + width_of(hint.action) + gap;
  return width;
}

}  // namespace

Canvas::Canvas(int rows, int columns, bool unicode)
    : rows_(rows), columns_(columns), unicode_(unicode), cells_(std::size_t{1} * rows * columns) {}

Key Canvas::click_at(int row, int column) const {
  const bool inside = row >= 0 && row < rows_ && column >= 0 && column < columns_;
  return inside ? at(row, column).click : key::none;
}

int Canvas::put(int row, int column, std::string_view text, Style style, Key click) {
  if (row < 0 || row >= rows_) return column + width_of(text);
  Cell* last = nullptr;
  for (const char32_t character : characters_of(text)) {
    const int width = unicode::width(character);
    if (width == 0) {
      if (last != nullptr && unicode_) append(last->text, character);
      continue;
    }
    last = nullptr;
    if (column >= 0 && column + width <= columns_) {
      set(row, column, {unicode_ ? utf8(character) : in_ascii(character), style, click}, width);
      last = &cell(row, column);
    }
    column += width;
  }
  return column;
}

void Canvas::set(int row, int column, const Cell& content, int width) {
  // Half of a wide character cannot stay when the other half is overwritten.
  if (column > 0 && cell(row, column).text.empty()) cell(row, column - 1).text = " ";
  const int after = column + width;
  if (after < columns_ && cell(row, after).text.empty()) cell(row, after).text = " ";
  cell(row, column) = content;
  if (width == 2) cell(row, column + 1) = {unicode_ ? "" : " ", content.style, content.click};
}

int Canvas::paragraph(Area area, std::string_view text, Style style, bool centred) {
  if (text.empty() || area.rows <= 0) return 0;
  Lines lines = wrapped(text, area.columns);
  if (std::ssize(lines) > area.rows) {
    lines.resize(area.rows);
    lines.back() = wrapped(lines.back(), area.columns - 3).front() + "...";
  }
  for (int row = area.row; const std::string& line : lines)
    put(row++, centred ? area.centred(width_of(line)) : area.column, line, style);
  return static_cast<int>(lines.size());
}

bool is_compact(const Canvas& canvas) {
  return canvas.rows() < full_rows || canvas.columns() < full_columns;
}

bool is_huge(const Canvas& canvas) {
  return canvas.rows() >= huge_rows && canvas.columns() >= 120 && canvas.unicode();
}

void draw_bar(Canvas& canvas, std::string_view left, std::string_view right) {
  const Style bar{.inverse = true};
  canvas.put(0, 0, std::string(canvas.columns(), ' '), bar);
  const int start =
      is_compact(canvas) ? 0 : canvas.put(0, 0, " HANGMAN ", {'c', true, false, true});
  canvas.paragraph({0, start + 1, 1, canvas.columns() - start - width_of(right) - 3}, left, bar);
  if (!right.empty())
    canvas.put(0, canvas.columns() - width_of(right) - 2, fmt::format(" {} ", right), bar);
}

void draw_key_hints(Canvas& canvas, KeyHints hints) {
  if (span_of(hints, 1) > canvas.columns())
    std::erase_if(hints, [](const KeyHint& hint) { return hint.optional; });
  // In a wordy language the last keys, which are the best known, make do without their words.
  for (auto hint = hints.rbegin(); hint != hints.rend(); ++hint)
    if (span_of(hints, 1) > canvas.columns()) hint->action.clear();
  int gap = 4;
  while (gap > 1 && span_of(hints, gap) > canvas.columns()) --gap;

  const int row = canvas.rows() - 1;
  canvas.put(row, 0, std::string(canvas.columns(), ' '));
  int column = (canvas.columns() - span_of(hints, gap)) / 2;
  for (const KeyHint& hint : hints) {
    column = canvas.put(row, column, hint.name, {.colour = 'c', .bold = true}, hint.key);
    column = canvas.put(row, column, fmt::format(" {}", hint.action), {}, hint.key) + gap;
  }
}

Area body_of(const Canvas& canvas) {
  const int columns = std::min(canvas.columns(), is_huge(canvas) ? 2 * full_columns : full_columns);
  return {1, (canvas.columns() - columns) / 2, canvas.rows() - 2, columns};
}

void draw_box(Canvas& canvas, Area box, std::string_view text, Border border, Style edge, Style ink,
              Key click) {
  const std::u32string pieces =
      characters_of(border == Border::light ? canvas.either("╭─╮│ │╰─╯", ".-.| |'-'")
                                            : canvas.either("┏━┓┃ ┃┗━┛", "+=+| |+=+"));
  for (int row = 0; row < box.rows; ++row) {
    const char32_t* piece = &pieces[(row > 0 ? 3 : 0) + (row == box.rows - 1 ? 3 : 0)];
    canvas.put(box.row + row, box.column,
               utf8(piece[0] + std::u32string(box.columns - 2, piece[1]) + piece[2]), edge, click);
  }
  canvas.put(box.row + box.rows / 2, box.centred(width_of(text)), text, ink, click);
}

}  // namespace hangman
