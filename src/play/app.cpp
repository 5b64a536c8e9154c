#include "play/app.h"

#include <fmt/format.h>

#include <tuple>
#include <utility>

#include "text/languages.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

auto moves_of(const Record& game) {
  return std::tuple(game.id, game.guesses.size(), game.hints, game.clues);
}

// With one try at each word, a game that another tab has begun is resumed, not dealt afresh.
bool has_one_try(Mode mode) {
  return deals(mode, Dealing::by_date) || deals(mode, Dealing::each_once);
}

}  // namespace

App::App(Setup setup, Library& library, History& history, Environment environment, Tab* tab)
    : library_(library),
      history_(history),
      tab_(tab),
      environment_(std::move(environment)),
      chooser_(std::move(setup), library, history, tab, environment_.locale) {
  try {
    open_session();
  } catch (const Error&) {
    // What was remembered may not suit what was given, as a pack that has no such category.
    if (has_same_words(choices(), chooser_.given_choices())) throw;
    chooser_.take_back_words(chooser_.given_choices());
    open_session();
  }
}

App::Stage App::stage() const {
  if (between_games_) return session_->round() ? Stage::round_over : Stage::awaiting_word;
  return session_->is_open() ? Stage::playing : Stage::ended;
}

Response App::ask_hint(const KeepGoing& keep_going) {
  return session_->ask_hint(solver_for(session_->record()), keep_going);
}

void App::give_up() {
  if (stage() == Stage::playing) session_->give_up();
}

bool App::has_next_game() const {
  if (session_->round()) return stage() != Stage::round_over;
  if (choices().games && games_before_ + 1 >= *choices().games) return false;
  return choices().traits().why_no_second_game.empty() || has_new_choices() ||
         session_->is_of_past_day();
}

bool App::asks_before_next_game() const { return !choices().games && !session_->round(); }

void App::next_game() {
  if (has_new_choices()) {
    apply_choices();
  } else if (session_->is_of_past_day()) {
    open_session();
  } else {
    if (stage() == Stage::ended) ++games_before_;
    session_->read_history();
    deal();
  }
}

void App::play_on() {
  if (!has_next_game()) choose("mode", Choices().traits().name);
  next_game();
}

void App::set_challenge(Challenge challenge) {
  if (deals(choices().mode, Dealing::by_friend))
    challenge.language = language_of_secret(challenge.word);
  if (can_add_word()) session_->put_back();
  session_->deal(challenge);
  between_games_ = false;
}

Challenge App::challenge_with(std::string_view word, std::string_view clue) const {
  const std::string secret = confirmed(word, word, session_->alphabet()).word;
  return {secret, std::string(clue), language_of_secret(secret)};
}

Challenge App::last_word() const {
  if (!session_->reveals_word()) throw Error(msg("that cannot be chosen here"));
  return {std::string(session_->spelling()), std::string(session_->meaning()),
          session_->alphabet().language()};
}

// A list that names no language is taken as English. That says little about a friend's word, so the
// player's own language is tried first instead. Its keyboard must have all the secret's letters,
// since one strange key on it would give that letter away.
std::string App::language_of_secret(std::string_view secret) const {
  const std::string& of_list = session_->list().lexicon.alphabet().language();
  const std::string usual = of_list == "en" ? chooser_.own_language() : of_list;
  for (const std::string& language : {usual, std::string("en")}) {
    const auto is_own = [&](char32_t key) {
      return contains(alphabet_of(std::string(language_of(language)) + '-' + unicode::script(key)),
                      key);
    };
    if (all(Alphabet(language).keys(secret), is_own)) return language;
  }
  const std::string likeliest = likeliest_language({&secret, 1});
  return likeliest.empty() ? usual : likeliest;
}

bool App::has_guesses() const {
  return stage() == Stage::playing && !session_->record().guesses.empty();
}

bool App::can_add_word() const { return choices().traits().has_teams && !has_guesses(); }

bool App::can_take_back() const {
  return choices().traits().has_teams && (has_guesses() || session_->round()->done() > 0);
}

void App::take_back() {
  if (!can_take_back()) return;
  Record game = has_guesses() ? session_->record() : session_->round()->games().back();
  if (game.id == session_->record().id) game.friends_clue = session_->meaning();
  const bool was_skipped = !has_guesses() && game.outcome == Outcome::draw;
  if (!was_skipped) game.guesses.pop_back();
  update(game, replay(game, session_->alphabet()));
  if (!has_guesses()) session_->put_back();
  resume(game);
  history_.save(session_->record());
  session_->read_history();
}

