// text/languages.h in the page, from the table that it describes as `language_table`.
#include "text/languages.h"
#include "platform/browser/browser.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

enum LanguageField { alphabet_field, accented_field, variants_field };

std::string table_field(const std::string& tag, LanguageField field) {
  const auto entry = ask_browser<std::string>("languageTable", tag);
  return entry.empty() ? "" : std::string(split(entry, '\t')[field]);
}

Language language_in(std::string_view item) {
  const std::vector<std::string_view> fields = split(item, '\t');
  return {std::string(fields[0]), std::string(fields[1]), std::string(fields[2])};
}

}  // namespace

const std::vector<Language>& languages() {
  static const auto entry = ask_browser<std::string>("languageTable", std::string("languages"));
  static const std::vector<Language> all = mapped(split(entry, '|'), language_in);
  return all;
}

std::optional<std::string> language_tag(std::string_view text) {
  // A browser has names for fewer languages than ICU has alphabets.
  const auto is_it = [&](const Language& language) { return language.tag == text; };
  if (any(languages(), is_it)) return std::string(text);
  const emscripten::val tag = ask_browser("languageTag", as_tag(text));
  return tag.isNull() ? std::nullopt : std::optional(tag.as<std::string>());
}

std::u32string alphabet_of(const std::string& tag) {
  return characters_of(table_field(tag, alphabet_field));
}

std::u32string accented_letters_of(const std::string& tag) {
  return characters_of(table_field(tag, accented_field));
}

std::vector<Variant> variants_of(const std::string& tag) {
  const std::string usual = "und-" + std::string(split(tag, '-').back());
  const std::string items =
      table_field(usual, variants_field) + '|' + table_field(tag, variants_field);
  std::vector<Variant> variants;
  for (std::string_view item : split(items, '|')) {
    if (item.empty()) continue;
    const char32_t letter = take_character(item);
    variants.push_back({letter, characters_of(item)});
  }
  return variants;
}

}  // namespace hangman
