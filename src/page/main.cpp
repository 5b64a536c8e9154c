// The way in from the page's script. All that it reaches is compiled natively too, for the tests.
#include <emscripten/bind.h>

#include "page/bridge/bridge.h"
#include "platform/browser/host.h"

namespace hangman {
namespace {

std::optional<Page> page;

std::string open(const std::string& data, bool is_from_link) {
  keep_searches_short();
  return reply_to([&] {
    page.emplace(data, is_from_link, this_browser());
    return Json();
  });
}

std::string call(const std::string& command, const emscripten::val& arguments) {
  return reply_to([&] {
    return run_command(page.value(), command, emscripten::vecFromJSArray<std::string>(arguments));
  });
}

EMSCRIPTEN_BINDINGS(hangman) {
  emscripten::function("open", &open);
  emscripten::function("call", &call);
}

}  // namespace
}  // namespace hangman
