// The search for the letter that loses least: branch and bound, with a memo.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/position.h"
#include "solver/strategy.h"

namespace hangman {

// Which letters a search considers: the `letters` commonest, as long as they hit `share` percent of
// what the commonest of all does.
struct Breadth {
  std::size_t letters = 1;
  int share = 0;
};

struct Effort {
  Breadth first;           // For the guess at hand,
  Breadth later;           // and for each one after it.
  bool shortlist = false;  // Whether a narrow search picks out the few that deserve a full one.
  std::int64_t work = 0;   // When to give up, in rows of the grid read.
};

struct SearchResult {
  char32_t key = 0;
  double lost = 0;  // The weight of the words that are lost even so.
};

// Nothing if the work runs out, or if it is stopped. `letters` are the position's, and not empty.
std::optional<SearchResult> look_ahead(const Position& position, std::vector<LetterCount> letters,
                                       const Effort& effort, const KeepGoing& keep_going = {});

// The answers of a position's words to its letters, packed for the search's inner loops.

// A row is a word and a column is a letter. A cell numbers the answer, with 0 for a miss.
class AnswerGrid {
 public:
  using Row = std::uint16_t;
  using Cell = std::uint16_t;
  using Rows = std::span<Row>;

  // Columns come in blocks of a fixed width, which compilers turn into vector instructions.
  static constexpr std::size_t block_width = 32;
  using Counts = std::array<std::int16_t, block_width>;

  static constexpr std::size_t max_rows = INT16_MAX;
  static constexpr std::size_t max_cells = 1 << 24;

  AnswerGrid(const Position& position, const std::vector<LetterCount>& columns);

  std::size_t blocks() const { return blocks_.size(); }

  Cell cell(Row row, std::size_t column) const {
    return blocks_[column / block_width][row][column % block_width];
  }

  // The words' weights, scaled down if need be so that their sum fits a count.
  int weight(Rows rows) const;

  // The same for the same rows, in any order.
  std::uint64_t fingerprint(Rows rows) const;

  // For each column of the block, the weight of the rows that it hits; or 0 if it does not tell
  // them apart.
  Counts count_hits(Rows rows, std::size_t block) const;

  // Moves the rows that hold `answer` in the column to the front, and gives them.
  Rows gather(Rows rows, std::size_t column, Cell answer) const;

 private:
  using Cells = std::array<Cell, block_width>;

  std::vector<std::vector<Cells>> blocks_;
  std::vector<std::int16_t> weights_;
  bool all_weigh_one_ = true;
  std::vector<std::uint64_t> salts_;  // A random number for each row.
};

}  // namespace hangman
