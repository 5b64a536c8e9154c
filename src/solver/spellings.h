// All the ways in which a board could be spelled, for guessing a word that is not in the list.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "solver/spelling_model.h"
#include "words/game.h"

namespace hangman {

struct LetterChance {
  char32_t key = 0;
  double chance = 0;  // That the letter is in the word.
};

// A letter for each hidden tile of a board.
struct Filling {
  std::u32string keys;
  double weight = 1;
};

// Sorts them, likeliest first, and drops all but `count`.
void keep_likeliest(std::vector<Filling>& fillings, std::size_t count);

// There are too many to list, but the model knows a spelling only by its last few letters, its
// state. So the spellings are the paths through a graph with a layer of states for each tile, and a
// sum over all of them takes one pass through the layers.
class Spellings {
 public:
  Spellings(const SpellingModel& model, const Board& board);

  // The chance that a word made up by the model would fit the board.
  double chance_of_fitting() const { return chance_of_fitting_; }

  // Every letter that is still to try, likeliest first.
  std::vector<LetterChance> letter_chances() const;

  std::vector<Filling> likeliest(std::size_t count) const;

 private:
  using Symbol = SpellingModel::Symbol;

  // One way to fill a tile, between the states before and after it, each by its place in its layer.
  struct Arc {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Symbol symbol = 0;
    double weight = 0;
  };

  // The states that the spellings so far lead to, and their shares.
  struct Layer {
    std::vector<SpellingModel::State> states;
    std::vector<double> shares;
    std::vector<Arc> arcs;  // From the layer before.
  };

  void add_layer(const std::vector<Symbol>& symbols);
  double weight_without(Symbol symbol) const;

  const SpellingModel* model_;
  std::vector<Symbol> untried_;
  std::vector<Layer> layers_;
  double chance_of_fitting_ = 1;
};

}  // namespace hangman
