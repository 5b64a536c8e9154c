// text/languages.h natively, by ICU. Letters that ICU sorts as one are the same guess, unless
// data/alphabets.txt says that the language counts them apart.
#include <fmt/ranges.h>
#include <unicode/coll.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>

#include <array>
#include <memory>
#include <nlohmann/json.hpp>
#include <span>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "platform/posix/embedded.h"
#include "platform/posix/icu.h"
#include "text/alphabet.h"
#include "text/json.h"
#include "text/languages.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

std::vector<Language> list_languages() {
  std::vector<Language> found;
  int count = 0;
  const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
  for (const icu::Locale& locale : std::span(locales, count)) {
    if (std::string_view(locale.getName()) != locale.getLanguage()) continue;
    icu::UnicodeString name;
    icu::UnicodeString own_name;
    found.push_back({locale.getLanguage(),
                     from_icu(locale.getDisplayLanguage(icu::Locale::getEnglish(), name)),
                     from_icu(locale.getDisplayLanguage(locale, own_name))});
  }
  return found;
}

constexpr std::u32string_view a_to_z = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// The letters of the set, without ideographs and syllables of Hangul, which are too many to list.
std::u32string letters_in(const icu::UnicodeSet& set) {
  std::u32string letters;
  for (int range = 0; range < set.getRangeCount(); ++range)
    for (UChar32 code = set.getRangeStart(range); code <= set.getRangeEnd(range); ++code)
      if (u_hasBinaryProperty(code, UCHAR_IDEOGRAPHIC) == 0 &&
          u_getIntPropertyValue(code, UCHAR_HANGUL_SYLLABLE_TYPE) == U_HST_NOT_APPLICABLE &&
          unicode::is_letter(unicode::kind(code)))
        letters += static_cast<char32_t>(code);
  return letters;
}

// A small kana such as っ is the same guess as its full size, つ, which is the one to show on a
// key.
bool is_small_kana(char32_t letter) {
  return u_getIntPropertyValue(static_cast<UChar32>(letter), UCHAR_LINE_BREAK) ==
         U_LB_CONDITIONAL_JAPANESE_STARTER;
}

// Each letter that upper case can hold, with katakana among the hiragana that they count as.
const std::u32string& letters_of_script(const std::string& script) {
  static HashTable<std::string, std::u32string> known;
  auto [letters, added] = known.insert(script);
  if (!added) return letters;
  Status status;
  const std::string pattern = script == "Hira" ? "[[:Hira:][:Kana:]]" : "[:" + script + ":]";
  letters = letters_in({icu::UnicodeString::fromUTF8(pattern), status});
  std::erase_if(letters, [](char32_t letter) {
    return is_presentation_form(letter) || upper_case(letter, "en") != letter;
  });
  return letters;
}

struct Writing {
  explicit Writing(const std::string& tag) : script(split(tag, '-').back()) {
    Status status;
    icu::Locale likely = locale_of(tag);
    if (*likely.getLanguage() == '\0') likely.addLikelySubtags(status);
    language = likely.getLanguage();
    // ICU has a locale for Serbian in Latin letters, but none for Japanese in hiragana.
    locale = icu::Locale((language + '_' + script).c_str());
    if (!has_data(locale)) locale = icu::Locale(language.c_str());
  }

  std::string script;
  std::string language;
  icu::Locale locale;
};

std::u32string exemplars(const icu::Locale& locale, ULocaleDataExemplarSetType type) {
  if (!has_data(locale)) return {};
  Status status;
  const icu::LocalULocaleDataPointer data(ulocdata_open(locale.getName(), status));
  icu::UnicodeSet set;
  ulocdata_getExemplarSet(data.getAlias(), set.toUSet(), 0, type, status);
  return letters_in(set);
}

std::u32string capitals_of(const Writing& writing, ULocaleDataExemplarSetType type) {
  std::u32string capitals;
  for (const char32_t letter : exemplars(writing.locale, type))
    if (unicode::script(letter) == writing.script)
      capitals += accented_upper_case(letter, writing.language);
  return capitals;
}

