#include "text/alphabet.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "algorithms/sort.h"
#include "text/languages.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using unicode::Kind;

// Katakana are the same guesses as the hiragana, which a Japanese keyboard shows.
char32_t as_hiragana(char32_t letter) {
  return letter >= U'ァ' && letter <= U'ヶ' ? letter - U'ァ' + U'ぁ' : letter;
}

std::string script_of_key(char32_t letter) {
  const std::string script = unicode::script(letter);
  return script == "Kana" ? "Hira" : script;
}

// Keyboards differ in the apostrophe and the hyphen that they type. Other punctuation, such as a
// question mark, is no part of a word's spelling.
std::u32string spelling_sign(char32_t sign) {
  using namespace std::string_view_literals;
  if (contains(U"'’‘`´"sv, sign)) return U"'";
  if (contains(U"-‐‑–"sv, sign)) return U"-";
  return contains(U" 0123456789"sv, sign) ? std::u32string{sign} : U"";
}

// Korean is written in syllables, and played by the letters (jamo) that they are built of. Unicode
// numbers the syllables by their initial, vowel and final, in these orders. The space among the
// finals stands for a syllable that has none.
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

// The keys that type a syllable on a Korean keyboard: ㄲ and ㅐ are one each, but ㅘ and ㄺ are
// two. Empty if the character is neither a syllable nor a compound letter.
std::u32string jamo_of(char32_t character) {
  if (contains(compounds, character)) return parts_of_jamo(character);
  if (character < U'가' || character > U'힣') return {};
  const std::size_t number = character - U'가';
  return initials[number / finals.size() / vowels.size()] +
         parts_of_jamo(vowels[number / finals.size() % vowels.size()]) +
         parts_of_jamo(finals[number % finals.size()]);
}

}  // namespace

Alphabet::Alphabet(std::string language, bool strict_accents)
    : language_(std::move(language)), strict_accents_(strict_accents) {}

// This much is small enough to be inlined in the loop that spells a list.
inline Alphabet::Character& Alphabet::character(char32_t code) const {
  return code < ascii_.size() && ascii_[code].upper != 0 ? ascii_[code] : learn(code);
}

Alphabet::Character& Alphabet::learn(char32_t code) const {
  Character& known = code < ascii_.size() ? ascii_[code] : beyond_ascii_[code];
  if (known.upper != 0) return known;
  known = {.kind = is_joiner(code) ? Kind::mark : unicode::kind(code), .upper = code};
  if (unicode::is_letter(known.kind)) {
    known.letters = static_cast<std::uint8_t>(std::max<std::size_t>(1, jamo_of(code).size()));
    known.upper = (strict_accents_ ? accented_upper_case : upper_case)(code, language_);
  }
  return known;
}

// Whether the character belongs on the tile of the one before it.
bool Alphabet::joins(char32_t previous, char32_t code) const {
  const Kind kind = character(code).kind;
  return kind == Kind::mark || (kind == Kind::other && continues_emoji(previous, code));
}

void Alphabet::spell(std::string_view word, Spelled& result) const {
  // Counting in locals lets them stay in registers: this runs for every letter of a list.
  std::size_t others = 0;
  std::size_t letters = 0;
  std::size_t capitals = 0;
  result.upper.clear();
  for (char32_t previous = 0; !word.empty();) {
    const char32_t code = take_character(word);
    const Character next = character(code);
    append(result.upper, next.upper);
    letters += next.letters;
    if (next.letters == 0 && (previous == 0 || !joins(previous, code))) ++others;
    if (next.kind == Kind::capital) ++capitals;
    previous = code;
  }
  result.tiles = letters + others;
  result.letters = letters;
  result.capitals = capitals;
}

std::string Alphabet::upper(std::string_view text) const {
  Spelled spelled;
  spell(text, spelled);
  return std::move(spelled.upper);
}

std::vector<Tile> Alphabet::tiles(std::string_view word) const {
  std::vector<Tile> tiles;
  for (char32_t previous = 0; !word.empty();) {
    const char32_t code = take_character(word);
    const Character next = character(code);
    if (next.letters > 1)
      for (const char32_t letter : jamo_of(code)) tiles.push_back({utf8(letter), letter});
    else if (previous != 0 && joins(previous, code))
      append(tiles.back().text, code);
    else
      tiles.push_back({utf8(next.upper), key(code)});
    previous = code;
  }
  return tiles;
}

std::u32string Alphabet::keys(std::string_view word) const {
  std::u32string keys;
  while (!word.empty()) {
    const char32_t code = take_character(word);
    const int letters = character(code).letters;
    if (letters == 1) keys += key(code);
    if (letters > 1) keys += jamo_of(code);
  }
  return keys;
}

