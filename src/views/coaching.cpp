#include "views/coaching.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/sentences.h"

namespace hangman {
namespace {

std::string name_of(const Guess& guess) { return guess.key != 0 ? utf8(guess.key) : guess.word; }

std::string result_line(const Review& review) {
  const std::size_t guesses = review.turns.size();
  if (review.outcome == Outcome::win)
    return tr_plural(guesses, "You won in {count} guess.", "You won in {count} guesses.");
  if (review.outcome == Outcome::loss)
    return tr_plural(guesses, "You lost after {count} guess.", "You lost after {count} guesses.");
  return guesses == 0 ? tr("No guess was made.") : tr("The game was left undecided.");
}

// What the odds tell of the game, or why there are none. The figures are those of the table.
std::string odds_line(const Review& review) {
  if (review.turns.front().best == 0) return tr("The solver knows no words in this script.");
  if (review.evil) return tr("The host chose its answers, so there are no odds and no luck.");
  if (!review.turns.front().odds) return tr("The word is not in the list, so there are no odds.");
  if (review.outcome == Outcome::draw) return "";
  if (!review.turning_point) return tr("The solver would have been sure to win from the start.");

  const Turn& turn = review.turns[*review.turning_point];
  std::string_view sentence =
      translatable("The odds of winning fell from {before} to {after} at guess {number}, {guess}.");
  if (review.thrown_away)
    sentence = translatable(
        "Guess {number}, {guess}, was the costliest choice: the odds of winning fell from {before} "
        "to {after}.");
  if (review.outcome == Outcome::win)
    sentence =
        translatable("After guess {number}, {guess}, the solver would have been sure to win.");
  if (review.outcome == Outcome::win && &turn == &review.turns.back())
    sentence = translatable("The game could have been lost until the last guess.");
  return tr(sentence, {{"number", *review.turning_point + 1},
                       {"guess", name_of(turn.guess)},
                       {"before", chance_text(turn.odds->before)},
                       {"after", chance_text(turn.odds->after)}});
}

// The cells are padded so that their parts line up in a terminal.
std::vector<Cell> turn_row(const Review& review, std::size_t index, bool has_room_for_words) {
  const Turn& turn = review.turns[index];
  const std::string guess =
      turn.guess.key != 0 || has_room_for_words ? name_of(turn.guess) : "/word";
  const std::string best = turn.best != 0 ? utf8(turn.best) : "-";
  return {fmt::format("{:2}", index + 1),
          turn.candidates < 100'000 ? Cell(turn.candidates)
                                    : fmt::format("{}k", turn.candidates / 1000),
          {fmt::format("{:5} {:4}", guess, turn.hit ? tr("hit") : tr("miss")),
           turn.hit ? "hit" : "miss"},
          fmt::format("{:>4}", chance_text(turn.chance)),
          review.evil ? best : fmt::format("{:2}{:>4}", best, chance_text(turn.best_chance)),
          turn.odds ? chance_text(turn.odds->after) : ""};
}

}  // namespace

std::string chance_text(double chance) {
  const long percent = std::lround(100 * chance);
  return percent_text(chance > 0 && chance < 1 ? std::clamp(percent, 1L, 99L) : percent);
}

std::string hint_line(const Advice& advice) {
  if (advice.letter == 0) return tr("There is no letter left to suggest.");
  const std::string letter =
      tr("Try {letter}: its chance is {chance}.",
         {{"letter", utf8(advice.letter)}, {"chance", chance_text(advice.chance)}});
  if (advice.word_by_word) return letter + " " + tr("This goes word by word.");
  if (advice.candidates.empty())
    return letter + " " + tr("No word in the list fits, so this goes by spelling.");
  return letter + " " +
         tr_plural(advice.candidates.size(), "{count} word still fits.",
                   "{count} words still fit.");
}

Lines review_summary(const Review& review) {
  Lines lines = {result_line(review)};
  if (review.turns.empty()) return lines;
  if (std::string odds = odds_line(review); !odds.empty()) lines.push_back(std::move(odds));
  if (review.turns.front().best == 0) return lines;

  if (review.hinted < review.turns.size())
    lines.push_back(
        tr("Your skill was {skill} of the solver's.", {{"skill", chance_text(review.skill)}}));
  if (review.hinted > 0)
    lines.push_back(tr_plural(review.hinted,
                              "{count} guess is put down to a hint, and not to skill.",
                              "{count} guesses are put down to hints, and not to skill."));
  const std::size_t hits = count_with(review.turns, std::mem_fn(&Turn::hit));
  if (!review.evil)
    lines.push_back(
        tr_plural(hits, "You had {count} hit, where average luck gives {expected}.",
                  "You had {count} hits, where average luck gives {expected}.",
                  {{"expected", decimal_text(std::abs(static_cast<double>(hits) - review.luck))}}));
  return lines;
}

std::string review_heading(const Record& game) {
  const Arguments names = {{"word", game.word}, {"player", game.player}};
  if (game.outcome == Outcome::win)
    return tr_plural(game.misses, "{word}: a win for {player}, with {count} miss.",
                     "{word}: a win for {player}, with {count} misses.", names);
  if (game.outcome == Outcome::loss)
    return tr_plural(game.misses, "{word}: a loss for {player}, with {count} miss.",
                     "{word}: a loss for {player}, with {count} misses.", names);
  return tr_plural(game.misses, "{word}: a draw for {player}, with {count} miss.",
                   "{word}: a draw for {player}, with {count} misses.", names);
}

Table review_table(const Review& review, bool has_room_for_words) {
  Table table{.title = tr("Guesses"),
              .columns = {{"number", "#", TableColumn::Kind::number},
                          {"words", tr("Words"), TableColumn::Kind::number},
                          {"guess", tr("Your guess")},
                          {"chance", tr("Chance"), TableColumn::Kind::remark},
                          {"solver", tr("Solver")},
                          {"odds", tr("Odds"), TableColumn::Kind::number}}};
  if (review.turns.empty()) return table;
  for (std::size_t i = 0; i < review.turns.size(); ++i)
    table.rows.push_back(turn_row(review, i, has_room_for_words));

  // No listed word fits a phrase, and there are no chances against a host that dodges.
  const Turn& first = review.turns.front();
  if (first.candidates == 0) table.remove_column("words");
  if (first.best == 0 || review.evil) table.remove_column("chance");
  if (first.best == 0) table.remove_column("solver");
  if (first.odds)
    table.notes = {
        tr("Odds are the solver's chance of winning, had it taken over after that guess.")};
  else
    table.remove_column("odds");
  return table;
}

Lines review_lines(const Review& review) {
  Lines lines = review_summary(review);
  if (!review.turns.empty()) lines.emplace_back();
  for (std::string& line : lines_of(review_table(review))) lines.push_back(std::move(line));
  return lines;
}

Solution solution_of(Solver& solver, const Board& board, std::optional<int> limit) {
  constexpr int most_spellings = 1000;  // The work for a phrase grows with the square of this.
  Solution solution{solver.advise(board)};
  solution.line = any(board.tiles, is_hidden) ? hint_line(solution.advice)
                                              : tr("That is solved: every tile is filled in.");
  const std::vector<std::size_t>& fitting = solution.advice.candidates;
  for (std::size_t i = 0; i < std::min<std::size_t>(fitting.size(), limit.value_or(20)); ++i)
    solution.words.emplace_back(solver.lexicon().word(fitting[i]));
  if (fitting.empty())
    solution.spellings = solver.suggestions(board, std::min(limit.value_or(10), most_spellings));
  return solution;
}

Lines tile_texts(const Board& board) {
  return mapped(board.tiles, [](const Tile& tile) { return is_hidden(tile) ? "_" : tile.text; });
}

Lines question_lines(const Question& question) {
  if (question.kind == Question::Kind::shape) return {tr("How many letters?")};
  if (question.kind == Question::Kind::word) return {tr("I give up. What was your word?")};
  const std::string guess =
      tr("I guess {letter}. Where is it?", {{"letter", utf8(question.letter)}});
  if (!question.has_left_list) return {guess};
  return {tr("No word that I know fits, so I will go by spelling."),
          tr("If an answer was mistyped, /undo takes it back."), guess};
}

std::string solver_lives_line(const Board& board) {
  return tr_plural(board.lives, "I have {count} guess left.", "I have {count} guesses left.");
}

std::string bad_answer_line(const Message& reason) {
  return tr("That cannot be: {reason}.", {{"reason", reason}});
}

Lines ending_lines(const ReverseGame& game) {
  // It says only words of its list, so that it cannot be led to say an obscenity.
  if (game.is_found() && !game.is_listed()) return {tr("I win.")};
  if (game.is_found())
    return {tr("Your word is {word}.", {{"word", pattern_of(*game.board())}}), tr("I win.")};
  if (game.contradiction().empty()) return {tr("You win.")};
  return {tr("That contradicts your answers: {reason}.", {{"reason", game.contradiction()}})};
}

}  // namespace hangman
