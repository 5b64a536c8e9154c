// Texts about the command line, made from its definition.
#include <fmt/ranges.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "algorithms/search.h"
#include "platform/posix/lists.h"
#include "terminal/cli/commands.h"
#include "text/strings.h"

namespace hangman {
namespace {

constexpr std::string_view man_page_form = R"(.TH HANGMAN 1 "" "hangman {version}" "User Commands"
.SH NAME
hangman \- {description}
.SH SYNOPSIS
.B hangman
[\fICOMMAND\fR] [\fIOPTIONS\fR]
.SH DESCRIPTION
With no command, it plays: full screen on a terminal, line by line otherwise.
{commands}.SH ENVIRONMENT
.TP
.B HANGMAN_DATA_DIR
The folder of history.db. The default is $XDG_DATA_HOME/hangman, else ~/.local/share/hangman.
.TP
.B NO_COLOR
Turns colour off.
.SH EXIT STATUS
0 whatever a game's outcome, 1 for a failure, 2 for wrong usage, 130 after Ctrl\-C.
)";

constexpr std::string_view completion_form = R"sh(# bash completion for hangman
_hangman() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} command=hangman choices word
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$command $word" in {paths}) command+=" $word" ;; esac
  done
  case "$command:${{COMP_WORDS[COMP_CWORD - 1]}}" in
{cases}  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
  if [[ $choices == *' ' && $current != -* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$current")
  fi
}}
complete -F _hangman hangman
)sh";

std::vector<const CLI::App*> subcommands_of(const CLI::App& app) {
  return app.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
}

// Its subcommands, each followed by its own.
std::vector<const CLI::App*> commands_under(const CLI::App& app) {
  std::vector<const CLI::App*> commands;
  for (const CLI::App* command : subcommands_of(app)) {
    commands.push_back(command);
    for (const CLI::App* inner : commands_under(*command)) commands.push_back(inner);
  }
  return commands;
}

std::string path_of(const CLI::App& app) {
  return (app.get_parent() != nullptr ? path_of(*app.get_parent()) + ' ' : "") + app.get_name();
}

std::vector<std::string> words_after(const CLI::App& app) {
  std::vector<std::string> words;
  for (const CLI::App* command : subcommands_of(app)) words.push_back(command->get_name());
  for (const CLI::Option* option : app.get_options())
    if (option->nonpositional()) words.push_back(option->get_name());
  return words;
}

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped += c == '-' ? "\\-" : std::string(1, c);
  return escaped;
}

std::string man_section(const CLI::App& command) {
  std::string text =
      fmt::format(".SS {}\n{}.\n", path_of(command), roff(command.get_description()));
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    const std::string kind = option->get_expected_min() > 0 ? option->get_type_name() : "";
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(option->get_name(false, true)),
                        kind, roff(option->get_description()));
  }
  const std::string examples = command.get_footer();
  return examples.empty() ? text : text + fmt::format(".PP\n.nf\n{}\n.fi\n", roff(examples));
}

// The words that complete a value of that kind. A space at the end tells the script to offer files'
// names as well.
std::string choices_for(std::string kind) {
  if (kind == "LIST") return joined_with(" ", built_in_lists()) + ' ';
  if (kind == "FILE") return " ";
  std::replace(kind.begin(), kind.end(), '|', ' ');
  return contains(kind, ' ') ? kind : "";
}

std::string completion_cases(const CLI::App& command) {
  std::string cases;
  std::string arguments;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_positional()) arguments = ' ' + choices_for(option->get_name());
    if (option->get_positional() || option->get_expected_min() == 0) continue;
    const std::string names = option->get_name(false, true);
    for (const std::string_view name : split(names, ','))
      cases += fmt::format("    '{}:{}') choices='{}' ;;\n", path_of(command), name,
                           choices_for(option->get_type_name()));
  }
  return cases + fmt::format("    '{}:'*) choices='{}{}' ;;\n", path_of(command),
                             fmt::join(words_after(command), " "),
                             arguments == " " ? "" : arguments);
}

}  // namespace

std::string man_page(const CLI::App& app) {
  std::string sections = ".SH COMMANDS\n";
  for (const CLI::App* command : commands_under(app)) sections += man_section(*command);
  return fmt::format(man_page_form, fmt::arg("version", HANGMAN_VERSION),
                     fmt::arg("description", app.get_description()),
                     fmt::arg("commands", sections));
}

std::string bash_completion(const CLI::App& app) {
  std::vector<std::string> paths;
  std::string cases = completion_cases(app);
  for (const CLI::App* command : commands_under(app)) {
    paths.push_back(fmt::format("'{}'", path_of(*command)));
    cases += completion_cases(*command);
  }
  return fmt::format(completion_form, fmt::arg("paths", fmt::join(paths, " | ")),
                     fmt::arg("cases", cases));
}

std::string what_is_allowed(const CLI::App& app) {
  const std::vector<CLI::App*> parsed = app.get_subcommands();
  if (!parsed.empty()) return what_is_allowed(*parsed.front());
  return fmt::format("`{}` takes {}", path_of(app), fmt::join(words_after(app), ", "));
}

}  // namespace hangman
