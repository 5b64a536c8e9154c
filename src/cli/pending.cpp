// Commands that are declared but not yet written.
#include "cli/commands.h"

namespace hangman {

void run_solve(const Options& /*options*/) { throw Error("solve is not written yet"); }
void run_review(const Options& /*options*/) { throw Error("review is not written yet"); }
void run_reverse(const Options& /*options*/) { throw Error("reverse is not written yet"); }
void run_bench(const Options& /*options*/) { throw Error("bench is not written yet"); }

// ---

void run_web(const Options& /*options*/) { throw Error("web is not written yet"); }

}  // namespace hangman
