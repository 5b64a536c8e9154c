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

// A strategy starts on its own rung, and steps down whenever a search runs out of work.
constexpr std::array<Effort, 4> ladder{{
    {.first_width = SIZE_MAX, .width = SIZE_MAX, .share = 0, .work = 200'000'000'000},
    {.first_width = 8, .width = 5, .share = 40, .work = 600'000'000},
    {.first_width = 5, .width = 3, .share = 65, .work = 20'000'000},
    {.first_width = 4, .width = 1, .share = 0, .work = 6'000'000},
}};

std::span<const Effort> efforts_of(Strategy strategy) {
  if (strategy == Strategy::greedy) return {};
  return std::span(ladder).subspan(strategy == Strategy::exact  ? 0
                                   : strategy == Strategy::deep ? 1
                                                                : 2);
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
