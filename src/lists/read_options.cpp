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
                                     TextOption{"category_column", &ReadOptions::category_column},
                                     TextOption{"part", &ReadOptions::part},
                                     TextOption{"rows", &ReadOptions::rows},
                                     TextOption{"category", &ReadOptions::category}};
constexpr std::array number_options = {
    NumberOption{"lines_per_entry", &ReadOptions::lines_per_entry, 1, 20},
    NumberOption{"title_rows", &ReadOptions::title_rows, 0, 50}};
std::string quoted_for_shell(const std::string& argument) {
  const auto is_plain = [](char c) {
    return c == '-' || c == ',' || c == '=' || is_digit(c) || (c >= 'a' && c <= 'z');
  };
  if (argument != "=" && all(argument, is_plain)) return argument;
  return contains(argument, '\'') ? '"' + argument + '"' : '\'' + argument + '\'';
}

}  // namespace

bool set_read_option(ReadOptions& options, std::string_view name, std::string_view value) {
  if (name == "strip" && !value.empty() && !contains(names_of(Strip{}), value))
    throw Error(Message::verbatim("it must be numbers, letters, hyphens, labels or none"));

  if (name == "rows") rows_options(value);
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

std::vector<RowsOption> rows_options(std::string_view text) {
  std::vector<RowsOption> items;
  while (!text.empty()) {
    std::string_view role = take_until(text, ',');
    std::string_view rows = take_until(role, '=');
    if (role.empty())
      throw Error(Message::verbatim("give lines and a role, such as 3=entry or 5-9=unused"));
    RowsOption& item = items.emplace_back(RowsOption{.role = named<RowRole>(role)});
    item.is_for_lone = rows == "lone";
    if (rows.empty() || !is_digit(rows.front())) {
      item.proposed = item.is_for_lone ? RowRole::entry : named<RowRole>(rows);
      continue;
    }
    item.first_line = item.last_line = number_between(0, UINT32_MAX, take_until(rows, '-'));
    if (!rows.empty()) item.last_line = number_between(item.first_line, UINT32_MAX, rows);
  }
  return items;
}

}  // namespace hangman
