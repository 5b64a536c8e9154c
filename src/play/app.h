// The one application under every front end. It owns the player, their choices, the list and the
// session; a front end turns keys and clicks into these calls, and lays out what comes back.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/history.h"
#include "play/chooser.h"
#include "play/library.h"
#include "play/session.h"

namespace hangman {

class App {
 public:
  enum class Stage {
    playing,
    ended,          // The last game is still on show.
    awaiting_word,  // In a two-player game, the word has yet to be typed.
    round_over,     // The last screen of a homework, a lesson or a topic is on show.
  };
  friend constexpr std::array<std::string_view, 4> names_of(Stage /*unused*/) {
    return {"playing", "ended", "awaiting_word", "round_over"};
  }

  // Starts the first game. A page gives its `tab` too, and then takes up a game that was left
  // open. These must all outlive the app. Throws an Error if what the setup gives cannot be played.
  App(Setup setup, Library& library, History& history, Environment environment, Tab* tab = nullptr);

  Stage stage() const;
  const Session& session() const { return *session_; }

  // Moves, for while a game is being played.
  Response guess(std::string_view typed) { return session_->guess(typed); }
  Response guess_word(std::string_view typed) { return session_->guess_word(typed); }
  Response ask_clue() { return session_->ask_clue(); }
  Response cannot_hear() { return session_->cannot_hear(); }
  void give_up();  // It does nothing at any other time.

  // A long search calls `keep_going` now and then, and ends early if it answers false.
  Response ask_hint(const KeepGoing& keep_going = {});

  // Between games.
  bool has_next_game() const;
  bool asks_before_next_game() const;  // It does not if their number has been set.
  void next_game();
  void play_on();  // The same, but if this way to play has no next game, it changes to the usual.
  void set_challenge(Challenge challenge);

  // A word to send to a friend: one that the player has typed, or the one that has just been shown.
  // These throw an Error if it cannot be sent.
  Challenge challenge_with(std::string_view word, std::string_view clue) const;
  Challenge last_word() const;

  // For the teacher of teams. Taking back undoes the last guess or skip, even in the word before.
  // The teacher can add a word with `set_challenge`, unless the word in hand has a guess in it.
  bool can_take_back() const;
  void take_back();
  bool can_add_word() const;

  // After a last screen. Teams may also start again before it.
  void start_new_round();

  // Ends an open game as a draw, and makes a last try at whatever is not yet saved.
  void leave();

  // What the player has last chosen. The game in hand may still be using earlier choices, which
  // the session has.
  const Choices& choices() const { return chooser_.choices(); }
  const Setup& setup() const { return chooser_.setup(); }
  std::vector<Offer> offers() const { return chooser_.offers(); }
  void choose(std::string_view field, std::string_view value) { chooser_.choose(field, value); }
  std::string home_list() const { return chooser_.home_list(); }
  void play_as(std::string_view player) { chooser_.play_as(player); }

  // Starts a game with what has been chosen. Gives false if that has to wait for the game in hand.
  // Throws an Error, and takes back the choice of words, if that leaves none to play.
  bool apply_choices();

  // Chooses and applies a way to play, and a list unless that is empty. If that leaves a finished
  // game or round on show, it starts the next. The daily word goes back to an unfinished try.
  void switch_to(std::string_view mode, std::string_view list);

  // In a page, the try at today's word that counts, if it has been begun and is still open.
  std::optional<Record> unfinished_daily() const;

  // For when a player's games have been given a new name or, if that is empty, been deleted.
  void note_rename(const std::string& player, const std::string& new_name);

  // For a page: takes in what other tabs have done, and a change of date. True if the game in hand
  // was played on in another tab.
  bool catch_up();

  // Everybody's history, and the filter for the player's own games but the one being played.
  History& history() const { return history_; }
  GameFilter own_games() const;
  std::vector<Topic> topics() const {
    return topics_of(library_, history_, own_games(), choices().language);
  }
  std::string today() const { return environment_.today(); }
  bool can_review(const Record& game) const;
  Review review(const Record& game);

  // What the player should be told once.
  std::vector<Message> take_warnings() { return history_.take_warnings(); }

 private:
  std::string language_of_secret(std::string_view secret) const;
  bool has_new_choices() const;
  void open_session();
  void take_up_game();
  bool show_todays_result();
  void choose_difficulty_of(const Record& game);
  bool has_guesses() const;
  std::string round_key() const;
  std::string round_id(const Alphabet& alphabet) const;
  std::optional<Record> latest_fitting_game();
  void resume(const Record& game);
  void deal();
  Lexicon words_to_judge(const Record& game);
  Solver& solver_for(const Record& game);

  Library& library_;
  History& history_;
  Tab* tab_;
  Environment environment_;
  Chooser chooser_;
  std::unique_ptr<Session> session_;
  bool between_games_ = false;  // While it is true, no game is on show.
  int games_before_ = 0;

  // For a game that is not judged by the list in play. They are made when first needed.
  std::string other_words_key_;
  std::optional<Lexicon> other_words_;
  std::optional<Solver> other_solver_;
};

}  // namespace hangman
