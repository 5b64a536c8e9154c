#include "solver/lookahead.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "solver/grid.h"

namespace hangman {
namespace {

using Rows = Grid::Rows;

constexpr std::size_t max_memo_size = 1 << 21;
constexpr std::int64_t work_per_position = 100;  // Its fixed costs, as so many rows read.

constexpr Breadth scout_breadth{.letters = 2, .share = 65};
constexpr std::size_t max_finalists = 5;

// The most that the scout may lose with a letter for it to stay in the running.
constexpr int tolerated(int fewest_lost) { return fewest_lost + fewest_lost * 3 / 100 + 2; }

int count(Rows rows) { return static_cast<int>(rows.size()); }

// A letter that hits one word wins just that word, and can do so as well after the others.
bool admits(Breadth breadth, int rank, int hits, int most_hits) {
  return hits > 1 && std::cmp_less(rank, breadth.letters) &&
         100 * hits >= breadth.share * most_hits;
}

struct Option {
  std::size_t column = 0;
  int hits = 0;
  int floor = 0;  // It cannot lose fewer.
  int lost = 0;   // Once it has been searched.
};

// The fewest words lost, or only a lower bound on them if the search was cut off.
struct Known {
  int lost = 0;
  bool exact = false;
};

class Search {
 public:
  Search(const Grid& grid, Breadth breadth, std::int64_t& work_left, Search* scout = nullptr)
      : grid_(grid),
        breadth_(breadth),
        work_left_(work_left),
        scout_(scout),
        hits_(grid.blocks()) {}

  // The option that loses fewest, if that is under `cutoff`; otherwise `lost` is a lower bound that
  // is not. It is known that none loses under `floor`. A tie goes to the commoner letter.
  Option best_option(Rows rows, int lives, Breadth breadth, int floor, int cutoff) {
    const std::size_t first = options_.size();
    floor = std::max(floor, push_options(rows, lives, breadth));
    if (options_.size() == first) return {};  // The words are spelled alike, and all are won.

    // Where no letter hits two words, their order makes no difference.
    Option best{.column = options_[first].column,
                .lost = options_[first].hits == 1 ? floor : cutoff};
    if (scout_ != nullptr && best.lost > floor) keep_finalists(first, rows, lives);
    for (std::size_t i = first; i < options_.size() && best.lost > floor; ++i) {
      Option option = options_[i];
      if (option.floor >= best.lost) break;
      option.lost = lost_by_guessing(option.column, rows, lives, best.lost);
      if (option.lost < best.lost) best = option;
    }
    options_.resize(first);
    best.lost = std::max(best.lost, floor);
    return best;
  }

 private:
  int fewest_lost(Rows rows, int lives, int cutoff) {
    // Every miss rules out a word, so the words run out before the lives do.
    if (count(rows) <= lives) return 0;
    if (lives == 0 || work_left_ < 0) return count(rows);

    const std::uint64_t key = grid_.fingerprint(rows) + lives;
    const Known* found = memo_.lookup(key);
    const Known known = found != nullptr ? *found : Known{};
    if (known.exact || known.lost >= cutoff) return known.lost;

    const int lost = best_option(rows, lives, breadth_, known.lost, cutoff).lost;
    if (memo_.size() == max_memo_size) memo_ = {};
    memo_[key] = {lost, lost < cutoff};
    return lost;
  }

  // Peels off one family after another. The miss goes first, as the likeliest to reach the cutoff.
  int lost_by_guessing(std::size_t column, Rows rows, int lives, int cutoff) {
    int lost = 0;
    for (Grid::Cell answer = 0;; answer = grid_.cell(rows.front(), column)) {
      work_left_ -= count(rows);
      const Rows family = grid_.gather(rows, column, answer);
      lost += fewest_lost(family, answer == 0 ? lives - 1 : lives, cutoff - lost);
      rows = rows.subspan(family.size());
      if (lost >= cutoff || count(rows) <= lives) return lost;
    }
  }

  // Stacks the letters to consider, commonest first. A word is won only if one of the next `lives`
  // letters hits it, so the rows beyond the reach of the commonest are a floor, which it gives.
  int push_options(Rows rows, int lives, Breadth breadth) {
    work_left_ -= (work_per_position + 2 * std::int64_t{count(rows)}) * std::ssize(hits_);
    for (std::size_t block = 0; block < hits_.size(); ++block)
      hits_[block] = grid_.count_hits(rows, block);

    int floor = 0;
    int unreached = count(rows);  // By the letters so far, up to the last life but one.
    int most_hits = 0;
    for (int rank = 0;; ++rank) {
      Option option = take_commonest();
      if (option.hits == 0) return floor;
      most_hits = std::max(most_hits, option.hits);
      unreached -= rank < lives - 1 ? option.hits : 0;
      option.floor = rank < lives - 1 ? 0 : std::max(unreached - option.hits, 0);
      if (rank == lives - 1) floor = option.floor;

      const bool wanted = rank == 0 || admits(breadth, rank, option.hits, most_hits);
      if (wanted) options_.push_back(option);
      // A letter that cannot miss is free knowledge, so nothing else needs trying first.
      if (option.hits == count(rows)) return 0;
      if (!wanted && (rank >= lives - 1 || unreached <= 0)) return floor;
    }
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

  // Drops the options from `first` on with which the scout does badly.
  void keep_finalists(std::size_t first, Rows rows, int lives) {
    const std::span<Option> options = std::span(options_).subspan(first);
    if (options.size() == 1) return;
    int fewest = count(rows);
    for (Option& option : options) {
      const int cutoff = tolerated(fewest) + 1;
      const bool hopeless = fewest == 0 || option.floor >= cutoff;
      option.lost =
          hopeless ? cutoff : scout_->lost_by_guessing(option.column, rows, lives, cutoff);
      fewest = std::min(fewest, option.lost);
    }
    insertion_sort(options, [](const Option& a, const Option& b) { return a.lost < b.lost; });
    const auto close = [&](const Option& option) { return option.lost <= tolerated(fewest); };
    const std::size_t finalists = std::min(binary_search(options, close), max_finalists);
    insertion_sort(options.first(finalists),
                   [](const Option& a, const Option& b) { return a.hits > b.hits; });
    options_.resize(first + finalists);
  }

  const Grid& grid_;
  Breadth breadth_;
  std::int64_t& work_left_;
  Search* scout_;
  HashTable<std::uint64_t, Known> memo_;
  std::vector<Option> options_;  // A stack, shared by all the positions being searched.
  std::vector<Grid::Counts> hits_;
};

}  // namespace

std::optional<Plan> look_ahead(const Position& position, std::vector<Tally> letters,
                               const Effort& effort) {
  const std::size_t words = position.words.size();
  if (words > Grid::max_rows || letters.size() > Grid::max_cells / words) return std::nullopt;

  // Ties must break the same way at every turn, or a later search could stray from this plan.
  merge_sort(letters, [](const Tally& a, const Tally& b) { return a.key < b.key; });
  const Grid grid(position, letters);
  std::vector<Grid::Row> rows(words);
  std::iota(rows.begin(), rows.end(), 0);
  std::int64_t work_left = effort.work;
  Search scout(grid, scout_breadth, work_left);
  Search search(grid, effort.later, work_left, effort.scouted ? &scout : nullptr);
  const Option best = search.best_option(rows, position.lives, effort.first, 0, count(rows) + 1);
  if (work_left < 0) return std::nullopt;
  return Plan{letters[best.column].key, static_cast<std::size_t>(best.lost)};
}

}  // namespace hangman
