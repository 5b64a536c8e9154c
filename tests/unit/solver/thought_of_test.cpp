#include <gmock/gmock.h>

#include "solver/lists.h"
#include "solver/solver.h"
#include "solver/typed_board.h"

namespace hangman {
namespace {

using testing::ElementsAre;

Board typed(std::string_view pattern, std::string_view wrong = "") {
  return read_board(pattern, wrong, 7, Alphabet("en"));
}

TEST(Commonness, OutweighsNumbers) {
  const Lexicon lexicon = weighted_lexicon({{"bat", 1}, {"cat", 1}, {"dog", 6}});
  const Advice advice = Solver(lexicon, Strategy::quick).advise(typed("___"));
  EXPECT_EQ(advice.letter, U'D');
  EXPECT_EQ(advice.chance, 0.75);
  EXPECT_THAT(advice.candidates, ElementsAre(2, 0, 1));
}

TEST(Commonness, MarksAListAsAGuideToALanguage) {
  EXPECT_EQ(secret_for(weighted_lexicon({{"cat", 1}, {"dog", 2}})), Secret::thought_of);
  EXPECT_EQ(secret_for(lexicon_of({"cat", "dog"})), Secret::dealt);
}

TEST(ThoughtOf, IsLessSurelyListedTheSmallerTheList) {
  const auto advice_from = [](int words) {
    const Lexicon lexicon = random_lexicon(1, words, 6, 26);
    const std::string pattern = std::string(lexicon.word(0).substr(0, 5)) + "_";
    return Solver(lexicon, Strategy::quick, Secret::thought_of).advise(typed(pattern));
  };
  const Advice small = advice_from(20);
  const Advice large = advice_from(2000);
  EXPECT_LT(small.listed, large.listed);
  EXPECT_LT(large.chance, 1);

  // One tile is hidden, so it holds just one of the letters.
  double total = 0;
  for (const LetterChance& letter : large.letters) total += letter.chance;
  EXPECT_NEAR(total, 1, 0.03);
}

TEST(ThoughtOf, MayHaveAccentsThatTheListLacks) {
  const Lexicon lexicon = lexicon_of({"cafe"});
  Solver solver(lexicon, Strategy::quick, Secret::thought_of);
  EXPECT_THAT(solver.advise(typed("ca_é")).candidates, ElementsAre(0));
}

TEST(Phrase, IsTakenApartAtAnythingButAnApostrophe) {
  const std::vector<WordOnBoard> words = unfinished_words(typed("I __N'_, S_-SO", "x"));
  ASSERT_EQ(words.size(), 2);
  EXPECT_EQ(words[0].board.tiles, typed("__N'_").tiles);
  EXPECT_EQ(words[0].board.missed, U"XISO");
  EXPECT_EQ(words[1].board.tiles, typed("S_").tiles);
  EXPECT_EQ(words[1].board.lives, 6);
}

TEST(Phrase, GoesWordByWord) {
  const Lexicon lexicon =
      weighted_lexicon({{"piece", 9}, {"of", 9}, {"on", 3}, {"cake", 9}, {"case", 1}});
  Solver solver(lexicon, Strategy::quick, Secret::thought_of);
  const Board board = typed("P_ECE O_ CA_E");
  EXPECT_TRUE(solver.advise(board).word_by_word);
  EXPECT_THAT(solver.suggestions(board, 3),
              ElementsAre("PIECE OF CAKE", "PIECE ON CAKE", "PIECE OF CASE"));
  EXPECT_FALSE(solver.advise(typed("O_ CA_ES")).word_by_word);
}

TEST(Hyphen, JoinsAListedWordAndOtherwisePartsTwo) {
  const Lexicon lexicon =
      weighted_lexicon({{"i", 255}, {"ray", 9}, {"bar", 9}, {"short", 9}, {"t-shirt", 2}});
  Solver solver(lexicon, Strategy::quick, Secret::thought_of);
  EXPECT_THAT(solver.suggestions(typed("T-SH_RT"), 2), ElementsAre("T-SHIRT"));
  EXPECT_THAT(solver.suggestions(typed("SH_RT-R_Y"), 1), ElementsAre("SHORT-RAY"));
  EXPECT_THAT(solver.suggestions(typed("_-B_R"), 1), ElementsAre("_-BAR"));
  EXPECT_LT(solver.advise(typed("_-BAR")).chance, 0.9);
}

TEST(Phrase, LeavesOffAFinalApostropheAndS) {
  const std::vector<WordOnBoard> words = unfinished_words(typed("C_T'S P_W"));
  ASSERT_EQ(words.size(), 2);
  EXPECT_EQ(words[0].board.tiles, typed("C_T").tiles);
  EXPECT_EQ(words[0].board.missed, U"SPW");
}

TEST(Phrase, EndsWithItsLastWordThoughThatIsFinished) {
  EXPECT_EQ(unfinished_words(typed("C_T")).at(0).use, WordUse::alone);
  EXPECT_EQ(unfinished_words(typed("C_T FUR")).at(0).use, WordUse::inside_phrase);
  EXPECT_EQ(unfinished_words(typed("MY C_T!")).at(0).use, WordUse::ending_phrase);
}

TEST(Frequency, GivesWayToCommonnessAtTheEndOfAPhrase) {
  const Lexicon lexicon = lexicon_in("came\t\t4\t8\ncake\t\t255\t4\n");
  Solver solver(lexicon, Strategy::quick, Secret::thought_of);
  EXPECT_THAT(solver.suggestions(typed("CA_E CA_E"), 1), ElementsAre("CAME CAKE"));
}

TEST(Frequency, CountsInAPhraseButNotForAWordAlone) {
  const Lexicon lexicon = lexicon_in("than\t\t4\t11\nthin\t\t255\t4\nmore\t\t9\n");
  Solver solver(lexicon, Strategy::quick, Secret::thought_of);
  EXPECT_THAT(solver.suggestions(typed("MORE TH_N"), 2), ElementsAre("MORE THAN", "MORE THIN"));
  EXPECT_EQ(solver.advise(typed("MORE TH_N")).letter, U'A');
  EXPECT_THAT(solver.suggestions(typed("TH_N"), 2), ElementsAre("THIN", "THAN"));
  EXPECT_EQ(solver.advise(typed("TH_N")).letter, U'I');
}

TEST(Frequency, IsWrittenBackOnlyForAWordThatHasOne) {
  const Lexicon lexicon = lexicon_in("than\t\t4\t11\nthin\t\t255\t\nthy\t\t1\t99\n");
  EXPECT_EQ(entry_line(lexicon.entry(0)), "thy\t\t1\t15");
  EXPECT_EQ(entry_line(lexicon.with_strict_accents(true).entry(1)), "than\t\t4\t11");
  EXPECT_EQ(entry_line(lexicon.entry(2)), "thin\t\t255");
}

TEST(Suggestions, AreNeverMadeUp) {
  const Lexicon lexicon = lexicon_of({"singing", "ringing", "walking", "talking", "seen", "tree"});
  Solver solver(lexicon, Strategy::quick, Secret::thought_of);
  EXPECT_THAT(solver.suggestions(typed("bowl__g"), 5), ElementsAre());
  EXPECT_THAT(solver.suggestions(typed("bowl__g t_ee"), 5), ElementsAre("BOWL__G TREE"));
}

}  // namespace
}  // namespace hangman
