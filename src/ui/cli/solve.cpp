#include "ui/cli/solve.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "platform/posix/output.h"
#include "solver/pattern.h"
#include "solver/solver.h"
#include "text/json.h"
#include "text/search.h"
#include "text/utf8.h"
#include "ui/cli/commands.h"
#include "views/alignment.h"
#include "views/coaching.h"
#include "views/solution.h"

namespace hangman {
namespace {

// Options are lower-case words with single dashes between them, and perhaps a value attached.
bool is_dashed_pattern(std::string_view text) {
  if (!text.starts_with('-') || text == "-" || text == "--" || contains(text, '=')) return false;
  if (text.ends_with('-') || search_text(text, "--", 1)) return true;
  if (text.starts_with("-d") || text.starts_with("-m") || text == "-h") return false;
  const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
  return !text.starts_with("--") || text.size() < 4 || !is_lower(text[2]) || !is_lower(text[3]);
}

}  // namespace

WordList load_solver_list(ListOptions options) {
  if (options.words.empty()) options.words = dictionary_pack;
  return load_list_and_warn(options);
}

std::vector<std::string> with_pattern_shielded(int argc, const char* const* argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty() || arguments.front() != "solve") return arguments;
  for (std::size_t i = 1; i < arguments.size(); ++i)
    if (is_dashed_pattern(arguments[i]) && arguments[i - 1] != "--separator")
      arguments[i].insert(0, " ");  // A pattern is trimmed when read.
  return arguments;
}

void run_solve(const Options& options) {
  const WordList list = load_solver_list(options.list);
  const Board board = read_board(options.arguments.front(), options.wrong,
                                 options.choices().rules().lives(), list.lexicon.alphabet());
  Solver solver(list.lexicon, options.choices().strategy, secret_for(list.lexicon),
                accents_of(board));
  auto [advice, words, spellings] = solution_of(solver, board, options.limit);

  if (options.json) {
    const Json answer = {{"guess", advice.letter != 0 ? Json(utf8(advice.letter)) : Json()},
                         {"chance", advice.chance},
                         {"candidates", advice.candidates.size()},
                         {"words", words},
                         {"spellings", spellings}};
    return print_line(json_text(answer, 2));
  }
  print_line(hint_line(advice));
  if (words.size() < advice.candidates.size()) words.emplace_back("...");
  if (!words.empty()) print_lines(wrapped(fmt::format("{}", fmt::join(words, ", ")), 78));
  if (!spellings.empty())
    print_lines(wrapped(fmt::format("Perhaps {}", fmt::join(spellings, ", ")), 78));
}

}  // namespace hangman
