#include "views/round_sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "history/spell_first.h"

namespace hangman {

std::string round_line(const Session& session) {
  const Round& round = session.round().value();
  if (session.is_open() || !round.is_over())
    return tr("Word {number} of {words}.", {{"number", round.done() + (session.is_open() ? 1 : 0)},
                                            {"words", session.words_in_round()}});
  if (const auto scoreboard = session.scoreboard()) {
    const auto leader = scoreboard->leader();
    return leader ? tr("{team} wins.", {{"team", leader->name}}) : tr("It's a tie.");
  }
  if (session.plays_topic())
    return tr_plural(round.points(), "You scored {count} point.", "You scored {count} points.");
  if (!session.choices().way().is_marked)
    return round.right() > 0 ? tr("You found your friend's word.")
                             : tr("Your friend's word beat you.");
  // The plural's two sentences are alike because scripts rely on the line.
  return tr_plural(round.size(), "Homework done: {won} of {count} words, {mark}.",
                   "Homework done: {won} of {count} words, {mark}.",
                   {{"won", round.right()}, {"mark", percent_text(round.mark())}});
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
  return fmt::format("{}.", fmt::join(scores, ", "));
}

std::string won_line(const Session& session) {
  const Round& round = session.round().value();
  if (!session.choices().way().is_marked) return "";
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
    if (!word || is_right(summary_of(game))) continue;
    // A spelling is kept in capitals, so the right one is shown in capitals beside it.
    std::vector<Cell>& row = table.rows.emplace_back();
    row.emplace_back(shows_typed ? game.word : std::string(lexicon.spelling(*word)));
    if (shows_typed) row.emplace_back(typed_spelling(game));
    row.emplace_back(std::string(lexicon.clue(*word)));
  }
  return table;
}

Lines round_over_lines(const Session& session, bool with_words) {
  if (!session.round() || !session.round()->is_over()) return {};
  const Table words = words_to_look_at(session);
  if (!with_words || words.rows.empty() || session.scoreboard()) return {round_line(session)};
  Lines lines = lines_of(words);
  lines.insert(lines.begin(), {round_line(session), "", words.title});
  return lines;
}

}  // namespace hangman
