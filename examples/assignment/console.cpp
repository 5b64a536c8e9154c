#include "console.h"

#include <iomanip>
#include <iostream>

#include "terminal.h"
#include "text.h"

namespace hangman {

// "ZF" gives "Z F".
std::string spaced(const std::string& letters) {
  if (letters.empty()) return "none";
  std::string text;
  for (const char letter : letters) {
    text += letter;
    text += ' ';
  }
  return trimmed(text);
}

std::string counted(int count, const std::string& one, const std::string& many) {
  return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

// Only a person at a keyboard can use a hint. Guesses that come from a file get none.
void hint(const std::string& text) {
  if (input_is_keyboard()) std::cout << text << '\n';
}

void show_turn(const Game& game) {
  std::cout << game.picture();
  std::cout << "Right: " << spaced(game.right_letters());
  std::cout << "   Wrong: " << spaced(game.wrong_letters()) << '\n';
  std::cout << "The word now looks like this: " << game.pattern() << '\n';
  if (game.lives_left() == 1)
    std::cout << "You have only one guess left.\n";
  else
    std::cout << "You have " << game.lives_left() << " guesses left.\n";
}

void show_ending(const Game& game) {
  if (game.outcome() == Outcome::win) {
    std::cout << "You guessed the word: " << game.secret() << "\nYou win.\n";
  } else if (game.outcome() == Outcome::loss) {
    std::cout << game.picture() << "You are completely hung.\n";
    std::cout << "The word was: " << game.secret() << "\nYou lose.\n";
  } else {
    std::cout << "\nYou did not guess enough letters to win or lose.\n";
    if (game.attempts() > 0) std::cout << "The word was: " << game.secret() << "\nIt's a draw.\n";
  }
}

void show_totals(const PlayerRecord& record) {
  std::cout << record.name << ": " << counted(record.wins, "win", "wins") << ", ";
  std::cout << counted(record.losses, "loss", "losses") << ", ";
  std::cout << counted(record.draws, "draw", "draws") << '\n';
}

// setw(n) pads the next thing printed to n characters, which lines up the columns.
void show_games(const PlayerRecord& record) {
  if (record.games.empty()) return;
  std::cout << "\nOutcome  Guesses  Word\n";
  for (const PastGame& game : record.games) {
    std::cout << std::setw(7) << game.outcome << std::setw(9) << game.attempts;
    std::cout << "  " << game.word << '\n';
  }
  show_totals(record);
}

void show_ranking(const History& history) {
  if (input_is_keyboard() && history.ranking().empty()) {
    std::cout << "No games have been played yet.\n";
    return;
  }
  std::cout << "\nRank  Wins  Losses  Draws  Guesses per win  Player\n";
  std::cout << std::fixed << std::setprecision(1);  // One digit after the decimal point.
  int rank = 0;
  for (const PlayerRecord& record : history.ranking()) {
    ++rank;
    std::cout << std::setw(4) << rank << std::setw(6) << record.wins;
    std::cout << std::setw(8) << record.losses << std::setw(7) << record.draws << std::setw(17);
    if (record.wins == 0)
      std::cout << '-';
    else
      std::cout << static_cast<double>(record.attempts_in_wins) / record.wins;
    std::cout << "  " << record.name << '\n';
  }
  std::cout << '\n';
}

void Console::run() {
  std::cout << "Welcome to Hangman!\n";
  hint("Type /history for past games, or /quit to leave.");
  if (player_.empty() && input_is_keyboard()) player_ = ask_name();  // A file has only guesses.
  if (upper_case(player_) == "/QUIT") {
    std::cout << "\nGoodbye.\n";
    return;
  }
  if (player_.empty()) player_ = "Player";

  const PlayerRecord record = history_.record_of(player_);
  if (input_is_keyboard() && !record.games.empty()) {
    std::cout << "Welcome back, ";
    show_totals(record);
  }
  for (const PastGame& game : record.games) dealer_.cross_off(game.word);

  bool playing = true;
  while (playing) {
    const Outcome outcome = play_game();
    playing = outcome != Outcome::draw && wants_another();  // A draw means that the player left.
  }
  show_ranking(history_);
  show_totals(history_.record_of(player_));
}

// Gives the player's answer, trimmed. Ctrl-C or the end of the input counts as /quit.
std::string Console::ask(const std::string& prompt) const {
  while (true) {
    std::cout << prompt << std::flush;
    std::string line;
    if (!std::getline(std::cin, line)) return "/quit";
    if (upper_case(trimmed(line)) != "/HISTORY") return trimmed(line);
    show_games(history_.record_of(player_));
    show_ranking(history_);
  }
}

// Gives an empty name if the player only presses Enter.
std::string Console::ask_name() const {
  while (true) {
    std::string name = ask("What is your name? ");
    if (name.empty() || upper_case(name) == "/QUIT" || is_allowed_name(name)) return name;
    std::cout << "A name cannot start with /, or have a comma or a key such as Tab in it.\n";
  }
}

bool Console::wants_another() const {
  while (true) {
    const std::string answer = upper_case(ask("Play again? (y/n) "));
    if (answer == "Y" || answer == "YES" || answer.empty()) return true;
    if (answer == "N" || answer == "NO" || answer == "/QUIT") return false;
    hint("Type y to play again, or n to leave.");
  }
}

Outcome Console::play_game() {
  Game game(rules_, dealer_.deal());
  while (!game.is_over()) {
    show_turn(game);
    take_guess(game);
  }
  if (game.attempts() > 0) history_.add(player_, game);  // Leaving at once does not count.
  show_ending(game);
  return game.outcome();
}

void Console::take_guess(Game& game) const {
  const std::string answer = upper_case(ask("Your guess: "));
  if (answer == "/QUIT") {
    game.leave();
  } else if (answer.size() != 1 || !is_word(answer)) {
    std::cout << "Please enter single letters only!\n";
    hint("Type /history for past games, or /quit to leave.");
  } else {
    const Verdict verdict = game.play(answer[0]);
    if (verdict == Verdict::hit) std::cout << "That guess is correct.\n";
    if (verdict == Verdict::miss) std::cout << "There are no " << answer << "'s in the word.\n";
    if (verdict == Verdict::repeat) std::cout << "You already guessed " << answer << ".\n";
  }
}

}  // namespace hangman
