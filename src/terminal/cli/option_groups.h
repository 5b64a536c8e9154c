// The options, in the groups that commands share. Only main.cpp includes this.
#pragma once

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>

#include "history/classes.h"
#include "history/player.h"
#include "lists/labels.h"
#include "platform/posix/files.h"
#include "terminal/cli/commands.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {

// Adds options to one command. Each call gives the same object back, so that they chain.
class OptionGroups {
 public:
  OptionGroups(CLI::App& command, Options& options) : command_(command), options_(options) {}

  OptionGroups& gives(const std::string& name, const SomeChoices& some, const std::string& help) {
    const auto set = [some, &options = options_] {
      for (const Chosen& chosen : some) set_field(options.given, chosen.field, chosen.value);
    };
    return action(name, set, help);
  }

  OptionGroups& flag(const std::string& names, bool& value, const std::string& help) {
    const auto set = [&value] { value = true; };
    return action(names, set, help);
  }

  OptionGroups& text(const std::string& names, const std::string& kind, std::string& value,
                     const std::string& help) {
    command_.add_option(names, value, help)->type_name(kind)->group(heading_)->take_last();
    return *this;
  }

  OptionGroups& texts(const std::string& names, const std::string& kind,
                      std::vector<std::string>& values, const std::string& help) {
    command_.add_option(names, values, help)->type_name(kind)->allow_extra_args(false);
    return *this;
  }

  OptionGroups& class_name(const std::string& names, std::string& name, const std::string& help) {
    const auto set = [&name](const std::string& text) {
      name = class_name_in(text);
      if (name.empty()) throw Error(english("it needs a value"));
    };
    return value(names, "CLASS", set, help);
  }

  OptionGroups& number(const std::string& names, int least, int most, std::optional<int>& value,
                       const std::string& help) {
    const auto set = [=, &value](const std::string& text) {
      value = static_cast<int>(number_between(least, most, text));
    };
    return this->value(names, "N", set, help);
  }

  // A `most` of -1 is any number.
  OptionGroups& arguments(const std::string& name, int least, int most, const std::string& help) {
    command_.add_option(name, options_.arguments, help)
        ->type_name("")
        ->expected(std::max(least, 1), most)
        ->required(least > 0);
    return *this;
  }

  OptionGroups& words() {
    heading_ = "The words";
    const auto set = [&words = options_.list.words](const std::vector<std::string>& lists) {
      if (lists.back().empty()) throw UsageError(english("--words: it needs a value"));
      words = list_named(lists.back());
      if (lists.size() > 1)
        warn(fmt::format("-d was given more than once; only the last, {}, is used", words));
    };
    command_
        .add_option_function<std::vector<std::string>>("-d,--words", set,
                                                       "A built-in pack, else a file")
        ->type_name("LIST")
        ->group(heading_)
        ->expected(1)
        ->allow_extra_args(false)
        ->take_all();
    return reading();
  }

  // How to read a list, and which of its entries to take.
  OptionGroups& reading() {
    constexpr int longest = 1'000'000;
    ReadOptions& read = options_.list.read;
    heading_ = "The words";
    value(
        "-m,--min-length", "N",
        [&read](auto& n) { read.min_length = number_between(0, longest, n); },
        "Only words of at least N letters");
    value(
        "--max-length", "N", [&read](auto& n) { read.max_length = number_between(1, longest, n); },
        "Only words of at most N letters");
    text("--category", "NAME", read.category, "Only the words of that category");
    field("difficulty", "Only that part of the list; medium means normal");
    flag("--lowercase-only", read.lowercase_only, "Drop names, possessives and phrases");
    flag("--family-safe", options_.list.family_safe, "Drop slurs, obscenities and sexual terms");
    flag("--missed", options_.list.missed,
         "Only words that somebody here has not won, or has misspelt");

    gives("--strict-accents", {{"strict_accents", "yes"}},
          "A letter with an accent is a guess of its own");

    heading_ = "Reading a file";
    value(
        "--language", "TAG", [&read](auto& tag) { read.language = language_in(tag); },
        "Its language (default: what it says or its letters show, else en)");
    overrule("clue_column", "COLUMNS", "The columns of the clues; or all, or none");
    overrule("category_column", "COLUMN", "The column of the categories");
    return table();
  }

  // The part of `reading` that goes for a class list too.
  OptionGroups& table() {
    ReadOptions& read = options_.list.read;
    heading_ = "Reading a file";
    overrule("column", "COLUMNS", "The columns of the words or names, by number or label; or all");
    value(
        "--encoding", "NAME", [&read](auto& name) { read.encoding = encoding_in(name); },
        "Its encoding, such as windows-1251");
    overrule("sheet", "SHEET", "The sheet of a workbook, by number or name");
    overrule("part", "PARTS", "The tables or lists to read, by number or name; or all");
    overrule("separator", "TEXT", "What stands between a word and its clue");
    overrule("strip", "WHAT", "Drop each line's numbers, letters, hyphens or labels; or none");
    overrule("lines_per_entry", "N", "Each entry takes N lines, which are its columns");
    overrule("title_rows", "N", "The first N rows are titles");
    overrule("rows", "LINES=ROLE",
             "Those lines are an entry, labels, a heading or unused: 3=entry,5-9=unused");
    const auto set_header = [&read](bool has) { return [&read, has] { read.header = has; }; };
    action("--header", set_header(true), "It has a header row");
    action("--no-header", set_header(false), "It has none");
    command_.get_option("--no-header")->excludes("--header");
    heading_ = "Options";
    return *this;
  }

  OptionGroups& rules() {
    field("rules", "7 lives and free repeats (default), or 8 and none");
    return field("lives", "1 to 26, instead of the rule set's");
  }

