// The words to play with, and picking one of them at random.
#pragma once

#include <random>
#include <string>
#include <vector>

namespace hangman {

// The words of a file: in upper case, each once, in alphabetical order.
class HangmanLexicon {
 public:
  // Reads one word from each line. Throws std::runtime_error if there is no file or no word.
  explicit HangmanLexicon(const std::string& path);

  int getWordCount() const { return static_cast<int>(words_.size()); }
  std::string getWord(int index) const { return words_.at(index); }
  int index_of(const std::string& word) const;  // -1 if it is not there.

 private:
  std::vector<std::string> words_;
};

// Picks words at random, and none a second time until the player has had them all.
class Dealer {
 public:
  explicit Dealer(const HangmanLexicon& lexicon);

  std::string deal();
  void cross_off(const std::string& word);  // Notes that the player has had it.

 private:
  const HangmanLexicon& lexicon_;
  std::vector<bool> had_;  // For each word of the lexicon, whether it is crossed off.
  std::mt19937 random_;    // The standard library's usual maker of random numbers.
};

}  // namespace hangman
