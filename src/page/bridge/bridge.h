// The core's end of the bridge: how values cross it, and how a refusal does. The code that
// scripts/make-bridge writes from commands.h builds on this.
#pragma once

#include <exception>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "page/bridge/page.h"
#include "text/json.h"
#include "text/strings.h"

namespace hangman {

// Runs that command of commands.h. It is defined in the generated code.
Json run_command(Page& page, std::string_view command, const Lines& arguments);

// What the script is sent: {"answer": ...}, or {"error": "why"} if the action throws.
std::string reply_to(const auto& action) try {
  return json_text({{"answer", action()}});
} catch (const Error& error) {
  return json_text({{"error", error.message().text()}});
} catch (const std::exception& /*error*/) {
  return json_text({{"error", tr("something went wrong")}});
}

// Every argument arrives as text, so that a file's bytes need no encoding. The generated code adds
// one of these for each enum.
template <typename Value>
Value from_script(const std::string& text) {
  if constexpr (std::is_same_v<Value, bool>)
    return text == "true";
  else if constexpr (std::is_integral_v<Value>)
    return whole_number(text).value();
  else
    return text;
}

// The generated code adds one of these for each struct and enum.
template <typename Plain>
Json to_script(const Plain& value) {
  return value;
}

template <typename Value>
Json to_script(const std::optional<Value>& value) {
  return value ? to_script(*value) : Json();
}

template <typename Value>
Json to_script(const std::vector<Value>& values) {
  Json array = Json::array();
  for (const Value& value : values) array.push_back(to_script(value));
  return array;
}

// These two are shared by many members and commands, which keeps the page small.
template <typename Value>
void add_member(Json& object, const char* name, const Value& value) {
  object[name] = to_script(value);
}

template <typename Answer, typename... Parameters>
Json call_with(Answer (*command)(Page&, Parameters...), Page& page, const Lines& arguments) {
  const auto values = [&]<std::size_t... Place>(std::index_sequence<Place...>) {
    return std::tuple(std::ref(page),
                      from_script<std::remove_cvref_t<Parameters>>(arguments.at(Place))...);
  }(std::index_sequence_for<Parameters...>());
  if constexpr (std::is_void_v<Answer>) {
    std::apply(command, values);
    return {};
  } else {
    return to_script(std::apply(command, values));
  }
}

}  // namespace hangman
