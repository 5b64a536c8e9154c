// The two ways in which a command can go wrong. Both carry one line for the user.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace hangman {

// Something could not be read, written or done.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// What was asked for makes no sense.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace hangman