std::u32string counted_apart(const Writing& writing) {
  const std::string start = writing.language + '-' + writing.script + ' ';
  for (const std::string_view line : split(alphabet_files().front().content, '\n'))
    if (line.starts_with(start)) return characters_of(line.substr(start.size()));
  return {};
}

// The order of a language's dictionaries.
class Collation {
 public:
  explicit Collation(const icu::Locale& locale) {
    Status status;
    exact_.reset(icu::Collator::createInstance(locale, status));
    status.assertSuccess();
    rough_.reset(exact_->clone());
    rough_->setStrength(icu::Collator::PRIMARY);
  }

  void sort(std::u32string& letters) const {
    Status status;
    merge_sort(letters, [&](char32_t a, char32_t b) {
      return exact_->compareUTF8(utf8(a), utf8(b), status) < 0;
    });
  }

  // The bytes that letters are sorted by, accents aside. Those of ß start with those of S.
  std::string weights(const std::u32string& letters) const {
    std::array<std::uint8_t, 64> bytes{};
    const int size =
        rough_->getSortKey(icu::UnicodeString::fromUTF8(utf8(letters)), bytes.data(), bytes.size());
    return {bytes.begin(), bytes.begin() + std::min<std::size_t>(size - 1, bytes.size())};
  }

 private:
  std::unique_ptr<icu::Collator> exact_;
  std::unique_ptr<icu::Collator> rough_;
};

struct WeighedKey {
  char32_t key;
  std::string weights;

  // Whether the other weights start with these. Thai's ฯ has no weights at all, and must not count
  // as the start of every letter.
  bool starts(std::string_view other) const {
    return !weights.empty() && other.starts_with(weights);
  }
};

// The keys that a letter is sorted as: one, or the two of a letter such as ß or Æ.
std::u32string sorted_as(char32_t letter, const std::vector<WeighedKey>& keys,
                         const Collation& collation) {
  const std::string weights = collation.weights({letter});
  const auto first = linear_search(keys, [&](const WeighedKey& it) { return it.starts(weights); });
  if (!first) {
    // A letter that the alphabet lacks can still have an accent: Ї is І in Russian.
    const char32_t base = characters_of(unicode::decomposed(utf8(letter))).front();
    return {collation.weights({base}) == weights ? base : letter};
  }
  if (keys[*first].weights != weights)
    for (const WeighedKey& second : keys)
      if (std::u32string both{keys[*first].key, second.key}; collation.weights(both) == weights)
        return both;
  return {keys[*first].key};
}

// Each language in each script for which it has an alphabet, such as "sr-Cyrl" and "sr-Latn".
std::vector<std::string> writings() {
  // ICU still answers to some old names, such as "tl" for Filipino.
  std::vector<icu::Locale> locales = {"tl", "iw", "ji", "mo", "sh"};
  int count = 0;
  const icu::Locale* available = icu::Locale::getAvailableLocales(count);
  for (const icu::Locale& locale : std::span(available, count))
    if (*locale.getCountry() == '\0') locales.push_back(locale);

  HashTable<std::string, bool> found;
  for (const icu::Locale& locale : locales)
    for (const char32_t letter : exemplars(locale, ULOCDATA_ES_STANDARD))
      found.insert(locale.getLanguage() + ('-' + unicode::script(letter)));
  found.insert("ko-Hang");  // ICU lists its syllables only.
  return mapped(found, [](const auto& item) { return item.key; });
}

std::vector<std::string> scripts_with_letters() {
  constexpr char32_t end_of_new_scripts = 0x20000;
  HashTable<std::string, bool> found;
  for (char32_t character = 0; character < end_of_new_scripts; ++character)
    if (unicode::is_letter(unicode::kind(character))) found.insert(unicode::script(character));
  return mapped(found, [](const auto& item) { return item.key; });
}

