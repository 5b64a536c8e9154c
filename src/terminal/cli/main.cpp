// The one definition of the command line, from which the help, the man page and bash's completion
// all come, and `main`, which runs the command that it names.
#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <climits>
#include <new>

#include "lists/pictures.h"
#include "platform/posix/files.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"
#include "terminal/cli/option_groups.h"
#include "text/search.h"

namespace hangman {
namespace {

// Whether an argument that starts with a dash is a pattern. It is if it cannot be an option: those
// are lower-case words with single dashes between them, and perhaps a value attached.
bool is_dashed_pattern(std::string_view text) {
  if (!text.starts_with('-') || text == "-" || text == "--" || contains(text, '=')) return false;
  if (text.ends_with('-') || search_text(text, "--", 1)) return true;
  if (text.starts_with("-d") || text.starts_with("-m") || text == "-h") return false;
  const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
  return !text.starts_with("--") || text.size() < 4 || !is_lower(text[2]) || !is_lower(text[3]);
}

// The arguments, with a space before a pattern such as -U---, or `solve` would take it for an
// option.
std::vector<std::string> with_pattern_shielded(int argc, const char* const* argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty() || arguments.front() != "solve") return arguments;
  for (std::size_t i = 1; i < arguments.size(); ++i)
    if (is_dashed_pattern(arguments[i]) && arguments[i - 1] != "--separator")
      arguments[i].insert(0, " ");  // A pattern is trimmed when read.
  return arguments;
}

class CommandLine {
 public:
  CommandLine(std::vector<std::string> arguments, Options& options)
      : arguments_(std::move(arguments)), options_(options) {
    app_.set_version_flag("--version", "hangman " HANGMAN_VERSION, "Print the version and exit");
    app_.get_formatter()->column_width(30);
    app_.require_subcommand(0, 1);
    define_playing();
    define_history();
    define_players();
    define_words();
    define_solver();
    define_packaging();
    // Last, since a subcommand would inherit it.
    app_.footer(examples({"", "-d animals --theme snowman", "-d week3.csv --practice",
                          "-d /usr/share/dict/words --lowercase-only -m 6 --rules stanford",
                          "stats", "solve _A__MA_ --wrong EIO", "web -d week3.csv -o week3.html"}));
  }

  // Fills in the options, and gives the command to run, or null if it has printed the help or the
  // like. Throws a UsageError.
  Command parse() {
    try {
      app_.parse(std::vector(arguments_.rbegin(), arguments_.rend()));  // CLI11 pops them off.
      finish_choices();
      return chosen_;
    } catch (const CLI::CallForHelp&) {
      print(app_.help());
    } catch (const CLI::CallForVersion& version) {
      print_line(version.what());
    } catch (const CLI::ParseError& error) {
      if (const std::string& first = arguments_.front();
          app_.get_subcommands().empty() && looks_like_a_list(first))
        throw UsageError(english("to play a list, put -d before it: hangman -d {}", first));
      throw UsageError(english("{}; {}", error.what(), what_is_allowed(app_)));
    }
    return nullptr;
  }

 private:
  static bool looks_like_a_list(const std::string& argument) {
    return !argument.starts_with('-') &&
           (contains(argument, '.') || is_same_file(argument, argument) ||
            contains(built_in_lists(), argument));
  }

  // What follows from several options at once.
  void finish_choices() {
    ListOptions& list = options_.list;
    settle_accents(options_.given);
    list.strict_accents = options_.choices().strict_accents;
    if (Message reason = clash(options_.choices()); !reason.empty()) throw UsageError(reason);
    if (list.missed && list.words.empty() && options_.arguments.empty())
      throw UsageError(english("--missed goes with -d, which says of which list"));
    if (!list.words.empty()) set_field(options_.given, "list", list.words);
    if (list.words == pictures_pack)
      set_field(options_.given, "language", list.read.language.empty() ? "en" : list.read.language);
  }

  static std::string examples(std::initializer_list<std::string_view> lines) {
    std::string text = "Examples:";
    for (const auto line : lines)
      text += fmt::format("\n  hangman{}{}", line.empty() ? "" : " ", line);
    return text;
  }

