// One player's games on one list, in one way to play: it deals, takes a move, and saves it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/statistics.h"
#include "history/tab.h"
#include "play/round.h"
#include "play/schedule.h"
#include "solver/solver.h"
#include "text/alphabet.h"
#include "text/message.h"

namespace hangman {

// The letters on offer: the whole alphabet of each script in use, so that it gives nothing away.
class Keyboard {
 public:
  // For words that need those keys.
  Keyboard(const Alphabet& alphabet, std::u32string_view needed);

  const std::u32string& keys() const { return keys_; }

  // False for a letter of another script, as typed with the wrong keyboard layout.
  bool has_script_of(char32_t key) const;

 private:
  std::vector<std::string> scripts_;
  std::u32string keys_;
};

// A secret that one person sets for another.
struct Challenge {
  std::string word;
  std::string clue;
  std::string language;  // Empty for the list's own.
};

// The secret is typed unseen, and so twice. Throws a UsageError that does not give the word away.
Challenge confirmed(std::string_view typed, std::string_view again, const Alphabet& alphabet);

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
    evil_hint,   // Against a host that dodges, a letter has no chance that could be stated.
    given_hint,  // The solver had none, so the letter is taken from the word.
    no_help,
    no_hint,
    spelt_right,
    misspelt,
    passed,
    other_word,
    unheard
  };

  Kind kind = Kind::illegal;
  Guess guess;
  std::string clue;
  Advice advice;
};

class Session {
 public:
  // There is no game until one is started. For `round_id`, see Schedule. Only a page has a `tab`,
  // which holds the game in hand. It and the history must outlive the session.
  Session(ListInPlay list, Choices choices, History& history, Environment environment,
          std::string round_id = "", Tab* tab = nullptr);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Works out the totals, and which words are still to come, from the player's games. The session
  // does this when a game ends. Call it when games may have been played somewhere else.
  void read_history();
  void read_history_as(const std::string& player);  // For when they may have been renamed.

  // This is false if a friend has to type the word, or if the round is over.
  bool can_deal() const { return schedule_.has_next_word(); }

  // Each of these leaves the game in hand, and starts another.
  void deal();
  void deal(const Challenge& challenge);

  // A page that is opened again goes on from where it was. It resumes a game that was left open,
  // and recalls one that has ended only to show it again.
  void pick_up() { schedule_.pick_up(history_); }
  bool can_resume(const Record& game) const;
  void resume(const Record& record);
  void recall(const Record& record);

  // Moves, for while the game is open. Whatever changes the record is saved before they return.
  // While the session awaits a spelling, either kind of guess is taken as that spelling.
  Response guess(std::string_view typed);
  Response guess_word(std::string_view typed);
  Response ask_clue();
  Response cannot_hear();  // In a dictation it gives the clue, whatever has been chosen.
  Response ask_hint(Solver& solver, const KeepGoing& keep_going = {});

  // Three ways out of an open game. Leaving makes it a draw. Giving up does too, and shows the word
  // even if no guess was made. Putting it back drops it, as if its word had never been dealt.
  void leave();
  void give_up();
  void put_back();

  bool is_open() const { return game_ && !game_->over(); }
  const Game& game() const { return *game_; }
  const Record& record() const { return record_; }
  const Keyboard& keyboard() const { return *keyboard_; }

  // A game that is left with no guess, hint or clue in it is not recorded, and keeps its secret.
  bool is_recorded() const { return recorded_; }
  bool reveals_word() const { return !is_open() && recorded_; }
  bool awaits_spelling() const { return choices_.spell_first && is_open() && !recorded_; }

  // These are about the daily word.
  bool is_second_try(const Record& game) const { return counting_.is_second_try(game); }
  bool is_second_try() const { return is_second_try(record_); }
  bool is_of_past_day() const {
    return !record_.day.empty() && record_.day != environment_.today();
  }

  // The clue with its answer blanked out, if it has been asked for or shows from the start.
  std::string visible_clue() const;
  std::string_view picture() const;  // The emoji that the clue starts with, which is never hidden.
  bool has_clues() const;
  bool offers_clue() const { return has_clues() && !masked_clue().empty(); }  // For this word.

  // In a dictation the spoken word takes the place of the clue, if there is a voice to say it. A
  // spelling test gives both, since only the clue tells THEIR from THERE.
  bool is_dictated() const;
  std::string_view spoken_word() const;  // It is empty unless the word may be said aloud now.

  // For after the game: the word as its list spells it, and its whole clue.
  Entry entry() const;
  std::string_view spelling() const { return entry().word; }
  std::string_view meaning() const { return entry().clue; }

  // How the player is getting on, not counting the game that is open.
  const Statistics& totals() const { return totals_; }
  std::size_t words_known() const { return schedule_.words_known(); }
  const std::optional<Round>& round() const { return schedule_.round(); }
  bool plays_topic() const { return schedule_.plays_topic(); }

  // These two do count the open game. There is a scoreboard only if teams are playing.
  std::size_t words_in_round() const;
  std::optional<Scoreboard> scoreboard() const;

  const Choices& choices() const { return choices_; }
  const Environment& environment() const { return environment_; }
  const ListInPlay& list() const { return list_; }
  const std::string& list_id() const { return schedule_.list_id(); }
  Solver& solver() { return solver_; }

  // It is the list's, unless a friend has typed a word of another language.
  const Alphabet& alphabet() const {
    return friends_alphabet_ ? *friends_alphabet_ : list_.lexicon.alphabet();
  }

 private:
  void start(const Challenge& challenge);
  void hold();
  std::optional<Guess> whole_word(std::string_view typed) const;
  Response spell(std::string_view typed);
  bool is_other_word(const Guess& guess) const;
  Response play(const std::optional<Guess>& guess);
  void save();
  bool shows_clue_unasked() const;
  std::string masked_clue() const;

  ListInPlay list_;
  Choices choices_;
  History& history_;
  Tab* tab_;
  Environment environment_;
  Schedule schedule_;
  Solver solver_;
  CountedGames counting_;
  Statistics totals_;

  // The game in hand.
  std::optional<Alphabet> friends_alphabet_;
  std::optional<Keyboard> keyboard_;
  std::optional<Game> game_;
  Record record_;
  Challenge challenge_;
  bool recorded_ = false;
  std::optional<std::size_t> guesses_at_last_hint_;
};

}  // namespace hangman
