// Statistics and rankings, folded up from records.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "algorithms/hash_table.h"
#include "history/history.h"

namespace hangman {

// A try at the daily word.
struct DailyResult {
  int day = 0;                // Since 1970.
  std::optional<int> misses;  // Only if it was won.
};

struct Statistics {
  std::string player;
  int wins = 0;
  int losses = 0;
  int draws = 0;
  int current_streak = 0;
  int best_streak = 0;
  int guesses_in_wins = 0;
  int points = 0;
  std::array<int, max_lives> wins_by_misses{};
  std::vector<DailyResult> dailies;

  int games() const { return wins + losses + draws; }
  double win_rate() const;
  std::optional<double> guesses_per_win() const;

  // The days in a row on which the daily word was won, up to today if that has been played, and
  // otherwise up to yesterday.
  int daily_streak(std::string_view today) const;
  bool has_played_daily(std::string_view today) const;

  std::span<const int> chart() const;  // `wins_by_misses`, as far as there are any.
};

struct MissedWord {
  std::string word;
  int games = 0;
  int not_won = 0;
  int misses = 0;
};

// Says which games count in the statistics. Some modes do not, nor a second try at the daily word
// of one language, even on another list or at another difficulty.
class CountedGames {
 public:
  // Games must come oldest first. An open one does not count yet, but can be the day's first try.
  bool counts(const Record& game);
  bool is_second_try(const Record& game) const;

 private:
  HashTable<std::string, std::string> first_tries_;  // Their ids.
};

// Takes a game that counts.
void tally(Statistics& statistics, const Record& game);

Statistics statistics_of(History& history, const GameFilter& filter);

// Most wins first, then the higher win rate, then by name. The filter's player is ignored.
std::vector<Statistics> leaderboard(History& history, GameFilter filter);

// Most games not won first, then most misses. Words that never cost a miss or a game are left out.
std::vector<MissedWord> missed_words(History& history, const GameFilter& filter);

struct PlayedList {
  std::string name;
  std::string id;
};

// In the order in which they were first played.
std::vector<PlayedList> lists_played(History& history);

}  // namespace hangman
