// The one definition of the command line. The help, the man page and completion all come from it.
#pragma once

#include "terminal/cli/commands.h"

namespace hangman {

// Fills in the options and gives the command to run; null if it has printed help or the like.
// Throws a UsageError.
Command parse_command_line(int argc, const char* const* argv, Options& options);

}  // namespace hangman
