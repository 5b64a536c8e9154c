// Texts about the command line, made from its definition.
#pragma once

#include <string>

namespace CLI {
class App;
}

namespace hangman {

std::string man_page(const CLI::App& app);
std::string bash_completion(const CLI::App& app);

// The subcommands and options of the command that was being parsed.
std::string what_is_allowed(const CLI::App& app);

}  // namespace hangman
