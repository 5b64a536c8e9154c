#include "lists/answers.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "lists/word_list.h"
#include "text/tidy.h"

namespace hangman {
namespace {

struct Written {
  const char* word;
  const char* clue;
  const char* answers;
};

TEST(Answers, AreTheFormsThatTheTeacherWrote) {
  const std::vector<Written> rows = {
      {"sofa/couch", "sofá", "sofa; couch"},
      {"grey, gray", "gris", "grey; gray"},
      {"(to) borrow", "pedir prestado", "borrow; to borrow"},
      {"listen (to)", "escuchar", "listen; listen to; to listen"},
      {"colo(u)r", "color", "color; colour"},
      {"to go up/down", "subir, bajar", "to go up; to go down"},
      {"to go/went/gone", "ir", "to go; went; gone"},
      {"al mismo tiempo/a la vez", "at once", "al mismo tiempo; a la vez"},
      {"hermano/a mayor", "elder sibling", "hermano mayor; hermana mayor"},
      {"el abuelo/la abuela", "grandparent", "el abuelo; la abuela"},
      {"a bike/a bicycle", "un vélo", "a bike; a bicycle"},
      {"das Gebäude (n)", "building", "das Gebäude"},
      {"he/she goes", "va", "he goes; she goes"},
      {"rojo/a", "red", "rojo; roja"},
      {"bonito, -ta", "pretty", "bonito; bonita"},
      {"inglés/a", "English", "inglés; inglesa"},
      {"trabajador(a)", "hard-working", "trabajador; trabajadora"},
      {"el/la estudiante", "student", "el estudiante; la estudiante"},
      {"el/la amigo/a", "friend", "el amigo; la amiga"},
      {"el profesor/a", "teacher", "el profesor; la profesora"},
      {"el coche, el carro", "car", "el coche; el carro"},
      {"el coche/el carro", "car", "el coche; el carro"},
      {"bonito, guapo", "pretty, handsome", "bonito; guapo"},
      {"hello, hi", "hola", "hello; hi"},
      {"un(e) ami(e)", "a friend", "un ami; une amie"},
      {"heureux/-euse", "happy", "heureux; heureuse"},
      {"italien (ne)", "Italian", "italien; italienne"},
      {"petit(e)", "small", "petit; petite"},
      {"der/die Lehrer/in", "teacher", "der Lehrer; die Lehrerin"},
      {"der Hund, -e", "dog", "der Hund"},
      {"die Katze(n)", "cat", "die Katze; die Katzen"},
      {"das Kind (-er)", "child", "das Kind"},
      {"cinema (n)", "cine", "cinema"},
      {"me gusta(n)", "I like", "me gusta; me gustan"},
      {"national/aux", "national", "national; nationaux"},
      {"vieux (vieille)", "old", "vieux; vieille"},
      {"étudiant·e", "student", "étudiant; étudiante"},
      {"Schüler*in", "pupil", "Schüler; Schülerin"},
      {"col·legi", "school", ""},
      {"voy al cine/al parque", "I go out", "voy al cine; voy al parque"},
      {"tengo un perro/un gato", "I have a pet", "tengo un perro; tengo un gato"},
      {"look after sb/sth", "cuidar", "look after sb; look after sth; look after"},
      {"avoir besoin de qqch", "to need", "avoir besoin de"},
      {"lunes, 5 de mayo", "Monday", ""},
      {"bank (of a river)", "orilla", "bank"},
      {"yes, please", "sí, por favor", ""},
      {"yes, please", "ja bitte", ""},
      {"Hello, how are you?", "hola", ""},
      {"easy come, easy go", "what is quickly won is quickly lost", ""},
      {"AC/DC", "a band", ""},
      {"km/h", "speed", ""}};
  for (const auto& [word, clue, answers] : rows)
    EXPECT_EQ(proposed_answers(word, word, clue), answers) << word;
}

TEST(Answers, LeaveTheWordAsItWasPlayedAndStayOutOfItsClue) {
  const WordList list =
      read_list("sofa/couch - a long seat\nrojo - red\nrojo/a - red", "a.txt", {});
  const Entry sofa = list.lexicon.entry(list.lexicon.lookup("SOFA").value());
  EXPECT_EQ(sofa.clue, "a long seat");
  EXPECT_EQ(sofa.answers, "couch");
  EXPECT_EQ(list.lexicon.entry(list.lexicon.lookup("ROJO").value()).answers, "roja");
  EXPECT_EQ(
      shown_clue({.word = "sofa", .clue = "a soft couch", .answers = "couch"}, Alphabet("en")),
      "a soft ___");
}

TEST(Answers, TakeNoArticleOfOneGenderWithANounOfTheOther) {
  const WordList list = read_list("un(e) ami(e) - a friend\nle chat - the cat", "a.txt", {});
  const Entry entry = list.lexicon.entry(list.lexicon.lookup("UN(E) AMI(E)").value());
  EXPECT_EQ(entry.clue, "a friend");
  for (const char* typed : {"un ami", "une amie"})
    EXPECT_TRUE(accepts(entry, typed, Alphabet("fr")));
  for (const char* typed : {"une ami", "un amie"})
    EXPECT_FALSE(accepts(entry, typed, Alphabet("fr")));
}

TEST(Answers, ThatATeacherAddsMayHaveCommasBetweenThem) {
  EXPECT_TRUE(accepts({.word = "Kind", .answers = "Junge, Bub"}, "Bub", Alphabet("de")));
}

TEST(Answers, SeveralMayBeTypedIfAllAreRight) {
  const Entry red{.word = "rojo", .answers = "roja"};
  const Alphabet spanish("es", true);
  for (const char* typed : {"rojo", "ROJA", "rojo/a", "roja, rojo"})
    EXPECT_TRUE(accepts(red, typed, spanish)) << typed;
  for (const char* typed : {"a", "rojoa", "rojo/roho", "/"})
    EXPECT_FALSE(accepts(red, typed, spanish)) << typed;
  EXPECT_FALSE(accepts({.word = "grey, gray", .answers = no_other_answers}, "grey", spanish));
}

TEST(Answers, WhatATeacherShouldLookAtIsNamed) {
  const WordList list = read_list(
      "hotel\tthe hotel\ntaxi\ta taxi takes you home\ntomate\ttomato\nyes, please\tsí, por favor\n"
      "grey, gray\tgris",
      "a.tsv", {});
  std::vector<std::string> doubts;
  for (const Message& doubt : test_doubts(list.lexicon)) doubts.push_back(doubt.text());
  EXPECT_THAT(doubts, testing::ElementsAre("the clue is the answer itself: hotel",
                                           "these have several right answers: grey, gray",
                                           "these must be typed whole: yes, please"));
}

RC_GTEST_PROP(Answers, EachThatIsProposedIsAccepted, ()) {
  const auto piece =
      rc::gen::element<std::string>("rojo", "a", "el", "/", ",", ";", "(", ")", " ", "-", "é");
  std::string word;
  for (const std::string& it : *rc::gen::container<std::vector<std::string>>(piece)) word += it;
  word = tidy(word);
  for (const std::string& answer : split_answers(other_answers({word})))
    RC_ASSERT(accepts({word}, answer, Alphabet("es")));
}

}  // namespace
}  // namespace hangman
