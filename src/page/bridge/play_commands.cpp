// The commands of a player or a pupil.
#include "page/bridge/commands.h"
#include "text/message.h"
#include "text/utf8.h"
#include "views/cards.h"
#include "views/coaching.h"
#include "views/reports.h"
#include "views/sentences.h"

namespace hangman::commands {
namespace {

constexpr std::size_t most_report_rows = 200;

bool hides_game(Page& page) { return page.lms_visit() && page.lms_visit()->hides_game(); }

// A key or a tap may arrive just after the game has ended, and is then ignored.
GameView after_move(Page& page, const std::function<Response(App&)>& move) {
  if (page.app().stage() != App::Stage::playing || hides_game(page)) return look(page);
  Response response = move(page.app());
  GameView view = look(page);
  show_response(view, std::move(response));
  return view;
}

std::string page_for_friend(Page& page, const Challenge& challenge) {
  const Theme theme = page.app().choices().theme;
  return page_text(challenge_page(challenge, theme, page.environment().entropy()));
}

std::string letter_text(char32_t letter) { return letter != 0 ? utf8(letter) : ""; }

ReverseView reverse_view(ReverseGame& game) {
  Question question = game.is_over() ? Question() : game.ask();
  question.has_left_list = false;  // That sentence speaks of /undo, which the page lacks.
  Lines tiles;
  for (const Tile& tile : game.board()->tiles) tiles.push_back(is_hidden(tile) ? "_" : tile.text);
  return {.tiles = tiles,
          .letter = letter_text(question.letter),
          .lines = game.is_over() ? ending_lines(game) : question_lines(question),
          .missed = utf8(game.board()->missed),
          .lives_line = solver_lives_line(*game.board()),
          .is_over = game.is_over()};
}

}  // namespace

AboutPage about_page(Page& page) {
  AboutPage about{welcome_line(), page.data().notices, is_for_pupils(page.data())};
  if (page.lms_visit()) about.lms_work_id = page.lms_visit()->work_id();
  return about;
}

std::string translate(Page& /*page*/, std::string_view one, std::string_view many,
                      std::size_t count) {
  return std::string(translation(one, count, count == 1 ? one : many));
}

Trouble trouble(Page& page) { return page.trouble(); }

GameView look(Page& page) {
  GameView view = game_view(page.app(), page.data().lists.size() > 1);
  if (hides_game(page)) view.board.reset();
  view.title = title_of(page.data());
  return view;
}

GameView guess(Page& page, std::string_view text) {
  return after_move(page, [&](App& app) { return app.guess(text); });
}

GameView guess_word(Page& page, std::string_view text) {
  return after_move(page, [&](App& app) { return app.guess_word(text); });
}

GameView ask_clue(Page& page) { return after_move(page, &App::ask_clue); }

GameView ask_hint(Page& page) {
  return after_move(page, [](App& app) { return app.ask_hint(); });
}

GameView give_up(Page& page) {
  page.app().give_up();
  return look(page);
}

GameView next_game(Page& page) {
  page.app().play_on();
  return look(page);
}

GameView set_challenge(Page& page, std::string_view word, std::string_view again,
                       std::string_view clue) {
  Challenge challenge = confirmed(word, again, page.app().session().alphabet());
  challenge.clue = clue;
  page.app().set_challenge(challenge);
  return look(page);
}

GameView take_back(Page& page) {
  page.app().take_back();
  return look(page);
}

GameView new_round(Page& page) {
  page.app().start_new_round();
  return look(page);
}

GameView catch_up(Page& page) {
  const bool was_played_on = page.app().catch_up();
  GameView view = look(page);
  if (was_played_on) view.message = played_elsewhere_line();
  return view;
}

AllCards games(Page& page) { return all_cards(page.app()); }
std::vector<OfferView> options(Page& page) { return offer_views(offers_without_cards(page.app())); }

GameView choose(Page& page, std::string_view field, std::string_view value) {
  page.app().choose(field, value);
  page.app().apply_choices();
  return look(page);
}

GameView choose_card(Page& page, std::string_view mode, std::string_view list) {
  page.app().switch_to(mode, list);
  return look(page);
}

std::string challenge_friend(Page& page, std::string_view word, std::string_view clue) {
  return page_for_friend(page, page.app().challenge_with(word, clue));
}

std::string pass_word_on(Page& page) { return page_for_friend(page, page.app().last_word()); }

SolutionView solve(Page& page, std::string_view pattern, std::string_view wrong) {
  const Choices& choices = page.app().choices();
  const Board board = page.puzzles().board(pattern, wrong, choices);
  const auto [advice, words, spellings] = solution_of(page.puzzles().solver(choices), board);
  return {letter_text(advice.letter), hint_line(advice), words.empty() ? spellings : words};
}

ReverseView start_reverse(Page& page, std::string_view shape) {
  page.puzzles().start_reverse_game(page.app().choices());
  return answer_reverse(page, shape);
}

ReverseView answer_reverse(Page& page, std::string_view text) {
  page.puzzles().reverse_game().answer(text);
  return reverse_view(page.puzzles().reverse_game());
}

std::optional<ReverseView> undo_reverse(Page& page) {
  ReverseGame& game = page.puzzles().reverse_game();
  game.undo();
  if (game.board() == nullptr) return std::nullopt;
  return reverse_view(game);
}

GameView play_as(Page& page, std::string_view name) {
  page.app().play_as(name);
  page.app().apply_choices();
  return look(page);
}

ReviewView review(Page& page, const std::string& id) {
  const std::optional<Record> game = page.history().game(id);
  if (!game || game->is_open) throw Error(msg("that game is no longer in the history"));
  const Review reviewed = page.app().review(*game);
  Table turns = review_table(reviewed, /*has_room_for_words=*/true);
  turns.notes = review_notes(reviewed);
  return {game->word, review_verdict(reviewed), turns};
}

PlayerReport player_report(Page& page) {
  History& history = page.app().history();
  const GameFilter games = page.app().own_games();
  const Statistics totals = statistics_of(history, games);
  PlayerReport report{statistics_table(totals, page.app().today()), wins_by_misses_table(totals),
                      history_table(history, games, most_report_rows)};
  for (const Record& game : history.games(games, most_report_rows))
    if (page.app().can_review(game)) report.reviewable.push_back(game.id);
  return report;
}

ClassReport class_report(Page& page, std::string_view list) {
  const std::vector<PlayedList> played = lists_played(page.history());
  ClassReport report{.lists = list_choices(played)};
  GameFilter filter;
  for (const PlayedList& it : played)
    if (key_of(it) == list) {
      report.list = list;
      filter = {.list = it.name, .list_id = it.id};
    }
  History& history = page.history();
  for (const std::string& name : history.players())
    report.players.push_back({name, shown_name(name)});
  report.ranking = leaderboard_table(history, filter);
  report.missed = missed_words_table(history, filter, most_report_rows);
  return report;
}

std::string own_games(Page& page) { return games_to_save(page.app()); }
std::string sign_own_games(Page& page, std::string_view name) {
  return signed_games(page.app(), name);
}

std::string homework_file(Page& page) { return results_to_save(page.app()); }
std::string homework_text(Page& page) { return results_to_paste(page.app()); }

LmsNews tell_lms(Page& page) {
  std::optional<LmsVisit>& visit = page.lms_visit();
  if (!visit) return {page.data().is_for_lms ? no_lms_notice().text() : ""};
  visit->report();
  return {visit->notice().text(), visit->hides_game()};
}

void lms_out_of_date(Page& page) { page.lms_visit().value().note_out_of_date(); }
void leave_lms(Page& page) { page.lms_visit().value().leave(); }

}  // namespace hangman::commands
