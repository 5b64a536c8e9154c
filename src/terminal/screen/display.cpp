#include "terminal/screen/display.h"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "text/search.h"
#include "text/utf8.h"

// Last, and without its macros, which would take over names such as `move` and `lines`.
#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>
#undef columns

namespace hangman {
namespace {

constexpr std::string_view colours = "-rgybmc";  // In the order of curses' own numbers.
constexpr int sequence_ms = 40;                  // The longest pause within one key's bytes.

// When asked to, a terminal sends these two keys before and after pasted text, so that it is not
// taken for guesses.
constexpr int paste_starts = KEY_MAX - 1;
constexpr int paste_ends = KEY_MAX;
constexpr int paste_ms = 2000;
constexpr std::size_t longest_paste = 4096;

constexpr int least_rows = 12;
constexpr int least_columns = 40;

bool is_too_small(const Canvas& canvas) {
  return canvas.rows() < least_rows || canvas.columns() < least_columns;
}

// Not through stdio, since a signal's handler may call it.
void bracket_pastes(bool on) {
  const std::string_view code = on ? "\x1B[?2004h" : "\x1B[?2004l";
  [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, code.data(), code.size());
}

void restore_terminal() {
  bracket_pastes(false);
  endwin();
}

// The terminal's own background shows through, so a light one works as well as a dark one.
void set_up_colours() {
  const char* no_colour = std::getenv("NO_COLOR");
  if ((no_colour != nullptr && *no_colour != '\0') || !has_colors()) return;
  start_color();
  if (use_default_colors() == ERR) return;
  for (short colour = COLOR_RED; colour <= COLOR_CYAN; ++colour) init_pair(colour, colour, -1);
}

int attributes_of(Style style) {
  const auto pair = COLOR_PAIRS > 0 ? index_of(colours, style.colour).value_or(0) : 0;
  return static_cast<int>(COLOR_PAIR(static_cast<int>(pair)) | (style.bold ? A_BOLD : 0) |
                          (style.dim ? A_DIM : 0) | (style.inverse ? A_REVERSE : 0));
}

int next_byte(int patience_ms = sequence_ms) {
  timeout(patience_ms);
  const int code = getch();
  timeout(0);
  return code;
}

// UTF-8 is decoded here, so that it can be typed whatever the locale.
Key character_from(int lead) {
  std::string bytes(1, static_cast<char>(lead));
  for (int mask = 0x40; lead >= 0xC0 && (lead & mask) != 0 && bytes.size() < 4; mask >>= 1)
    bytes += static_cast<char>(next_byte());
  return characters_of(bytes).front();
}

}  // namespace

bool Display::is_possible() {
  int failure = 0;
  if (!input_is_terminal() || !output_is_terminal() || setupterm(nullptr, 1, &failure) == ERR)
    return false;
  const bool moves_cursor = tigetstr("cup") != nullptr;
  del_curterm(cur_term);
  return moves_cursor;
}

Display::Display() : on_signal_(restore_terminal), canvas_(0, 0, locale_is_utf8()) {
  initscr();
  cbreak();
  noecho();
  curs_set(0);
  timeout(0);
  keypad(stdscr, true);
  define_key("\x1B[200~", paste_starts);
  define_key("\x1B[201~", paste_ends);
  set_escdelay(sequence_ms);
  mousemask(BUTTON1_PRESSED, nullptr);
  mouseinterval(0);
  set_up_colours();
}

Key Display::show(const Draw& draw) {
  while (waiting_ == key::none) {
    paint(draw);
    waiting_ = read_key(std::nullopt);
  }
  return waiting_ == key::closed ? key::closed : std::exchange(waiting_, key::none);
}

bool Display::flash(const Draw& draw, int milliseconds) {
  if (waiting_ != key::none) return false;
  paint(draw);
  waiting_ = read_key(milliseconds);
  return waiting_ == key::none;
}

void Display::paint(const Draw& draw) {
  canvas_ = Canvas(LINES, COLS, canvas_.unicode());
  if (is_too_small(canvas_))
    canvas_.paragraph({0, 0, LINES, COLS},
                      tr("This window is too small. Hangman needs {columns}x{rows}. Ctrl-C quits.",
                         {{"columns", least_columns}, {"rows", least_rows}}));
  else
    draw(canvas_);

  bracket_pastes(true);  // Each time, since a shell turns it off after Ctrl-Z.
  erase();
  for (int row = 0; row < canvas_.rows(); ++row) {
    for (int column = 0; column < canvas_.columns(); ++column) {
      const Canvas::Cell& cell = canvas_.at(row, column);
      attrset(attributes_of(cell.style));
      mvaddstr(row, column, cell.text.c_str());
    }
  }
  refresh();
}

// Gives `none` when the time is up, and after a resize or Ctrl-Z.
Key Display::read_key(std::optional<int> milliseconds) {
  int code = getch();
  const bool ready = code == ERR && wait_for_input(milliseconds);
  if (code == ERR) code = getch();
  if (signal_status() != 0 || (ready && code == ERR)) return key::closed;
  const Key typed = key_of(code);
  // Nobody means to guess at a board that they cannot see.
  return is_too_small(canvas_) ? key::none : typed;
}

// Escape alone is a key. With more behind it, it is a key that curses does not know, and the
// letters of its code must not be taken for guesses.
Key Display::after_escape() const {
  int code = next_byte();
  if (code == key::escape) ungetch(code);
  if (code == ERR || code == key::escape) return key::escape;
  if (code != '[' && code != 'O') return key::none;
  if (const int first = std::exchange(code, next_byte()); first == '[' && code == 'M') {
    // The oldest kind of mouse report: the button, the column and the row, each plus a space.
    const std::array report = {next_byte() - ' ', next_byte() - ' ', next_byte() - ' '};
    return report[0] == 0 ? canvas_.click_at(report[2] - 1, report[1] - 1) : key::none;
  }
  while (code != ERR && (code < '@' || code == '[')) code = next_byte();
  return key::none;
}

Key Display::read_paste() {
  pasted_.clear();
  for (int code = 0; code != paste_ends && code != ERR;) {
    code = next_byte(paste_ms);
    if (code > 0 && code < KEY_MIN && pasted_.size() < longest_paste)
      pasted_ += static_cast<char>(code);
  }
  return key::paste;
}

Key Display::key_of(int code) {
  switch (code) {
    case ERR: return key::none;
    case key::escape: return after_escape();
    case paste_starts: return read_paste();
    case KEY_UP: return key::up;
    case KEY_DOWN: return key::down;
    case KEY_LEFT: return key::left;
    case KEY_RIGHT: return key::right;
    case KEY_PPAGE: return key::page_up;
    case KEY_NPAGE: return key::page_down;
    case KEY_ENTER: return key::enter;
    case KEY_F(1): return key::help;
    case KEY_BACKSPACE:
    case 0x7F: return key::backspace;
    case KEY_MOUSE: {
      MEVENT mouse{};
      const bool pressed = getmouse(&mouse) == OK && (mouse.bstate & BUTTON1_PRESSED) != 0;
      return pressed ? canvas_.click_at(mouse.y, mouse.x) : key::none;
    }
    default: return code < KEY_MIN ? character_from(code) : key::none;
  }
}

}  // namespace hangman
