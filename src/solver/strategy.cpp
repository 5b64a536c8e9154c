#include "solver/strategy.h"

#include <cstdint>
#include <span>

#include "solver/lookahead.h"

namespace hangman {
namespace {

constexpr Breadth every_letter{.letters = SIZE_MAX};

// A strategy starts on its own row, and steps down whenever a search runs out of work.
constexpr std::array<Effort, 4> efforts{{
    {.first = every_letter, .later = every_letter, .work = 200'000'000'000},    // exact
    {.first = {10}, .later = {8, 30}, .shortlist = true, .work = 600'000'000},  // deep
    {.first = {5}, .later = {3, 65}, .work = 20'000'000},                       // quick
    {.first = {4}, .later = {1}, .work = 6'000'000},
}};

constexpr std::int64_t quick_work = efforts[2].work;
bool are_searches_short = false;

std::span<const Effort> efforts_of(Strategy strategy) {
  if (strategy == Strategy::greedy) return {};
  return std::span(efforts).last(1 + static_cast<std::size_t>(strategy));
}

std::int64_t work_for(const Effort& effort) {
  return are_searches_short && effort.work > quick_work ? quick_work / 5 : effort.work;
}

}  // namespace

void keep_searches_short() { are_searches_short = true; }

BestLetter best_letter(const Position& position, Strategy strategy, const KeepGoing& keep_going) {
  const std::vector<LetterCount> letters = count_letters(position);
  if (letters.empty()) return {};
  BestLetter best{letters.front().key};
  if (is_safe(position) || letters.front().hits == weight_of(position)) return best;

  bool stopped = false;
  const KeepGoing ask = [&] {
    stopped = keep_going && !keep_going();
    return !stopped;
  };
  for (Effort effort : efforts_of(strategy)) {
    effort.work = work_for(effort);
    if (stopped && effort.work > quick_work) continue;
    if (const auto found = look_ahead(position, letters, effort, ask))
      return {found->key, best.narrowed};
    best.narrowed = true;
  }
  return best;
}

double weight_lost(const Position& position, Strategy strategy, std::size_t out_of) {
  if (position.lives == 0) return static_cast<double>(weight_of(position));
  const std::vector<LetterCount> letters = count_letters(position);
  if (is_safe(position) || letters.empty()) return 0;

  for (Effort effort : efforts_of(strategy)) {
    effort.work = work_for(effort) * std::ssize(position.words) / static_cast<std::int64_t>(out_of);
    if (const auto found = look_ahead(position, letters, effort)) return found->lost;
  }
  double lost = 0;
  for (const WordMisses& played : greedy_misses(position))
    if (played.misses >= position.lives) lost += position.list->weight(played.word);
  return lost;
}

}  // namespace hangman
