// Every game played, a line each in a text file: player, word, attempts, outcome (Ada,FUZZY,5,win).
// Lines are only ever added, so nothing in the file can be overwritten.
#pragma once

#include <string>
#include <vector>

#include "algorithms/hash_table.h"
#include "game.h"

namespace hangman {

struct PastGame {
  std::string word;
  int attempts = 0;
  std::string outcome;  // "win", "loss" or "draw".
};

struct PlayerRecord {
  std::string name;
  std::vector<PastGame> games;
  int wins = 0;
  int losses = 0;
  int draws = 0;
  int attempts_in_wins = 0;
};

class History {
 public:
  explicit History(const std::string& path);  // Reads the file, if there is one yet.

  void add(const std::string& player, const Game& game);  // The game must be over.
  PlayerRecord record_of(const std::string& player) const;
  std::vector<PlayerRecord> ranking() const;  // The best first.

 private:
  void tally(const std::string& player, const PastGame& game);  // Adds it to the player's record.

  std::string path_;
  bool ends_mid_line_ = false;  // If so, the next game must start a new line first.
  HashTable<std::string, PlayerRecord> records_;  // By name in upper case, so that ada is Ada.
};

}  // namespace hangman
