// The game as it stands, as plain data for a front end that cannot ask the App itself: the page.
// It tells nothing of the secret that the player may not know.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/app.h"
#include "views/reports.h"
#include "views/table.h"

namespace hangman {

struct TileView {
  enum class State { hidden, found, given, missed };

  std::string text;
  State state = State::hidden;
};

struct KeyView {
  enum class State { unused, right, wrong };

  std::string letter;
  std::string forms;  // The other letters that it turns over.
  State state = State::unused;
};

struct EndingView {
  Outcome outcome = Outcome::draw;
  Lines lines;
  std::string_view meaning;
  std::string meaning_line;
  std::string points;
  std::string share;
  std::optional<DailyView> daily;
  bool can_pass_on = false;
  std::string next_label;
  bool has_review = false;
};

struct BoardView {
  std::string id;
  std::string language;
  std::string direction;
  std::vector<TileView> tiles;  // There are none while it awaits a spelling.
  std::vector<KeyView> keys;
  Lines accents;                // Letters to spell with, which the player's own keyboard may lack.
  std::string give_up_warning;  // If there is one, the player is asked first.
  bool awaits_spelling = false;
  std::string turn_line;
  int lives = 0;
  int lives_left = 0;
  std::string word_line;
  std::string lives_line;
  bool has_hints = false;
  bool has_clues = false;
  std::string clue;  // Empty unless it is on show.
  std::string clue_line;
  std::string_view picture;
  std::string_view spoken;  // The word, if it may be said aloud and there is a voice for it.
  bool is_dictated = false;
  bool lacks_voice = false;
  std::optional<EndingView> ending;
};

struct TeamsView {
  struct Score {
    std::string name;
    int points = 0;
    bool is_lit = false;  // It is their turn, or they have won the round.
  };

  std::vector<Score> scores;
  bool can_take_back = false;
  bool can_add_word = false;
};

struct RoundOverView {
  std::string detail;
  std::string stars;
  bool can_repeat = false;
  std::string share;  // The result to send back, if the word came from a friend.
  Table to_look_at;
};

struct GameView {
  enum class Sound { none, hit, miss, win, loss };

  App::Stage stage = App::Stage::playing;
  std::string_view interface;
  std::string direction;
  std::string player;
  std::string shown_player;
  bool is_guest = false;
  Theme theme = Theme::gallows;
  bool is_set = false;  // Somebody else has set the game, and the player cannot change it.
  bool is_homework = false;
  bool can_hand_in = false;  // A word of the homework has been done.
  Lines badges;
  std::string mode_line;
  std::string test_line;
  int parts = 0;                   // Of the drawing.
  std::optional<BoardView> board;  // While a game is being played, or has just ended.
  std::optional<TeamsView> teams;
  std::optional<RoundOverView> round_over;

  // What came of the last move.
  std::string message;
  std::string hinted;
  Sound sound = Sound::none;

  std::string title;  // It is left for the page to fill in.
};

// The list gets a badge only if the player had several to choose from.
GameView game_view(const App& app, bool has_several_lists);

void show_response(GameView& view, Response response);

}  // namespace hangman