// The key does not depend on the page's id. Correcting a clue makes a page with a new id, and the
// lesson should go on in it.
std::string App::round_key() const {
  const std::string what =
      fmt::format("{} {} {}", choices().list, choices().teams, choices().seed.value_or(0));
  return "round." + hex_text(hash_text(what));
}

// The id tells one lesson or challenge from another on the same words. A homework needs none, since
// it is done only once. In a terminal each run is a new round. In a page the round lasts until it
// is started again, or until the alphabet changes, which would score its guesses differently.
std::string App::round_id(const Alphabet& alphabet) const {
  if (!choices().traits().is_set || choices().traits().is_marked) return "";
  if (tab_ == nullptr) return hex_text(environment_.entropy());
  return hex_text(hash_text(fmt::format("{} {} {} {}", round_key(), history_.setting(round_key()),
                                        alphabet.language(), alphabet.strict_accents())));
}

void App::start_new_round() {
  if (choices().traits().has_teams) session_->put_back();
  if (choices().traits().has_teams && tab_ != nullptr)
    history_.set_setting(round_key(), fmt::format(R"({{"id":"{:016x}"}})", environment_.entropy()));
  open_session();
}

void App::leave() {
  session_->leave();
  history_.save_what_waits(Patience::full);
}

bool App::apply_choices() {
  if (!has_new_choices()) return true;
  const bool under_way = session_->is_open() && session_->is_recorded();
  if (under_way && tab_ == nullptr) return false;
  try {
    open_session();
  } catch (const Error&) {
    chooser_.take_back_words(session_->choices());
    throw;
  }
  return true;
}

void App::switch_to(std::string_view mode, std::string_view list) {
  choose("mode", mode);
  if (!list.empty()) choose("list", list);
  if (deals(choices().mode, Dealing::by_date))
    if (const std::optional<Record> begun = unfinished_daily()) choose_difficulty_of(*begun);
  apply_choices();
  if (stage() == Stage::round_over) start_new_round();
  if (stage() == Stage::ended && has_next_game()) next_game();
}

std::optional<Record> App::unfinished_daily() const {
  if (tab_ == nullptr) return std::nullopt;
  return tab_->latest_open(choices().player, [&](const Record& game) {
    return game.day == today() && game.list == home_list() && !session_->is_second_try(game);
  });
}

// A record does not name its difficulty, but has the fingerprint of the words that were in play.
void App::choose_difficulty_of(const Record& game) {
  const Field& field = field_named("difficulty");
  Choices other = choices();
  const Lexicon whole = library_.load(other).lexicon;
  for (const FieldValue& value : field.values) {
    field.set(other, value.name);
    if (list_id_of(narrowed(whole, other), other) == game.list_id)
      return choose(field.name, value.name);
  }
}

// The theme and the interface's language can change without a new game.
bool App::has_new_choices() const {
  Choices playing = session_->choices();
  playing.theme = choices().theme;
  playing.interface = choices().interface;
  return playing != choices();
}

void App::open_session() {
  const bool same_words = session_ && has_same_words(session_->choices(), choices());
  ListInPlay list = same_words ? session_->list() : library_.load(choices());
  if (!same_words) {
    const Lexicon whole = std::exchange(list.lexicon, narrowed(list.lexicon, choices()));
    list.synonyms += synonyms_left_out(whole, list.lexicon, choices());
    other_words_key_.clear();
  }
  check_spellable(list.lexicon, choices());
  const bool is_reload = !session_ && tab_ != nullptr && tab_->is_between_games();
  if (session_ && stage() == Stage::ended) ++games_before_;
  const std::string round = round_id(list.lexicon.alphabet());
  session_ =
      std::make_unique<Session>(std::move(list), choices(), history_, environment_, round, tab_);
  chooser_.confirm_list();
  const bool shows_stars = is_reload && session_->plays_topic() && session_->round()->is_over();
  if (tab_ != nullptr && !shows_stars)
    take_up_game();
  else
    deal();
}

// A page goes on where it left off: with this tab's own game, else one that was put aside.
void App::take_up_game() {
  session_->pick_up();

  std::optional<Record> game = tab_->held_game();
  if (game && !session_->can_resume(*game)) game.reset();
  if (deals(choices().mode, Dealing::by_date)) {
    // A day's word that was begun before midnight can still be finished in its own tab.
    const bool is_late = game && game->day != today();
    if (is_late && !game->guesses.empty()) return resume(*game);
    if (is_late) game.reset();
    if (show_todays_result()) return;
  }
  if (!game || has_one_try(choices().mode))
    if (auto begun = latest_fitting_game()) game = begun;
  game ? resume(*game) : deal();
}

