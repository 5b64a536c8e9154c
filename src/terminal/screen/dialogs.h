// Screens that take over the keys until they are done.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "terminal/screen/display.h"
#include "views/table.h"

namespace hangman {

enum class Fit { wrap, cut };

// Gives the first line that shows, which is `scrolled` as far as there are lines to scroll to.
int draw_page(Canvas& canvas, std::string_view title, const Lines& lines, Fit fit, int scrolled);
void show_page(Display& display, std::string_view title, const Lines& lines, Fit fit);

// These ask at the foot of another screen.
bool confirm(Display& display, const Draw& behind, std::string_view question);

enum class Echo { shown, hidden };

// Nothing if it is cancelled.
std::optional<std::string> ask_text(Display& display, const Draw& behind, std::string_view prompt,
                                    Echo echo = Echo::shown);

}  // namespace hangman
