#include "solver/difficulty.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "solver/lists.h"

namespace hangman {
namespace {

using testing::ElementsAre;

TEST(Difficulty, SplitsAListIntoThirdsByTheSolversMisses) {
  const Lexicon lexicon = random_lexicon(1, 100, 4, 20);
  Solver solver(lexicon, Strategy::greedy);
  std::vector<std::size_t> seen;
  int most_before = 0;
  for (const Difficulty level : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
    const std::vector<std::size_t> third = words_of(lexicon, level);
    EXPECT_NEAR(static_cast<double>(third.size()), 33, 1);
    EXPECT_TRUE(std::ranges::is_sorted(third));
    std::vector<int> misses;
    for (const std::size_t index : third) {
      misses.push_back(advised_game(solver, lexicon.word(index), 26).misses());
      seen.push_back(index);
    }
    EXPECT_GE(std::ranges::min(misses), most_before);
    most_before = std::ranges::max(misses);
  }
  std::ranges::sort(seen);
  EXPECT_EQ(std::ranges::adjacent_find(seen), seen.end());
  EXPECT_EQ(seen.size(), lexicon.size());
}

TEST(Difficulty, GoesByRareLettersWhereTheSolverNeverMisses) {
  const Lexicon lexicon = lexicon_of({"zzq", "teas", "tease"});
  EXPECT_THAT(words_of(lexicon, Difficulty::hard), ElementsAre(*lexicon.lookup("ZZQ")));
}

TEST(Difficulty, GoesByTheRarestLetterInAListTooLongToPlay) {
  std::vector<std::string> words{"quiz"};
  for (int number = 0; number < 160'000; ++number) {
    words.push_back(std::to_string(number));
    for (char& digit : words.back()) digit = static_cast<char>(digit - '0' + 'a');
  }
  const Lexicon lexicon = lexicon_of(words);
  EXPECT_THAT(words_of(lexicon, Difficulty::hard), testing::Contains(*lexicon.lookup("QUIZ")));
}

TEST(Difficulty, EasyIsFamiliarInAListThatKnowsHowCommonItsWordsAre) {
  LexiconBuilder builder("en");
  const std::vector<std::pair<std::string, std::uint8_t>> words = {
      {"prohibitively", 10}, {"jazz", 255}, {"adze", 10}, {"therefore", 40}, {"latex", 10}};
  for (const auto& [word, commonness] : words) {
    Spelled spelled;
    builder.alphabet().spell(word, spelled);
    builder.add(spelled, {word, {}, {}, commonness});
  }
  const Lexicon lexicon = std::move(builder).finish();
  const auto part = [&](Difficulty level) {
    std::vector<std::string_view> found;
    for (const std::size_t index : words_of(lexicon, level)) found.push_back(lexicon.word(index));
    return found;
  };
  EXPECT_THAT(part(Difficulty::easy), ElementsAre("JAZZ"));
  EXPECT_THAT(part(Difficulty::normal), ElementsAre("ADZE", "THEREFORE"));
  EXPECT_THAT(part(Difficulty::hard), ElementsAre("LATEX", "PROHIBITIVELY"));
}

TEST(Difficulty, LeavesNoThirdEmpty) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
    EXPECT_THAT(words_of(lexicon_of({"cat"}), level), ElementsAre(0));
    EXPECT_EQ(words_of(lexicon_of({"cat", "dog"}), level).size(), 1);
  }
}

}  // namespace
}  // namespace hangman
