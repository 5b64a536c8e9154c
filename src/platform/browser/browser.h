// The way out to the browser: the functions of page/platform.ts.
#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <utility>

namespace hangman {

template <typename Result = emscripten::val, typename... Arguments>
Result ask_browser(const char* function, Arguments&&... arguments) {
  static const auto platform = emscripten::val::module_property("platform");
  return platform.call<Result>(function, std::forward<Arguments>(arguments)...);
}

// The script sees the core's own memory, so that a large file is not copied.
inline emscripten::val view_of(std::string_view bytes) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), start));
}

// For an answer of megabytes, which embind would convert a character at a time.
inline std::string bytes_of(const emscripten::val& array) {
  std::string bytes(array["length"].as<std::size_t>(), '\0');
  emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data()))
      .call<void>("set", array);
  return bytes;
}

}  // namespace hangman
