#include "lists/read_options.h"

#include <algorithm>
#include <array>

#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

constexpr std::array text_options = {std::pair("language", &ReadOptions::language),
                                     std::pair("encoding", &ReadOptions::encoding),
                                     std::pair("sheet", &ReadOptions::sheet),
                                     std::pair("separator", &ReadOptions::separator),
                                     std::pair("strip", &ReadOptions::strip),
                                     std::pair("column", &ReadOptions::column),
                                     std::pair("clue_column", &ReadOptions::clue_column),
                                     std::pair("category_column", &ReadOptions::category_column),
                                     std::pair("part", &ReadOptions::part),
                                     std::pair("rows", &ReadOptions::rows),
                                     std::pair("category", &ReadOptions::category)};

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

  const auto number = [&](std::size_t least, std::size_t most) -> std::optional<std::size_t> {
    return value.empty() ? std::nullopt : std::optional(number_between(least, most, value));
  };
  if (const auto* text = first_with(text_options, [&](auto& it) { return it.first == name; }))
    options.*text->second = value;
  else if (name == "lines_per_entry")
    options.lines_per_entry = number(1, 20);
  else if (name == "title_rows")
    options.title_rows = number(0, 50);
  else if (name == "header")
    options.header = value.empty() ? std::nullopt : std::optional(value == "yes");
  else
    return false;
  return true;
}

std::vector<ReadOption> listed_options(const ReadOptions& options) {
  std::vector<ReadOption> listed;
  for (const auto& [name, member] : text_options)
    if (!(options.*member).empty()) listed.push_back({name, options.*member});
  if (options.lines_per_entry)
    listed.push_back({"lines_per_entry", std::to_string(*options.lines_per_entry)});
  if (options.title_rows) listed.push_back({"title_rows", std::to_string(*options.title_rows)});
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
  return joined_with(" ", mapped(as_arguments(options), quoted_for_shell));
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
