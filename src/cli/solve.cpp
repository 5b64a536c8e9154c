#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/lists.h"
#include "solver/pattern.h"
#include "solver/solver.h"
#include "terminal/output.h"
#include "text/json.h"
#include "text/utf8.h"
#include "view/coaching.h"

namespace hangman {

void run_solve(const Options& options) {
  constexpr std::size_t max_words_shown = 20;
  const WordList list = load_list_aloud(options.list);
  const Board board = read_board(options.arguments.front(), options.wrong, options.rules().lives(),
                                 list.lexicon.alphabet());
  Solver solver(list.lexicon, options.strategy.value_or(Strategy::quick), accents_of(board));
  const Advice advice = solver.advise(board);

  std::vector<std::string_view> words;
  for (std::size_t i = 0; i < std::min(advice.candidates.size(), max_words_shown); ++i)
    words.push_back(list.lexicon.word(advice.candidates[i]));

  if (options.json) {
    const Json::Object answer = {{"guess", advice.letter != 0 ? Json(utf8(advice.letter)) : Json()},
                                 {"chance", advice.chance},
                                 {"candidates", advice.candidates.size()},
                                 {"words", json_array(words)}};
    return print_line(Json(answer).dump(2));
  }
  print_line(hint_line(advice));
  if (words.size() < advice.candidates.size()) words.emplace_back("...");
  if (!words.empty()) print_lines(wrapped(fmt::format("{}", fmt::join(words, ", ")), 78));
}

}  // namespace hangman
