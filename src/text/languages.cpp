#include "text/languages.h"

#include <functional>
#include <utility>

#include "text/alphabet.h"
#include "text/hashing.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// What English keeps in the words and names that it borrows.
constexpr std::u32string_view borrowed = U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØŒÙÚÛÜßĀĒĪŌŪ";

// The first of these that has all the letters is the likely one.
constexpr std::string_view common_languages =
    "fr de es pt it nl sv da tr pl cs sk hu ro hr lt lv et is vi ru uk bg be sr mk el ar fa ur ps "
    "kk az he hi bn pa gu or ta te kn ml si th lo km my ka hy am ko ja";

bool is_written_in(std::string_view language, const std::string& script) {
  if (script == "Hani") return language == "zh" || language == "yue" || language == "ja";
  return !alphabet_of(std::string(language) + '-' + script).empty();
}

// The keys that the letters need with strict accents. English would take ı for a plain I.
std::u32string exact_keys(std::u32string letters) {
  for (char32_t& letter : letters)
    if (letter == U'ı') letter = U'İ';
  return Alphabet("en", true).keys(utf8(letters));
}

std::string likely_language(const std::u32string& letters) {
  const std::u32string keys = exact_keys(letters);
  const auto is_ideograph = [](char32_t key) { return unicode::script(key) == "Hani"; };
  if (all(keys, is_ideograph)) return "zh";
  const std::string script = unicode::script(keys[*linear_search(keys, std::not_fn(is_ideograph))]);
  for (const std::string_view language : split(common_languages, ' ')) {
    if (!is_written_in(language, script)) continue;
    const Alphabet strict(std::string(language), true);
    const std::u32string own = strict.keys_of_script(script);
    const auto is_own = [&](char32_t key) {
      return is_ideograph(key) || contains(own, upper_case(key, strict.language()));
    };
    if (all(keys, is_own)) return strict.language();
  }
  return "";
}

struct Tally {
  std::u32string letters;  // Each once.
  std::size_t words = 0;
};

// The letters beyond ASCII that are odd, and how many of the words have one.
template <typename IsOdd>
Tally tally(std::span<const std::string_view> words, IsOdd is_odd) {
  Tally found;
  NumberTable<char32_t, bool> verdicts;
  for (std::string_view word : words) {
    bool has_one = false;
    while (!word.empty()) {
      const char32_t letter = take_character(word);
      if (letter < 0x80) continue;
      auto [odd, added] = verdicts.insert(letter);
      if (added) odd = unicode::is_letter(unicode::kind(letter)) && is_odd(letter);
      if (added && odd) found.letters += letter;
      has_one = has_one || odd;
    }
    if (has_one) ++found.words;
  }
  return found;
}

Foreign foreign(const Tally& odd, std::string likely) {
  return {parted_by(" ", odd.letters.substr(0, 5)), std::move(likely)};
}

// Finds out whether at least a fifth of the words have letters that belong to one other language,
// as when a Spanish list is said to be French.
std::optional<Foreign> other_latin_letters(std::span<const std::string_view> words,
                                           const std::string& language) {
  const Alphabet strict(language, true);
  const std::u32string own = strict.keys_of_script("Latn");
  const Tally odd = tally(words, [&](char32_t letter) {
    return unicode::script(letter) == "Latn" && !contains(own, strict.key(letter));
  });
  if (odd.words < 3 || 5 * odd.words < words.size()) return std::nullopt;
  const std::string likely = likely_language(odd.letters);
  return likely.empty() ? std::nullopt : std::optional(foreign(odd, likely));
}

}  // namespace

std::string_view language_of(std::string_view tag) {
  const auto ends_language = [](char c) { return c < 'a' || c > 'z'; };
  return tag.substr(0, linear_search(tag, ends_language).value_or(tag.size()));
}

std::optional<Foreign> foreign_letters(std::span<const std::string_view> words,
                                       const std::string& language) {
  const Tally beyond_ascii = tally(words, [](char32_t /*letter*/) { return true; });
  if (beyond_ascii.words == 0) return std::nullopt;
  const std::string_view own = split(language, '-').front();

  // English is also what a list is in when nobody has said. Any other language was named on
  // purpose, so it takes more to doubt it, and one that we have no alphabet for is never doubted.
  if (own != "en") {
    const Tally odd = tally(words, [&](char32_t letter) {
      const std::string script = unicode::script(exact_keys({letter}).front());
      return script != "Latn" && !is_written_in(own, script);
    });
    const auto is_own = [&](const Language& known) { return known.tag == own; };
    if (!any(languages(), is_own)) return std::nullopt;
    if (2 * odd.words > words.size()) return foreign(odd, likely_language(odd.letters));
    return is_written_in(own, "Latn") ? other_latin_letters(words, language) : std::nullopt;
  }

  const Tally strange = tally(
      words, [](char32_t letter) { return !contains(borrowed, exact_keys({letter}).front()); });
  if (20 * strange.words >= words.size())
    return foreign(strange, likely_language(beyond_ascii.letters));

  // Letters that English borrows, such as Ñ, are cause for doubt only if many words have them, and
  // if their own language would play them as guesses of their own.
  if (beyond_ascii.words < 3 || 10 * beyond_ascii.words < words.size()) return std::nullopt;
  const std::string likely = likely_language(beyond_ascii.letters);
  if (likely.empty()) return std::nullopt;
  const Alphabet english("en");
  const Alphabet other(likely);
  const Tally own_guesses =
      tally(words, [&](char32_t letter) { return english.key(letter) != other.key(letter); });
  if (own_guesses.words < 3) return std::nullopt;
  return foreign(own_guesses, likely);
}

std::string likeliest_language(std::span<const std::string_view> words) {
  const auto is_latin = [](char32_t letter) { return unicode::script(letter) == "Latn"; };
  const Tally other_script = tally(words, std::not_fn(is_latin));
  if (2 * other_script.words > words.size()) return likely_language(other_script.letters);

  const auto opens_as_spanish = [](std::string_view word) {
    return word.starts_with("¿") || word.starts_with("¡");
  };
  if (any(words, opens_as_spanish)) return "es";
  const Tally accented = tally(words, is_latin);
  const bool only_borrowed = accented.letters == U"é" && accented.words < 3;
  if (accented.words == 0 || 20 * accented.words < words.size() || only_borrowed) return "";
  return likely_language(accented.letters);
}

}  // namespace hangman
