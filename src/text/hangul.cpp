#include "text/hangul.h"

#include <string_view>

#include "text/search.h"

namespace hangman {
namespace {

// Unicode numbers the syllables by these three, in this order. A space is no final consonant.
constexpr std::u32string_view initials = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
constexpr std::u32string_view vowels = U"ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
constexpr std::u32string_view finals = U" ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

constexpr std::u32string_view compounds = U"ㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ";
constexpr std::u32string_view first_parts = U"ㅗㅗㅗㅜㅜㅜㅡㄱㄴㄴㄹㄹㄹㄹㄹㄹㄹㅂ";
constexpr std::u32string_view second_parts = U"ㅏㅐㅣㅓㅔㅣㅣㅅㅈㅎㄱㅁㅂㅅㅌㅍㅎㅅ";

std::u32string parts_of_jamo(char32_t letter) {
  if (letter == ' ') return {};
  const auto compound = index_of(compounds, letter);
  if (!compound) return {letter};
  return {first_parts[*compound], second_parts[*compound]};
}

}  // namespace

std::u32string jamo_of(char32_t character) {
  if (contains(compounds, character)) return parts_of_jamo(character);
  if (character < U'가' || character > U'힣') return {};
  const std::size_t number = character - U'가';
  return initials[number / finals.size() / vowels.size()] +
         parts_of_jamo(vowels[number / finals.size() % vowels.size()]) +
         parts_of_jamo(finals[number % finals.size()]);
}

}  // namespace hangman
