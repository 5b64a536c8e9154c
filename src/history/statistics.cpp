#include "history/statistics.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "history/spell_first.h"
#include "text/dates.h"
#include "text/tidy.h"

namespace hangman {
namespace {

std::string daily_key(const Summary& game) {
  const std::string_view list = game.list_id.empty() ? game.list : game.list_id;
  return fmt::format("{}\n{}\n{}", folded(game.player), game.day, list);
}

void each_counted(Store& store, const GameFilter& filter, const Store::SummaryVisitor& visit) {
  CountedGames counted;
  store.each_summary(filter.player, [&](const Summary& game) {
    if (counted.counts(game) && filter.admits(game)) visit(game);
  });
}

}  // namespace

double Statistics::win_rate() const { return wins == 0 ? 0 : static_cast<double>(wins) / games(); }

std::optional<double> Statistics::guesses_per_win() const {
  if (wins == 0) return std::nullopt;
  return static_cast<double>(guesses_in_wins) / wins;
}

int Statistics::daily_streak(std::string_view today) const {
  int last = parse_day(today).value_or(0);
  if (!contains(days_won, last)) --last;
  int streak = 0;
  while (contains(days_won, last - streak)) ++streak;
  return streak;
}

std::span<const int> Statistics::chart() const {
  std::span<const int> bars = wins_by_misses;
  while (!bars.empty() && bars.back() == 0) bars = bars.first(bars.size() - 1);
  return bars;
}

bool CountedGames::counts(const Summary& game) {
  if (!traits_of(game.mode).counts) return false;
  return !deals(game.mode, Dealing::by_date) || dailies_.insert(daily_key(game)).second;
}

bool CountedGames::is_second_try(const Summary& game) const {
  return deals(game.mode, Dealing::by_date) && dailies_.lookup(daily_key(game)) != nullptr;
}

int points(const Summary& game) {
  if (game.outcome != Outcome::win) return 0;
  const int unaided = 20 + 80 * (game.lives - game.misses) / game.lives;
  const int after_clue = game.clues > 0 ? unaided * 3 / 4 : unaided;
  return std::max(1, after_clue / (1 + game.hints));
}

void tally(Statistics& statistics, const Summary& game) {
  if (statistics.games() == 0) statistics.player = game.player;
  if (game.day > statistics.last_day) statistics.last_day = game.day;
  if (game.outcome != Outcome::win) {
    ++(game.outcome == Outcome::loss ? statistics.losses : statistics.draws);
    statistics.current_streak = 0;
    return;
  }
  ++statistics.wins;
  if (!game.day.empty()) statistics.days_won.push_back(parse_day(game.day).value_or(0));
  ++statistics.wins_by_misses.at(game.misses);
  statistics.guesses_in_wins += game.guesses;
  statistics.points += points(game);
  statistics.best_streak = std::max(statistics.best_streak, ++statistics.current_streak);
}

Statistics statistics_of(Store& store, const GameFilter& filter) {
  Statistics statistics{filter.player};
  each_counted(store, filter, [&](const Summary& game) { tally(statistics, game); });
  return statistics;
}

std::vector<Statistics> leaderboard(Store& store, const GameFilter& filter) {
  std::vector<Statistics> ranking;
  GameFilter theirs = filter;
  for (const std::string& player : store.players()) {
    theirs.player = player;
    if (Statistics totals = statistics_of(store, theirs); totals.games() > 0)
      ranking.push_back(std::move(totals));
  }
  merge_sort(ranking, [](const Statistics& a, const Statistics& b) {
    if (a.wins != b.wins) return a.wins > b.wins;
    if (a.win_rate() != b.win_rate()) return a.win_rate() > b.win_rate();
    return folded(a.player) < folded(b.player);
  });
  return ranking;
}

std::vector<MissedWord> missed_words(Store& store, const GameFilter& filter) {
  HashTable<std::string, MissedWord> words;
  each_counted(store, filter, [&](const Summary& game) {
    const std::string text(game.word);
    MissedWord& word = words.insert(text, {text}).first;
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

}  // namespace hangman
