// The menu: the settings, and the way to the statistics, the history and the leaderboard.
#pragma once

#include <functional>
#include <string>

#include "play/app.h"
#include "terminal/screen/display.h"

namespace hangman {

struct MenuRow {
  std::string label;
  std::string value;  // Empty for a row that leads somewhere.
};

void draw_menu(Canvas& canvas, const std::vector<MenuRow>& rows, std::size_t chosen,
               std::string_view note);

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
