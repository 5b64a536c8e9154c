#include "solver/choice.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "algorithms/search.h"
#include "solver/lookahead.h"

namespace hangman {
namespace {

constexpr Breadth every_letter{.letters = SIZE_MAX};

// A strategy starts on its own rung, and steps down whenever a search runs out of work.
constexpr std::array<Effort, 4> ladder{{
    {.first = every_letter, .later = every_letter, .work = 200'000'000'000},  // exact
    {.first = {10}, .later = {8, 30}, .scouted = true, .work = 600'000'000},  // deep
    {.first = {5}, .later = {3, 65}, .work = 20'000'000},                     // quick
    {.first = {4}, .later = {1}, .work = 6'000'000},
}};

std::span<const Effort> efforts_of(Strategy strategy) {
  switch (strategy) {
    case Strategy::exact: return ladder;
    case Strategy::deep: return std::span(ladder).subspan(1);
    case Strategy::quick: return std::span(ladder).subspan(2);
    case Strategy::greedy: break;
  }
  return {};
}

bool is_safe(const Position& position) {
  return std::cmp_less_equal(position.words.size(), position.lives);
}

}  // namespace

Choice choose(const Position& position, Strategy strategy) {
  const std::vector<Tally> letters = tally(position);
  if (letters.empty()) return {};
  Choice choice{letters.front().key, letters.front().hits};
  if (is_safe(position) || choice.hits == position.words.size()) return choice;

  for (const Effort& effort : efforts_of(strategy)) {
    if (const auto plan = look_ahead(position, letters, effort)) {
      const auto planned = [&](const Tally& letter) { return letter.key == plan->key; };
      return {plan->key, letters[*linear_search(letters, planned)].hits, choice.narrowed};
    }
    choice.narrowed = true;
  }
  return choice;
}

std::size_t words_lost(const Position& position, Strategy strategy, std::size_t out_of) {
  if (position.lives == 0) return position.words.size();
  const std::vector<Tally> letters = tally(position);
  if (is_safe(position) || letters.empty()) return 0;

  for (Effort effort : efforts_of(strategy)) {
    effort.work = effort.work * std::ssize(position.words) / static_cast<std::int64_t>(out_of);
    if (const auto plan = look_ahead(position, letters, effort)) return plan->lost;
  }
  std::size_t lost = 0;
  for (const Needed& needed : greedy_misses(position))
    lost += needed.misses >= position.lives ? 1 : 0;
  return lost;
}

}  // namespace hangman
