// The screens that take over the keys until they are done: a page of text, a question, and the
// menu.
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

// Gives the index of the first line that shows: `scrolled`, or the nearest that the page can scroll
// to.
int draw_page(Canvas& canvas, std::string_view title, const Lines& lines, Fit fit, int scrolled);
void show_page(Display& display, std::string_view title, const Lines& lines, Fit fit);

// These ask at the foot of another screen.
bool confirm(Display& display, const Draw& behind, std::string_view question);

enum class Echo { shown, hidden };

// Nothing if it is cancelled.
std::optional<std::string> ask_text(Display& display, const Draw& behind, std::string_view prompt,
                                    Echo echo = Echo::shown);

struct MenuRow {
  std::string label;
  std::string value;  // Empty for a row that leads somewhere.
};

void draw_menu(Canvas& canvas, const std::vector<MenuRow>& rows, std::size_t chosen,
               std::string_view note);

// The settings, and the way to the statistics, the history and the leaderboard.
class Menu {
 public:
  Menu(Display& display, App& app) : display_(display), app_(app) {}

  // Gives false if the player chose to quit.
  bool run();

 private:
  struct Item {
    MenuRow row;
    std::string note;
    std::function<void(int step)> act;
  };

  std::vector<Item> items();
  Item item_for(const Offer& offer);
  void change_player(int step);
  void add_player();

  Display& display_;
  App& app_;
  Draw draw_;
  bool quit_ = false;
};

}  // namespace hangman
