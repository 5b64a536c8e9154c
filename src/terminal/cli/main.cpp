#include <new>

#include "platform/posix/signals.h"
#include "platform/posix/streams.h"
#include "terminal/cli/command_line.h"

// The exit status is 0 whatever a game's outcome, 1 for a failure, 2 for wrong usage, and 128 plus
// its number after a signal.
int main(int argc, char** argv) {
  using namespace hangman;
  handle_signals();
  try {
    Options options;
    if (const Command command = parse_command_line(argc, argv, options)) command(options);
    flush_output();
    return signal_status();
  } catch (const UsageError& error) {
    warn(error.what());
    return 2;
  } catch (const SilentError&) {
    return 1;
  } catch (const std::bad_alloc&) {
    warn("there is not enough memory");
  } catch (const std::exception& error) {
    warn(error.what());
  }
  return 1;
}