  OptionGroups add(CLI::App& parent, const std::string& name, Command command,
                   const std::string& description, std::initializer_list<std::string_view> uses) {
    CLI::App* app = parent.add_subcommand(name, description)->footer(examples(uses));
    app->callback([this, command] { chosen_ = command; });
    return {*app, options_};
  }

  CLI::App& add_family(const std::string& name, const std::string& description) {
    return *app_.add_subcommand(name, description)->require_subcommand(1);
  }

  void define_playing() {
    OptionGroups(app_, options_).playing().terminal();
    add(app_, "play", run_play, "Play until you quit (the default)",
        {"play -d french", "play --evil --lives 10", "play --brief --games 3"})
        .playing()
        .terminal();

    add(app_, "web", run_web, "Write the game as one HTML file, or open it in the browser",
        {"web", "web -d week3.csv -o week3.html --title 'Week 3' --theme flower",
         "web -d week3.csv --homework --scorm -o week3.zip"})
        .text("-o,--output", "FILE", options_.output, "Where to write it")
        .text("--site", "DIR", options_.site, "Write it as a site that can be installed")
        .text("--title", "TEXT", options_.title, "The page's title, and a homework's name")
        .flag("--scorm", options_.scorm, "With --homework: a zip for a learning platform")
        .flag("--worksheet", options_.worksheet, "A page to print, and its key, in place of a game")
        .playing()
        .gives("--dictation", {{"dictation", "yes"}}, "Say each word aloud, in place of its clue");
  }

  void define_history() {
    add(app_, "stats", run_stats, "Show a player's record", {"stats", "stats --words --all"})
        .player()
        .flag("--words", options_.missed_words, "List the words missed most instead")
        .flag("--all", options_.all, "With --words: for every player")
        .number("--limit", 0, INT_MAX, options_.limit, "With --words: the first N (as text, 20)")
        .report();
    add(app_, "history", run_history, "List a player's games, newest first",
        {"history --limit 5", "history --all --json > games.json"})
        .player()
        .flag("--all", options_.all, "Every player's games")
        .number("--limit", 0, INT_MAX, options_.limit, "The latest N (as text, 20; else all)")
        .report()
        .flag("--csv", options_.csv, "Print CSV, for a spreadsheet")
        .flag("--bom", options_.bom, "With --csv: mark it as UTF-8, for Excel");
    add(app_, "leaderboard", run_leaderboard, "Rank all players", {"leaderboard --list week3.csv"})
        .report();
    add(app_, "marks", run_marks, "Show the mark sheet of each homework",
        {"marks", "marks --list week3.csv --csv > marks.csv", "marks --term --class 4b.txt"})
        .text("--list", "NAME", options_.filter.list, "Only the homework on that list")
        .text("--class", "FILE", options_.class_file, "The class's names, to say who is missing")
        .class_name("--class-name", options_.class_name, "Only that class")
        .flag("--term", options_.term, "One sheet, of pupils by homeworks")
        .interface()
        .json()
        .flag("--csv", options_.csv, "Print CSV, for a spreadsheet")
        .flag("--remove", options_.remove, "With --list: delete that homework, after asking")
        .flag("--restore", options_.restore, "With --list: let a removed homework in again")
        .texts("--accept", "WORD=TYPED", options_.accepted, "With --list: count that as right")
        .texts("--take-back", "WORD=TYPED", options_.taken_back, "With --list: no longer do so")
        .flag("-y,--yes", options_.yes, "Do not ask");
    add(app_, "import", run_import, "Add games saved by history --json or by the page",
        {"import results/*.json", "import --player Ada games.json"})
        .arguments("FILE", 1, -1, "The files; each is added whole or not at all")
        .class_name("--class-name", options_.class_name, "The class whose results these are")
        .player()
        .json();
  }

