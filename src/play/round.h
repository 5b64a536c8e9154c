// A number of words, with a counter and a last screen: a homework, a lesson with teams, some words
// of a topic, or a friend's one word.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/hash_table.h"
#include "history/record.h"
#include "lists/lexicon.h"
#include "text/search.h"

namespace hangman {

// The indices of `count` of the words, shuffled. They are the same for every pupil.
std::vector<std::size_t> words_to_set(const Lexicon& lexicon, std::size_t count,
                                      std::optional<std::uint64_t> seed);

// The words that were right over the words set, as a rounded percentage.
constexpr int mark_for(int right, int set_size) {
  return (200 * right + set_size) / (2 * set_size);
}

constexpr std::size_t words_in_topic_round = 5;

// None to three, for the points of a topic's round. A word is worth at most 100.
constexpr int stars_for(int points) { return std::min(3, points / 125); }

class Round {
 public:
  explicit Round(std::size_t size) : size_(size) {}

  // Takes the games that have ended, oldest first. An extra word makes the round one longer.
  void add(Record game, bool is_extra = false);

  const std::vector<Record>& games() const { return games_; }
  bool has(std::string_view word) const { return words_.lookup(std::string(word)) != nullptr; }

  std::size_t size() const { return size_; }
  std::size_t done() const { return games_.size(); }
  bool is_over() const { return done() == size(); }

  // A word is right if it was won, or in a spelling test if it was spelt right.
  std::size_t right() const { return count_with(games_, is_right); }
  int mark() const { return mark_for(static_cast<int>(right()), static_cast<int>(size())); }
  int points() const { return points_; }

 private:
  std::size_t size_;
  int points_ = 0;
  std::vector<Record> games_;
  HashTable<std::string, bool> words_;
};

// From "Red, Blue". Throws a UsageError unless there are two to six different names.
std::vector<std::string> team_names(std::string_view text);

// Teams that take turns. Their points are never stored: they follow from the guesses.
class Scoreboard {
 public:
  struct Team {
    std::string name;
    int points = 0;
  };

  explicit Scoreboard(const std::vector<std::string>& names);

  // Takes the round's games in order, the last of which may still be open. The teams take turns to
  // start a word. A hit scores a point for each tile that it turns over, and keeps the turn. A miss
  // passes the turn on. The guess that finishes the word scores 5 more.
  void add(const Record& record, const Alphabet& alphabet);

  const std::vector<Team>& teams() const { return teams_; }
  const Team& team_to_guess() const { return teams_[turn_]; }
  std::optional<Team> leader() const;  // Nothing in a tie.

 private:
  std::vector<Team> teams_;
  std::size_t words_ = 0;
  std::size_t turn_ = 0;
};

}  // namespace hangman
