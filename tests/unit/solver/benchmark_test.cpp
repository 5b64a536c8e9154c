#include <gtest/gtest.h>

#include "solver/benchmark.h"
#include "solver/lists.h"
#include "text/message.h"

namespace hangman {
namespace {

void expect_real_games(Solver& solver, const Lexicon& secrets, int lives) {
  const Benchmark benchmark = play_all(solver, secrets, lives, 2);
  ASSERT_EQ(benchmark.games.size(), secrets.size());
  for (std::size_t i = 0; i < secrets.size(); ++i) {
    const Game game = advised_game(solver, secrets.word(i), lives);
    std::u32string guesses;
    for (const Guess& guess : game.guesses()) guesses += guess.key;
    ASSERT_EQ(benchmark.games[i].guesses, guesses) << secrets.word(i);
    ASSERT_EQ(benchmark.games[i].misses, game.misses());
    ASSERT_EQ(benchmark.games[i].won, game.outcome() == Outcome::win);
  }
}

TEST(Benchmark, PlaysTheGamesThatFollowingTheAdviceWould) {
  const Lexicon lexicon = random_lexicon(1, 200, 3, 12);
  for (const Strategy strategy : {Strategy::greedy, Strategy::quick}) {
    Solver solver(lexicon, strategy);
    expect_real_games(solver, lexicon, 4);
    expect_real_games(solver, random_lexicon(2, 80, 3, 14), 6);
  }
}

TEST(Benchmark, PlaysPhrasesAccentsAndLengthsThatTheListLacks) {
  const Lexicon lexicon = lexicon_of({"pâte", "pâté", "à pic", "a-pic", "rate"}, "fr");
  Solver solver(lexicon, Strategy::quick);
  expect_real_games(solver, lexicon, 2);
  expect_real_games(solver, lexicon_of({"pate", "pâté", "ta pa", "patate"}, "fr"), 5);
}

TEST(Benchmark, PlaysWeightedWordsWhetherDealtOrThoughtOf) {
  const Lexicon lexicon = with_random_weights(random_lexicon(1, 60, 3, 9), 1);
  for (const Secret secret : {Secret::dealt, Secret::thought_of}) {
    Solver solver(lexicon, Strategy::quick, secret);
    expect_real_games(solver, random_lexicon(2, 15, 3, 9), 4);
  }
}

TEST(Benchmark, IsTheSameOnAnyNumberOfThreads) {
  const Lexicon lexicon = random_lexicon(1, 1500, 4, 14);
  Solver solver(lexicon, Strategy::quick);
  std::size_t finished = 0;
  const Benchmark many =
      play_all(solver, lexicon, 4, 5, [&](std::size_t games) { finished = games; });
  EXPECT_EQ(signature(many), signature(play_all(solver, lexicon, 4, 1)));
  EXPECT_NE(signature(many), signature(play_all(solver, lexicon, 3, 1)));
  EXPECT_EQ(finished, lexicon.size());
}

TEST(Benchmark, PassesOnAFailureInAnyThread) {
  const Lexicon lexicon = random_lexicon(1, 1500, 4, 14);
  Solver solver(lexicon, Strategy::greedy);
  const auto fail = [](std::size_t games) {
    if (games > 0) throw Error(msg("no memory"));
  };
  EXPECT_THROW(play_all(solver, lexicon, 4, 3, fail), Error);
}

}  // namespace
}  // namespace hangman
