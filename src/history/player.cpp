#include "history/player.h"

#include <fmt/format.h>

#include <array>

#include "algorithms/search.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

bool is_name_suffix(std::string_view part) {
  constexpr std::array<std::string_view, 9> suffixes = {"jr",  "jnr", "sr",  "snr", "ii",
                                                        "iii", "iv",  "phd", "md"};
  std::string letters = ascii_lower(trimmed(part));
  std::erase(letters, '.');
  return contains(suffixes, letters);
}

}  // namespace

std::string player_name(std::string_view typed) {
  std::string name = tidy(typed);
  if (name.empty() || characters_of(name).size() > max_name_length)
    throw UsageError(
        msg("a player's name must have 1 to {most} characters", {{"most", max_name_length}}));
  return name;
}

std::string given_name_first(std::string_view written) {
  std::string name;
  std::string suffixes;
  for (const std::string_view part : split(written, ',')) {
    if (!name.empty() && is_name_suffix(part))
      suffixes += fmt::format(", {}", trimmed(part));
    else
      name = fmt::format("{} {}", part, name);
  }
  return tidy(name) + suffixes;
}

std::string with_number(std::string_view name, int number) {
  const std::string suffix = fmt::format(" ({})", number);
  std::string start;
  for (const char32_t c : characters_of(name).substr(0, max_name_length - suffix.size()))
    start += utf8(c);
  return tidy(start + suffix);
}

std::string_view without_number(std::string_view name) {
  const std::string_view last = split(name, ' ').back();
  const bool is_number = last.size() < name.size() && last.starts_with('(') &&
                         last.ends_with(')') && whole_number(last.substr(1, last.size() - 2));
  return is_number ? name.substr(0, name.size() - last.size() - 1) : name;
}

}  // namespace hangman
