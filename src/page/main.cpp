// The way in from the page's script. All that it reaches is compiled natively too, for the tests.
#include <emscripten/bind.h>

#include "page/bridge/commands.h"
#include "platform/browser/host.h"

namespace {

std::string call(const std::string& command, const std::string& fields, const std::string& bytes) {
  static hangman::Bridge bridge(hangman::this_browser());
  return bridge.call(command, fields, bytes);
}

EMSCRIPTEN_BINDINGS(hangman) { emscripten::function("call", &call); }

}  // namespace
