// The options, in the groups that commands share.
#pragma once

#include <functional>
#include <string>

#include "terminal/cli/commands.h"

namespace CLI {
class App;
}

namespace hangman {

// Adds options to one command. Each call gives the same object back, so that they chain.
class OptionGroups {
 public:
  OptionGroups(CLI::App& command, Options& options) : command_(command), options_(options) {}

  OptionGroups& words();    // -d, with all of `reading`.
  OptionGroups& reading();  // How to read a list, and which of its entries to take.
  OptionGroups& table();    // The part of that which goes for a class list too.
  OptionGroups& rules();
  OptionGroups& strategy();
  OptionGroups& theme();
  OptionGroups& interface();
  OptionGroups& playing();  // All of the above, and the ways to play.
  OptionGroups& terminal();
  OptionGroups& player();
  OptionGroups& report();  // --mode, --list and --json.
  OptionGroups& json();

  OptionGroups& gives(const std::string& name, const SomeChoices& some, const std::string& help);
  OptionGroups& flag(const std::string& names, bool& value, const std::string& help);
  OptionGroups& text(const std::string& names, const std::string& kind, std::string& value,
                     const std::string& help);
  OptionGroups& texts(const std::string& names, const std::string& kind,
                      std::vector<std::string>& values, const std::string& help);
  OptionGroups& class_name(const std::string& names, std::string& name, const std::string& help);
  OptionGroups& number(const std::string& names, int least, int most, std::optional<int>& value,
                       const std::string& help);
  // A `most` of -1 is any number.
  OptionGroups& arguments(const std::string& name, int least, int most, const std::string& help);

 private:
  using Setter = std::function<void(const std::string&)>;

  OptionGroups& value(const std::string& names, const std::string& kind, const Setter& set,
                      const std::string& help);
  OptionGroups& field(const std::string& name, const std::string& help);  // See play/choices.h.
  OptionGroups& overrule(const char* name, const char* kind, const char* help);  // A ReadOption.
  OptionGroups& way_to_play(const ModeTraits& way);

  CLI::App& command_;
  Options& options_;
  std::string heading_ = "Options";
};

}  // namespace hangman
