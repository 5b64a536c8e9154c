#include "terminal/screen/dialogs.h"

#include <algorithm>

#include "platform/posix/streams.h"
#include "terminal/screen/frame.h"
#include "text/message.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t longest_text = 200;

// A line too long for the screen shows its end, where the typing is.
void draw_question(Canvas& canvas, const Draw& behind, const std::string& line,
                   const KeyHints& keys) {
  behind(canvas);
  const int row = canvas.rows() - 2;
  const Style style{.bold = true, .inverse = true};
  const int spare = canvas.columns() - width_of(line);
  canvas.put(row, 0, std::string(canvas.columns(), ' '), style);
  canvas.put(row, std::min(spare, spare / 2), line, style);
  draw_key_hints(canvas, keys);
}

std::string initial_of(std::string_view word) { return utf8(characters_of(folded(word)).front()); }

}  // namespace

int draw_page(Canvas& canvas, std::string_view title, const Lines& lines, Fit fit, int scrolled) {
  const Area area = body_of(canvas).below(is_compact(canvas) ? 0 : 1);
  Lines fitted;
  int width = 0;
  for (const std::string& line : lines) {
    const bool as_it_is = fit == Fit::cut || width_of(line) <= area.columns;
    for (const std::string& part : as_it_is ? Lines{line} : wrapped(line, area.columns)) {
      fitted.push_back(part);
      width = std::max(width, width_of(part));
    }
  }

  const int hidden = std::max(0, static_cast<int>(fitted.size()) - area.rows);
  const int first = std::clamp(scrolled, 0, hidden);
  const int left = std::max(0, (canvas.columns() - width) / 2);
  for (int i = 0; i < area.rows && first + i < std::ssize(fitted); ++i)
    canvas.put(area.row + i, left, fitted[first + i]);

  draw_bar(canvas, title);
  KeyHints keys = {{key::escape, "Esc", tr("back")}};
  if (first < hidden) keys.insert(keys.begin(), {key::page_down, tr("Down"), tr("more")});
  if (first > 0) keys.insert(keys.begin(), {key::page_up, tr("Up"), tr("earlier")});
  draw_key_hints(canvas, keys);
  return first;
}

void show_page(Display& display, std::string_view title, const Lines& lines, Fit fit) {
  int first = 0;
  int page = 0;
  const auto draw = [&](Canvas& canvas) {
    first = draw_page(canvas, title, lines, fit, first);
    page = canvas.rows() - 4;
  };
  while (true) {
    switch (display.show(draw)) {
      case key::up: --first; break;
      case key::down: ++first; break;
      case key::page_up: first -= page; break;
      case key::page_down:
      case ' ': first += page; break;
      case key::escape:
      case key::enter:
      case key::tab:
      case key::closed: return;
      default: break;
    }
  }
}

bool confirm(Display& display, const Draw& behind, std::string_view question) {
  const KeyHints keys = {{key::enter, initial_of(tr("yes")) + "/" + tr("Enter"), tr("yes")},
                         {key::escape, initial_of(tr("no")) + "/Esc", tr("no")}};
  const auto draw = [&](Canvas& canvas) {
    draw_question(canvas, behind, std::string(question), keys);
  };
  while (true) {
    const Key typed = display.show(draw);
    const std::string text = key::is_text(typed) ? utf8(typed) : "";
    if (typed == key::enter || typed == key::closed || means(text, msg("yes"))) return true;
    if (typed == key::escape || means(text, msg("no"))) return false;
  }
}

std::optional<std::string> ask_text(Display& display, const Draw& behind, std::string_view prompt,
                                    Echo echo) {
  std::u32string text;
  const KeyHints keys = {{key::enter, tr("Enter"), tr("done")}, {key::escape, "Esc", tr("cancel")}};
  const auto draw = [&](Canvas& canvas) {
    const std::string space = text.ends_with(' ') ? " " : "";
    const std::string shown =
        echo == Echo::shown ? tidy(utf8(text)) + space : std::string(text.size(), '*');
    draw_question(canvas, behind, std::string(prompt) + ' ' + shown + '_', keys);
  };
  while (true) {
    const Key typed = display.show(draw);
    if (typed == key::enter) return utf8(text);
    if (typed == key::escape || typed == key::closed) return std::nullopt;
    if (typed == key::backspace && !text.empty()) text.pop_back();
    if (typed == key::paste) text += characters_of(tidy(display.pasted()));
    if (key::is_text(typed)) text += typed;
    text.resize(std::min(text.size(), longest_text));
  }
}

}  // namespace hangman
