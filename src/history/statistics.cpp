#include "history/statistics.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "algorithms/sort.h"
#include "history/record.h"
#include "text/dates.h"
#include "text/languages.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

std::string daily_key(const Record& game) {
  return fmt::format("{}\n{}\n{}", folded(game.player), game.day, language_of(game.language));
}

// Whether a daily game is a second try depends on games that the filter may leave out.
void each_counted(History& history, const GameFilter& filter,
                  const std::function<void(const Record&)>& visit) {
  CountedGames counted;
  history.each_game({.player = filter.player, .with_open_games = true}, [&](const Record& game) {
    if (counted.counts(game) && filter.admits(game)) visit(game);
  });
}

}  // namespace

double Statistics::win_rate() const { return share_of(wins, games()); }

std::optional<double> Statistics::guesses_per_win() const {
  if (wins == 0) return std::nullopt;
  return static_cast<double>(guesses_in_wins) / wins;
}

int Statistics::daily_streak(std::string_view today) const {
  const int last = parse_day(today).value_or(0) - (has_played_daily(today) ? 0 : 1);
  int streak = 0;
  while (any(dailies, [&](const DailyResult& it) { return it.day == last - streak && it.misses; }))
    ++streak;
  return streak;
}

bool Statistics::has_played_daily(std::string_view today) const {
  return any(dailies, [day = parse_day(today)](const DailyResult& it) { return it.day == day; });
}

std::span<const int> Statistics::chart() const {
  std::span<const int> bars = wins_by_misses;
  while (!bars.empty() && bars.back() == 0) bars = bars.first(bars.size() - 1);
  return bars;
}

bool CountedGames::counts(const Record& game) {
  if (!game.day.empty()) first_tries_.insert(daily_key(game), game.id);
  return traits_of(game.mode).counts && !game.is_open && !is_second_try(game);
}

bool CountedGames::is_second_try(const Record& game) const {
  const std::string* first = game.day.empty() ? nullptr : first_tries_.lookup(daily_key(game));
  return first != nullptr && *first != game.id;
}

void tally(Statistics& statistics, const Record& game) {
  if (statistics.games() == 0) statistics.player = game.player;
  if (!game.day.empty()) statistics.dailies.push_back({parse_day(game.day).value_or(0)});
  if (game.outcome != Outcome::win) {
    ++(game.outcome == Outcome::loss ? statistics.losses : statistics.draws);
    statistics.current_streak = 0;
    return;
  }
  ++statistics.wins;
  if (!game.day.empty()) statistics.dailies.back().misses = game.misses;
  ++statistics.wins_by_misses.at(game.misses);
  statistics.guesses_in_wins += static_cast<int>(game.guesses.size());
  statistics.points += points(game);
  statistics.best_streak = std::max(statistics.best_streak, ++statistics.current_streak);
}

Statistics statistics_of(History& history, const GameFilter& filter) {
  Statistics statistics{filter.player};
  each_counted(history, filter, [&](const Record& game) { tally(statistics, game); });
  return statistics;
}

std::vector<Statistics> leaderboard(History& history, GameFilter filter) {
  filter.player.clear();
  HashTable<std::string, Statistics> by_player;
  HashTable<std::string, std::string> keys;  // Folding a name for each game would be slow.
  each_counted(history, filter, [&](const Record& game) {
    auto [key, is_new] = keys.insert(game.player);
    if (is_new) key = folded(game.player);
    tally(by_player[key], game);
  });
  std::vector<Statistics> ranking = mapped(by_player, [](const auto& it) { return it.value; });
  merge_sort(ranking, [](const Statistics& a, const Statistics& b) {
    if (a.wins != b.wins) return a.wins > b.wins;
    if (a.win_rate() != b.win_rate()) return a.win_rate() > b.win_rate();
    return folded(a.player) < folded(b.player);
  });
  return ranking;
}

std::vector<MissedWord> missed_words(History& history, const GameFilter& filter) {
  HashTable<std::string, MissedWord> words;
  each_counted(history, filter, [&](const Record& game) {
    MissedWord& word = words.insert(game.word, {game.word}).first;
    ++word.games;
    if (!is_right(game)) ++word.not_won;
    word.misses += game.misses;
  });

  std::vector<MissedWord> ranking;
  for (const auto& word : words)
    if (word.value.not_won > 0 || word.value.misses > 0) ranking.push_back(word.value);
  merge_sort(ranking, [](const MissedWord& a, const MissedWord& b) {
    return std::tie(b.not_won, b.misses, a.word) < std::tie(a.not_won, a.misses, b.word);
  });
  return ranking;
}

std::vector<PlayedList> lists_played(History& history) {
  HashTable<std::string, PlayedList> seen;
  history.each_game({}, [&](const Record& game) {
    seen.insert(game.list + '\n' + game.list_id, {game.list, game.list_id});
  });
  return mapped(seen, [](const auto& it) { return it.value; });
}

}  // namespace hangman
