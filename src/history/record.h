// A game as the history keeps it. Statistics, reviews and dealing are all computed from these.
#pragma once

#include <string>
#include <vector>

#include "board/game.h"
#include "history/modes.h"
#include "text/alphabet.h"

namespace hangman {

// Raised whenever a release changes which letters are the same guess.
constexpr int current_alphabet_version = 2;

struct Record {
  std::string id;
  std::string player;
  std::string started;  // "2026-12-25T09:30:00Z"
  Rules rules;
  Mode mode = Mode::normal;
  std::string day;      // The local date of a daily game.
  int set_size = 0;     // How many words a homework has.
  std::string list;     // A name, never a path.
  std::string list_id;  // The fingerprint of the words in play.
  std::string source;   // How to read the list again. It stays in the store.
  std::string language;
  bool strict_accents = false;
  int alphabet_version = current_alphabet_version;
  std::string word;
  std::vector<std::string> guesses;
  int misses = 0;
  int hints = 0;
  int clues = 0;                    // Asked for: not one that is shown from the start.
  Outcome outcome = Outcome::draw;  // What counts if the game is played no further.

  // An imported game comes with these two. For any other, the store fills them in at the first
  // save.
  std::string player_id;  // Tells two pupils of one name apart, wherever their games go.
  std::string placed;     // The time to sort by: `started`, or the last game's if that is later.

  std::string list_file;  // The name of the list's file, if a title has taken its place in `list`.

  // These two are of an imported game, and stay in the store.
  std::string sender;   // See senders.h.
  std::string sent_in;  // The file that it came in. Empty if it was pasted.
};

// Throws the Error for a stored row that no game could have left.
[[noreturn]] void fail_row();

// Throws an Error if there cannot be that many lives.
Rules checked_rules(RuleSet set, int lives);

// Brings the word, the guesses, the misses and the outcome up to date.
void update(Record& record, const Game& game);

// Plays the guesses again. Throws an Error if one is illegal or comes after the end.
Game replay(const Record& record, const Alphabet& alphabet);

}  // namespace hangman
