#include "views/game_view.h"

#include "algorithms/search.h"
#include "lists/clue.h"
#include "text/message.h"
#include "text/search.h"
#include "text/utf8.h"
#include "views/cards.h"
#include "views/picture.h"
#include "views/sentences.h"

namespace hangman {
namespace {

using TileState = TileView::State;

// Korean is guessed in jamo, but read in syllables.
std::vector<TileView> syllables_view(const Game& game) {
  const TileState state = game.outcome() == Outcome::win ? TileState::found : TileState::missed;
  return mapped(characters_of(game.secret()), [&](char32_t it) {
    return TileView{utf8(it), state};
  });
}

// After the game, the tiles that were never found are shown too.
std::vector<TileView> tiles_view(const Session& session) {
  if (session.awaits_spelling()) return {};
  const Game& game = session.game();
  const Board& board = game.board();
  const bool told = session.reveals_word();
  if (told && game.tiles().size() > characters_of(game.secret()).size())
    return syllables_view(game);
  std::vector<TileView> tiles;
  for (std::size_t i = 0; i < board.tiles.size(); ++i) {
    const Tile& tile = game.tiles()[i];
    TileState state = tile.key == 0 ? TileState::given : TileState::found;
    if (is_hidden(board.tiles[i])) state = told ? TileState::missed : TileState::hidden;
    tiles.push_back({told ? tile.text : board.tiles[i].text, state});
  }
  return tiles;
}

std::vector<KeyView> keys_view(const Session& session) {
  const Board& board = session.game().board();
  const std::u32string& letters = session.keyboard().keys();
  const std::u32string forms = session.alphabet().forms_of_script(unicode::script(letters.front()));
  std::vector<KeyView> keys;
  for (const char32_t key : letters) {
    auto state = contains(board.missed, key) ? KeyView::State::wrong : KeyView::State::unused;
    if (contains(session.game().hits(), key)) state = KeyView::State::right;
    std::u32string own = forms;
    std::erase_if(own, [&](char32_t it) { return it == key || session.alphabet().key(it) != key; });
    // Between Arabic letters, a non-joiner keeps each in its own shape.
    keys.push_back({utf8(key), parted_by("\u200C", own), state});
  }
  return keys;
}

// In a script other than Latin, a pupil must have its keyboard anyway.
Lines accents_view(const Session& session) {
  const Alphabet& alphabet = session.alphabet();
  const std::u32string& keys = session.keyboard().keys();
  const std::string script = unicode::script(keys.front());
  const std::u32string plain = characters_of(alphabet.upper("abcdefghijklmnopqrstuvwxyz"));
  std::u32string letters = alphabet.forms_of_script(script);
  for (const char32_t key : keys)
    if (script == "Latn" && !contains(plain + letters, key)) letters += key;
  alphabet.sort(letters);
  return mapped(letters, [](char32_t letter) { return utf8(letter); });
}

// In a test, a word that was found too late does not end on "You win."
Lines last_lines_of(const App& app) {
  if (app.session().scoreboard()) return {};
  Lines lines = ending_lines(app.session(), app.choices().theme);
  if (std::string no_mark = no_mark_line(app.session()); !no_mark.empty()) lines.back() = no_mark;
  return lines;
}

std::string next_label(const App& app) {
  if (const auto& round = app.session().round())
    return round->is_over() ? tr("Finish") : tr("Next word");
  if (app.session().is_of_past_day()) return tr("Today's word");
  return app.has_next_game() ? tr("Play again") : tr("Play other words");
}

std::optional<EndingView> ending_view(const App& app) {
  const Session& session = app.session();
  if (session.is_open()) return std::nullopt;
  return EndingView{
      .outcome = *session.game().outcome(),
      .lines = last_lines_of(app),
      .meaning = session.meaning(),
      .meaning_line = meaning_line(session),
      .points = points_line(session),
      .share = session.record().day.empty() ? "" : share_text(session, session.record()),
      .daily = daily_view(session),
      .can_pass_on = session.reveals_word() && !app.choices().traits().is_set,
      .next_label = next_label(app),
      .has_review = app.can_review(session.record())};
}

std::string give_up_warning(const Session& session) {
  if (!session.record().day.empty()) return tr("There is a new word tomorrow.");
  const bool counts = session.list().name == friends_list || session.choices().traits().is_marked;
  return counts ? tr("You have only one try at this word.") : "";
}

BoardView board_view(const App& app) {
  const Session& session = app.session();
  const Game& game = session.game();
  const std::string clue(without_picture(session.visible_clue()));
  return {.id = session.record().id,
          .language = session.alphabet().language(),
          .direction = direction_of(session.alphabet().keys(game.secret()).front()),
          .tiles = tiles_view(session),
          .keys = keys_view(session),
          .accents = session.awaits_spelling() ? accents_view(session) : Lines{},
          .give_up_warning = give_up_warning(session),
          .awaits_spelling = session.awaits_spelling(),
          .turn_line = turn_line(session),
          .lives = game.rules().lives(),
          .lives_left = game.lives_left(),
          .word_line = word_line(game.board()),
          .lives_line = lives_line(game.board()),
          .has_hints = app.choices().allows_hints(),
          .has_clues = session.offers_clue() && !is_picture(session.meaning()),
          .clue = clue,
          .clue_line = clue_line(clue),
          .picture = session.picture(),
          .spoken = session.spoken_word(),
          .is_dictated = session.is_dictated(),
          .lacks_voice = app.choices().dictation && session.is_open() && !session.is_dictated(),
          .ending = ending_view(app)};
}

// Whatever is worth knowing about this game that the board does not show.
Lines badges(const App& app, bool has_several_lists) {
  const Choices& choices = app.choices();
  Lines all;
  if (choices.traits().has_teams) return all;
  if (choices.player != guest) all.push_back(choices.player);
  if (has_several_lists && !deals(choices.mode, Dealing::by_friend))
    all.push_back(label_of({choices.list}));
  for (const std::string& tag : tags_of(choices)) all.push_back(tag);
  if (const int streak = app.session().totals().current_streak;
      streak > 1 && !choices.traits().is_set)
    all.push_back(tr_plural(streak, "{count} win in a row", "{count} wins in a row"));
  return all;
}

// Homework always shows its progress or its mark. Any other round keeps its result for the last
// screen, and until then only counts its words, if it has more than one.
std::string progress_line(const App& app) {
  const std::optional<Round>& round = app.session().round();
  if (!round || app.stage() == App::Stage::round_over || app.choices().traits().is_marked)
    return mode_line(app.session());
  return app.session().words_in_round() > 1 ? goal_line(app.session()) : "";
}

std::string best_of_topic(const App& app) {
  const int points = app.session().round()->points();
  for (const Topic& topic : app.topics())
    if (topic.pack->name == app.choices().list && topic.best_round > points)
      return best_line(topic);
  return points > 0 ? tr("That is your best round.") : "";
}

std::optional<RoundOverView> round_over_view(const App& app) {
  if (app.stage() != App::Stage::round_over) return std::nullopt;
  const Session& session = app.session();
  const Round& round = *session.round();
  const bool is_topic = session.plays_topic();
  const bool can_repeat = is_topic || app.choices().traits().has_teams;
  const bool is_from_friend = !can_repeat && !app.choices().traits().is_marked;
  return RoundOverView{.detail = is_topic ? best_of_topic(app) : won_line(session),
                       .stars = is_topic ? stars_text(round.points()) : "",
                       .can_repeat = can_repeat,
                       .share = is_from_friend ? share_text(session, round.games().front()) : "",
                       .to_look_at = words_to_look_at(session)};
}

std::optional<TeamsView> teams_view(const App& app) {
  const Session& session = app.session();
  const std::optional<Scoreboard> scoreboard = session.scoreboard();
  if (!scoreboard) return std::nullopt;
  std::optional<Scoreboard::Team> lit;
  if (session.is_open()) lit = scoreboard->team_to_guess();
  if (app.stage() == App::Stage::round_over) lit = scoreboard->leader();
  std::vector<TeamsView::Score> scores;
  for (const auto& [name, points] : scoreboard->teams())
    scores.push_back({name, points, lit && lit->name == name});
  return TeamsView{scores, app.can_take_back(), app.can_add_word()};
}

GameView::Sound sound_of(Response::Kind response, const std::optional<EndingView>& ending) {
  using Kind = Response::Kind;
  using Sound = GameView::Sound;
  if (ending) return ending->outcome == Outcome::win ? Sound::win : Sound::loss;
  if (response == Kind::hit) return Sound::hit;
  return response == Kind::miss || response == Kind::misspelt ? Sound::miss : Sound::none;
}

}  // namespace

GameView game_view(const App& app, bool has_several_lists) {
  const Choices& choices = app.choices();
  const bool has_board = app.stage() == App::Stage::playing || app.stage() == App::Stage::ended;
  const Drawing drawing = has_board ? app.session().game().drawing() : Drawing(choices.rules(), 0);
  return {.stage = app.stage(),
          .interface = interface_language(),
          .direction = direction_of(characters_of(tr("Hangman")).front()),
          .player = choices.player,
          .shown_player = shown_name(choices.player),
          .is_guest = choices.player == guest,
          .theme = choices.theme,
          .is_set = choices.traits().is_set,
          .is_homework = choices.traits().is_marked,
          .can_hand_in = choices.traits().is_marked && app.session().round()->done() > 0,
          .badges = badges(app, has_several_lists),
          .mode_line = progress_line(app),
          .test_line = test_line(choices),
          .parts = parts_shown(choices.theme, drawing),
          .board = has_board ? std::optional(board_view(app)) : std::nullopt,
          .teams = teams_view(app),
          .round_over = round_over_view(app)};
}

void show_response(GameView& view, Response response) {
  response.clue = std::string(without_picture(response.clue));  // The board shows the picture.
  view.message = response_line(response);
  if (response.advice.letter != 0) view.hinted = utf8(response.advice.letter);
  view.sound = sound_of(response.kind, view.board.value().ending);
}

}  // namespace hangman
