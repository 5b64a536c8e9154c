#include <array>
#include <nlohmann/json.hpp>

#include "history/export.h"
#include "history/player.h"
#include "page/bridge/answers.h"
#include "text/message.h"
#include "views/coaching.h"
#include "views/reports.h"

namespace hangman {
namespace {

constexpr std::size_t most_rows = 200;

Json review_game(const Request& request) {
  const std::optional<Record> game = request.page.history().game(request["id"]);
  if (!game) throw Error(msg("that game is no longer in the history"));
  const Review review = request.app.review(*game);
  Table turns = review_table(review, /*has_room_for_words=*/true);
  turns.notes = review_notes(review);
  return {{"word", game->word}, {"verdict", review_verdict(review)}, {"turns", table_view(turns)}};
}

Json player_report(const Request& request) {
  const History history = request.page.own_history();
  const Statistics totals = history.statistics();
  const Table games = history_table(history, most_rows);
  Json reviewable = Json::array();
  for (const std::vector<Cell>& row : games.rows)
    if (request.app.can_review(history.game(row.back().text).value()))
      reviewable.push_back(row.back().text);
  return {{"figures", table_view(statistics_table(totals, request.app.today()))},
          {"chart", table_view(wins_by_misses_table(totals))},
          {"history", table_view(games)},
          {"reviewable", reviewable}};
}

Json class_report(const Request& request) {
  const History history =
      request.page.history().of({.list = request["list"], .list_id = request["list_id"]});
  Json lists = Json::array();
  for (const PlayedList& list : history.lists())
    lists.push_back({{"name", list.name}, {"label", label_of({list.name})}, {"id", list.id}});
  Json players = Json::array();
  for (const std::string& name : history.players())
    players.push_back({{"name", name}, {"label", shown_name(name)}});
  return {{"players", players},
          {"lists", lists},
          {"ranking", table_view(leaderboard_table(history))},
          {"missed", table_view(missed_words_table(history, most_rows))}};
}

// With no player, the teacher's record. With a name, the games are given that in place of their
// own.
Json export_games(const Request& request) {
  if (request["player"].empty() && !is_for_pupils(request.page.data()))
    return request.page.history().backup();
  const GameFilter filter{.player = request["player"],
                          .without_homework = is_for_pupils(request.page.data())};
  std::vector<Record> games = request.page.history().of(filter).games();
  if (request.fields.contains("name")) {
    const std::string name = player_name(request["name"]);
    for (Record& game : games) game.player = name;
  }
  return history_json(games);
}

}  // namespace

std::span<const PageCommand> report_commands() {
  static constexpr std::array commands = {
      PageCommand{"review", review_game}, PageCommand{"player_report", player_report},
      PageCommand{"class_report", class_report}, PageCommand{"export", export_games}};
  return commands;
}

}  // namespace hangman
