// The screens that take over the keys until they are done: a page of text, a question, the menu.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "play/app.h"
#include "terminal/screen/display.h"
#include "views/table.h"

namespace hangman {

enum class Fit { wrap, cut };

// Gives the index of the first line that shows: `scrolled`, or the nearest that is possible.
int draw_page(Canvas& canvas, std::string_view title, const Lines& lines, Fit fit = Fit::wrap,
              int scrolled = 0);
void show_page(Display& display, std::string_view title, const Lines& lines, Fit fit = Fit::wrap);

// These ask at the foot of another screen.
bool confirm(Display& display, const Draw& behind, std::string_view question);

enum class Echo { shown, hidden };

// Nothing if it is cancelled.
std::optional<std::string> ask_text(Display& display, const Draw& behind, std::string_view prompt,
                                    Echo echo = Echo::shown);

struct MenuRow {
  std::string label;
  std::string value;  // Empty for a row that leads somewhere.
  std::string note;
  std::function<void(int step)> act;
};

void draw_menu(Canvas& canvas, const std::vector<MenuRow>& rows, std::size_t chosen);

// The settings, and the way to the reports. Gives false if the player chose to quit.
bool show_menu(Display& display, App& app);

}  // namespace hangman
