// The best next letter for a board. The solver is never told the secret.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/game.h"
#include "lists/lexicon.h"
#include "solver/position.h"
#include "solver/spellings.h"
#include "solver/strategy.h"
#include "text/hashing.h"

namespace hangman {

// One word of a phrase, as a board of its own.
struct WordOnBoard {
  Board board;
  WordUse use = WordUse::alone;
};

// A board for each word that still has a hidden tile. A letter that only the other words show
// counts as missed, though it has cost no life. A final 'S is left off, since a list that has
// MOTHER seldom has MOTHER'S.
std::vector<WordOnBoard> unfinished_words(const Board& board);

// Where the word comes from. One that a person thought of may be unlisted, or a phrase of listed
// words.
enum class Secret { dealt, thought_of };

// Where the word of a game that is played elsewhere probably comes from. A list that says how
// common its words are describes a whole language, so a person is taken to have thought of the
// word. Any other list is taken to be the one that the word was dealt from.
Secret secret_for(const Lexicon& lexicon);

struct Advice {
  char32_t letter = 0;                  // 0 if no tile is hidden, or every letter has been tried.
  double chance = 0;                    // That it is in the word.
  std::vector<std::size_t> candidates;  // The lexicon's words that still fit, likeliest first.
  double listed = 0;                    // The chance that the word is one of those.
  bool word_by_word = false;            // It is a phrase, and listed words fit each of its own.
  std::vector<LetterChance> letters;    // Every letter that has a chance, likeliest first.

  double chance_of(char32_t key) const;
};

// It prepares only what it is asked about, and an answer never depends on earlier questions.
class Solver {
 public:
  // The lexicon must outlive the solver. A person may accent a word otherwise than the list does.
  Solver(const Lexicon& lexicon, Strategy strategy, Secret secret = Secret::dealt,
         Accents accents = Accents::shown)
      : lexicon_(&lexicon),
        strategy_(strategy),
        secret_(secret),
        accents_(secret == Secret::thought_of ? Accents::ignored : accents) {}

  // `keep_going` lets a front end show that the solver is thinking, and cut it short.
  Advice advise(const Board& board, const KeepGoing& keep_going = {});

  // The likeliest ways to fill in the board with listed words. A word that none fits keeps its
  // blanks: the spelling model would offer nonsense, and the very words that the packs leave out.
  std::vector<std::string> suggestions(const Board& board, std::size_t count);

  const Lexicon& lexicon() const { return *lexicon_; }
  Strategy strategy() const { return strategy_; }
  Secret secret() const { return secret_; }

  Position position(const Board& board, WordUse use = WordUse::alone);
  const WordsOfLength& words_of_length(std::size_t letters, WordUse use = WordUse::alone);
  const SpellingModel& model();

 private:
  // What the list and the spelling model, together, make of one word.
  struct Estimate {
    Position position;
    double listed = 0;
    NumberTable<char32_t, double> chances;
  };

  std::vector<WordOnBoard> words_on(const Board& board);
  Estimate estimate(const Board& word, WordUse use);
  double total_weight(WordUse use);

  const Lexicon* lexicon_;
  Strategy strategy_;
  Secret secret_;
  Accents accents_;

  // These are made when they are first needed. The arrays have an item for each WordUse.
  std::array<NumberTable<std::size_t, std::unique_ptr<WordsOfLength>>, 3> by_length_;
  std::array<double, 3> total_weights_{};
  std::optional<SpellingModel> model_;
};

}  // namespace hangman
