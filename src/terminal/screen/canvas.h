// A screen in memory, and the frame that every screen has: a bar along the top, and along the
// bottom the keys that work now. Everything is drawn here first, so that a test can look at it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// A character that was typed or clicked, or one of the values below, which are not letters.
using Key = char32_t;

namespace key {

constexpr Key none = 0;
constexpr Key backspace = '\b';
constexpr Key tab = '\t';
constexpr Key enter = '\n';
constexpr Key escape = 0x1B;

// Past the end of Unicode.
constexpr Key up = 0x110000;
constexpr Key down = up + 1;
constexpr Key left = up + 2;
constexpr Key right = up + 3;
constexpr Key page_up = up + 4;
constexpr Key page_down = up + 5;
constexpr Key closed = up + 6;     // By a signal or a hang-up. It is then the only key there is.
constexpr Key paste = up + 7;      // The display has the text.
constexpr Key first_row = up + 8;  // A click on a menu's first row; the others follow.

constexpr Key clue = '1';
constexpr Key hint = '2';
constexpr Key word = '3';
constexpr Key review = '4';
constexpr Key give_up = '5';
constexpr Key own_word = '6';
constexpr Key take_back = '7';
constexpr Key help = '?';

constexpr bool is_text(Key key) { return key >= ' ' && key < up; }

}  // namespace key

struct Style {
  char colour = '-';  // As in views/picture.h.
  bool bold = false;
  bool dim = false;
  bool inverse = false;
};

struct Area {
  int row = 0;
  int column = 0;
  int rows = 0;
  int columns = 0;

  Area below(int skipped) const { return {row + skipped, column, rows - skipped, columns}; }
  int centred(int width) const { return column + (width < columns ? (columns - width) / 2 : 0); }
};

class Canvas {
 public:
  struct Cell {
    std::string text = " ";  // Empty for the right half of a wide character.
    Style style;
    Key click = key::none;
  };

  Canvas(int rows, int columns, bool unicode);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  const Cell& at(int row, int column) const { return cells_[row * columns_ + column]; }
  Key click_at(int row, int column) const;

  bool unicode() const { return unicode_; }
  std::string_view either(std::string_view fancy, std::string_view ascii) const {
    return unicode_ ? fancy : ascii;
  }

  // Gives the column after the text. What falls outside is cut off. Without Unicode, accents are
  // dropped, and any other character that is not ASCII becomes a question mark.
  int put(int row, int column, std::string_view text, Style style = {}, Key click = key::none);

  // Wraps the text in the area, ending in dots if it does not fit. Gives the rows used.
  int paragraph(Area area, std::string_view text, Style style = {}, bool centred = false);

 private:
  Cell& cell(int row, int column) { return cells_[row * columns_ + column]; }
  void set(int row, int column, const Cell& content, int width);

  int rows_;
  int columns_;
  bool unicode_;
  std::vector<Cell> cells_;
};

constexpr int full_rows = 24;
constexpr int huge_rows = 37;
constexpr int full_columns = 80;

bool is_compact(const Canvas& canvas);
bool is_huge(const Canvas& canvas);  // Then the scene is twice the size.

struct KeyHint {
  Key key = key::none;  // What a click on it does.
  std::string name;
  std::string action;
  bool optional = false;  // It gives way on a narrow screen.
};
using KeyHints = std::vector<KeyHint>;

void draw_bar(Canvas& canvas, std::string_view left, std::string_view right = {});

void draw_key_hints(Canvas& canvas, KeyHints hints);

// The area between the bar and the key hints, centred if the screen is wider than the layout.
Area body_of(const Canvas& canvas);

enum class Border { light, heavy };

// The area includes the border, and the text goes in its middle.
void draw_box(Canvas& canvas, Area box, std::string_view text, Border border, Style edge, Style ink,
              Key click = key::none);

}  // namespace hangman
