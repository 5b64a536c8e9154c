// The finer rules of YAML and of Anki's notes.
#include "support/reading.h"

namespace hangman {
namespace {

TEST(Yaml, ANullIsNoText) {
  EXPECT_EQ(entries("ant: ~\nbat: null\ncow:\ndog: 'null'\nelk: !!str Null\nnull: none", "a.yaml"),
            "ANT|BAT|COW|DOG=null|ELK=Null|NULL=none");
  EXPECT_EQ(entries("- [ant, ~]\n- [bat, flies]", "a.yaml"), "ANT|BAT=flies");
  EXPECT_EQ(entries(R"([["ant", null], ["bat", "flies"]])"), "ANT|BAT=flies");
}

TEST(Yaml, AnAliasIsReported) {
  const WordList list = read_list("ant: &small tiny\nbat: *small", "a.yaml", {});
  EXPECT_EQ(list.findings.skipped.at(0).line, 2);
  EXPECT_EQ(list.findings.skipped.at(0).reason, "an alias, which is not followed");
}

TEST(Anki, ClozesMayBeNestedAndInSeveralFields) {
  EXPECT_EQ(entries("#separator:tab\nA {{c1::sea {{c2::otter::beast}}::two words}} swims\t"),
            "OTTER=A sea otter swims|SEA OTTER=A sea otter swims");
  EXPECT_EQ(entries("#separator:tab\n{{c1,2::Owls}} hoot\tOwls {{c2::hoot}}"),
            "HOOT=Owls hoot|OWLS=Owls hoot");
}

TEST(Anki, ABadNoteCostsThatNoteOnly) {
  std::string deep;
  for (int i = 0; i < 100; ++i) deep += "<div>";
  const std::string deck = "#separator:tab\ncat\tpurrs\n" + deep + "elk\tbig\n" +
                           "{{c1::image-occlusion:rect:left=.1:top=.2}}\t<img src=a.png>\n"
                           "<img src=b.png>\t[sound:b.mp3]\ndog\tbarks";
  EXPECT_EQ(entries(deck), "CAT=purrs|DOG=barks");
  std::string reasons;
  for (const LeftOut& skip : read_list(deck, "a", {}).findings.skipped)
    reasons += std::to_string(skip.line) + ' ' + std::string(skip.reason) + '|';
  EXPECT_EQ(reasons, "3 HTML that is nested too deeply|4 a picture with hidden parts|5 no word|");
}

}  // namespace
}  // namespace hangman
