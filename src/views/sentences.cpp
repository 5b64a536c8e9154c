#include "views/sentences.h"

#include <fmt/ranges.h>

#include "board/game.h"
#include "history/record.h"
#include "lists/answers.h"
#include "play/choices.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/coaching.h"
#include "views/picture.h"

namespace hangman {
namespace {

std::string spaced(std::u32string_view keys) {
  return keys.empty() ? tr("none") : parted_by(" ", keys);
}

std::string result_of(const Record& game) {
  if (game.outcome == Outcome::win)
    return tr_plural(game.misses, "won with {count} miss", "won with {count} misses");
  if (game.outcome == Outcome::loss)
    return tr_plural(game.misses, "lost with {count} miss", "lost with {count} misses");
  return tr_plural(game.misses, "left with {count} miss", "left with {count} misses");
}

std::string difficulty_note(const Session& session) {
  const std::optional<Difficulty> difficulty = session.choices().difficulty;
  return difficulty ? " (" + tr(value_of("difficulty", name_of(*difficulty)).tag) + ")" : "";
}

}  // namespace

std::string welcome_line() { return tr("Welcome to Hangman!"); }

std::string pattern_of(const Board& board) {
  const bool has_hyphen = any(board.tiles, [](const Tile& tile) { return tile.text == "-"; });
  const std::string blank = has_hyphen ? "_" : "-";
  std::string pattern;
  for (const Tile& tile : board.tiles) pattern += is_hidden(tile) ? blank : tile.text;
  return pattern;
}

std::string word_line(const Board& board) {
  return tr("The word now looks like this: {pattern}", {{"pattern", pattern_of(board)}});
}

std::string lives_line(const Board& board) {
  if (board.lives == 1) return tr("You have only one guess left.");
  return tr_plural(board.lives, "You have {count} guess left.", "You have {count} guesses left.");
}

std::string guessed_line(const Game& game) {
  return tr("Right: {right}   Wrong: {wrong}",
            {{"right", spaced(game.hits())}, {"wrong", spaced(game.board().missed)}});
}

std::string response_line(const Response& response) {
  const std::string letter = response.guess.key != 0 ? utf8(response.guess.key) : "";
  const std::string hinted = utf8(response.advice.letter);
  switch (response.kind) {
    case Response::Kind::hit: return tr("That guess is correct.");
    case Response::Kind::miss:
      if (letter.empty()) return tr("That is not the word.");
      return tr("There are no {letter}'s in the word.", {{"letter", letter}});
    case Response::Kind::repeat:
      if (letter.empty()) return tr("You already guessed that word.");
      return tr("You already guessed {letter}.", {{"letter", letter}});
    case Response::Kind::wrong_script:
      return tr("These words are in another script (alphabet): check your keyboard layout.");
    case Response::Kind::clue: return clue_line(response.clue);
    case Response::Kind::no_clue: return tr("There is no clue for this word.");
    case Response::Kind::hint: return hint_line(response.advice);
    case Response::Kind::evil_hint:
      return tr("Try {letter}: the host may still dodge it.", {{"letter", hinted}});
    case Response::Kind::given_hint:
      return tr("Try {letter}: it is in the word.", {{"letter", hinted}});
    case Response::Kind::no_help: return tr("Hints and clues are turned off.");
    case Response::Kind::no_hint: return tr("Hints are turned off.");
    case Response::Kind::spelt_right: return tr("That is spelt right.");
    case Response::Kind::misspelt: return tr("That is not how it is spelt.");
    case Response::Kind::passed: return tr("Then find it letter by letter.");
    case Response::Kind::other_word: return tr("That is another of the words. Try again.");
    case Response::Kind::unheard: return tr("Go by the clue instead.");
    case Response::Kind::illegal: break;
  }
  return tr("Please enter single letters only!");
}

Lines ending_lines(const Session& session, Theme theme) {
  const Game& game = session.game();
  if (game.outcome() == Outcome::win)
    return {tr("You guessed the word: {word}", {{"word", game.secret()}}), tr("You win.")};
  const std::string word = tr("The word was: {word}", {{"word", game.secret()}});
  if (game.outcome() == Outcome::loss) return {tr(last_words(theme)), word, tr("You lose.")};
  const std::string undecided = tr("You did not guess enough letters to win or lose.");
  return session.reveals_word() ? Lines{undecided, word, tr("It's a draw.")} : Lines{undecided};
}

std::string clue_line(std::string_view clue) {
  return clue.empty() ? "" : tr("Clue: {clue}", {{"clue", clue}});
}

std::string mode_line(const Session& session) {
  if (session.round()) return round_line(session);
  if (session.is_open() && session.is_of_past_day())
    return tr("Midnight has passed. Finish this word, and today's comes next.");
  if (session.is_second_try()) return tr("You have had today's word, so this try does not count.");
  return practice_line(session);
}

std::string practice_line(const Session& session) {
  if (!deals(session.choices().mode, Dealing::by_need)) return "";
  return tr("{known} of {words} known",
            {{"known", session.words_known()}, {"words", session.list().lexicon.size()}});
}

std::string goal_line(const Session& session) {
  const std::optional<Round>& round = session.round();
  return round && (session.is_open() || !round->is_over()) ? round_line(session)
                                                           : practice_line(session);
}

std::string meaning_line(const Session& session) {
  if (!session.reveals_word()) return "";
  // Answers that the list gave apart from the word are not on the tiles.
  const Entry entry = session.entry();
  const std::string others = entry.answers.empty() ? "" : other_answers(entry);
  if (!entry.clue.empty())
    return fmt::format("{}{}{}: {}", entry.word, others.empty() ? "" : "; ", others, entry.clue);
  // The list's spelling is worth showing only where the tiles differ from it: they are in upper
  // case, and in Korean they are letters and not syllables.
  if (session.spelling() == pattern_of({.tiles = session.game().tiles()})) return "";
  return tr("In the list: {word}", {{"word", session.spelling()}});
}

std::string points_line(const Session& session) {
  const Record& game = session.record();
  if (game.outcome != Outcome::win || !traits_of(game.mode).counts || session.is_second_try() ||
      session.choices().spell_first)
    return "";
  return tr_plural(points(game), "You scored {count} point.", "You scored {count} points.");
}

std::string test_line(const Choices& choices) {
  if (!choices.is_test()) return "";
  return tr("This is a spelling test. Only your first try at each word earns its mark.");
}

std::string no_mark_line(const Session& session) {
  const Record& game = session.record();
  if (!session.choices().is_test() || game.outcome != Outcome::win || is_right(game)) return "";
  return tr("This word earns no mark.");
}

std::string share_line(const Session& session) {
  const Record& game = session.record();
  if (!deals(game.mode, Dealing::by_date) || !session.reveals_word()) return "";
  Lines parts = {fmt::format("{} [{}{}]", result_of(game), std::string(game.misses, 'x'),
                             std::string(session.game().lives_left(), '.'))};
  if (game.hints + game.clues > 0) parts.push_back(tr("with help"));
  if (session.is_second_try()) parts.push_back(tr("second try"));
  return fmt::format("{} {}{} {}: {}", tr("Hangman"), game.list, difficulty_note(session), game.day,
                     fmt::join(parts, ", "));
}

std::string share_text(const Session& session, const Record& game) {
  std::string squares;
  const Game played = replay(game, session.alphabet());
  Game again(game.rules, game.word, session.alphabet());
  for (const Guess& guess : played.guesses())
    squares += again.play(guess) == Verdict::hit ? "🟩" : "🟥";
  if (game.hints + game.clues > 0) squares += "💡";
  const std::string which = game.day.empty() ? challenge_name(session.choices()) : game.day;
  return fmt::format("{}{}, {}: {}{}\n{}", tr("Hangman"), difficulty_note(session), which,
                     result_of(game), session.is_second_try() ? ", " + tr("second try") : "",
                     squares);
}

std::string challenge_name(const Choices& choices) {
  return tr("challenge {number}", {{"number", std::to_string(choices.seed.value_or(0) % 10'000)}});
}

std::string totals_line(const Statistics& totals) {
  return tr("{player}: {wins}, {losses}, {draws}; streak {streak}, best {best}",
            {{"player", totals.player},
             {"wins", tr_plural(totals.wins, "{count} win", "{count} wins")},
             {"losses", tr_plural(totals.losses, "{count} loss", "{count} losses")},
             {"draws", tr_plural(totals.draws, "{count} draw", "{count} draws")},
             {"streak", totals.current_streak},
             {"best", totals.best_streak}});
}

Lines tags_of(const Choices& choices) {
  Lines tags;
  for (const std::string_view field : {"mode", "difficulty", "rules"})
    if (const auto tag = value_of(field, field_named(field).get(choices)).tag; !tag.empty())
      tags.push_back(tr(tag));
  if (choices.is_test()) tags.front() = tr("spelling test");
  return tags;
}

std::string round_line(const Session& session, bool is_for_script) {
  const Round& round = session.round().value();
  if (session.is_open() || !round.is_over())
    return tr("Word {number} of {words}.", {{"number", round.done() + (session.is_open() ? 1 : 0)},
                                            {"words", session.words_in_round()}});
  if (const auto scoreboard = session.scoreboard()) {
    const auto leader = scoreboard->leader();
    // Scripts rely on this line, though it reads badly for a name such as Tigers.
    if (leader && is_for_script) return tr("{team} wins.", {{"team", leader->name}});
    return leader ? tr("Victory for {team}!", {{"team", leader->name}}) : tr("It's a tie.");
  }
  if (session.plays_topic())
    return tr_plural(round.points(), "You scored {count} point.", "You scored {count} points.");
  if (!session.choices().traits().is_marked)
    return round.right() > 0 ? tr("You found your friend's word.")
                             : tr("Your friend's word beat you.");
  const std::string percent = percent_text(round.mark());
  const Arguments mark = {{"won", round.right()}, {"mark", percent}};
  if (session.choices().is_test() && !is_for_script)
    return tr_plural(round.size(), "Test done: {won} of {count} word, {mark}.",
                     "Test done: {won} of {count} words, {mark}.", mark);
  // The plural's two sentences are alike because scripts rely on the line.
  return tr_plural(round.size(), "Homework done: {won} of {count} words, {mark}.",
                   "Homework done: {won} of {count} words, {mark}.", mark);
}

std::string turn_line(const Session& session) {
  const auto scoreboard = session.scoreboard();
  return scoreboard ? tr("{team} to guess.", {{"team", scoreboard->team_to_guess().name}}) : "";
}

std::string scores_line(const Session& session) {
  const auto scoreboard = session.scoreboard();
  if (!scoreboard) return "";
  Lines scores;
  for (const auto& [name, points] : scoreboard->teams())
    scores.push_back(fmt::format("{} {}", name, points));
  return joined_with(", ", scores) + '.';
}

std::string won_line(const Session& session) {
  const Round& round = session.round().value();
  if (!session.choices().traits().is_marked) return "";
  const Arguments counts = {{"won", round.right()}, {"not_won", round.done() - round.right()}};
  return session.choices().spell_first
             ? tr("Every word is done. Spelt right: {won}. Not spelt right: {not_won}.", counts)
             : tr("Every word is done. Won: {won}. Not won: {not_won}.", counts);
}

Table words_to_look_at(const Session& session) {
  const Lexicon& lexicon = session.list().lexicon;
  const bool shows_typed = session.choices().spell_first;
  Table table{tr("Words to look at again"), {{"word"}, {"clue"}}};
  if (shows_typed)
    table.columns = {{"word", tr("Word")}, {"typed", tr("You typed")}, {"clue", tr("Clue")}};
  for (const Record& game : session.round().value().games()) {
    const auto word = lexicon.lookup(game.word);
    if (!word || is_right(game)) continue;
    // A spelling is kept in capitals, so the right one is shown in capitals beside it.
    std::vector<Cell>& row = table.rows.emplace_back();
    row.emplace_back(shows_typed ? game.word : std::string(lexicon.spelling(*word)));
    if (shows_typed) row.emplace_back(typed_spelling(game));
    row.emplace_back(std::string(lexicon.clue(*word)));
  }
  return table;
}

Lines round_over_lines(const Session& session, bool with_words, bool is_for_script) {
  if (!session.round() || !session.round()->is_over()) return {};
  const Table words = words_to_look_at(session);
  const std::string result = round_line(session, is_for_script);
  if (!with_words || words.rows.empty() || session.scoreboard()) return {result};
  Lines lines = lines_of(words);
  lines.insert(lines.begin(), {result, "", words.title});
  return lines;
}

}  // namespace hangman
