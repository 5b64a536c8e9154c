#include <gmock/gmock.h>

#include "solver/lists.h"
#include "solver/spellings.h"
#include "solver/typed_board.h"

namespace hangman {
namespace {

using testing::ElementsAre;

std::vector<std::string> fitting(const Lexicon& lexicon, const Board& board,
                                 Accents accents = Accents::shown) {
  std::vector<std::string> words;
  for (const std::size_t i :
       Solver(lexicon, Strategy::quick, Secret::dealt, accents).advise(board).candidates)
    words.emplace_back(lexicon.word(i));
  return words;
}

Board board_of(const Lexicon& lexicon, std::string_view pattern, std::string_view wrong = "") {
  return read_board(pattern, wrong, 7, lexicon.alphabet());
}

TEST(Candidates, AreTheWordsThatWouldShowTheSameBoard) {
  for (int seed = 0; seed < 30; ++seed) {
    const Lexicon lexicon = random_lexicon(seed, 60, 4, 5);
    const Game game = game_of(lexicon, lexicon.word(seed), 7, seed % 2 == 0 ? U"AB" : U"C");
    std::vector<std::string> alike;
    for (std::size_t i = 0; i < lexicon.size(); ++i)
      if (with_secret(game, lexicon.word(i), lexicon.alphabet()).board().tiles ==
          game.board().tiles)
        alike.emplace_back(lexicon.word(i));
    EXPECT_EQ(fitting(lexicon, game.board()), alike);
  }
}

TEST(Candidates, ShareThePhrasesSpacesAndPunctuation) {
  const Lexicon lexicon = lexicon_of({"ice age", "ice-cap", "icebox", "an echo", "old age"});
  EXPECT_THAT(fitting(lexicon, board_of(lexicon, "___ ___")), ElementsAre("ICE AGE", "OLD AGE"));
  EXPECT_THAT(fitting(lexicon, board_of(lexicon, "___-___")), ElementsAre("ICE-CAP"));
  EXPECT_THAT(fitting(lexicon, board_of(lexicon, "------")), ElementsAre("ICEBOX"));
}

TEST(Candidates, ShowTheSameAccentsUnlessThoseAreIgnored) {
  const Lexicon lexicon = lexicon_of({"pâte", "pâté", "rate"}, "fr");
  const Board plain = board_of(lexicon, "___e");
  const Board accented = board_of(lexicon, "___é");
  EXPECT_THAT(fitting(lexicon, plain), ElementsAre("PÂTE", "RATE"));
  EXPECT_THAT(fitting(lexicon, plain, accents_of(plain)), ElementsAre("PÂTE", "PÂTÉ", "RATE"));
  EXPECT_THAT(fitting(lexicon, accented, accents_of(accented)), ElementsAre("PÂTÉ"));
}

TEST(Candidates, LeaveOutAWordThatWasGuessedWrongly) {
  const Lexicon lexicon = lexicon_of({"maße", "mast"}, "de");
  Board board = board_of(lexicon, "____");
  board.wrong_words = {"MASSE"};
  EXPECT_THAT(fitting(lexicon, board), ElementsAre("MAST"));
}

TEST(Advice, GivesTheShareOfTheCandidatesThatHoldTheLetter) {
  const Lexicon lexicon = lexicon_of({"cat", "cot", "cut", "dog", "horse"});
  const Advice advice = Solver(lexicon, Strategy::quick).advise(board_of(lexicon, "___"));
  EXPECT_EQ(advice.letter, U'C');
  EXPECT_EQ(advice.chance, 0.75);
}

TEST(Advice, DoesNotDependOnEarlierQuestions) {
  const Lexicon lexicon = random_lexicon(3, 300, 3, 16);
  Solver used(lexicon, Strategy::quick);
  for (std::size_t i = 0; i < 40; ++i) {
    const Board board = game_of(lexicon, lexicon.word(i * 7), 5, i % 2 == 0 ? U"A" : U"BC").board();
    EXPECT_EQ(used.advise(board).letter, Solver(lexicon, Strategy::quick).advise(board).letter);
  }
}

TEST(Advice, WinsWordsThatDifferOnlyInAccentsThatItIgnores) {
  const Lexicon lexicon = lexicon_of({"cote", "côte", "coté", "côté", "cite"}, "fr");
  Solver solver(lexicon, Strategy::exact, Secret::dealt, Accents::ignored);
  EXPECT_EQ(advised_game(solver, "côté", 1).outcome(), Outcome::win);
}

TEST(Advice, HandlesTheLongestWords) {
  const Lexicon lexicon = lexicon_of({std::string(63, 'a') + "b", std::string(63, 'a') + "c"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_EQ(advised_game(solver, lexicon.word(1), 2).outcome(), Outcome::win);
  EXPECT_EQ(advised_game(solver, "c" + std::string(63, 'a'), 3).outcome(), Outcome::win);
}

TEST(Advice, HasNoLetterWhenNoneIsLeft) {
  const Lexicon lexicon = lexicon_of({"cat"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_EQ(solver.advise(game_of(lexicon, "cat", 7, U"CAT").board()).letter, 0);
  EXPECT_EQ(solver.advise(game_of(lexicon, "aя", 26, U"ABCDEFGHIJKLMNOPQRSTUVWXYZ").board()).letter,
            0);
}

TEST(UnknownWords, AreGuessedFromHowTheListSpells) {
  const Lexicon lexicon = lexicon_of({"singing", "ringing", "walking", "talking", "seen", "tree"});
  const Advice advice = Solver(lexicon, Strategy::quick).advise(board_of(lexicon, "bowlin_"));
  EXPECT_TRUE(advice.candidates.empty());
  EXPECT_EQ(advice.letter, U'G');
  EXPECT_GT(advice.chance, 0.5);
}

TEST(UnknownWords, MayHoldLettersThatTheListLacks) {
  const Lexicon lexicon = lexicon_of({"cat", "dog"});
  Solver solver(lexicon, Strategy::quick);
  EXPECT_EQ(advised_game(solver, "fuzzy wuzzy", 26).outcome(), Outcome::win);
}

TEST(UnknownWords, GetModestChancesAmongThousandsOfLetters) {
  const Lexicon lexicon = random_lexicon(1, 2000, 2, 3000, U'一');
  const Advice advice = Solver(lexicon, Strategy::quick).advise(board_of(lexicon, "___"));
  EXPECT_NE(advice.letter, 0);
  EXPECT_LT(advice.chance, 0.5);
}

TEST(SpellingModel, GivesChancesThatAddUpToOne) {
  const Lexicon lexicon = random_lexicon(5, 200, 8, 4);
  const SpellingModel model(lexicon, 1000);
  std::vector<SpellingModel::Step> steps;
  SpellingModel::State state = SpellingModel::start;
  for (const char32_t key : std::u32string(U"ABCDABZZAABBCCDD")) {
    model.predict(state, steps);
    double total = 0;
    for (const auto& step : steps) total += step.chance;
    EXPECT_NEAR(total, 1, 1e-12);
    state = steps[model.symbol(key)].next;
  }
}

TEST(SpellingModel, LetterChancesAreSumsOverEverySpellingThatFits) {
  const Lexicon lexicon = random_lexicon(5, 40, 4, 6);
  const SpellingModel model(lexicon, 1000);
  const auto weight = [&](const std::u32string& word) {
    std::vector<SpellingModel::Step> steps;
    SpellingModel::Step last{1, SpellingModel::start};
    for (const char32_t key : word + U'\0') {
      model.predict(last.next, steps);
      last = {last.chance * steps[model.symbol(key)].chance, steps[model.symbol(key)].next};
    }
    return last.chance;
  };
  const std::vector<LetterChance> found =
      spellings_of(model, board_of(lexicon, "_A_B", "C")).letters;
  ASSERT_EQ(found.size(), 23);
  double whole = 0;
  double with_best = 0;
  for (const LetterChance& first : found)
    for (const LetterChance& third : found) {
      const double part = weight({first.key, U'A', third.key, U'B'});
      whole += part;
      with_best += first.key == found[0].key || third.key == found[0].key ? part : 0;
    }
  EXPECT_NEAR(found[0].chance, with_best / whole, 0.01);
}

}  // namespace
}  // namespace hangman
