// The text is the list's fingerprint, then a line for each word of the list: nothing if it is still
// to do, or else a letter for how it stands and the guesses, each after a tab. It is all in base64,
// which no LMS has trouble keeping.
#include "classroom/suspend_data.h"

#include <fmt/format.h>

#include "algorithms/hash.h"
#include "algorithms/take.h"
#include "classroom/hand_in.h"
#include "history/verify.h"
#include "messages/error.h"
#include "text/base64.h"

namespace hangman {
namespace {

constexpr char was_won = 'w';
constexpr char was_not_won = 'n';
constexpr char is_in_hand = 'h';

// Whose guesses are written. The mark is the same with any.
enum class Detail { every_game, game_in_hand, none };

std::string progress_line(char state, const Record& game, bool with_guesses) {
  std::string line(1, state);
  if (with_guesses)
    for (const std::string& guess : game.guesses) line += '\t' + guess;
  return line;
}

std::string progress_in(Detail detail, const Session& session, const std::vector<Record>& games) {
  const Lexicon& lexicon = session.list().lexicon;
  Lines lines(lexicon.size());
  const auto line_of = [&](const Record& game) -> std::string& {
    return lines[lexicon.lookup(game.word).value()];
  };
  for (const Record& game : games)
    line_of(game) = progress_line(game.outcome == Outcome::win ? was_won : was_not_won, game,
                                  detail == Detail::every_game);
  // Without its guesses the game in hand would start afresh, so it is spent.
  if (session.is_open() && session.is_recorded())
    line_of(session.record()) = detail == Detail::none
                                    ? std::string(1, was_not_won)
                                    : progress_line(is_in_hand, session.record(), true);

  std::string text = session.list_id() + '\n';
  for (const std::string& line : lines) text += line + '\n';
  return to_base64(text);
}

}  // namespace

std::string suspend_data_of(const App& app) {
  const std::vector<Record> games = homework_games(app);
  std::string text;
  for (const Detail detail : {Detail::every_game, Detail::game_in_hand, Detail::none}) {
    text = progress_in(detail, app.session(), games);
    if (text.size() <= max_suspend_data_size) break;
  }
  return text;
}

void restore_suspend_data(App& app, PageStore& store, std::string_view text) {
  const std::string lines = from_base64(base64_digits(text));
  std::string_view rest = lines;
  if (take_until(rest, '\n') != app.session().list_id()) return;

  const Lexicon& lexicon = app.session().list().lexicon;
  Verifier verifier;
  for (std::size_t word = 0; word < lexicon.size(); ++word) {
    if (rest.empty()) throw Error(msg("it has been cut short or changed"));
    std::string_view line = take_until(rest, '\n');
    if (line.empty()) continue;
    const char state = line.front();
    take_until(line, '\t');

    Record game = app.session().record();  // For the rules, the list and the player.
    game.word = lexicon.word(word);
    game.id = fmt::format("{:016x}", hash_text(game.id + game.word));
    while (!line.empty()) game.guesses.emplace_back(take_until(line, '\t'));
    if (state == was_won && game.guesses.empty()) game.guesses = {"/word " + game.word};
    verifier.play_out(game);
    if (state == is_in_hand) store.hold({game});
    store.save(game);
  }
  app.catch_up();
}

}  // namespace hangman
