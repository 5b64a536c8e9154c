// Commands that are declared but not yet written.
#include "cli/commands.h"

namespace hangman {

void run_web(const Options& /*options*/) { throw Error("web is not written yet"); }

}  // namespace hangman
