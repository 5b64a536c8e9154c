#include "history/statistics.h"

#include <algorithm>
#include <tuple>

#include "algorithms/sort.h"
#include "text/tidy.h"

namespace hangman {
namespace {

std::string daily_key(const Record& record) {
  const std::string& list = record.list_id.empty() ? record.list : record.list_id;
  return folded(record.player) + '\n' + record.day + '\n' + list;
}

void each_counted(Store& store, const GameFilter& filter, const Store::Visitor& visit) {
  Counting counting;
  store.each(filter.player, [&](const Record& record) {
    if (counting.counts(record) && filter.admits(record)) visit(record);
  });
}

}  // namespace

double Statistics::win_rate() const { return wins == 0 ? 0 : static_cast<double>(wins) / games(); }

std::optional<double> Statistics::guesses_per_win() const {
  if (wins == 0) return std::nullopt;
  return static_cast<double>(guesses_in_wins) / wins;
}

std::span<const int> Statistics::chart() const {
  std::span<const int> bars = wins_by_misses;
  while (!bars.empty() && bars.back() == 0) bars = bars.first(bars.size() - 1);
  return bars;
}

bool Counting::counts(const Record& record) {
  if (record.mode == Mode::daily) return dailies_.insert(daily_key(record)).second;
  return record.mode != Mode::two_player;
}

bool Counting::is_second_try(const Record& record) const {
  return record.mode == Mode::daily && dailies_.lookup(daily_key(record)) != nullptr;
}

void tally(Statistics& statistics, const Record& record) {
  if (statistics.games() == 0) statistics.player = record.player;
  if (record.outcome != Outcome::win) {
    ++(record.outcome == Outcome::loss ? statistics.losses : statistics.draws);
    statistics.current_streak = 0;
    return;
  }
  ++statistics.wins;
  ++statistics.wins_by_misses.at(record.misses);
  statistics.guesses_in_wins += static_cast<int>(record.guesses.size());
  statistics.best_streak = std::max(statistics.best_streak, ++statistics.current_streak);
}

Statistics statistics_of(Store& store, const GameFilter& filter) {
  Statistics statistics{filter.player};
  each_counted(store, filter, [&](const Record& record) { tally(statistics, record); });
  return statistics;
}

std::vector<Statistics> leaderboard(Store& store, const GameFilter& filter) {
  HashTable<std::string, Statistics> players;
  each_counted(store, filter, [&](const Record& record) { tally(players[record.player], record); });

  std::vector<Statistics> ranking;
  for (const auto& player : players) ranking.push_back(player.value);
  merge_sort(ranking, [](const Statistics& a, const Statistics& b) {
    if (a.wins != b.wins) return a.wins > b.wins;
    if (a.win_rate() != b.win_rate()) return a.win_rate() > b.win_rate();
    return folded(a.player) < folded(b.player);
  });
  return ranking;
}

std::vector<MissedWord> missed_words(Store& store, const GameFilter& filter) {
  HashTable<std::string, MissedWord> words;
  each_counted(store, filter, [&](const Record& record) {
    MissedWord& word = words.insert(record.word, {record.word}).first;
    ++word.games;
    if (record.outcome != Outcome::win) ++word.not_won;
    word.misses += record.misses;
  });

  std::vector<MissedWord> ranking;
  for (const auto& word : words)
    if (word.value.not_won > 0 || word.value.misses > 0) ranking.push_back(word.value);
  merge_sort(ranking, [](const MissedWord& a, const MissedWord& b) {
    return std::tie(b.not_won, b.misses, a.word) < std::tie(a.not_won, a.misses, b.word);
  });
  return ranking;
}

}  // namespace hangman
