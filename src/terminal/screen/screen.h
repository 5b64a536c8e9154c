// The full-screen game: it turns keys into moves, and decides what is on show.
#pragma once

#include <optional>

#include "play/app.h"
#include "terminal/screen/canvas.h"
#include "terminal/screen/display.h"
#include "terminal/screen/game_view.h"

namespace hangman {

// The keys that work now, for the foot of the game.
KeyHints key_hints(const App& app);

class Screen {
 public:
  explicit Screen(App& app) : app_(app) {}

  // Plays until the player quits, then leaves the last game's ending on the ordinary screen.
  void run();

 private:
  // These give false once the player is leaving.
  bool take_turn();
  bool obey(Key typed);
  bool open_menu();
  bool ask_for_secret();
  bool ask_for_spelling();
  bool next_game();

  void obey_in_game(Key typed);
  void take_back();
  bool confirms_quitting();
  void respond(const Response& response);
  void animate(double Scene::*progress, int frames);
  void show_clue();
  void show_hint();
  void say(std::string message, char colour = '-');
  void invite();
  void print_farewell();

  Scene scene() const;
  Draw game_picture() const;

  App& app_;
  std::optional<Display> display_;
  std::vector<Message> warnings_;
  std::string message_;
  char message_colour_ = '-';
};

}  // namespace hangman
