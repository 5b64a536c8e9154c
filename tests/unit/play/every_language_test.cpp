// The keyboard and the game in every language that ICU knows, held against CLDR's own files.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "board/game.h"
#include "play/session.h"
#include "text/languages.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// What stands between each `start` and the next tag, in the first lines of one of CLDR's files.
std::vector<std::string> from_cldr(const std::string& file, std::string_view start, int lines) {
  std::ifstream xml(std::filesystem::path("/usr/share/unicode/cldr/common") / file);
  std::vector<std::string> found;
  for (std::string line; lines-- > 0 && std::getline(xml, line);)
    if (const auto at = search_text(line, start))
      found.push_back(tidy(split(line.substr(*at + start.size()), '<').front()));
  return found;
}

// The single letters under which the language's dictionaries file their words.
std::u32string headings_of(const Alphabet& alphabet) {
  const auto sets = from_cldr("main/" + alphabet.language() + ".xml",
                              "<exemplarCharacters type=\"index\">[", 3000);
  std::u32string letters;
  for (const std::string& set : sets)
    for (const std::string_view item : split(split(set, ']').front(), ' '))
      if (characters_of(item).size() == 1 && alphabet.keys(item).size() == 1)
        letters += characters_of(alphabet.upper(item));
  return letters;
}

TEST(EveryLanguage, EachLetterOfTheAlphabetHasAKeyOfItsOwn) {
  // Headings that are not letters of the alphabet, or that print often leaves out.
  const std::vector<std::pair<std::string, std::u32string>> merged = {
      {"ru", U"Ё"}, {"rm", U"ÀÈÉÌÒÙ"}, {"jv", U"ÂÅÊÌÒÙ"}, {"se", U"É"}, {"yi", U"ף"}};
  int checked = 0;
  for (const Language& language : languages()) {
    const Alphabet alphabet(language.tag);
    if (language.tag == "yue") continue;  // Its headings are ideographs.
    std::u32string letters = headings_of(alphabet);
    for (const auto& [tag, others] : merged)
      if (tag == language.tag)
        std::erase_if(letters, [&](char32_t c) { return contains(others, c); });
    const Keyboard keyboard(alphabet, alphabet.keys(utf8(letters.substr(0, 1))));
    for (const char32_t letter : letters)
      EXPECT_TRUE(contains(keyboard.keys(), letter)) << language.name << ' ' << utf8(letter);
    for (const char32_t key : keyboard.keys())
      EXPECT_EQ(utf8(alphabet.keys(utf8(key))), utf8(key)) << language.name;
    checked += letters.empty() ? 0 : 1;
  }
  EXPECT_GT(checked, 150);
}

// Presses each key that the word has, or each that it lacks.
std::optional<Outcome> played(const std::string& word, const Alphabet& alphabet,
                              const Keyboard& keyboard, bool right) {
  Game game(Rules(), word, alphabet);
  const std::u32string needed = alphabet.keys(word);
  for (const char32_t key : keyboard.keys())
    if (!game.over() && contains(needed, key) == right)
      game.play(letter_guess(utf8(key), alphabet).value());
  return game.outcome();
}

TEST(EveryLanguage, RealWordsCanBeWonAndLost) {
  int checked = 0;
  for (const Language& language : languages()) {
    const Alphabet alphabet(language.tag);
    std::vector<std::string> names =
        from_cldr("annotations/" + language.tag + ".xml", "type=\"tts\">", 100);
    std::erase_if(names, [&](const std::string& name) {
      return alphabet.keys(name).empty() || alphabet.keys(name).size() > 16;
    });
    std::u32string needed;
    for (const std::string& name : names) needed += alphabet.keys(name);
    const Keyboard keyboard(alphabet, needed);
    for (const std::string& name : names) {
      EXPECT_EQ(played(name, alphabet, keyboard, true), Outcome::win) << language.name << name;
      EXPECT_EQ(played(name, alphabet, keyboard, false), Outcome::loss) << language.name << name;
    }
    checked += names.empty() ? 0 : 1;
  }
  EXPECT_GT(checked, 90);
}

}  // namespace
}  // namespace hangman
