#include "solver/lookahead.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "solver/grid.h"

namespace hangman {
namespace {

using Rows = Grid::Rows;

constexpr std::size_t max_memo_size = 1 << 21;
constexpr std::int64_t work_per_position = 100;  // Its fixed costs, as so many rows read.

struct Option {
  std::size_t column = 0;
  int hits = 0;
};

// The fewest words lost, or only a lower bound on them if the search was cut off.
struct Result {
  int lost = 0;
  bool exact = false;
};

class Search {
 public:
  Search(const Position& position, const std::vector<Tally>& letters, const Effort& effort)
      : grid_(position, letters), effort_(effort), hits_(grid_.blocks()) {
    for (std::size_t row = 0; row < position.words.size(); ++row) salts_.push_back(mix(row + 1));
  }

  bool out_of_work() const { return work_ > effort_.work; }

  // The best column and its losses. Only a better one displaces a commoner one.
  std::pair<std::size_t, int> best_column(Rows rows, int lives) {
    const int floor = push_options(rows, lives, effort_.first_width);
    std::pair<std::size_t, int> best{0, options_.empty() ? 0 : size(rows) + 1};
    for (std::size_t i = 0; i < std::min(options_.size(), effort_.first_width); ++i) {
      if (best.second <= floor) break;
      const int lost = lost_by_guessing(options_[i].column, rows, lives, best.second);
      if (lost < best.second) best = {options_[i].column, lost};
    }
    return best;
  }

 private:
  static int size(Rows rows) { return static_cast<int>(rows.size()); }

  // The fewest rows lost if that is under `cutoff`; otherwise a lower bound that is not.
  int fewest_lost(Rows rows, int lives, int cutoff) {
    // Every miss rules out a word, so the words run out before the lives do.
    if (size(rows) <= lives) return 0;
    if (lives == 0 || out_of_work()) return size(rows);

    std::uint64_t key = mix(~static_cast<std::uint64_t>(lives));
    for (const Grid::Row row : rows) key += salts_[row];
    const Result* known = memo_.lookup(key);
    if (known != nullptr && (known->exact || known->lost >= cutoff)) return known->lost;

    const Result result = try_options(rows, lives, known != nullptr ? known->lost : 0, cutoff);
    if (memo_.size() == max_memo_size) memo_ = {};
    memo_[key] = result;
    return result.lost;
  }

  Result try_options(Rows rows, int lives, int floor, int cutoff) {
    const std::size_t first = options_.size();
    floor = std::max(floor, push_options(rows, lives, effort_.width));
    const std::size_t end = first + std::min(options_.size() - first, effort_.width);

    // With no option the words are spelled alike; with none that hits two, order is nothing.
    const bool settled = first == end || options_[first].hits == 1;
    int best = settled ? floor : cutoff;
    int slack = size(rows);  // The rows that the commonest letters miss, with one life to spare.
    for (std::size_t i = first; i < end && best > floor; ++i) {
      const Option option = options_[i];
      if (100 * option.hits < effort_.share * options_[first].hits) break;
      if (std::cmp_less(i - first + 1, lives))
        slack -= option.hits;
      else if (slack - option.hits >= best)
        break;
      best = std::min(best, lost_by_guessing(option.column, rows, lives, best));
    }
    options_.resize(first);
    return {std::max(best, floor), best < cutoff};
  }

  // Peels off one family after another. The miss goes first, as the likeliest to reach the cutoff.
  int lost_by_guessing(std::size_t column, Rows rows, int lives, int cutoff) {
    int lost = 0;
    for (Grid::Cell answer = 0;; answer = grid_.cell(rows.front(), column)) {
      work_ += size(rows);
      const Rows family = grid_.gather(rows, column, answer);
      lost += fewest_lost(family, answer == 0 ? lives - 1 : lives, cutoff - lost);
      rows = rows.subspan(family.size());
      if (lost >= cutoff || size(rows) <= lives) return lost;
    }
  }

  // Stacks at least `width` of the commonest useful letters, if there are so many. Gives a lower
  // bound on the losses: the rows that even the `lives` commonest letters cannot all hit.
  int push_options(Rows rows, int lives, std::size_t width) {
    work_ += (work_per_position + 2 * std::int64_t{size(rows)}) * std::ssize(hits_);
    for (std::size_t block = 0; block < hits_.size(); ++block)
      hits_[block] = grid_.count_hits(rows, block);

    int unreached = size(rows);
    for (std::size_t taken = 0; taken < width || (lives > 0 && unreached > 0); ++taken) {
      const Option option = take_commonest();
      if (option.hits == 0) return lives > 0 ? 0 : std::max(unreached, 0);
      options_.push_back(option);
      // A letter that cannot miss is free knowledge, so nothing else needs trying first.
      if (option.hits == size(rows)) return 0;
      if (lives-- > 0) unreached -= option.hits;
    }
    return std::max(unreached, 0);
  }

  Option take_commonest() {
    Option best;
    for (std::size_t block = 0; block < hits_.size(); ++block) {
      std::int16_t most = 0;
      for (const std::int16_t hits : hits_[block]) most = std::max(most, hits);
      if (most > best.hits)
        best = {block * Grid::block_width + *index_of(hits_[block], most), most};
    }
    hits_[best.column / Grid::block_width][best.column % Grid::block_width] = 0;
    return best;
  }

  Grid grid_;
  Effort effort_;
  std::int64_t work_ = 0;
  std::vector<std::uint64_t> salts_;  // A set of rows is known by the sum of their salts.
  HashTable<std::uint64_t, Result> memo_;
  std::vector<Option> options_;  // A stack, shared by all the positions being searched.
  std::vector<Grid::Counts> hits_;
};

}  // namespace

std::optional<Plan> look_ahead(const Position& position, const std::vector<Tally>& letters,
                               const Effort& effort) {
  const std::size_t words = position.words.size();
  if (words > Grid::max_rows || letters.size() > Grid::max_cells / words) return std::nullopt;

  std::vector<Grid::Row> rows(words);
  std::iota(rows.begin(), rows.end(), 0);
  Search search(position, letters, effort);
  const auto [column, lost] = search.best_column(rows, position.lives);
  if (search.out_of_work()) return std::nullopt;
  return Plan{letters[column].key, static_cast<std::size_t>(lost)};
}

}  // namespace hangman