std::optional<Record> App::latest_fitting_game() {
  return tab_->latest_open(choices().player,
                           [&](const Record& game) { return session_->can_resume(game); });
}

void App::resume(const Record& game) {
  session_->resume(game);
  between_games_ = false;
}

// Gives false if today's word has not been played. An earlier day's open game ends as a draw.
bool App::show_todays_result() {
  const auto is_past = [&](const Record& game) {
    return deals(game.mode, Dealing::by_date) && game.day < today();
  };
  while (auto past = tab_->latest_open(choices().player, is_past)) {
    past->is_open = false;
    history_.save(*past);
  }

  std::optional<Record> first_try;
  history_.each_game({.player = choices().player, .list_id = session_->list_id()},
                     [&](const Record& game) {
                       if (!first_try && game.day == today()) first_try = game;
                     });
  if (!first_try) return false;
  session_->recall(*first_try);
  between_games_ = false;
  return true;
}

void App::deal() {
  if (tab_ != nullptr && has_one_try(choices().mode))
    if (const auto begun = latest_fitting_game()) return resume(*begun);
  between_games_ = !session_->can_deal();
  if (!between_games_)
    session_->deal();
  else if (tab_ != nullptr)
    tab_->let_go();
}

void App::note_rename(const std::string& player, const std::string& new_name) {
  if (tab_ != nullptr) tab_->note_rename(player, new_name);
  const std::string playing = folded(choices().player);
  if (folded(player) != playing && folded(new_name) != playing) return;
  play_as(new_name.empty() ? setup().player : new_name);
  const bool shows_result = stage() == Stage::ended && !new_name.empty();
  shows_result ? session_->read_history_as(new_name) : open_session();
}

bool App::catch_up() {
  if (tab_ == nullptr) return false;
  const std::string player = tab_->refresh(choices().player);
  const bool is_forgotten = player.empty();
  if (player != choices().player) play_as(is_forgotten ? setup().player : player);
  const Stage before = stage();
  const bool is_past = session_->is_of_past_day();
  if (before == Stage::playing && is_past && !is_forgotten) return false;
  if (before != Stage::playing && !is_forgotten && !is_past) {
    session_->read_history_as(player);
    if (before != Stage::round_over || session_->round()->is_over()) return false;
  }
  const auto moves = moves_of(session_->record());
  open_session();
  return before == Stage::playing && moves_of(session_->record()) != moves;
}

GameFilter App::own_games() const {
  return {.player = choices().player,
          .except_id = stage() == Stage::playing ? session_->record().id : "",
          .without_homework = setup().hides_homework};
}

bool App::can_review(const Record& game) const {
  const auto is_its_list = [&](const ListOnOffer& list) { return list.name == game.list; };
  return !game.guesses.empty() && !game.is_open && choices().traits().allows_review &&
         (game.list_id == session_->list_id() || any(library_.lists(), is_its_list));
}

Review App::review(const Record& game) {
  if (!choices().traits().allows_review) throw Error(msg("that cannot be chosen here"));
  return review_of(game, solver_for(game));
}

// The words that the game is judged by. If there are none in a friend's language, the list will do.
Lexicon App::words_to_judge(const Record& game) {
  const Lexicon& list = session_->list().lexicon;
  if (!deals(game.mode, Dealing::by_friend)) {
    const Lexicon whole = library_.load({.list = game.list, .language = game.language}).lexicon;
    WordsOfGame words = words_of_game(game, whole.with_strict_accents(game.strict_accents));
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
      if (!words.has_changed) break;
      Lexicon part = narrowed(
          whole,
          {.list = game.list, .difficulty = difficulty, .strict_accents = game.strict_accents});
      if (game.list_id.starts_with(part.fingerprint())) return part;
    }
    return std::move(words.lexicon);
  }
  if (!needs_dictionary(game) && game.language == list.alphabet().language()) return list;
  const std::optional<Lexicon> known = library_.words_of(game.language);
  return known ? known->with_strict_accents(game.strict_accents) : list;
}

Solver& App::solver_for(const Record& game) {
  if (game.list_id == session_->list_id() && !deals(game.mode, Dealing::by_friend))
    return session_->solver();
  const std::string key = fmt::format("{} {} {}", name_of(game.mode), game.list_id, game.language);
  if (key != other_words_key_) {
    other_words_ = words_to_judge(game);
    other_solver_.emplace(solver_of(game, *other_words_, choices().strategy));
    other_words_key_ = key;
  }
  return *other_solver_;
}

}  // namespace hangman
