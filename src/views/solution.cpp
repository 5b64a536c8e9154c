#include "views/solution.h"

#include <algorithm>

namespace hangman {

Solution solution_of(Solver& solver, const Board& board, std::optional<int> limit) {
  constexpr int most_spellings = 1000;  // Each takes a search, where a listed word takes none.
  Solution solution{solver.advise(board)};
  const std::vector<std::size_t>& fitting = solution.advice.candidates;
  for (std::size_t i = 0; i < std::min<std::size_t>(fitting.size(), limit.value_or(20)); ++i)
    solution.words.emplace_back(solver.lexicon().word(fitting[i]));
  if (fitting.empty())
    solution.spellings = solver.suggestions(board, std::min(limit.value_or(10), most_spellings));
  return solution;
}

}  // namespace hangman
