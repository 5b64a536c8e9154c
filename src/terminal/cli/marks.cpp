// The teacher's commands: marks, and who is who.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "classroom/marks/class_list.h"
#include "classroom/marks/mark_sheet.h"
#include "classroom/marks/strangers.h"
#include "history/export.h"
#include "history/who_is_who.h"
#include "platform/posix/files.h"
#include "platform/posix/local_history.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

std::vector<ListedClass> classes_in_file(const std::string& path, const Options& options) {
  const std::string bytes = read_file(path);
  try {
    const ClassList list = read_class_list(bytes, path, options.list.read);
    for (const Message& warning : list.warnings) warn(path + ": " + warning.with_detail());
    return classes_listed(list.pupils, options.class_name);
  } catch (const Error& error) {
    throw Error(english("{}: {}", path, error.what()));
  }
}

Classes classes_for(const Options& options, History& history) {
  if (options.class_file.empty()) return classes_in(history);
  Classes classes;
  for (const ListedClass& it : classes_in_file(options.class_file, options))
    classes.set_list(it.name, it.pupils);
  if (classes.all().empty()) throw Error(english("{} holds no names", options.class_file));
  return classes;
}

// The class's name as it is kept.
std::string known_class(const Classes& classes, const std::string& name) {
  if (const SchoolClass* found = classes.named(name)) return found->name;
  if (name.empty()) return name;
  throw Error(english("there is no class called {} (see `hangman players class`)", name));
}

void print_tables(const std::vector<Table>& tables, const Options& options) {
  if (tables.empty())
    print_line(options.filter.list.empty() ? no_marks_line() : "No homework has that list's name.");
  for (const Table& table : tables) {
    if (&table != tables.data()) print_line("");
    print_line(table.title);
    print_lines(lines_of(table));
  }
}

// A person gets a sheet for each class, and a program one table of them all.
void print_terms(MarkBook& book, const std::vector<SheetsClass>& classes, const Options& options) {
  const bool is_one_table = (options.json || options.csv) && classes.size() > 1;
  std::vector<Term> terms;
  std::vector<Table> tables;
  for (const SheetsClass& it : classes) {
    terms.push_back(book.term(it, is_one_table ? book.all_homeworks() : book.homeworks(it)));
    if (!terms.back().homeworks.empty()) tables.push_back(term_table(terms.back()));
  }
  if (options.json) return print_json(json_of(terms));
  if (options.csv) return print(term_csv(terms, decimal_mark(options.choices().interface)));
  print_tables(tables, options);
}

void print_sheets(MarkBook& book, const std::vector<SheetsClass>& classes, const Options& options) {
  std::vector<MarkSheet> sheets;
  for (const SheetsClass& it : classes)
    for (const PlayedHomework& homework : book.homeworks(it))
      sheets.push_back(book.sheet(it, homework));
  if (options.csv) return print(marks_csv(sheets));
  if (!options.json) return print_tables(mapped(sheets, marks_table), options);
  print_json({{"homework", mapped(sheets, [](const MarkSheet& it) { return json_of(it); })}});
}

void remove_marks(History& history, const Options& options) {
  MarkBook book(history, classes_in(history), options.filter);
  std::optional<std::string> class_name;
  if (!options.class_name.empty()) class_name = known_class(book.classes(), options.class_name);
  const auto homeworks = class_name ? book.homeworks({.name = *class_name}) : book.all_homeworks();
  if (homeworks.empty()) throw Error(english("no homework has that list's name"));
  if (homeworks.size() > 1 && options.yes)
    throw Error(english("{} homeworks have that name; leave out --yes to be asked about each",
                        homeworks.size()));
  for (const PlayedHomework& homework : homeworks) {
    const std::string name =
        fmt::format("{}, first played on {}", homework.list, homework.placed.substr(0, 10));
    const bool goes = options.yes || ask_yes_or_no(fmt::format("Delete {}? (y/n) ", name), false);
    if (goes) remove_homework(history, homework, class_name);
    print_line(fmt::format("{}, is {}.", name, goes ? "deleted" : "kept"));
  }
}

