#include "console.h"

#include <iomanip>
#include <iostream>

#include "gallows.h"
#include "text.h"

namespace hangman {
namespace {

// The player's answer, trimmed and in upper case. Ctrl-C or the end of the input counts as /quit.
std::string ask(const std::string& prompt) {
  std::cout << prompt << std::flush;
  std::string line;
  return std::getline(std::cin, line) ? upper_case(trimmed(line)) : "/QUIT";
}

bool wants_another() {
  while (true) {
    const std::string answer = ask("Play again? (y/n) ");
    if (answer == "Y" || answer == "YES" || answer.empty()) return true;
    if (answer == "N" || answer == "NO" || answer == "/QUIT") return false;
  }
}

std::string spaced(const std::u32string& letters) {
  std::string text;
  for (const char32_t letter : letters) text += {static_cast<char>(letter), ' '};
  return text.empty() ? "none" : trimmed(text);
}

std::string counted(int count, const std::string& one, const std::string& many) {
  return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

void show_turn(const Game& game) {
  const Board board = game.board();
  std::cout << Gallows(game.drawing()).picture();
  std::cout << "Right: " << spaced(game.hits()) << "   Wrong: " << spaced(board.missed) << '\n';
  std::cout << "The word now looks like this: ";
  for (const Tile& tile : board.tiles) std::cout << (is_hidden(tile) ? "-" : tile.text);
  if (board.lives == 1) std::cout << "\nYou have only one guess left.\n";
  if (board.lives > 1) std::cout << "\nYou have " << board.lives << " guesses left.\n";
}

void take_guess(Game& game) {
  const std::string answer = ask("Your guess: ");
  if (answer == "/QUIT") {
    game.leave();
  } else if (answer.size() != 1 || !is_word(answer)) {
    std::cout << "Please enter single letters only!\n";
  } else {
    switch (game.play(Guess{static_cast<char32_t>(answer[0]), ""})) {
      case Verdict::hit: std::cout << "That guess is correct.\n"; break;
      case Verdict::miss: std::cout << "There are no " << answer << "'s in the word.\n"; break;
      case Verdict::repeat: std::cout << "You already guessed " << answer << ".\n"; break;
    }
  }
}

void show_ending(const Game& game) {
  if (game.outcome() == Outcome::win) {
    std::cout << "You guessed the word: " << game.secret() << "\nYou win.\n";
  } else if (game.outcome() == Outcome::loss) {
    std::cout << Gallows(game.drawing()).picture() << "You are completely hung.\n";
    std::cout << "The word was: " << game.secret() << "\nYou lose.\n";
  } else {
    std::cout << "\nYou did not guess enough letters to win or lose.\n";
    if (!game.guesses().empty())
      std::cout << "The word was: " << game.secret() << "\nIt's a draw.\n";
  }
}

}  // namespace

void Console::run() {
  std::cout << "Welcome to Hangman!\n";
  bool playing = true;
  while (playing) playing = play_game() != Outcome::draw && wants_another();
  show_history();
}

Outcome Console::play_game() {
  const std::string word = dealer_.deal();
  std::vector<Tile> tiles;  // One for each letter: what it shows, and the guess that turns it over.
  for (const char letter : word) tiles.push_back(Tile{{letter}, static_cast<char32_t>(letter)});
  Game game(rules_, word, tiles);
  while (!game.over()) {
    show_turn(game);
    take_guess(game);
  }
  if (!game.guesses().empty()) history_.add(player_, game);  // Leaving at once does not count.
  show_ending(game);
  return *game.outcome();
}

void Console::show_history() const {
  std::cout << "\nRank  Wins  Losses  Draws  Guesses per win  Player\n";
  int rank = 0;
  for (const PlayerRecord& record : history_.ranking()) {
    std::cout << std::setw(4) << ++rank << std::setw(6) << record.wins;
    std::cout << std::setw(8) << record.losses << std::setw(7) << record.draws;
    std::cout << std::setw(17) << std::fixed << std::setprecision(1);
    if (record.wins == 0) std::cout << '-';
    if (record.wins > 0) std::cout << static_cast<double>(record.guesses_in_wins) / record.wins;
    std::cout << "  " << record.name << '\n';
  }
  const PlayerRecord own = history_.record_of(player_);
  std::cout << '\n' << own.name << ": " << counted(own.wins, "win", "wins") << ", ";
  std::cout << counted(own.losses, "loss", "losses") << ", ";
  std::cout << counted(own.draws, "draw", "draws") << '\n';
}

}  // namespace hangman
