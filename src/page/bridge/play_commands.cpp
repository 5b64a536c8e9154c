// The commands of a player or a pupil.
#include <algorithm>
#include <climits>

#include "page/bridge/commands.h"
#include "play/reverse_game.h"
#include "solver/typed_board.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"
#include "views/coaching.h"
#include "views/reports.h"
#include "views/sentences.h"

namespace hangman::commands {
namespace {

constexpr std::size_t most_report_rows = 200;

bool hides_game(Page& page) { return page.lms_visit && page.lms_visit->hides_game(); }

// A key or a tap may arrive just after the game has ended, and is then ignored.
GameView after_move(Page& page, const std::function<Response(App&)>& move) {
  if (page.app().stage() != App::Stage::playing || hides_game(page)) return look(page);
  Response response = move(page.app());
  GameView view = look(page);
  show_response(view, std::move(response));
  return view;
}

GameView after(Page& page, void (App::*step)()) {
  (page.app().*step)();
  return look(page);
}

Invitation invitation(Page& page, const Challenge& challenge) {
  const Theme theme = page.app().choices().theme;
  const PageData data = challenge_page(challenge, theme, page.browser.environment.entropy());
  return {tr("Can you guess my word?") + " (" + challenge_name(choices_with(data.choices)) + ")",
          page_text(data)};
}

std::string letter_text(char32_t letter) { return letter != 0 ? utf8(letter) : ""; }

// The guest's name is stored in English, and typed as it is shown.
std::string_view stored_name(Page& page, std::string_view typed) {
  const bool is_guest = folded(tidy(typed)) == folded(shown_name(guest));
  return is_guest && !page.history.spelling_of(tidy(typed)) ? guest : typed;
}

}  // namespace

AboutPage about_page(Page& page) {
  const bool is_fresh = !page.app().session().is_recorded();
  AboutPage about{is_fresh ? welcome_line() : "", page.data.notices, is_for_pupils(page.data),
                  page.is_broken_link};
  if (page.lms_visit) about.lms_work_id = page.lms_visit->work_id();
  return about;
}

std::string translate(Page& /*page*/, std::string_view one, std::string_view many,
                      std::size_t count) {
  return translation(one, count, count == 1 ? one : many);
}

Trouble trouble(Page& page) {
  std::vector<History*> histories = {&page.history};
  if (!is_for_pupils(page.data) && &page.teachers.history() != &page.history)
    histories.push_back(&page.teachers.history());
  for (History* history : histories) history->save_what_waits();
  Lines sentences;
  if (!page.damage.empty()) sentences.push_back(page.damage.text());
  bool has_unsaved = any(histories, [](const History* it) { return it->has_unsaved(); });
  if (page.browser.refuses_storage && !page.lms_visit) {
    has_unsaved = !page.browser.shared_storage.items(storage_prefix).empty();
    sentences.push_back(
        tr("This browser's storage is not available, so your work is kept only until the page "
           "closes."));
  } else if (has_unsaved) {
    sentences.push_back(tr(
        "This browser's storage is full, so your latest work is kept only until the page closes."));
  }
  for (const History* history : histories)
    for (const Message& damage : history->damage()) sentences.push_back(damage.text());
  return {joined_with(" ", sentences), has_unsaved};
}

GameView look(Page& page) {
  GameView view = game_view(page.app(), page.data.lists.size() > 1);
  if (hides_game(page)) view.board.reset();
  view.title = title_of(page.data);
  return view;
}

GameView guess(Page& page, std::string_view text) {
  return after_move(page, [&](App& app) { return app.guess(text); });
}

GameView guess_word(Page& page, std::string_view text) {
  return after_move(page, [&](App& app) { return app.guess_word(text); });
}

GameView ask_clue(Page& page) { return after_move(page, &App::ask_clue); }
GameView cannot_hear(Page& page) { return after_move(page, &App::cannot_hear); }

GameView ask_hint(Page& page) {
  return after_move(page, [](App& app) { return app.ask_hint(); });
}

GameView give_up(Page& page) { return after(page, &App::give_up); }
GameView next_game(Page& page) { return after(page, &App::play_on); }
GameView take_back(Page& page) { return after(page, &App::take_back); }
GameView new_round(Page& page) { return after(page, &App::start_new_round); }

GameView set_challenge(Page& page, std::string_view word, std::string_view again,
                       std::string_view clue) {
  Challenge challenge = confirmed(word, again, page.app().session().alphabet());
  challenge.clue = clue;
  page.app().set_challenge(challenge);
  return look(page);
}

GameView catch_up(Page& page) {
  const bool was_played_on = page.app().catch_up();
  GameView view = look(page);
  if (was_played_on) view.message = tr("That game was played on in another tab.");
  return view;
}

AllCards games(Page& page) { return all_cards(page.app()); }
std::vector<Offer> options(Page& page) { return offers_without_cards(page.app()); }

GameView choose(Page& page, std::string_view field, std::string_view value) {
  page.app().choose(field, value);
  page.app().apply_choices();
  return look(page);
}

GameView choose_card(Page& page, std::string_view mode, std::string_view list) {
  page.app().switch_to(mode, list);
  return look(page);
}

Invitation challenge_friend(Page& page, std::string_view word, std::string_view clue) {
  return invitation(page, page.app().challenge_with(word, clue));
}

Invitation pass_word_on(Page& page) { return invitation(page, page.app().last_word()); }

SolutionView solve(Page& page, std::string_view pattern, std::string_view wrong) {
  if (trimmed(pattern).empty()) return {};
  Solver& solver = page.puzzle_solver();
  Lines tiles;
  try {
    tiles = tile_texts({.tiles = read_pattern(pattern, solver.lexicon().alphabet())});
    Board board = read_board(pattern, wrong, INT_MAX, solver.lexicon().alphabet());
    // We do not know how many lives the other game has, so we assume that at least one is left.
    const int misses = static_cast<int>(board.missed.size());
    board.lives = std::max(1, page.app().choices().rules().lives() - misses);
    const auto [advice, line, words, spellings] = solution_of(solver, board);
    return {tiles, letter_text(advice.letter), line, words.empty() ? spellings : words};
  } catch (const UsageError& error) {
    return {.tiles = tiles, .line = bad_answer_line(error.message())};
  }
}

ReverseView reverse(Page& page, std::string_view answers) {
  ReverseGame game(page.puzzle_solver(), page.app().choices().rules());
  for (std::string_view answer : split(answers, '\n')) {
    std::string_view letter = take_until(answer, ':');
    game.answer(letter.empty() ? 0 : take_character(letter), answer);
  }
  const Question question = game.is_over() ? Question() : game.ask();
  // A question's other lines speak of /undo, which the page lacks.
  return {.tiles = tile_texts(*game.board()),
          .letter = letter_text(question.letter),
          .lines = game.is_over() ? ending_lines(game) : Lines{question_lines(question).back()},
          .missed = utf8(game.board()->missed),
          .lives_line = solver_lives_line(*game.board()),
          .is_over = game.is_over()};
}

// Homework gives no names, since whoever is at a school's computer must not be offered a pupil's.
std::vector<Labelled> other_players(Page& page) {
  const Choices& choices = page.app().choices();
  if (choices.traits().is_set) return {};
  HashTable<std::string, std::string> names;
  names.insert(folded(guest), std::string(guest));
  page.history.each_game({.without_homework = true, .with_open_games = true},
                         [&](const Record& game) {
                           if (game.sender.empty()) names.insert(folded(game.player), game.player);
                         });
  std::vector<Labelled> others;
  for (const auto& [key, name] : names)
    if (key != folded(choices.player)) others.push_back({name, shown_name(name)});
  return others;
}

GameView play_as(Page& page, std::string_view name) {
  page.app().play_as(stored_name(page, name));
  page.app().apply_choices();
  return look(page);
}

ReviewView review(Page& page, const std::string& id) {
  const std::optional<Record> game = page.history.game(id);
  if (!game || game->is_open) throw Error(msg("that game is no longer in the history"));
  const Review reviewed = page.app().review(*game);
  return {game->word, review_summary(reviewed),
          review_table(reviewed, /*has_room_for_words=*/true)};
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
  const std::vector<PlayedList> played = lists_played(page.history);
  ClassReport report{.lists = list_choices(played)};
  GameFilter filter;
  for (const PlayedList& it : played)
    if (key_of(it) == list) {
      report.list = list;
      filter = {.list = it.name, .list_id = it.id};
    }
  for (const std::string& name : page.history.players())
    report.players.push_back({name, shown_name(name)});
  report.ranking = leaderboard_table(page.history, filter);
  report.missed = missed_words_table(page.history, filter, most_report_rows);
  return report;
}

std::string own_games(Page& page) { return games_to_save(page.app()); }
std::string sign_own_games(Page& page, std::string_view name) {
  return signed_games(page.app(), name);
}

GameView sign_out(Page& page) { return play_as(page, guest); }

std::string homework_file_name(Page& page) {
  constexpr std::size_t longest = 60;  // A file's name can have only so many bytes.
  const Session& session = page.app().session();
  const std::string list = shortened(session.list().name, longest);
  return fmt::format(
      "hangman-{}-{}.json", session.choices().player,
      session.choices().spell_first ? tr("{list} (spelling)", {{"list", list}}) : list);
}

std::string homework_file(Page& page) { return results_to_save(page.app()); }
std::string homework_text(Page& page) { return results_to_paste(page.app()); }

LmsNews tell_lms(Page& page) {
  std::optional<LmsVisit>& visit = page.lms_visit;
  if (!visit) return {page.data.is_for_lms ? no_lms_notice().text() : ""};
  visit->report();
  return {visit->notice().text(), visit->hides_game(), visit->news_of_mark().text()};
}

void lms_out_of_date(Page& page) { page.lms_visit.value().note_out_of_date(); }
void leave_lms(Page& page) { page.lms_visit.value().leave(); }

}  // namespace hangman::commands
