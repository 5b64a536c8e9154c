// A game as the history keeps it. Statistics, reviews and dealing are all computed from these.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "algorithms/hash_table.h"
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

  // An imported game comes with these two. For any other, History fills them in.
  std::string player_id;  // Tells two pupils of one name apart, wherever their games go.
  std::string placed;     // The time to sort by: `started`, or the last game's if that is later.

  std::string list_file;  // The name of the list's file, if a title has taken its place in `list`.

  // These three are of an imported game, and are not among the fields that are exported.
  std::string sender;    // See senders.h.
  std::string sent_in;   // The file that it came in. Empty if it was pasted.
  std::string class_id;  // Only as it comes in. A browser keeps each class's games together.

  // Only a page has open games, which can be taken up again: see tab.h.
  bool is_open = false;
  std::string friends_clue;  // For a word that somebody typed. It is kept while the game is open.
};

// Throws the Error for a stored row that no game could have left.
[[noreturn]] void fail_row();

// Throws an Error if there cannot be that many lives.
Rules checked_rules(RuleSet set, int lives);

// Brings the word, the guesses, the misses and the outcome up to date.
void update(Record& record, const Game& game);

// Plays the guesses again. Throws an Error if one is illegal or comes after the end.
Game replay(const Record& record, const Alphabet& alphabet);

// Whether it could be a real game, as far as can be told without replaying it.
bool is_possible(const Record& game);

// 0 unless won. A win is worth 20, and up to 80 more for the share of lives kept. A clue takes a
// quarter off that, one hint a half, two hints two thirds, and so on.
int points(const Record& game);

// In a spelling test the player types the whole word before any tile shows, and that is the game's
// first guess. If they pass instead, being shown the tiles is recorded as a clue. The `list_id`
// ends in this suffix, so that Friday's test is another homework than Wednesday's on the same
// words.
constexpr std::string_view spell_first_suffix = "-spelling";

constexpr bool is_spell_first(std::string_view list_id) {
  return list_id.ends_with(spell_first_suffix);
}

// Whether the word earns its mark: by a win, or if it had to be spelt first, by that spelling.
bool is_right(const Record& game);

// In capitals. It is empty if the player passed or gave up.
std::string typed_spelling(const Record& game);

// Finds whether a record tells the truth, by playing its guesses again. Its errors are in English,
// for a programmer.
class Verifier {
 public:
  // Throws an Error that names the fault. Puts the language and the guesses into their usual form.
  void verify(Record& record);

  // Works out the misses and the outcome. Throws an Error if the guesses cannot be played.
  void play_out(Record& record);

 private:
  HashTable<std::string, std::unique_ptr<Alphabet>> alphabets_;
};

// An open game moves after the player's others with every guess. A daily word does not, since only
// the try that was begun first counts, and it belongs to its own day whenever it ends.
inline bool keeps_its_place(const Record& game) { return !game.is_open || !game.day.empty(); }

// Whether an open game still replays to where it was left.
bool can_go_on(const Record& record);

// A homework is known by its list's name, its words, and how many of them were set.
struct PlayedHomework {
  std::string list;
  std::string list_id;
  int set_size = 0;
  std::string list_file;
  std::string placed;                // Of its first game.
  std::vector<std::string> players;  // Who have games at it.

  std::string key() const;
  bool is(const PlayedHomework& other) const;
  bool has(const Record& game) const;
};

bool is_ended_homework(const Record& game);
PlayedHomework homework_in(const Record& game);

}  // namespace hangman
