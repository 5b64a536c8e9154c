// The driver: it checks the arguments, makes the objects, and lets the console play.
#include <filesystem>
#include <iostream>
#include <stdexcept>

#include "console.h"
#include "terminal.h"
#include "text.h"

int main(int argc, char* argv[]) {
  using namespace hangman;

  // After `./hangman words.txt stanford Ada`, argc is 4, and argv[0] is the program's own name.
  const std::string path = argc > 1 ? argv[1] : "words.txt";
  const std::string rules_name = argc > 2 ? upper_case(argv[2]) : "CLASSIC";
  const std::string player = argc > 3 ? trimmed(argv[3]) : "";
  const bool bad_rules = rules_name != "CLASSIC" && rules_name != "STANFORD";
  const bool bad_player = argc > 3 && !is_allowed_name(player);
  const std::string example = "For example: ./hangman words.txt stanford \"Mary Ann\"";
  if (argc > 4 || path.starts_with('-') || bad_rules || bad_player) {
    std::cerr << "Usage: hangman [WORDS.txt [classic|stanford [PLAYER]]]\n" << example << '\n';
    std::cerr << "A name with a space needs quotes. It cannot start with /, or have a comma.\n";
    return 2;
  }
  const Rules rules(rules_name == "CLASSIC" ? RuleSet::classic : RuleSet::stanford);

  try {
    if (!std::filesystem::exists(path))
      throw std::runtime_error("Cannot find " + path + ". The word file comes first. " + example);
    const HangmanLexicon lexicon(path);
    Dealer dealer(lexicon);
    History history("history.txt");
    Console console(rules, player, dealer, history);
    catch_ctrl_c();
    console.run();
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return ctrl_c_was_pressed() ? 130 : 0;  // By custom, 130 says that Ctrl-C ended a program.
}
