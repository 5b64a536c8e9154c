#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "algorithms/search.h"
#include "solver/lists.h"
#include "solver/lookahead.h"
#include "solver/strategy.h"

namespace hangman {
namespace {

using Texts = std::vector<std::u32string>;

// Tries every letter in every position, with no bound and no shortcut.
class BruteForce {
 public:
  int lost(const Texts& words, int lives) {
    if (lives == 0) return static_cast<int>(words.size());
    if (words.front() == words.back()) return 0;
    if (const auto known = memo_.find({words, lives}); known != memo_.end()) return known->second;
    std::set<char32_t> letters;
    for (const auto& word : words) letters.insert(word.begin(), word.end());
    int best = static_cast<int>(words.size());
    for (const char32_t letter : letters) best = std::min(best, lost_by(letter, words, lives));
    return memo_[{words, lives}] = best;
  }

  // All the words if the letter tells nothing.
  int lost_by(char32_t letter, const Texts& words, int lives) {
    std::map<std::vector<std::size_t>, Texts> families;
    for (const auto& word : words) {
      std::vector<std::size_t> places;
      for (std::size_t i = 0; i < word.size(); ++i)
        if (word[i] == letter) places.push_back(i);
      families[places].push_back(word);
    }
    if (families.size() == 1) return static_cast<int>(words.size());
    int total = 0;
    for (const auto& [places, family] : families)
      total += lost(family, places.empty() ? lives - 1 : lives);
    return total;
  }

 private:
  std::map<std::pair<Texts, int>, int> memo_;
};

// A word is there as many times as its commonness.
Texts texts_of(const Lexicon& lexicon) {
  Texts texts;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    texts.insert(texts.end(), lexicon.commonness(i), characters_of(lexicon.word(i)));
  return texts;
}

Board blank(std::size_t tiles, int lives) {
  return {.tiles = std::vector<Tile>(tiles), .lives = lives};
}

TEST(Exact, LosesAsFewGamesAsBruteForce) {
  int beats_greedy = 0;
  for (int seed = 0; seed < 150; ++seed) {
    const Lexicon lexicon = random_lexicon(seed, 8 + seed % 25, 2 + seed % 3, 6 + seed % 5);
    const int lives = 1 + seed % 4;
    const int optimum = BruteForce().lost(texts_of(lexicon), lives);
    ASSERT_EQ(games_lost(lexicon, Strategy::exact, lives), optimum) << "seed " << seed;
    beats_greedy += optimum < games_lost(lexicon, Strategy::greedy, lives) ? 1 : 0;
  }
  EXPECT_GT(beats_greedy, 10);
}

TEST(Exact, LosesAsLittleWeightAsBruteForce) {
  for (int seed = 0; seed < 30; ++seed) {
    const Lexicon lexicon = with_random_weights(random_lexicon(seed, 12, 2 + seed % 2, 7), seed);
    const int lives = 1 + seed % 3;
    const int optimum = BruteForce().lost(texts_of(lexicon), lives);
    ASSERT_EQ(games_lost(lexicon, Strategy::exact, lives), optimum) << "seed " << seed;
  }
}

TEST(Exact, MatchesBruteForceWithAHundredLetters) {
  for (int seed = 0; seed < 4; ++seed) {
    const Lexicon lexicon = random_lexicon(seed, 60, 3, 120, U'一');
    ASSERT_GT(lexicon.keys().size(), 64);
    EXPECT_EQ(games_lost(lexicon, Strategy::exact, 2), BruteForce().lost(texts_of(lexicon), 2));
  }
}

TEST(Exact, PrefersTheLikeliestHitAmongEquallyGoodLetters) {
  for (int seed = 0; seed < 100; ++seed) {
    const Lexicon lexicon = random_lexicon(seed, 20, 3, 9);
    const Texts words = texts_of(lexicon);
    BruteForce brute;
    std::ptrdiff_t most_hits = 0;
    for (const char32_t key : lexicon.keys()) {
      const auto holds = [&](const auto& word) { return word.find(key) != word.npos; };
      if (brute.lost_by(key, words, 2) == brute.lost(words, 2))
        most_hits = std::max(most_hits, std::ranges::count_if(words, holds));
    }
    const Advice advice = Solver(lexicon, Strategy::exact).advise(blank(3, 2));
    EXPECT_DOUBLE_EQ(advice.chance,
                     static_cast<double>(most_hits) / static_cast<double>(words.size()));
  }
}

TEST(Search, NoStrategyLosesMoreThanItExpectsOrThanGreedyDoes) {
  for (int seed = 0; seed < 10; ++seed) {
    const Lexicon lexicon = random_lexicon(seed, 80, 3, 14);
    for (const Strategy strategy : {Strategy::greedy, Strategy::quick, Strategy::deep}) {
      Solver solver(lexicon, strategy);
      const auto expected = weight_lost(solver.position(blank(3, 3)), strategy, lexicon.size());
      EXPECT_LE(games_lost(lexicon, strategy, 3), expected) << "seed " << seed;
      EXPECT_LE(expected, games_lost(lexicon, Strategy::greedy, 3)) << "seed " << seed;
    }
  }
}

TEST(Search, GivesUpWhenItsWorkRunsOut) {
  const Lexicon lexicon = random_lexicon(1, 200, 3, 20);
  Solver solver(lexicon, Strategy::quick);
  const Position start = solver.position(blank(3, 4));
  EXPECT_FALSE(
      look_ahead(start, count_letters(start), {.first = {3}, .later = {3}, .work = 5'000}));
  EXPECT_TRUE(
      look_ahead(start, count_letters(start), {.first = {3}, .later = {3}, .work = 5'000'000}));
}

TEST(Search, ScalesWeightsThatWouldOverflowItsCounts) {
  const Lexicon lexicon = with_random_weights(random_lexicon(1, 900, 4, 12), 1);
  Solver solver(lexicon, Strategy::quick);
  const Position start = solver.position(blank(4, 3));
  ASSERT_GT(weight_of(start), INT16_MAX);
  const double lost = games_lost(lexicon, Strategy::quick, 3);
  EXPECT_NEAR(weight_lost(start, Strategy::quick, lexicon.size()), lost, lost / 20);
}

TEST(Search, AnswersAsQuickWouldOnceItIsStopped) {
  const Lexicon lexicon = random_lexicon(1, 3000, 4, 26);
  Solver solver(lexicon, Strategy::exact);
  int questions = 0;
  const auto keep_going = [&] { return ++questions < 2; };
  EXPECT_EQ(solver.advise(blank(4, 8), keep_going).letter,
            Solver(lexicon, Strategy::quick).advise(blank(4, 8)).letter);
  EXPECT_EQ(questions, 2);
}

TEST(Search, NarrowsOnAListTooLargeForItsStrategy) {
  const Lexicon lexicon = random_lexicon(1, 20'000, 4, 26);
  Solver solver(lexicon, Strategy::quick);
  const BestLetter best = best_letter(solver.position(blank(4, 12)), Strategy::quick);
  EXPECT_TRUE(best.narrowed);
  EXPECT_TRUE(contains(lexicon.keys(), best.key));
}

}  // namespace
}  // namespace hangman
