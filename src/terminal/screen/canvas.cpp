#include "terminal/screen/canvas.h"

#include "text/unicode.h"
#include "text/utf8.h"
#include "views/table.h"

namespace hangman {
namespace {

std::string in_ascii(char32_t character) {
  const char base = unicode::decomposed(utf8(character)).front();
  return {static_cast<unsigned char>(base) < 0x80 ? base : '?'};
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

std::string Canvas::text() const {
  std::string picture;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) picture += at(row, column).text;
    while (picture.ends_with(' ')) picture.pop_back();
    picture += '\n';
  }
  return picture;
}

}  // namespace hangman
