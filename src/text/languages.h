// What the platform knows about languages. Browsers do not list alphabets, so the page carries a
// table of these answers, written by the native program.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

struct Language {
  std::string tag;       // "de"
  std::string name;      // "German"
  std::string own_name;  // "Deutsch"
};

const std::vector<Language>& languages();

// "pt_br" as "pt-BR"; nothing unless it is the tag of a real language.
std::optional<std::string> language_tag(std::string_view text);

// The language's letters in upper case and in order, one for each guess: no É in French, but Ö in
// Swedish. "und-Cyrl" asks for the commonest alphabet of a script. Ideographs are left out.
std::u32string alphabet_of(const std::string& language);

// These two are native only, and serve to write the page's table.
std::vector<std::string> locale_tags();                        // "sr", "sr-Latn" and so on.
std::u32string tailored_letters(const std::string& language);  // It collates them its own way.

}  // namespace hangman
