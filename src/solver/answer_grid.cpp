#include "solver/answer_grid.h"

#include <optional>

#include "text/hashing.h"

namespace hangman {

AnswerGrid::AnswerGrid(const Position& position, const std::vector<LetterCount>& columns)
    : blocks_((columns.size() + block_width - 1) / block_width), salts_(position.words.size()) {
  Random random(0);
  for (std::uint64_t& salt : salts_) salt = random.next();
  for (std::vector<Cells>& block : blocks_) block.resize(position.words.size());

  // Every row keeps a weight of 1, and shares what room is left by its weight above that.
  const std::uint64_t extra = weight_of(position) - position.words.size();
  const std::uint64_t room = max_rows - position.words.size();
  all_weigh_one_ = extra == 0;
  for (const std::uint32_t word : position.words) {
    const std::uint64_t own = position.list->weight(word) - 1;
    weights_.push_back(static_cast<std::int16_t>(1 + (extra > room ? own * room / extra : own)));
  }

  std::vector<std::optional<std::size_t>> column_of(position.list->keys().size());
  for (std::size_t column = 0; column < columns.size(); ++column)
    column_of[columns[column].key_index] = column;

  // An answer is numbered after the first row that gives it.
  NumberTable<Answer, Cell> numbers;
  for (std::size_t row = 0; row < position.words.size(); ++row)
    for (const LetterAnswer& letter : position.list->answers(position.words[row]))
      if (const auto column = column_of[letter.key_index])
        blocks_[*column / block_width][row][*column % block_width] =
            numbers.insert(letter.answer, static_cast<Cell>(row + 1)).first;
}

int AnswerGrid::weight(Rows rows) const {
  if (all_weigh_one_) return static_cast<int>(rows.size());
  int sum = 0;
  for (const Row row : rows) sum += weights_[row];
  return sum;
}

std::uint64_t AnswerGrid::fingerprint(Rows rows) const {
  std::uint64_t sum = 0;
  for (const Row row : rows) sum += salts_[row];
  return sum;
}

AnswerGrid::Counts AnswerGrid::count_hits(Rows rows, std::size_t block) const {
  const std::vector<Cells>& cells = blocks_[block];
  const Cells first = cells[rows.front()];
  Counts hits{};
  Cells differences{};
  for (const Row row : rows) {
    const std::int16_t weight = weights_[row];
#pragma GCC unroll 4
    for (std::size_t i = 0; i < block_width; ++i) {
      const int hit = cells[row][i] != 0 ? 1 : 0;  // As a factor, or GCC 12 does not vectorise it.
      hits[i] = static_cast<std::int16_t>(hits[i] + hit * weight);
      differences[i] |= static_cast<Cell>(cells[row][i] ^ first[i]);
    }
  }
  Counts useful;
  for (std::size_t i = 0; i < block_width; ++i)
    useful[i] = differences[i] != 0 ? hits[i] : std::int16_t{0};
  return useful;
}

AnswerGrid::Rows AnswerGrid::gather(Rows rows, std::size_t column, Cell answer) const {
  const std::vector<Cells>& cells = blocks_[column / block_width];
  std::size_t gathered = 0;
  // Swapping every row is faster than a branch that cannot be predicted.
  for (Row& slot : rows) {
    const Row row = slot;
    slot = rows[gathered];
    rows[gathered] = row;
    gathered += cells[row][column % block_width] == answer ? 1 : 0;
  }
  return rows.first(gathered);
}

}  // namespace hangman
