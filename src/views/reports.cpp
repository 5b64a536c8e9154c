#include "views/reports.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "algorithms/hash_table.h"
#include "play/chooser.h"
#include "text/dates.h"
#include "text/strings.h"
#include "views/coaching.h"

namespace hangman {
namespace {

constexpr TableColumn::Kind figure = TableColumn::Kind::number;

Cell outcome_cell(Outcome outcome) {
  constexpr std::array labels = {translatable("win"), translatable("loss"), translatable("draw")};
  return {tr(labels[static_cast<std::size_t>(outcome)]), name_of(outcome)};
}

std::vector<Cell> history_row(const Record& game, ListsBy lists_by) {
  const std::string list = lists_by == ListsBy::name ? game.list : label_of({game.list});
  const std::string_view tag = traits_of(game.mode).tag;
  return {shown_name(game.player),
          game.word,
          outcome_cell(game.outcome),
          fmt::format("{}/{}", game.misses, game.rules.lives()),
          tag.empty() ? list : list + ", " + tr(tag),
          points(game),
          {minute_of(game.started), game.started},
          game.id};
}

std::vector<DailyView::Bar> spread_of(const Session& session) {
  const std::vector<DailyResult>& dailies = session.totals().dailies;
  int not_won = session.record().rules.lives();  // The place of the last bar.
  for (const DailyResult& it : dailies) not_won = std::max(not_won, it.misses.value_or(0) + 1);

  std::vector<DailyView::Bar> bars(not_won + 1, {"✗", tr("Not won")});
  for (int i = 0; i < not_won; ++i)
    bars[i] = {std::to_string(i), tr_plural(i, "{count} miss", "{count} misses")};
  for (const DailyResult& it : dailies) ++bars[it.misses.value_or(not_won)].days;
  const Record& game = session.record();
  bars[game.outcome == Outcome::win ? game.misses : not_won].is_this_game =
      !session.is_second_try();
  return bars;
}

}  // namespace

Table statistics_table(const Statistics& totals, std::string_view today) {
  const auto per_win = totals.guesses_per_win();
  Table table{.title = tr("Statistics"),
              .columns = {{"label"}, {"figure"}},
              .rows = {{tr("Player"), shown_name(totals.player)},
                       {tr("Games"), totals.games()},
                       {tr("Wins"), totals.wins},
                       {tr("Losses"), totals.losses},
                       {tr("Draws"), totals.draws},
                       {tr("Win rate"), chance_text(totals.win_rate())},
                       {tr("Current streak"), totals.current_streak},
                       {tr("Best streak"), totals.best_streak},
                       {tr("Guesses per win"), per_win ? decimal_text(*per_win) : "-"},
                       {tr("Points"), totals.points}}};
  if (!totals.dailies.empty())
    table.rows.push_back({tr("Daily streak"), totals.daily_streak(today)});
  return table;
}

Table wins_by_misses_table(const Statistics& totals) {
  Table table{tr("Wins by misses"), {{"misses"}, {"wins"}}};
  for (const int wins : totals.chart())
    table.rows.push_back({tr_plural(table.rows.size(), "{count} miss", "{count} misses"), wins});
  if (table.rows.empty()) table.notes = {tr("Your first win will show here.")};
  return table;
}

Lines statistics_lines(const Statistics& totals, std::string_view today, std::string_view block) {
  constexpr int longest_bar = 24;
  if (totals.games() == 0) return {tr("{player} has no games yet.", {{"player", totals.player}})};
  Lines lines = lines_of(statistics_table(totals, today));
  if (totals.wins > 0) lines.insert(lines.end(), {"", tr("Wins by misses")});

  int most = 1;
  for (const int wins : totals.chart()) most = std::max(most, wins);
  for (int misses = 0; const int wins : totals.chart()) {
    std::string bar;
    for (int i = 0; i * most < wins * longest_bar; ++i) bar += block;
    lines.push_back(fmt::format("{:2} |{} {}", misses++, bar, wins));
  }
  return lines;
}

std::string streak_line(int days) {
  return tr_plural(days, "{count} day in a row", "{count} days in a row");
}

std::optional<DailyView> daily_view(const Session& session) {
  if (session.record().day.empty() || !session.reveals_word()) return std::nullopt;
  const Environment& clock = session.environment();
  const std::int64_t minutes = (clock.midnight() - clock.now() + 59) / 60;
  const std::string next = session.is_of_past_day()
                               ? tr("Today's word is ready.")
                               : tr("Next word in {hours} h {minutes} min.",
                                    {{"hours", minutes / 60}, {"minutes", minutes % 60}});
  const int streak = session.totals().daily_streak(clock.today());
  return DailyView{fmt::format("{}. {}", streak_line(streak), next), spread_of(session)};
}

Lines daily_lines(const Session& session) {
  const std::optional<DailyView> view = daily_view(session);
  if (!view) return {};
  Lines bars;
  for (const DailyView::Bar& bar : view->spread)
    if (bar.days > 0) bars.push_back(fmt::format("{} ({})", bar.label, bar.days));
  return {view->line, fmt::format("{}: {}", tr("Your days, by misses"), fmt::join(bars, ", "))};
}

Table history_table(History& history, const GameFilter& filter, std::size_t most,
                    ListsBy lists_by) {
  Table table{tr("History"),
              {{"player", tr("Player")},
               {"word", tr("Word")},
               {"outcome", tr("Outcome")},
               {"misses", tr("Misses"), figure},
               {"list", tr("List")},
               {"points", tr("Points"), figure},
               {"started", tr("Started (UTC)")},
               {"id", tr("Id")}}};
  const std::vector<Record> games = history.games(filter, most + 1);
  for (std::size_t i = 0; i < std::min(most, games.size()); ++i)
    table.rows.push_back(history_row(games[i], lists_by));
  if (!filter.player.empty()) table.remove_column("player");
  if (games.empty()) table.notes = {tr("No games yet.")};
  if (most < games.size()) table.notes = {tr("There are earlier games too.")};
  return table;
}

Table leaderboard_table(History& history, const GameFilter& filter) {
  Table table{tr("Leaderboard"),
              {{"rank", "#", figure},
               {"player", tr("Player")},
               {"wins", tr("Wins"), figure},
               {"games", tr("Games"), figure},
               {"win_rate", tr("Win rate"), figure},
               {"best_streak", tr("Best streak"), figure}}};
  for (const Statistics& player : leaderboard(history, filter))
    table.rows.push_back({table.rows.size() + 1, shown_name(player.player), player.wins,
                          player.games(), chance_text(player.win_rate()), player.best_streak});
  if (table.rows.empty()) table.notes = {tr("No games yet.")};
  return table;
}

Table missed_words_table(History& history, const GameFilter& filter, std::size_t most) {
  Table table{tr("Missed words"),
              {{"word", tr("Word")},
               {"not_won", tr("Not won"), figure},
               {"games", tr("Games"), figure},
               {"misses", tr("Misses"), figure}}};
  for (const MissedWord& word : missed_words(history, filter))
    if (table.rows.size() < most)
      table.rows.push_back({word.word, word.not_won, word.games, word.misses});
  if (table.rows.empty()) table.notes = {tr("No word has been missed.")};
  return table;
}

std::string key_of(const PlayedList& list) { return list.id + ' ' + list.name; }

std::vector<Labelled> list_choices(const std::vector<PlayedList>& lists) {
  HashTable<std::string, int> namesakes;
  for (const PlayedList& list : lists) ++namesakes[list.name];
  HashTable<std::string, int> numbers;
  std::vector<Labelled> choices = {{"", tr("All lists")}};
  for (const PlayedList& list : lists) {
    choices.push_back({key_of(list), label_of({list.name})});
    if (namesakes[list.name] > 1)
      choices.back().label += fmt::format(" ({})", ++numbers[list.name]);
  }
  return choices;
}

std::string shown_name(std::string_view player) {
  return player == guest ? tr(guest) : std::string(player);
}

std::string merged_line(const Merged& merged) {
  return tr_plural(merged.added, "{count} game added, {continued} continued, {known} known already",
                   "{count} games added, {continued} continued, {known} known already",
                   {{"continued", merged.continued}, {"known", merged.known}});
}

}  // namespace hangman