void restore_marks(History& history, const Options& options) {
  const std::vector<Rulings> removed = those_with(all_rulings(history), [&](const Rulings& it) {
    return !it.removed_for.empty() &&
           options.filter.admits_list(it.homework.list, it.homework.list_file);
  });
  if (removed.empty()) throw Error(english("no homework of that name has been removed"));
  for (const Rulings& it : removed) {
    take_back_removal(history, it.homework);
    print_line(it.homework.list + " is back: import its files, or a saved record, again.");
  }
}

void rule_on_answer(History& history, const Options& options, std::string_view pair,
                    bool is_accepted) {
  std::string_view typed = pair;
  const std::string_view word = take_until(typed, '=');
  if (tidy(word).empty() || tidy(typed).empty())
    throw UsageError(english("give the word and the answer as WORD=TYPED, not {}", tidy(pair)));
  const AcceptedAnswer answer{tidy(word), tidy(typed)};
  accept_answer(history, history.homeworks(options.filter), answer, is_accepted);
  print_line(fmt::format("{} is {} for {}.", answer.typed,
                         is_accepted ? "accepted" : "no longer accepted", answer.word));
}

void change_marks(const Options& options) {
  if (options.filter.list.empty())
    throw UsageError(english("that goes with --list, which says which homework"));
  LocalHistory history(Access::write);
  if (options.remove) return remove_marks(history, options);
  if (options.restore) return restore_marks(history, options);
  if (history.homeworks(options.filter).empty())
    throw Error(english("no homework has that list's name"));
  for (const std::string& pair : options.accepted) rule_on_answer(history, options, pair, true);
  for (const std::string& pair : options.taken_back) rule_on_answer(history, options, pair, false);
}

// The player whom a name means. It may be a pupil's, with their class after it in brackets.
std::string known_player(History& history, const std::string& typed) {
  std::string name = player_name(typed);
  const Classes classes = classes_in(history);
  const bool has_games = history.spelling_of(name) || !history.preferences(name).empty();
  if (has_games && classes.pupil_of(name) == nullptr) return name;
  if (const auto pupil = classes.pupil_meant(name, nullptr)) return pupil->player;
  if (has_games) return name;
  throw Error(english("there is no player called {} (see `hangman leaderboard`)", name));
}

std::string count_games(History& history, const std::string& player) {
  const std::size_t games = history.games({player}).size();
  return fmt::format("{} game{}", games, games == 1 ? "" : "s");
}

// With a list, the sender of their last game at that homework. Else the one who was joined to them.
std::string sender_to_separate(History& history, const std::string& player,
                               const std::string& list) {
  if (!list.empty()) {
    const std::vector<Record> games = history.games({.player = player, .list = list}, 1);
    if (!games.empty() && !games.front().sender.empty()) return games.front().sender;
    throw Error(english("{} has handed in nothing for {}", player, list));
  }
  Senders senders(history);
  std::string key;
  std::vector<std::string> joined;
  for (const Sender* sender : senders.of_player(player)) {
    if (sender->joined_from.empty() || contains(joined, sender->joined_from.back())) continue;
    joined.push_back(sender->joined_from.back());
    key = sender->key;
  }
  if (joined.size() == 1) return key;
  const std::string who =
      joined.empty() ? "nobody was" : fmt::format("{} were", fmt::join(joined, " and "));
  throw Error(
      english("{} joined to {}; with --list NAME, whoever sent that homework is parted from them",
              who, player));
}

void rename_or_put_away(const Options& options) {
  if (!options.arguments.empty())
    throw UsageError(english("--rename and --put-away take no list of names"));
  LocalHistory history(Access::write);
  const Classes classes = classes_in(history);
  const std::string name = known_class(classes, options.class_name);
  if (WhoIsWho(history).players_in(name).empty() && classes.named(name) == nullptr)
    throw UsageError(english("--class-name says which class"));
  const std::string& path = options.output;
  if (path.empty()) {
    correct(history, [&](WhoIsWho& who) { who.rename_class(name, options.new_name); });
    return print_line(fmt::format("The class is now {}.", options.new_name));
  }
  if (is_same_file(path, path)) throw Error(english("{} exists already", path));
  write_file(path, class_record_json(history, name));
  correct(history, [&](WhoIsWho& who) { who.forget_class(name); });
  print_line(fmt::format("The class is put away. `hangman import {}` brings it back.", path));
}

}  // namespace

