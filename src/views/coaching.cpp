#include "views/coaching.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "text/message.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/sentences.h"

namespace hangman {
namespace {

std::string name_of(const Guess& guess) { return guess.key != 0 ? utf8(guess.key) : "/word"; }

// To the one decimal that is shown.
double luck_of(const Review& review) { return std::round(10 * review.luck) / 10; }

// The cells are padded so that their parts line up in a terminal.
std::vector<Cell> turn_row(std::size_t number, const Turn& turn, bool has_room_for_words) {
  const std::string word = has_room_for_words ? turn.guess.word : "/word";
  const std::string guess = turn.guess.key != 0 ? utf8(turn.guess.key) : word;
  const std::string best = turn.best != 0 ? utf8(turn.best) : "-";
  return {fmt::format("{:2}", number),
          turn.candidates < 100'000 ? Cell(turn.candidates)
                                    : fmt::format("{}k", turn.candidates / 1000),
          {fmt::format("{:5} {:4}", guess, turn.hit ? tr("hit") : tr("miss")),
           turn.hit ? "hit" : "miss"},
          fmt::format("{:>4}", chance_text(turn.chance)),
          fmt::format("{:2}{:>4}", best, chance_text(turn.best_chance)),
          turn.odds ? chance_text(turn.odds->after) : "-"};
}

Json letter_json(char32_t key) { return key != 0 ? Json(utf8(key)) : Json(); }

Json turn_json(const Turn& turn) {
  Json odds;
  if (turn.odds)
    odds = {
        {"before", turn.odds->before}, {"chosen", turn.odds->chosen}, {"after", turn.odds->after}};
  return {{"guess", text_of(turn.guess)},
          {"hit", turn.hit},
          {"candidates", turn.candidates},
          {"chance", turn.chance},
          {"best", letter_json(turn.best)},
          {"best_chance", turn.best_chance},
          {"odds", odds}};
}

}  // namespace

// It quotes the odds as the rows show them, and blames luck only if the luck shown is bad.
std::string review_verdict(const Review& review) {
  if (review.turns.empty()) return tr("No guess was made.");
  if (!review.turns.front().odds) return tr("The word is not in the list.");
  if (review.outcome == Outcome::draw) return tr("The game was left undecided.");
  if (!review.turning_point) return tr("The win was never in doubt.");

  const Turn& turn = review.turns[*review.turning_point];
  const auto say = [&](std::string_view sentence) {
    return tr(sentence, {{"number", number_text(*review.turning_point + 1)},
                         {"guess", name_of(turn.guess)},
                         {"before", chance_text(turn.odds->before)},
                         {"after", chance_text(turn.odds->after)}});
  };
  if (review.outcome == Outcome::win)
    return say(
        translatable("Won at guess {number}, {guess}:\nyour odds went from {before} to {after}."));
  if (review.thrown_away)
    return say(translatable(
        "Thrown away at guess {number}, {guess}:\nyour odds went from {before} to {after}."));
  if (review.evil)
    return say(translatable(
        "Lost to the host at guess {number}, {guess}:\nyour odds went from {before} to {after}."));
  if (luck_of(review) < 0)
    return say(translatable(
        "Lost by bad luck at guess {number}, {guess}:\nyour odds went from {before} to {after}."));
  return say(
      translatable("Lost at guess {number}, {guess}:\nyour odds went from {before} to {after}."));
}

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

Lines review_notes(const Review& review) {
  if (review.turns.empty()) return {};
  Lines lines;
  const double luck = luck_of(review);
  lines.push_back(tr("Skill {skill}, luck {luck} hits.",
                     {{"skill", chance_text(review.skill)},
                      {"luck", (luck < 0 ? "-" : "+") + decimal_text(std::abs(luck))}}));
  lines.push_back(tr("Skill is how likely your guesses were to hit, beside the solver's."));
  lines.push_back(tr("Luck is how many more hits you made than were to be expected."));
  if (review.turns.front().odds)
    lines.push_back(
        tr("Odds are the solver's chance of winning, had it taken over after that guess."));
  return lines;
}

Lines review_summary(const Review& review) {
  const std::string verdict = review_verdict(review);
  Lines lines;
  for (const std::string_view line : split(verdict, '\n')) lines.emplace_back(line);
  for (std::string& note : review_notes(review)) lines.push_back(std::move(note));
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
                          {"odds", tr("Odds"), TableColumn::Kind::number}},
              .notes = review_summary(review)};
  for (const Turn& turn : review.turns)
    table.rows.push_back(turn_row(table.rows.size() + 1, turn, has_room_for_words));
  return table;
}

Json review_json(const Record& game, const Review& review, bool list_changed) {
  Json turns = Json::array();
  for (const Turn& turn : review.turns) turns.push_back(turn_json(turn));
  return {{"id", game.id},
          {"word", review.word},
          {"outcome", name_of(review.outcome)},
          {"list_changed", list_changed},
          {"turns", turns},
          {"turning_point", review.turning_point ? Json(*review.turning_point + 1) : Json()},
          {"thrown_away", review.thrown_away},
          {"skill", review.skill},
          {"luck", review.luck}};
}

Solution solution_of(Solver& solver, const Board& board, std::optional<int> limit) {
  constexpr int most_spellings = 1000;  // The work for a phrase grows with the square of this.
  Solution solution{solver.advise(board)};
  const std::vector<std::size_t>& fitting = solution.advice.candidates;
  for (std::size_t i = 0; i < std::min<std::size_t>(fitting.size(), limit.value_or(20)); ++i)
    solution.words.emplace_back(solver.lexicon().word(fitting[i]));
  if (fitting.empty())
    solution.spellings = solver.suggestions(board, std::min(limit.value_or(10), most_spellings));
  return solution;
}

Lines solution_lines(const Solution& solution) {
  Lines lines = {hint_line(solution.advice)};
  const auto add = [&](std::string_view start, const Lines& words) {
    if (words.empty()) return;
    for (std::string& line :
         wrapped(fmt::format("{}{}", start, fmt::join(words, ", ")), line_width))
      lines.push_back(std::move(line));
  };
  Lines words = solution.words;
  if (words.size() < solution.advice.candidates.size()) words.emplace_back("...");
  add("", words);
  add("Perhaps ", solution.spellings);
  return lines;
}

Json solution_json(const Solution& solution) {
  const Advice& advice = solution.advice;
  return {{"guess", letter_json(advice.letter)},
          {"chance", advice.chance},
          {"candidates", advice.candidates.size()},
          {"words", solution.words},
          {"spellings", solution.spellings}};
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
