#include "ui/console/reverse.h"

#include "ui/cli/commands.h"
#include "ui/cli/solve.h"

namespace hangman {

void run_reverse(const Options& options) {
  const WordList list = load_solver_list(options.list);
  ReverseGame game(list.lexicon, options.choices());
  play_reverse(game, options.choices().theme, options.brief);
}

}  // namespace hangman
