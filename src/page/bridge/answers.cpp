#include "page/bridge/answers.h"

#include <nlohmann/json.hpp>

#include "algorithms/search.h"
#include "lists/clue.h"
#include "text/catalogue.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/cards.h"
#include "views/picture.h"
#include "views/reports.h"
#include "views/sentences.h"

namespace hangman {
namespace {

// Korean is guessed in jamo, but read in syllables.
Json syllables_view(const Game& game) {
  const char* state = game.outcome() == Outcome::win ? "found" : "missed";
  Json tiles = Json::array();
  for (const char32_t syllable : characters_of(game.secret()))
    tiles.push_back({{"text", utf8(syllable)}, {"state", state}});
  return tiles;
}

// After the game, the tiles that were never found are shown too.
Json tiles_view(const Session& session) {
  const Game& game = session.game();
  const Board board = game.board();
  const bool told = session.reveals_word();
  if (told && game.tiles().size() > characters_of(game.secret()).size())
    return syllables_view(game);
  Json tiles = Json::array();
  if (session.awaits_spelling()) return tiles;
  for (std::size_t i = 0; i < board.tiles.size(); ++i) {
    const Tile& tile = game.tiles()[i];
    const char* state = tile.key == 0 ? "given" : "found";
    if (is_hidden(board.tiles[i])) state = told ? "missed" : "hidden";
    tiles.push_back({{"text", told ? tile.text : board.tiles[i].text}, {"state", state}});
  }
  return tiles;
}

// Between Arabic letters, a non-joiner keeps each in its own shape.
std::string side_by_side(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) text += (text.empty() ? "" : "\u200C") + utf8(letter);
  return text;
}

Json keys_view(const Session& session) {
  const Board board = session.game().board();
  const std::u32string& letters = session.keyboard().keys();
  const std::u32string forms = session.alphabet().forms_of_script(unicode::script(letters.front()));
  Json keys = Json::array();
  for (const char32_t key : letters) {
    const char* state = contains(board.missed, key) ? "wrong" : "unused";
    if (contains(session.game().hits(), key)) state = "right";
    std::u32string own = forms;
    std::erase_if(own, [&](char32_t it) { return it == key || session.alphabet().key(it) != key; });
    keys.push_back({{"letter", utf8(key)}, {"forms", side_by_side(own)}, {"state", state}});
  }
  return keys;
}

std::string next_label(const App& app) {
  if (const auto& round = app.session().round())
    return round->is_over() ? tr("Finish") : tr("Next word");
  if (app.session().is_of_past_day()) return tr("Today's word");
  return app.has_next_game() ? tr("Play again") : tr("Play other words");
}

Json ending_view(const App& app) {
  const Session& session = app.session();
  if (session.is_open()) return {};
  return {{"outcome", name_of(*session.game().outcome())},
          {"lines", session.scoreboard() ? Lines{} : ending_lines(session, app.choices().theme)},
          {"meaning", session.meaning()},
          {"meaning_line", meaning_line(session)},
          {"points", points_line(session)},
          {"share",
           session.record().day.empty() ? "" : share_text(session.record(), session.alphabet())},
          {"can_pass_on", session.reveals_word() && !app.choices().traits().is_set},
          {"next_label", next_label(app)},
          {"has_review", app.can_review(session.record())}};
}

Json board_view(const App& app) {
  const Session& session = app.session();
  const Game& game = session.game();
  const std::string clue(without_picture(session.visible_clue()));
  return {{"id", session.record().id},
          {"language", session.alphabet().language()},
          {"direction", direction_of(session.alphabet().keys(game.secret()).front())},
          {"tiles", tiles_view(session)},
          {"keys", keys_view(session)},
          {"is_daily", !session.record().day.empty()},
          {"awaits_spelling", session.awaits_spelling()},
          {"turn_line", turn_line(session)},
          {"lives", game.rules().lives()},
          {"lives_left", game.lives_left()},
          {"word_line", word_line(game.board())},
          {"lives_line", lives_line(game.board())},
          {"clue", clue},
          {"clue_line", clue_line(clue)},
          {"picture", session.picture()},
          {"spoken", session.spoken_word()},
          {"is_dictated", session.is_dictated()},
          {"lacks_voice", app.choices().dictation && session.is_open() && !session.is_dictated()},
          {"ending", ending_view(app)}};
}

// A page that is named after a built-in list has that name translated.
std::string title_of(const PageData& data) {
  if (data.title.empty()) return tr("Hangman");
  const CarriedList& list = data.lists.front();
  return data.title == list.title ? label_of({list.name, list.title}) : data.title;
}

// Whatever is worth knowing about this game that the board does not show.
Lines badges(Page& page) {
  const Choices& choices = page.app().choices();
  Lines all;
  if (choices.traits().has_teams) return all;
  if (choices.player != guest) all.push_back(choices.player);
  if (page.data().lists.size() > 1 && !deals(choices.mode, Dealing::by_friend))
    all.push_back(label_of({choices.list}));
  for (const std::string& tag : tags_of(choices)) all.push_back(tag);
  if (const int streak = page.app().session().totals().current_streak;
      streak > 1 && !choices.traits().is_set)
    all.push_back(tr_plural(streak, "{count} win in a row", "{count} wins in a row"));
  return all;
}

// A topic's or a friend's result waits for the last screen, and one word needs no counter.
std::string progress_line(const App& app) {
  const std::optional<Round>& round = app.session().round();
  if (!round || app.stage() == App::Stage::round_over || app.choices().traits().is_marked)
    return mode_line(app.session());
  return app.session().words_in_round() > 1 ? goal_line(app.session()) : "";
}

Drawing drawing_of(const App& app, bool has_board) {
  return has_board ? app.session().game().drawing() : Drawing(app.choices().rules(), 0);
}

std::string best_of_topic(const App& app) {
  const int points = app.session().round()->points();
  for (const Topic& topic : app.topics())
    if (topic.pack->name == app.choices().list && topic.best_round > points)
      return best_line(topic);
  return points > 0 ? tr("That is your best round.") : "";
}

Json round_over_view(const App& app) {
  if (app.stage() != App::Stage::round_over) return {};
  const Session& session = app.session();
  const Round& round = *session.round();
  const bool is_topic = session.plays_topic();
  const bool can_repeat = is_topic || app.choices().traits().has_teams;
  const bool is_from_friend = !can_repeat && !app.choices().traits().is_marked;
  return {{"detail", is_topic ? best_of_topic(app) : won_line(session)},
          {"stars", is_topic ? stars_text(round.points()) : ""},
          {"can_repeat", can_repeat},
          {"share", is_from_friend ? share_text(round.games().front(), session.alphabet()) : ""},
          {"to_look_at", table_view(words_to_look_at(session))}};
}

// At the end of the round, the light that showed whose turn it was is on the winner.
Json teams_view(const App& app) {
  const Session& session = app.session();
  const std::optional<Scoreboard> scoreboard = session.scoreboard();
  if (!scoreboard) return {};
  std::optional<Scoreboard::Team> lit;
  if (session.is_open()) lit = scoreboard->team_to_guess();
  if (app.stage() == App::Stage::round_over) lit = scoreboard->leader();
  Json scores = Json::array();
  for (const auto& [name, points] : scoreboard->teams())
    scores.push_back({{"name", name}, {"points", points}, {"is_lit", lit && lit->name == name}});
  return {{"scores", scores},
          {"can_take_back", app.can_take_back()},
          {"can_add_word", app.can_add_word()}};
}

Json offer_view(const Offer& offer) {
  Json values = Json::array();
  for (const Offer::Value& value : offer.values)
    values.push_back({{"name", value.name},
                      {"label", value.label},
                      {"note", value.note},
                      {"enabled", value.enabled}});
  return {{"name", offer.field->name}, {"kind", name_of(offer.field->kind)},
          {"label", offer.label},      {"value", offer.value},
          {"values", values},          {"fixed", offer.fixed}};
}

}  // namespace

