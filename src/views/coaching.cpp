#include "views/coaching.h"

#include <algorithm>
#include <cmath>

#include "messages/message.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

std::string name_of(const Guess& guess) { return guess.key != 0 ? utf8(guess.key) : "/word"; }

// To the one decimal that is shown.
double luck_of(const Review& review) { return std::round(10 * review.luck) / 10; }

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

}  // namespace hangman
