// The text is the list's fingerprint, then a line for each word of the list. The line is empty if
// the word is still to do. Otherwise it has a letter for how the word stands, a short hash of the
// word, and the guesses, each after a tab. The hash finds the word again in a list that the teacher
// has corrected; release 1.1 wrote none. It is all in base64, which no LMS has trouble keeping.
#include "classroom/lms/suspend_data.h"

#include <fmt/format.h>

#include "board/game.h"
#include "classroom/marks/hand_in.h"
#include "history/record.h"
#include "text/hashing.h"
#include "text/message.h"
#include "text/packing.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

constexpr char was_right = 'w';
constexpr char was_not_right = 'n';
constexpr char is_in_hand = 'h';
constexpr std::string_view passed = "?";  // Before the guesses, if a spelling was passed.

// How much is written, from most to least. The mark is the same with any.
enum class Detail { all_guesses, hashes, guesses_in_hand, states };

std::string short_hash(std::string_view word) {
  return fmt::format("{:06x}", hash_text(word) & 0xFFFFFF);
}

std::string progress_line(char state, const Record& game, Detail detail) {
  std::string line(1, state);
  if (detail <= Detail::hashes) line += short_hash(game.word);
  if (detail != Detail::all_guesses && state != is_in_hand) return line;
  if (game.clues > 0) line.append("\t").append(passed);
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
    line_of(game) = progress_line(is_right(game) ? was_right : was_not_right, game, detail);
  // With no room for its guesses the game in hand would start afresh, so it is spent.
  if (session.is_open() && session.is_recorded())
    line_of(session.record()) = progress_line(detail == Detail::states ? was_not_right : is_in_hand,
                                              session.record(), detail);

  std::string text = session.list_id() + '\n';
  for (const std::string& line : lines) text += line + '\n';
  return to_base64(text);
}

// The line of each word of the session's list, found by its place or, in another list, by its hash.
std::vector<std::string_view> lines_by_word(const Session& session, std::string_view text) {
  const Lexicon& lexicon = session.list().lexicon;
  std::vector<std::string_view> lines(lexicon.size());
  const std::string_view list_id = take_until(text, '\n');
  // A word that was won in a game has not been spelt.
  if (is_spell_first(list_id) != is_spell_first(session.list_id())) return lines;
  if (list_id == session.list_id()) {
    for (std::string_view& line : lines) {
      if (text.empty()) throw Error(msg("it has been cut short or changed"));
      line = take_until(text, '\n');
    }
    return lines;
  }
  HashTable<std::string_view, std::string_view> by_hash;
  for (const std::string_view line : split(text, '\n'))
    if (!line.empty()) by_hash[split(line.substr(1), '\t').front()] = line;
  for (std::size_t word = 0; word < lines.size(); ++word)
    if (const auto* line = by_hash.lookup(short_hash(lexicon.word(word)))) lines[word] = *line;
  return lines;
}

// False if the guesses were left out for lack of room, or the teacher has since changed the rules.
bool guesses_lead_to(char state, Record& game, Verifier& verifier) try {
  verifier.play_out(game);
  return is_right(game) == (state == was_right);
} catch (const Error&) {
  return false;
}

}  // namespace

std::string suspend_data_of(const App& app) {
  const std::vector<Record> games = homework_games(app);
  std::string text;
  for (const Detail detail :
       {Detail::all_guesses, Detail::hashes, Detail::guesses_in_hand, Detail::states}) {
    text = progress_in(detail, app.session(), games);
    if (text.size() <= max_suspend_data_size) break;
  }
  return text;
}

void restore_suspend_data(App& app, std::string_view text) {
  const std::string decoded = from_base64(base64_digits(text));
  const std::vector<std::string_view> lines = lines_by_word(app.session(), decoded);
  const Lexicon& lexicon = app.session().list().lexicon;
  Verifier verifier;
  for (std::size_t word = 0; word < lines.size(); ++word) {
    std::string_view line = lines[word];
    if (line.empty()) continue;
    const char state = line.front();
    take_until(line, '\t');

    Record game = app.session().record();  // For the rules, the list and the player.
    game.word = lexicon.word(word);
    game.id = hex_text(hash_text(game.id + game.word));
    if (line.starts_with(passed)) {
      take_until(line, '\t');
      game.clues = 1;
    }
    while (!line.empty()) game.guesses.emplace_back(take_until(line, '\t'));
    if (!guesses_lead_to(state, game, verifier)) {
      game.guesses.clear();
      if (state == was_right) game.guesses = {std::string(word_prefix) + game.word};
      verifier.play_out(game);
    }
    game.is_open = state == is_in_hand && game.outcome == Outcome::draw;
    app.history().save(game);
  }
  app.catch_up();
}

}  // namespace hangman
