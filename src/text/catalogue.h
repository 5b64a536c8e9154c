// The translations of po/, built into the program, and the one that the interface is using.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace hangman {

struct Catalogue {
  std::string_view tag;   // "es"
  std::string_view name;  // "Español"
  std::size_t (*plural_form)(std::size_t count);
  std::string_view translations;  // In the order of `sentences`.
};

// scripts/embed-catalogues writes these two. English is the first catalogue, and has no text.
// A sentence or a translation ends in `end_of_sentence`, and `end_of_form` parts its plural forms.
std::span<const Catalogue> catalogues();
std::string_view sentences();

constexpr char end_of_sentence = '\x1E';
constexpr char end_of_form = '\x1F';

// A made-up language: English in circled letters, so that a text which bypasses the catalogue
// shows.
constexpr std::string_view test_language = "en-XA";

// "pt" for a tag or a locale such as "pt-BR" or "pt_BR.UTF-8".
std::string_view language_of(std::string_view tag);

// A language with no catalogue gets English.
void set_interface_language(std::string_view tag);
std::string_view interface_language();

// The form of the sentence for that count; `english` if the catalogue lacks it.
std::string translation(std::string_view sentence, std::size_t count, std::string_view english);

}  // namespace hangman