char32_t Alphabet::key(char32_t code) const {
  const Character known = character(code);
  if (known.key != 0 || known.letters == 0) return known.key;
  const char32_t key =
      strict_accents_ ? as_hiragana(known.upper) : plain_letters(known.upper).front();
  return character(code).key = key;
}

std::u32string Alphabet::plain_letters(char32_t capital) const {
  if (is_presentation_form(capital)) {
    const std::string usual = unicode::compatible(utf8(capital));
    if (usual != utf8(capital) && !keys(usual).empty()) return keys(usual);
  }
  Script& own = script(script_of_key(capital));
  if (own.alphabet.empty() || contains(own.alphabet, capital)) return {capital};
  if (own.variants.size() == 0)
    for (Variant& variant : variants_of(own.writing))
      own.variants[variant.letter] = std::move(variant.keys);
  const std::u32string* letters = own.variants.lookup(capital);
  return letters != nullptr ? *letters : std::u32string{capital};
}

Alphabet::Script& Alphabet::script(const std::string& name) const {
  auto [script, added] = scripts_.insert(name);
  if (!added) return script;
  for (const std::string_view language : {split(language_, '-').front(), std::string_view("und")}) {
    script.writing = std::string(language) + '-' + name;
    script.alphabet = alphabet_of(script.writing);
    if (!script.alphabet.empty()) break;
  }
  return script;
}

// Marks on letters are ignored only in the scripts that people often write without them. Elsewhere
// marks are vowels, tones or voicing, and tell one word from another: पानी from पीना, MÁ from MA,
// かぎ from かき.
bool Alphabet::ignores_marks_on(char32_t key) const {
  const bool is_tonal = is_among(split(language_, '-').front(), "vi yo");
  return !strict_accents_ && !is_tonal &&
         is_among(unicode::script(key), "Latn Grek Cyrl Arab Hebr Syrc");
}

// The letters of a word as a guess has to give them, with ß as SS.
std::u32string Alphabet::essence(std::string_view word, bool with_signs) const {
  std::u32string letters;
  for (const Tile& tile : tiles(word)) {
    const std::u32string written = characters_of(tile.text);
    // These two are not guessed, but they tell one word from another: ビール from ビル.
    if (written == U"ー" || written == U"々") letters += written;
    if (tile.key == 0 && with_signs) letters += spelling_sign(written.front());
    if (tile.key == 0) continue;
    if (ignores_marks_on(tile.key) || (with_signs && tile.text == "Œ")) {  // Few keyboards have Œ.
      letters += plain_letters(written.front());
      continue;
    }
    for (const char32_t code : written)
      if (!is_joiner(code)) letters += as_hiragana(code);
  }
  return letters;
}

bool Alphabet::same_word(std::string_view a, std::string_view b) const {
  if (essence(a) == essence(b)) return true;
  // The keys that would turn over every tile will do as well: FUS for FUß.
  const std::u32string typed = keys(a);
  return typed == keys(b) && all(typed, [&](char32_t key) { return ignores_marks_on(key); });
}

bool Alphabet::same_spelling(std::string_view a, std::string_view b) const {
  // Tidying drops the space that French leaves before a question mark.
  return tidy(utf8(essence(a, true))) == tidy(utf8(essence(b, true)));
}

std::u32string Alphabet::keys_of_script(const std::string& name) const {
  return script(name).alphabet + (strict_accents_ ? forms_of_script(name) : U"");
}

std::u32string Alphabet::forms_of_script(const std::string& name) const {
  return accented_letters_of(script(name).writing);
}

void Alphabet::sort(std::u32string& keys) const {
  // A letter that its alphabet lacks comes after the one that it is a variant of, or else last.
  NumberTable<char32_t, std::tuple<bool, std::string, std::size_t, bool, char32_t>> places;
  for (const char32_t key : keys) {
    const char32_t plain = plain_letters(key).front();
    const std::string name = script_of_key(key);
    const std::size_t place = index_of(script(name).alphabet, plain).value_or(SIZE_MAX);
    places[key] = {name != "Latn", name, place, key != plain, key};
  }
  merge_sort(keys, [&](char32_t a, char32_t b) { return *places.lookup(a) < *places.lookup(b); });
}

const char* direction_of(char32_t letter) {
  const auto right_to_left = split("Adlm Arab Hebr Mand Nkoo Rohg Samr Syrc Thaa", ' ');
  return contains(right_to_left, unicode::script(letter)) ? "rtl" : "ltr";
}

char32_t upper_case(char32_t character, const std::string& language) {
  // The letter is doubled because Greek rules take a lone ή for the word "or", which keeps its
  // accent in upper case.
  const std::u32string upper =
      characters_of(unicode::upper(utf8(character) + utf8(character), language));
  return upper.size() == 2 ? upper.front() : character;
}

char32_t accented_upper_case(char32_t character, const std::string& language) {
  return upper_case(character, unicode::script(character) == "Grek" ? "en" : language);
}

}  // namespace hangman
