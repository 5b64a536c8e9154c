#include "lists/read_options.h"

#include <algorithm>
#include <array>

#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

struct TextOption {
  std::string_view name;
  std::string ReadOptions::*member;
};

struct NumberOption {
  std::string_view name;
  std::optional<std::size_t> ReadOptions::*member;
  std::size_t least;
  std::size_t most;
};

constexpr std::array text_options = {TextOption{"language", &ReadOptions::language},
                                     TextOption{"encoding", &ReadOptions::encoding},
                                     TextOption{"sheet", &ReadOptions::sheet},
                                     TextOption{"separator", &ReadOptions::separator},
                                     TextOption{"strip", &ReadOptions::strip},
                                     TextOption{"column", &ReadOptions::column},
                                     TextOption{"clue_column", &ReadOptions::clue_column},
                                     TextOption{"category", &ReadOptions::category}};
constexpr std::array number_options = {
    NumberOption{"lines_per_entry", &ReadOptions::lines_per_entry, 1, 20},
    NumberOption{"title_rows", &ReadOptions::title_rows, 0, 50}};
constexpr std::array<std::string_view, 6> strip_values = {"",        "numbers", "letters",
                                                          "hyphens", "labels",  "none"};

std::string quoted_for_shell(const std::string& argument) {
  const auto is_plain = [](char c) {
    return c == '-' || c == ',' || is_digit(c) || (c >= 'a' && c <= 'z');
  };
  if (all(argument, is_plain)) return argument;
  return contains(argument, '\'') ? '"' + argument + '"' : '\'' + argument + '\'';
}

}  // namespace

bool set_read_option(ReadOptions& options, std::string_view name, std::string_view value) {
  if (name == "strip" && !contains(strip_values, value))
    throw Error(Message::verbatim("it must be numbers, letters, hyphens, labels or none"));

  const auto has_name = [&](const auto& option) { return option.name == name; };
  if (const auto text = linear_search(text_options, has_name)) {
    options.*text_options[*text].member = value;
  } else if (const auto number = linear_search(number_options, has_name)) {
    const NumberOption& option = number_options[*number];
    options.*option.member = std::nullopt;
    if (!value.empty()) options.*option.member = number_between(option.least, option.most, value);
  } else if (name == "header") {
    options.header = value.empty() ? std::nullopt : std::optional(value == "yes");
  } else {
    return false;
  }
  return true;
}

std::vector<ReadOption> listed_options(const ReadOptions& options) {
  std::vector<ReadOption> listed;
  for (const TextOption& option : text_options)
    if (const std::string& text = options.*option.member; !text.empty())
      listed.push_back({std::string(option.name), text});
  for (const NumberOption& option : number_options)
    if (const auto number = options.*option.member)
      listed.push_back({std::string(option.name), std::to_string(*number)});
  if (options.header) listed.push_back({"header", *options.header ? "yes" : "no"});
  return listed;
}

std::vector<std::string> as_arguments(const std::vector<ReadOption>& options) {
  std::vector<std::string> arguments;
  for (auto [name, value] : options) {
    std::replace(name.begin(), name.end(), '_', '-');
    if (name == "header")
      arguments.emplace_back(value == "yes" ? "--header" : "--no-header");
    else
      arguments.insert(arguments.end(), {"--" + name, value});
  }
  return arguments;
}

std::string as_typed(const std::vector<ReadOption>& options) {
  std::string line;
  for (const std::string& argument : as_arguments(options))
    line += (line.empty() ? "" : " ") + quoted_for_shell(argument);
  return line;
}

}  // namespace hangman