  OptionGroups& strategy() { return field("strategy", "The solver's effort (default quick)"); }

  OptionGroups& theme() { return field("theme", "The drawing (default gallows)"); }

  OptionGroups& interface() {
    const auto set = [&given = options_.given](const std::string& text) {
      const std::string tag =
          text == test_language ? text : std::string(language_of(language_in(text)));
      set_field(given, "interface", tag);
      set_interface_language(tag);
    };
    return value("--interface", "TAG", set, "The language of the game's own messages");
  }

  OptionGroups& playing() {
    words();
    heading_ = "Ways to play";
    for (const ModeTraits& way : all_modes)
      if (way.has_option) way_to_play(way);
    heading_ = "Options";
    rules().theme().strategy().player().interface();
    field("games", "Play N games, unasked; with --homework or --teams, set N words");
    gives("--spell-first", {{"spell_first", "yes"}},
          "Type each word from its clue first, with its accents");
    gives("--ignore-accents", {{"strict_accents", "no"}},
          "With --spell-first: eleve will do for élève");
    command_.get_option("--ignore-accents")->excludes("--strict-accents");
    gives("--no-hints", {{"hints", "no"}, {"clues", "no"}}, "No hints and no clues, as for a test");
    gives("--clues-only", {{"hints", "no"}}, "Clues, but no hints from the solver");
    return field("seed", "Deal the same words on every run and platform");
  }

  OptionGroups& terminal() {
    flag("--plain", options_.plain, "Line by line, even on a terminal");
    return flag("--brief", options_.brief, "As --plain, with no drawing, meanings or totals");
  }

  OptionGroups& player() {
    std::string& player = options_.filter.player;
    return value(
        "--player", "NAME", [&player](auto& name) { player = player_name(name); },
        "The player (default: the login name)");
  }

  OptionGroups& report() {
    value(
        "--mode", joined_with("|", names_of(Mode{})),
        [&mode = options_.filter.mode](auto& name) { mode = named<Mode>(ascii_lower(name)); },
        "Only games played that way");
    return text("--list", "NAME", options_.filter.list, "Only games from that list")
        .interface()
        .json();
  }

  OptionGroups& json() { return flag("--json", options_.json, "Print JSON"); }

 private:
  OptionGroups& action(const std::string& names, const std::function<void()>& act,
                       const std::string& help) {
    command_.add_flag_callback(names, act, help)->group(heading_);
    return *this;
  }

  OptionGroups& value(const std::string& names, const std::string& kind,
                      const std::function<void(const std::string&)>& set, const std::string& help) {
    const std::string name(split(names, ',').back());
    const auto checked = [set, name](const std::string& text) {
      try {
        // A script may give an empty column, to leave it to the reader.
        if (text.empty() && !name.ends_with("column")) throw Error(english("it needs a value"));
        set(text);
      } catch (const Error& error) {
        throw UsageError(english("{}: {}", name, error.what()));
      }
    };
    command_.add_option_function<std::string>(names, checked, help)
        ->type_name(kind)
        ->group(heading_)
        ->take_last();
    return *this;
  }

  // For a field of play/choices.h.
  OptionGroups& field(const std::string& name, const std::string& help) {
    const Field& field = field_named(name);
    const std::string names = joined_with("|", mapped(field.values, &FieldValue::name));
    const auto set = [&field, &options = options_](const std::string& text) {
      set_field(options.given, field.name, ascii_lower(text));
      options.list.difficulty = options.choices().difficulty;  // This also checks the value.
    };
    return value("--" + name, names.empty() ? "N" : names, set, help);
  }

  OptionGroups& way_to_play(const ModeTraits& way) {
    const auto set = [&way, &options = options_] {
      if (has_field(options.given, "mode") && options.choices().mode != way.mode)
        throw UsageError(
            english("--{} and --{} cannot go together: each is a way to choose the word",
                    name_of(options.choices().mode), way.name));
      set_field(options.given, "mode", way.name);
    };
    const std::string help(way.note.substr(0, way.note.size() - 1));  // Without its full stop.
    const std::string option = fmt::format("--{}", way.name);
    if (way.has_teams) {
      const auto set_teams = [set, &given = options_.given](const std::string& names) {
        set_field(given, "teams", names);
        choices_with(given);  // This checks the names.
        set();
      };
      return value(option, "RED,BLUE", set_teams, help);
    }
    return action(option, set, help);
  }

  // For a ReadOption.
  OptionGroups& overrule(const char* name, const char* kind, const char* help) {
    const auto set = [&read = options_.list.read, name](auto& given) {
      set_read_option(read, name, given);
    };
    return value(as_arguments({{name, ""}}).front(), kind, set, help);
  }

  // A file of that very name comes before a pack's name in another case.
  static std::string list_named(const std::string& text) {
    const bool is_pack = contains(built_in_lists(), ascii_lower(text)) && !is_same_file(text, text);
    return is_pack ? ascii_lower(text) : text;
  }

  static std::string language_in(const std::string& text) {
    if (const auto tag = language_tag(text)) return *tag;
    if (std::string tag = language_named(text); !tag.empty()) return tag;
    throw Error(english("\"{}\" is not a language; give a tag such as en, fr, tr or pt-BR", text));
  }

  static std::string encoding_in(const std::string& text) {
    try {
      unicode::decode("", text);
      return text;
    } catch (const Error& error) {
      throw Error(english("{}; give one such as UTF-8, UTF-16LE or windows-1252", error.what()));
    }
  }

  CLI::App& command_;
  Options& options_;
  std::string heading_ = "Options";
};

}  // namespace hangman
