#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "classroom/marks/class_list.h"
#include "classroom/marks/mark_sheet.h"
#include "platform/posix/files.h"
#include "platform/posix/local_history.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"

namespace hangman {
namespace {

std::vector<std::string> class_in_file(const std::string& path, const ReadOptions& options) {
  const std::string bytes = read_file(path);
  try {
    const ClassList list = read_class_list(bytes, path, options);
    for (const Message& warning : list.warnings) warn(path + ": " + warning.with_detail());
    return list.names();
  } catch (const Error& error) {
    throw Error(english("{}: {}", path, error.what()));
  }
}

std::vector<std::string> class_for(const Options& options, History& history) {
  if (options.class_file.empty()) return class_list_in(history);
  std::vector<std::string> names = class_in_file(options.class_file, {});
  if (names.empty()) throw Error(english("{} holds no names", options.class_file));
  return names;
}

void say_there_is_none(const Options& options) {
  print_line(options.filter.list.empty() ? no_marks_line() : "No homework has that list's name.");
}

void print_marks(const Table& table) {
  print_line(table.title);
  print_lines(lines_of(table));
}

void print_term(const Term& term, const Options& options) {
  if (options.json) return print_line(json_text(json_of(term), 2));
  if (options.csv) return print(term_csv(term, decimal_mark(options.choices().interface)));
  term.homeworks.empty() ? say_there_is_none(options) : print_marks(term_table(term));
}

void print_sheets(const std::vector<MarkSheet>& sheets, const Options& options) {
  if (options.csv) return print(marks_csv(sheets));
  if (options.json) {
    Json all = Json::array();
    for (const MarkSheet& sheet : sheets) all.push_back(json_of(sheet));
    return print_line(json_text({{"homework", all}}, 2));
  }
  if (sheets.empty()) say_there_is_none(options);
  for (const MarkSheet& sheet : sheets) {
    if (&sheet != sheets.data()) print_line("");
    print_marks(marks_table(sheet));
  }
}

void remove_marks(const Options& options) {
  if (options.filter.list.empty())
    throw UsageError(english("--remove goes with --list, which says which homework"));
  LocalHistory history(Access::write);
  const std::vector<PlayedHomework> homeworks = history.homeworks(options.filter);
  if (homeworks.empty()) throw Error(english("no homework has that list's name"));
  if (homeworks.size() > 1 && options.yes)
    throw Error(english("{} homeworks have that name; leave out --yes to be asked about each",
                        homeworks.size()));
  for (const PlayedHomework& homework : homeworks) {
    const std::string name =
        fmt::format("{}, first played on {}", homework.list, homework.placed.substr(0, 10));
    const bool goes = options.yes || ask_yes_or_no(fmt::format("Delete {}? (y/n) ", name), false);
    if (goes) remove_homework(history, homework);
    print_line(fmt::format("{}, is {}.", name, goes ? "deleted" : "kept"));
  }
}

}  // namespace

void run_marks(const Options& options) {
  options.check_one_format();
  if (options.remove) return remove_marks(options);
  LocalHistory history(Access::read);
  const std::vector<std::string> class_list = class_for(options, history);
  const bool is_for_program = options.json || options.csv;
  if (is_for_program && !options.filter.list.empty() && history.homeworks(options.filter).empty())
    warn("no homework has that list's name");
  if (options.term)
    print_term(term_of(history, options.filter, class_list), options);
  else
    print_sheets(marks(history, options.filter, class_list), options);
}

void run_players_class(const Options& options) {
  const bool is_new = !options.arguments.empty();
  LocalHistory history(is_new ? Access::write : Access::read);
  if (is_new) keep_class_list(history, class_in_file(options.arguments.front(), options.list.read));
  print_lines(class_list_in(history));
}

}  // namespace hangman