// Lists only the variants that differ from `usual`, which are those of the script's commonest
// language. For that language itself, `usual` is empty.
std::string table_entry(const std::string& writing, const std::vector<Variant>& usual) {
  const std::u32string alphabet = alphabet_of(writing);
  std::vector<std::string> differences;
  for (std::size_t i = 0; const auto& [letter, keys] : variants_of(writing)) {
    const std::u32string expected = usual.empty() ? std::u32string{letter} : usual[i++].keys;
    if (keys != expected && !contains(alphabet, letter)) differences.push_back(utf8(letter + keys));
  }
  return fmt::format("{}\t{}\t{}", utf8(alphabet), utf8(accented_letters_of(writing)),
                     fmt::join(differences, "|"));
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> all = list_languages();
  return all;
}

std::optional<std::string> language_tag(std::string_view text) {
  const icu::Locale locale = locale_of(as_tag(text));
  if (*locale.getISO3Language() == '\0' && !has_data(locale)) return std::nullopt;
  if (*locale.getLanguage() == '\0' || *locale.getVariant() != '\0') return std::nullopt;
  Status status;
  return icu::Locale(locale.getBaseName()).toLanguageTag<std::string>(status);
}

std::u32string alphabet_of(const std::string& tag) {
  if (tag == "en-Latn") return std::u32string(a_to_z);  // Most games start sooner for this.
  const Writing writing(tag);
  const std::u32string counted = counted_apart(writing);
  std::u32string letters = capitals_of(writing, ULOCDATA_ES_STANDARD) + counted;
  if (letters.empty()) return {};
  const std::u32string headings = capitals_of(writing, ULOCDATA_ES_INDEX);
  letters += headings;
  if (writing.script == "Latn") letters += a_to_z;  // Italian has no J, but is typed with one.
  std::erase_if(letters, is_small_kana);
  const Collation collation(writing.locale);
  collation.sort(letters);

  // The plainest form of each letter sorts first, and stands for those that follow it, unless a
  // dictionary files them under another: Arabic has ا, not ء.
  std::u32string keys;
  WeighedKey last{};
  for (const char32_t letter : letters) {
    if (letter == last.key) continue;
    const WeighedKey next{letter, collation.weights({letter})};
    if (contains(counted, letter) || !last.starts(next.weights)) {
      keys += letter;
      last = next;
    } else if (next.weights == last.weights && contains(headings, letter) &&
               !contains(headings + counted, last.key)) {
      keys.back() = last.key = letter;
    }
  }
  return keys;
}

std::u32string accented_letters_of(const std::string& tag) {
  const Writing writing(tag);
  const std::u32string keys = alphabet_of(tag);
  std::u32string letters;
  for (const char32_t letter : capitals_of(writing, ULOCDATA_ES_STANDARD))
    if (!contains(keys + letters, letter)) letters += letter;
  return letters;
}

// It lists every letter of the script, and in the same order whatever the language.
std::vector<Variant> variants_of(const std::string& tag) {
  const Writing writing(tag);
  const Collation collation(writing.locale);
  const std::u32string alphabet = alphabet_of(tag);
  std::vector<WeighedKey> keys;
  for (const char32_t key : alphabet) keys.push_back({key, collation.weights({key})});

  std::vector<Variant> variants;
  for (const char32_t letter : letters_of_script(writing.script))
    variants.push_back({letter, contains(alphabet, letter) ? std::u32string{letter}
                                                           : sorted_as(letter, keys, collation)});
  return variants;
}

std::string language_table() {
  std::vector<std::string> names;
  for (const auto& [tag, name, own_name] : languages())
    names.push_back(fmt::format("{}\t{}\t{}", tag, name, own_name));
  const std::vector<std::string> scripts = scripts_with_letters();
  const std::vector<std::string> tags = writings();
  Json table = {{"languages", joined_with("|", names)}, {"scripts", joined_with("|", scripts)}};
  for (const std::string& script : scripts) {
    if (alphabet_of("und-" + script).empty()) continue;
    table["und-" + script] = table_entry("und-" + script, {});
    const std::vector<Variant> usual = variants_of("und-" + script);
    for (const std::string& writing : tags)
      if (writing.ends_with(script)) table[writing] = table_entry(writing, usual);
  }
  return json_text(table);
}

}  // namespace hangman
