// The names by which users and files know the values of an enumeration.
#pragma once

#include <fmt/ranges.h>

#include <cstddef>
#include <string_view>

#include "messages/error.h"
#include "text/search.h"

namespace hangman {

// An enumeration takes part by declaring `names_of(Enum)`: an array of its names, in order.
template <typename Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <typename Enum>
Enum named(std::string_view name) {
  constexpr auto names = names_of(Enum{});
  if (const auto index = index_of(names, name)) return static_cast<Enum>(*index);
  throw Error(
      Message::verbatim(fmt::format("\"{}\" is not one of {}", name, fmt::join(names, ", "))));
}

}  // namespace hangman
