#include "history/player.h"

#include <fmt/format.h>

#include "algorithms/search.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

bool is_name_suffix(std::string_view part) {
  std::string letters = ascii_lower(trimmed(part));
  std::erase(letters, '.');
  return is_among(letters, "jr jnr sr snr ii iii iv phd md");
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

std::string name_key(std::string_view name) {
  std::u32string characters = characters_of(folded(name));
  for (char32_t& it : characters)
    if (contains(std::u32string_view(U"’‘ʼʻ`´′"), it)) it = '\'';
  return utf8(characters);
}

std::string loose_name_key(std::string_view name) {
  std::string key = name_key(name);
  std::erase(key, ' ');
  return key;
}

std::string with_suffix(std::string_view name, std::string_view in_brackets) {
  const std::u32string suffix = characters_of(fmt::format(" ({})", in_brackets));
  return tidy(utf8(characters_of(name).substr(0, max_name_length - suffix.size()) + suffix));
}

std::string with_number(std::string_view name, int number) {
  return with_suffix(name, std::to_string(number));
}

std::string_view without_number(std::string_view name) {
  const std::string_view last = split(name, ' ').back();
  const bool is_number = last.size() < name.size() && last.starts_with('(') &&
                         last.ends_with(')') && whole_number(last.substr(1, last.size() - 2));
  return is_number ? name.substr(0, name.size() - last.size() - 1) : name;
}

}  // namespace hangman
