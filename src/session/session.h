// One player's games on one list, in one way to play: it deals, takes a move, and saves it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "history/statistics.h"
#include "session/challenge.h"
#include "session/choices.h"
#include "session/dealer.h"
#include "session/environment.h"
#include "session/keyboard.h"
#include "session/practice.h"
#include "session/round.h"
#include "session/teams.h"
#include "solver/solver.h"

namespace hangman {

// What came of a player's move. views/sentences.h puts it in words.
struct Response {
  enum class Kind {
    hit,
    miss,
    repeat,
    illegal,
    wrong_script,
    clue,
    no_clue,
    hint,
    no_help,
    no_hint,
    spelt_right,
    misspelt
  };

  Kind kind = Kind::illegal;
  Guess guess;
  std::string clue;
  Advice advice;
};

struct ListInPlay {
  std::string name;
  Lexicon lexicon;
  std::string source;     // Kept with each game: see Record.
  std::string file;       // The same: the file's name, if a title has taken its place.
  bool is_topic = false;  // The normal way to play then takes it a round at a time.
};

class Session {
 public:
  // The store must outlive the session. There is no game until one is started. The ids of its
  // games start with `round_id`, which tells one lesson with teams from another on the same words.
  Session(ListInPlay list, Choices choices, Store& store, Environment environment,
          std::string round_id = "");
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Works out the totals, and which words are still to come, from the player's games. The session
  // does this when a game ends. Call it when games may have been played somewhere else.
  void read_history();
  void read_history_as(const std::string& player);  // For when they may have been renamed.

  // False if a friend has to set the word, or the round is over.
  bool can_deal() const;

  // Whether a game that was left open can go on in this session.
  bool can_resume(const Record& game) const;

  // Each of these leaves the game in hand, and starts another.
  void deal();
  void deal(const Challenge& challenge);
  void resume(const Record& record, std::string_view challenge_clue = {});
  void recall(const Record& record);  // A game that has ended, only to show it again.

  // A topic goes on with a new round once one is over.
  void leave_finished_round();

  // Passes over those of a seed's words that the player has had.
  void skip_played_words();

  // Moves, for while the game is open. Whatever changes the record is saved before they return.
  // While the session awaits a spelling, either kind of guess is taken as that.
  Response guess(std::string_view typed);
  Response guess_word(std::string_view typed);
  Response ask_clue();
  Response ask_hint(Solver& solver);
  void give_up();  // A draw that is recorded, and so shows its word, even with no guess in it.

  // An open game ends as a draw.
  void leave();

  // Drops an open game as if its word had never been dealt.
  void put_back();

  bool is_open() const { return game_ && !game_->over(); }
  const Game& game() const { return *game_; }
  const Record& record() const { return record_; }
  const Keyboard& keyboard() const { return *keyboard_; }

  // A game that is left with no guess, hint or clue in it is not recorded, and keeps its secret.
  bool is_recorded() const { return recorded_; }
  bool reveals_word() const { return !is_open() && recorded_; }
  bool awaits_spelling() const { return choices_.spell_first && is_open() && !recorded_; }
  bool is_second_try() const { return second_try_; }
  bool is_of_past_day() const {
    return !record_.day.empty() && record_.day != environment_.today();
  }

  // The masked clue, if it has been asked for or is one that shows from the start.
  std::string visible_clue() const;
  std::string_view picture() const;  // The one that the clue starts with, which is never hidden.
  bool has_clues() const { return choices_.clues && (!is_dictated() || choices_.spell_first); }

  // In a dictation the spoken word takes the place of the clue, if there is a voice to say it. A
  // spelling test gives both, since only the clue tells THEIR from THERE.
  bool is_dictated() const;
  std::string_view spoken_word() const;  // Empty unless it may be said aloud now, and can be.

  // For after the game: the word as its list spells it, and its whole clue.
  std::string_view spelling() const;
  std::string_view meaning() const;

  // These leave the open game out.
  const Statistics& totals() const { return totals_; }
  std::size_t words_known() const { return practice_.known(); }
  const std::optional<Round>& round() const { return round_; }

  bool plays_topic() const;

  // These count the open game too.
  std::size_t words_in_round() const;
  std::optional<Scoreboard> scoreboard() const;  // Nothing unless teams are playing.

  const Choices& choices() const { return choices_; }
  const ListInPlay& list() const { return list_; }
  const Alphabet& alphabet() const {
    return friends_alphabet_ ? *friends_alphabet_ : list_.lexicon.alphabet();
  }
  const std::string& list_id() const { return list_id_; }
  Solver& solver() { return solver_; }

 private:
  bool deals_on_from_history() const;
  void learn_from(const Summary& game);
  bool is_of_round(const Summary& game) const;
  bool is_extra(std::string_view word) const;
  void read_round(std::span<const std::string> ids);
  void read_topic_round(std::span<const std::string> ids);
  std::string_view next_word_of_round() const;
  bool skip_if_next(std::string_view word);
  void start(std::string_view secret);
  Response spell(std::string_view typed);
  Response play(const std::optional<Guess>& guess);
  void save();
  bool shows_clue_unasked() const;
  std::string masked_clue() const;
  std::optional<std::size_t> index_in_list() const;

  ListInPlay list_;
  Choices choices_;
  Store& store_;
  Environment environment_;
  std::string round_id_;
  std::string list_id_;
  Solver solver_;

  Dealer dealer_;
  Practice practice_;
  std::optional<Round> round_;
  CountedGames counting_;
  Statistics totals_;

  std::optional<Alphabet> friends_alphabet_;
  std::optional<Keyboard> keyboard_;
  std::optional<Game> game_;
  Record record_;
  Challenge challenge_;
  bool recorded_ = false;
  bool second_try_ = false;
};

}  // namespace hangman
