// Every game played, a line each in a text file: player, word, guesses, outcome (Ada,FUZZY,5,win).
// Lines are only ever added, so nothing in the file can be overwritten.
#pragma once

#include "algorithms/hash_table.h"
#include "game/game.h"

namespace hangman {

struct PlayerRecord {
  std::string name;
  std::vector<std::string> words;  // One for each game.
  int wins = 0;
  int losses = 0;
  int draws = 0;
  int guesses_in_wins = 0;
};

class History {
 public:
  explicit History(std::string path);  // Reads the file, if there is one yet.

  void add(const std::string& player, const Game& game);  // The game must be over.
  PlayerRecord record_of(const std::string& player) const;
  std::vector<PlayerRecord> ranking() const;  // The best first.

 private:
  bool tally(const std::string& line);  // Adds it to the totals, or is false if it is damaged.

  std::string path_;
  bool ends_mid_line_ = false;  // Whether the file's last line lacks its line end.
  HashTable<std::string, PlayerRecord> records_;  // By name in upper case, so that ada is Ada.
};

}  // namespace hangman
