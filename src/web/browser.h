// The way out to the browser: the functions of page/platform.ts.
#pragma once

#include <emscripten/val.h>

#include <utility>

namespace hangman {

template <typename Result = emscripten::val, typename... Arguments>
Result ask_browser(const char* function, Arguments&&... arguments) {
  static const auto platform = emscripten::val::module_property("platform");
  return platform.call<Result>(function, std::forward<Arguments>(arguments)...);
}

}  // namespace hangman