  void define_players() {
    CLI::App& players =
        add_family("players", "Rename, move, separate or forget players, or list a class");
    add(players, "rename", run_players_rename, "Mend a name, merging if the new one exists",
        {"players rename Adda Ada"})
        .arguments("NAME", 2, 2, "The old name, then the new one")
        .flag("-y,--yes", options_.yes, "Do not ask before merging");
    add(players, "move", run_players_move, "Make a player a pupil of a class, with their marks",
        {"players move Ada --class-name 4B"})
        .arguments("NAME", 1, 1, "The player")
        .class_name("--class-name", options_.class_name, "The class");
    add(players, "separate", run_players_separate, "Undo a join of two players",
        {"players separate Ada", "players separate Sam --list week3"})
        .arguments("NAME", 1, 1, "The player")
        .text("--list", "NAME", options_.filter.list, "Part whoever sent that homework instead");
    add(players, "class", run_players_class, "Show the class lists that marks uses, or keep one",
        {"players class 4b.txt --class-name 4B",
         "players class register.xlsx --column Forename,Surname"})
        .arguments("FILE", 0, 1,
                   "The names, as text or a spreadsheet; an empty file removes the list")
        .class_name("--class-name", options_.class_name, "The class")
        .class_name("--rename", options_.new_name, "Give the class that name")
        .text("--put-away", "FILE", options_.output, "Save the class's record there, and delete it")
        .table();
    add(players, "forget", run_players_forget, "Delete a player's games, after asking",
        {"players forget Ada"})
        .arguments("NAME", 1, 1, "The player")
        .flag("-y,--yes", options_.yes, "Do not ask");
  }

  void define_words() {
    CLI::App& words = add_family("words", "List the packs, or look into a word list");
    add(words, "list", run_words_list, "List the built-in packs", {"words list"})
        .flag("--notices", options_.notices, "Print the licence notices of their sources")
        .json();
    add(words, "show", run_words_show, "Print a list's entries", {"words show animals -m 8"})
        .arguments("LIST", 1, 1, "A pack or a file")
        .reading()
        .json();
    add(words, "check", run_words_check, "Say how a list was read", {"words check week3.xlsx"})
        .arguments("LIST", 1, 1, "A pack or a file")
        .reading()
        .json();
  }

  void define_solver() {
    add(app_, "solve", run_solve, "Find the best next letter", {"solve _A__MA_ --wrong EIO"})
        .arguments("PATTERN", 1, 1, "The word so far, with _ . ? or * for a hidden tile")
        .text("--wrong", "LETTERS", options_.wrong, "The misses so far")
        .number("--limit", 0, INT_MAX, options_.limit, "List N words (default 20)")
        .rules()
        .strategy()
        .json()
        .words();
    add(app_, "review", run_review, "Go over a finished game, guess by guess", {"review"})
        .arguments("ID", 0, 1, "The game, as history shows it (default: the player's last)")
        .player()
        .interface()
        .strategy()
        .json()
        .words();
    add(app_, "reverse", run_reverse, "Think of a word, and let the computer guess",
        {"reverse -d /usr/share/dict/words"})
        .rules()
        .strategy()
        .theme()
        .interface()
        .terminal()
        .words();
    add(app_, "bench", run_bench, "Let the solver play a whole list",
        {"bench --lives 6 --strategy deep"})
        .text("--secrets", "LIST", options_.secrets, "Play these, knowing only --words")
        .text("--trace", "FILE", options_.trace, "Write each word with the letters guessed")
        .number("--threads", 1, 1024, options_.threads, "Default: one for each core")
        .rules()
        .strategy()
        .json()
        .words();
  }

  // The build runs these, and an empty group keeps them out of the help.
  void define_packaging() {
    const auto add_hidden = [&](const std::string& name, std::string (*write)(const CLI::App&)) {
      app_.add_subcommand(name)->group("")->callback([this, write] {
        print(write(app_));
        chosen_ = nullptr;
      });
    };
    add_hidden("man-page", man_page);
    add_hidden("bash-completion", bash_completion);
  }

  std::vector<std::string> arguments_;
  Options& options_;
  CLI::App app_{"Hangman for the terminal and the browser, with any word list", "hangman"};
  Command chosen_ = run_play;
};

}  // namespace
}  // namespace hangman

// The exit status is 0 whatever a game's outcome, 1 for a failure, 2 for wrong usage, and 128 plus
// its number after a signal.
int main(int argc, char** argv) {
  using namespace hangman;
  handle_signals();
  try {
    Options options;
    const Command command = CommandLine(with_pattern_shielded(argc, argv), options).parse();
    if (command != nullptr) command(options);
    flush_output();
    return signal_status();
  } catch (const UsageError& error) {
    warn(error.what());
    return 2;
  } catch (const SilentError&) {
    return 1;
  } catch (const std::bad_alloc&) {
    warn("there is not enough memory");
  } catch (const std::exception& error) {
    warn(error.what());
  }
  return 1;
}