void run_marks(const Options& options) {
  options.check_one_format();
  if (options.remove || options.restore || !options.accepted.empty() || !options.taken_back.empty())
    return change_marks(options);
  LocalHistory history(Access::read);
  MarkBook book(history, classes_for(options, history), options.filter);
  std::vector<SheetsClass> classes = book.sheets_classes();
  if (const std::string name = known_class(book.classes(), options.class_name); !name.empty())
    std::erase_if(classes, [&](const SheetsClass& it) { return it.name != name; });
  if ((options.json || options.csv) && !options.filter.list.empty() && book.all_homeworks().empty())
    warn("no homework has that list's name");
  options.term ? print_terms(book, classes, options) : print_sheets(book, classes, options);
}

void run_players_class(const Options& options) {
  if (!options.new_name.empty() || !options.output.empty()) return rename_or_put_away(options);
  const bool has_file = !options.arguments.empty();
  LocalHistory history(has_file ? Access::write : Access::read);
  std::vector<ListedClass> listed;
  if (has_file) {
    listed = classes_in_file(options.arguments.front(), options);
    if (listed.empty()) listed = {{known_class(classes_in(history), options.class_name)}};
    correct(history, [&](WhoIsWho& who) {
      for (const ListedClass& it : listed) who.set_list(it.name, it.pupils);
    });
  } else {
    const Classes classes = classes_in(history);
    const std::string name = known_class(classes, options.class_name);
    for (const SchoolClass& it : classes.all())
      if (name.empty() || it.name == name) listed.push_back({it.name, classes.names_in(it.name)});
  }
  for (const ListedClass& it : listed)
    for (const std::string& name : it.pupils)
      print_line(listed.size() > 1 ? name + '\t' + it.name : name);
}

// A script cannot be asked, and its joins can be undone.
void run_players_rename(const Options& options) {
  const std::string new_name = player_name(options.arguments[1]);
  LocalHistory history(Access::write);
  const std::string player = known_player(history, options.arguments[0]);
  const bool may_ask = !options.yes && input_is_terminal();
  if (const std::string other = may_ask ? WhoIsWho(history).joined_by(player, new_name) : "";
      !other.empty() &&
      !ask_yes_or_no(join_warning(history, player, other) + " Join them? (y/n) ", false))
    return print_line("Nothing was changed.");
  const std::string games = count_games(history, player);
  correct(history, [&](WhoIsWho& who) { who.rename(player, new_name); });
  print_line(fmt::format("{} is now {}: {} moved.", player, new_name, games));
}

void run_players_move(const Options& options) {
  LocalHistory history(Access::write);
  const std::string player = known_player(history, options.arguments[0]);
  const std::string class_name = known_class(classes_in(history), options.class_name);
  correct(history, [&](WhoIsWho& who) { who.move(player, class_name); });
  print_line(fmt::format("{} is now a pupil of {}.", player,
                         class_name.empty() ? "the class with no name" : class_name));
}

void run_players_separate(const Options& options) {
  LocalHistory history(Access::write);
  const std::string player = known_player(history, options.arguments[0]);
  const std::string sender = sender_to_separate(history, player, options.filter.list);
  std::string name;
  correct(history, [&](WhoIsWho& who) { name = who.separate(sender); });
  print_line(
      fmt::format("{} is parted from {}: {} moved.", name, player, count_games(history, name)));
}

void run_players_forget(const Options& options) {
  LocalHistory history(Access::write);
  const std::string player = known_player(history, options.arguments[0]);
  const std::string games = count_games(history, player);
  if (!options.yes && !ask_yes_or_no(fmt::format("Delete {}'s {}? (y/n) ", player, games), false))
    return print_line("Nothing was deleted.");
  correct(history, [&](WhoIsWho& who) { who.forget(player); });
  print_line(fmt::format("{} is forgotten: {} deleted.", player, games));
}

}  // namespace hangman
