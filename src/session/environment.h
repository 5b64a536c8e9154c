// What a session is handed of the world outside, so that a test can hand it another.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace hangman {

struct Environment {
  std::function<std::int64_t()> now;       // Seconds since 1970.
  std::function<std::string()> today;      // The local date, as "2026-12-25".
  std::function<std::uint64_t()> entropy;  // For shuffles and ids.
  std::string locale;                      // The user's own language, for the interface.

  // Whether words of that language can be said aloud here.
  std::function<bool(const std::string&)> has_voice = [](const std::string&) { return false; };
};

}  // namespace hangman
