#include "words/clue.h"

#include <array>
#include <vector>

#include "algorithms/search.h"
#include "text/tidy.h"
#include "text/utf8.h"
#include "words/irregular.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;
using Keys = std::u32string;

constexpr std::string_view mask = "___";

// Regular English endings, and the letters that they replace: CITY and CITIES are both CIT.
constexpr std::array endings = {U"S"sv,    U"ES"sv,  U"ED"sv,  U"ING"sv,  U"ER"sv,  U"ERS"sv,
                                U"EST"sv,  U"LY"sv,  U"EN"sv,  U"IES"sv,  U"IED"sv, U"IER"sv,
                                U"IEST"sv, U"ILY"sv, U"VES"sv, U"YING"sv, U"E"sv,   U"Y"sv,
                                U"F"sv,    U"FE"sv,  U"IE"sv};

std::vector<Keys> stems_of(const Keys& word) {
  std::vector<Keys> stems = {word};
  for (const std::u32string_view ending : endings) {
    if (word.size() < ending.size() + 2 || !word.ends_with(ending)) continue;
    const Keys stem = word.substr(0, word.size() - ending.size());
    stems.push_back(stem);
    if (stem.back() == stem[stem.size() - 2]) stems.push_back(stem.substr(0, stem.size() - 1));
  }
  return stems;
}

bool are_related(const Keys& word, const Keys& answer) {
  // In any language, a longer word that differs only near its end is most likely a form of it.
  std::size_t shared = 0;
  while (shared < word.size() && shared < answer.size() && word[shared] == answer[shared]) ++shared;
  if (shared >= 4 && shared + 1 + answer.size() / 8 >= answer.size()) return true;

  const std::vector<Keys> stems = stems_of(word);
  return any(stems_of(answer), [&](const Keys& stem) {
    const bool telling =
        stem.size() >= 3 || stem == answer || (stem + U'E' == answer && stem != word);
    return telling && contains(stems, stem);
  });
}

// What to look for: the answer as one word and, in a phrase, each word but the little ones.
std::vector<Keys> parts_of(std::string_view answer, const Alphabet& alphabet) {
  std::vector<Keys> parts = {alphabet.keys(answer)};
  for (const std::string_view word : words_in(answer)) {
    const Keys keys = alphabet.keys(word);
    if (keys.size() >= 3 && keys != U"THE" && keys != U"AND") parts.push_back(keys);
  }
  return parts;
}

// Masks the part wherever it stands inside the word: "___fall", or in text without spaces.
std::string masked_within(std::string_view word, const Keys& part, const Alphabet& alphabet) {
  const bool by_chance = part.size() < 4 && unicode::width(part.front()) == 1;
  if (by_chance) return std::string(word);
  std::string result;
  while (!word.empty()) {
    std::string_view rest = word;
    std::size_t matched = 0;
    while (matched < part.size() && !rest.empty() &&
           alphabet.key(take_character(rest)) == part[matched])
      ++matched;
    if (matched == part.size()) {
      result += mask;
      word = rest;
    } else {
      append(result, take_character(word));
    }
  }
  return result;
}

}  // namespace

std::string masked(std::string_view clue, std::string_view answer, const Alphabet& alphabet) {
  const std::vector<Keys> parts = parts_of(answer, alphabet);
  std::vector<Keys> irregular;
  for (const Keys& part : parts)
    for (const std::string& form : irregular_forms(utf8(part)))
      irregular.push_back(characters_of(form));

  std::string result;
  const char* copied_to = clue.data();
  for (const std::string_view word : words_in(clue)) {
    result.append(copied_to, word.data());
    copied_to = word.data() + word.size();
    const Keys keys = alphabet.keys(word);
    std::string shown(word);
    for (const Keys& part : parts) shown = masked_within(shown, part, alphabet);
    const bool related = alphabet.same_word(word, answer) || contains(irregular, keys) ||
                         any(parts, [&](const Keys& part) { return are_related(keys, part); });
    result += related ? mask : shown;
  }
  return result.append(copied_to, clue.data() + clue.size());
}

}  // namespace hangman