Json game_view(Page& page, std::string_view message, char32_t hinted) {
  App& app = page.app();
  const Choices& choices = app.choices();
  const bool has_board = !page.hides_game() &&
                         (app.stage() == App::Stage::playing || app.stage() == App::Stage::ended);
  return {
      {"stage", name_of(app.stage())},
      {"title", title_of(page.data())},
      {"message", message},
      {"hinted", hinted != 0 ? utf8(hinted) : ""},
      {"trouble", page.trouble().text()},
      {"interface", interface_language()},
      {"direction", direction_of(characters_of(tr("Hangman")).front())},
      {"player", choices.player},
      {"shown_player", shown_name(choices.player)},
      {"is_guest", choices.player == guest},
      {"theme", name_of(choices.theme)},
      {"is_for_pupils", is_for_pupils(page.data())},
      {"is_set", choices.traits().is_set},
      {"is_homework", choices.traits().is_marked},
      {"has_clues", has_board && app.session().has_clues() && !is_picture(app.session().meaning())},
      {"has_hints", choices.allows_hints()},
      {"badges", badges(page)},
      {"mode_line", progress_line(app)},
      {"parts", parts_shown(app.choices().theme, drawing_of(app, has_board))},
      {"board", has_board ? board_view(app) : Json()},
      {"teams", teams_view(app)},
      {"round_over", round_over_view(app)}};
}

Json offers_view(const std::vector<Offer>& offers) {
  Json all = Json::array();
  for (const Offer& offer : offers) all.push_back(offer_view(offer));
  return all;
}

Json table_view(const Table& table) {
  Json columns = Json::array();
  for (const TableColumn& column : table.columns)
    columns.push_back({{"name", column.name}, {"label", column.label}});
  Json rows = Json::array();
  for (const std::vector<Cell>& cells : table.rows) {
    Json& row = rows.emplace_back(Json::array());
    for (const Cell& cell : cells) row.push_back({{"text", cell.text}, {"value", cell.value}});
  }
  Json totals = Json::array();
  for (const Cell& cell : table.totals) totals.push_back(cell.text);
  return {{"title", table.title},
          {"columns", columns},
          {"rows", rows},
          {"totals", totals},
          {"notes", table.notes}};
}

}  // namespace hangman
