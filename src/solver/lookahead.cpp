// A guess splits the words into families, one for each answer, and the family that it misses has
// one life fewer. The loss of a position is the weight of the words that are lost with best play;
// in most lists a word weighs 1. Two functions that call each other define it:
//
//   least_loss(words, lives)         = the smallest loss_after(letter, words, lives) of any letter
//   loss_after(letter, words, lives) = the sum of least_loss over the letter's families
//
// All else here saves time. Each call has a `cutoff`, the loss of the best alternative so far. Once
// it is sure to lose that much, it returns what it has counted, which is then only a lower bound.
#include "solver/lookahead.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

#include "algorithms/sort.h"
#include "text/hashing.h"
#include "text/search.h"

namespace hangman {
namespace {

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

  AnswerGrid(const Position& position, const std::vector<LetterCount>& columns)
      : blocks_((columns.size() + block_width - 1) / block_width), salts_(position.words.size()) {
    Random random(0);
    for (std::uint64_t& salt : salts_) salt = random.next();
    for (std::vector<Cells>& block : blocks_) block.resize(position.words.size());

    // The weights must add up to at most `max_rows`. Every word gets 1, and if the rest of their
    // weights do not fit into the room that is left, they are scaled down until they do.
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

  std::size_t blocks() const { return blocks_.size(); }

  Cell cell(Row row, std::size_t column) const {
    return blocks_[column / block_width][row][column % block_width];
  }

  // The words' weights, scaled down if need be so that their sum fits a count.
  int weight(Rows rows) const {
    if (all_weigh_one_) return static_cast<int>(rows.size());
    int sum = 0;
    for (const Row row : rows) sum += weights_[row];
    return sum;
  }

  // A number that is the same for the same rows, in any order.
  std::uint64_t fingerprint(Rows rows) const {
    std::uint64_t sum = 0;
    for (const Row row : rows) sum += salts_[row];
    return sum;
  }

  // For each column of the block, the weight of the rows that it hits; or 0 if it does not tell
  // them apart.
  Counts count_hits(Rows rows, std::size_t block) const {
    const std::vector<Cells>& cells = blocks_[block];
    const Cells first = cells[rows.front()];
    Counts hits{};
    Cells differences{};
    for (const Row row : rows) {
      const std::int16_t weight = weights_[row];
#ifndef __clang__  // Clang would then not use vector instructions.
#pragma GCC unroll 4
#endif
      for (std::size_t i = 0; i < block_width; ++i) {
        const int hit =
            cells[row][i] != 0 ? 1 : 0;  // As a factor, or GCC 12 does not vectorise it.
        hits[i] = static_cast<std::int16_t>(hits[i] + hit * weight);
        differences[i] |= static_cast<Cell>(cells[row][i] ^ first[i]);
      }
    }
    Counts useful;
    for (std::size_t i = 0; i < block_width; ++i)
      useful[i] = differences[i] != 0 ? hits[i] : std::int16_t{0};
    return useful;
  }

  // Moves the rows that hold `answer` in the column to the front, and gives them.
  Rows gather(Rows rows, std::size_t column, Cell answer) const {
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

 private:
  using Cells = std::array<Cell, block_width>;

  std::vector<std::vector<Cells>> blocks_;
  std::vector<std::int16_t> weights_;
  bool all_weigh_one_ = true;
  std::vector<std::uint64_t> salts_;  // A random number for each row.
};

using Rows = AnswerGrid::Rows;

constexpr std::size_t max_memo_size = 1 << 21;
constexpr std::int64_t work_per_position = 100;  // Its fixed costs, as so many rows read.
constexpr std::int64_t work_between_questions = 25'000'000;  // About 50 ms.

constexpr Breadth narrow_breadth{.letters = 2, .share = 65};
constexpr std::size_t max_shortlist = 5;

// The most that the narrow search may lose with a letter for it to make the shortlist.
constexpr int tolerated(int least_loss) { return least_loss + least_loss * 3 / 100 + 2; }

int count(Rows rows) { return static_cast<int>(rows.size()); }

// Whether the search should try a letter of that rank. One that hits a single word is never worth
// trying early, since it wins just that word whenever it is played.
bool admits(Breadth breadth, int rank, int hits, int most_hits) {
  return hits > 1 && std::cmp_less(rank, breadth.letters) &&
         100 * hits >= breadth.share * most_hits;
}

// Effort is counted in work and not by the clock, so that every machine gives the same answer.
class Budget {
 public:
  Budget(std::int64_t limit, const KeepGoing& keep_going)
      : limit_(limit), keep_going_(keep_going) {}

  void spend(std::int64_t work) { spent_ += work; }
  bool exhausted() const { return spent_ > limit_; }

  void stop_if_told() {
    if (spent_ < next_question_ || !keep_going_) return;
    next_question_ = spent_ + work_between_questions;
    if (!keep_going_()) limit_ = 0;
  }

 private:
  std::int64_t limit_;
  const KeepGoing& keep_going_;
  std::int64_t spent_ = 0;
  std::int64_t next_question_ = work_between_questions;
};

// A letter that may be guessed in a position.
struct Branch {
  std::size_t column = 0;
  int hits = 0;   // The weight of the words that hold it.
  int floor = 0;  // It cannot lose less.
  int loss = 0;   // Once it has been searched.
};

struct Remembered {
  int loss = 0;
  bool exact = false;  // If not, the search was cut off, and the loss is at least that.
};

class Search {
 public:
  Search(const AnswerGrid& grid, Breadth breadth, Budget& budget, Search* narrow = nullptr)
      : grid_(grid), breadth_(breadth), budget_(budget), narrow_(narrow), hits_(grid.blocks()) {}

  // The letter that loses least; a tie goes to the commoner. None is known to lose under `floor`.
  Branch best_branch(Rows rows, int lives, Breadth breadth, int floor, int cutoff) {
    // Step 1. List the letters worth trying, commonest first. With none, the words are spelled
    // alike, and all are won.
    const std::size_t first = branches_.size();
    floor = std::max(floor, push_branches(rows, lives, breadth));
    if (branches_.size() == first) return {};

    // Step 2. If no letter hits two words, each life wins one word, in whatever order.
    Branch best{.column = branches_[first].column,
                .loss = branches_[first].hits == 1 ? floor : cutoff};

    // Step 3. A wide search first thins out its letters with a narrow one.
    if (narrow_ != nullptr && best.loss > floor) keep_shortlist(first, rows, lives);

    // Step 4. Try each letter, with the best so far as its cutoff. Stop on reaching the floor, or
    // at a letter whose own floor is no better than the best, since rarer ones are worse still.
    for (std::size_t i = first; i < branches_.size() && best.loss > floor; ++i) {
      Branch branch = branches_[i];
      if (branch.floor >= best.loss) break;
      branch.loss = loss_after(branch.column, rows, lives, best.loss);
      if (branch.loss < best.loss) best = branch;
    }
    branches_.resize(first);
    best.loss = std::max(best.loss, floor);
    return best;
  }

 private:
  int least_loss(Rows rows, int lives, int cutoff) {
    // Step 1. Settle the easy cases. Every miss rules out a word, so none is lost if there are no
    // more words than lives.
    if (count(rows) <= lives) return 0;
    if (lives == 0 || budget_.exhausted()) return grid_.weight(rows);

    // Step 2. Ask the memo, since the same guesses in another order lead to the same words.
    const std::uint64_t key = grid_.fingerprint(rows) + lives;
    const Remembered* found = memo_.lookup(key);
    const Remembered known = found != nullptr ? *found : Remembered{};
    if (known.exact || known.loss >= cutoff) return known.loss;

    // Step 3. Search, and remember the result.
    budget_.stop_if_told();
    const int loss = best_branch(rows, lives, breadth_, known.loss, cutoff).loss;
    if (memo_.size() == max_memo_size) memo_ = {};
    memo_[key] = {loss, loss < cutoff};
    return loss;
  }

  int loss_after(std::size_t column, Rows rows, int lives, int cutoff) {
    int loss = 0;
    // The miss, answer 0, goes first, as the likeliest to reach the cutoff.
    for (AnswerGrid::Cell answer = 0;; answer = grid_.cell(rows.front(), column)) {
      // Step 1. Take out the family that gives this answer, and add its loss.
      budget_.spend(count(rows));
      const Rows family = grid_.gather(rows, column, answer);
      loss += least_loss(family, answer == 0 ? lives - 1 : lives, cutoff - loss);
      rows = rows.subspan(family.size());

      // Step 2. Stop if the letter is beaten, or if too few words are left to lose any.
      if (loss >= cutoff || count(rows) <= lives) return loss;
    }
  }

  // Stacks the letters to try, and gives a floor for the position: a word is won only if one of the
  // next `lives` letters hits it, and no letters can hit more than the commonest do.
  int push_branches(Rows rows, int lives, Breadth breadth) {
    // Step 1. Count the hits of every letter.
    budget_.spend((work_per_position + 2 * std::int64_t{count(rows)}) * std::ssize(hits_));
    for (std::size_t block = 0; block < hits_.size(); ++block)
      hits_[block] = grid_.count_hits(rows, block);

    const int weight = grid_.weight(rows);
    int floor = 0;
    int unreached = weight;  // By the letters so far, up to the last life but one.
    int most_hits = 0;
    for (int rank = 0;; ++rank) {
      // Step 2. Take the next commonest. Its floor is what it leaves unreached, even if the other
      // lives go to the commonest letters of all.
      Branch branch = take_commonest();
      if (branch.hits == 0) return floor;
      most_hits = std::max(most_hits, branch.hits);
      unreached -= rank < lives - 1 ? branch.hits : 0;
      branch.floor = rank < lives - 1 ? 0 : std::max(unreached - branch.hits, 0);
      if (rank == lives - 1) floor = branch.floor;

      // Step 3. Stack it if the breadth allows.
      const bool wanted = rank == 0 || admits(breadth, rank, branch.hits, most_hits);
      if (wanted) branches_.push_back(branch);

      // Step 4. Stop at a letter that cannot miss, since it costs nothing to try it first; or once
      // no more letters are wanted and the floor is known.
      if (branch.hits == weight) return 0;
      if (!wanted && (rank >= lives - 1 || unreached <= 0)) return floor;
    }
  }

  Branch take_commonest() {
    Branch best;
    for (std::size_t block = 0; block < hits_.size(); ++block) {
      std::int16_t most = 0;
      for (const std::int16_t hits : hits_[block]) most = std::max(most, hits);
      if (most > best.hits)
        best = {block * AnswerGrid::block_width + *index_of(hits_[block], most), most};
    }
    hits_[best.column / AnswerGrid::block_width][best.column % AnswerGrid::block_width] = 0;
    return best;
  }

  // Drops the branches from `first` on with which the narrow search does badly.
  void keep_shortlist(std::size_t first, Rows rows, int lives) {
    const std::span<Branch> branches = std::span(branches_).subspan(first);
    if (branches.size() == 1) return;

    // Step 1. Estimate the loss of each.
    int least = grid_.weight(rows);
    for (Branch& branch : branches) {
      const int cutoff = tolerated(least) + 1;
      const bool hopeless = least == 0 || branch.floor >= cutoff;
      branch.loss = hopeless ? cutoff : narrow_->loss_after(branch.column, rows, lives, cutoff);
      least = std::min(least, branch.loss);
    }

    // Step 2. Keep the few that come close to the best, commonest first again.
    insertion_sort(branches, 0, branches.size(),
                   [](const Branch& a, const Branch& b) { return a.loss < b.loss; });
    const auto close = [](const Branch& branch, int limit) { return branch.loss <= limit; };
    const std::size_t kept =
        std::min(binary_search(branches, tolerated(least), close), max_shortlist);
    insertion_sort(branches, 0, kept,
                   [](const Branch& a, const Branch& b) { return a.hits > b.hits; });
    branches_.resize(first + kept);
  }

  const AnswerGrid& grid_;
  Breadth breadth_;
  Budget& budget_;
  Search* narrow_;
  NumberTable<std::uint64_t, Remembered> memo_;
  std::vector<Branch> branches_;  // A stack, shared by all the positions being searched.
  std::vector<AnswerGrid::Counts> hits_;
};

}  // namespace

std::optional<SearchResult> look_ahead(const Position& position, std::vector<LetterCount> letters,
                                       const Effort& effort, const KeepGoing& keep_going) {
  const std::size_t words = position.words.size();
  if (words > AnswerGrid::max_rows || letters.size() > AnswerGrid::max_cells / words)
    return std::nullopt;

  // Ties must break the same way at every turn, or a later search could stray from this plan.
  merge_sort(letters, [](const LetterCount& a, const LetterCount& b) { return a.key < b.key; });
  const AnswerGrid grid(position, letters);
  std::vector<AnswerGrid::Row> rows(words);
  std::iota(rows.begin(), rows.end(), 0);

  Budget budget(effort.work, keep_going);
  Search narrow(grid, narrow_breadth, budget);
  Search search(grid, effort.later, budget, effort.shortlist ? &narrow : nullptr);
  const int weight = grid.weight(rows);
  const Branch best = search.best_branch(rows, position.lives, effort.first, 0, weight + 1);
  if (budget.exhausted()) return std::nullopt;
  return SearchResult{letters[best.column].key,
                      best.loss * static_cast<double>(weight_of(position)) / weight};
}

}  // namespace hangman
