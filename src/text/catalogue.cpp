#include "text/catalogue.h"

#include "algorithms/hash_table.h"
#include "text/search.h"

namespace hangman {
namespace {

struct Interface {
  const Catalogue* catalogue = catalogues().data();
  bool is_test = false;
  HashTable<std::string_view, std::string_view> translations;
};

Interface& interface() {
  static Interface current;
  return current;
}

std::string circled(std::string_view sentence) {
  constexpr std::string_view letters = "ⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙⓚⓛⓜⓝⓞⓟⓠⓡⓢⓣⓤⓥⓦⓧⓨⓩ";
  constexpr std::size_t width = letters.size() / 26;
  std::string result;
  bool in_name = false;
  for (const char c : sentence) {
    in_name = c == '{' || (in_name && c != '}');
    if (!in_name && c >= 'a' && c <= 'z')
      result += letters.substr(width * (c - 'a'), width);
    else
      result += c;
  }
  return result;
}

}  // namespace

std::string_view language_of(std::string_view tag) {
  const auto ends_language = [](char c) { return c < 'a' || c > 'z'; };
  return tag.substr(0, linear_search(tag, ends_language).value_or(tag.size()));
}

void set_interface_language(std::string_view tag) {
  Interface& chosen = interface() = {.is_test = tag == test_language};
  for (const Catalogue& catalogue : catalogues())
    if (catalogue.tag == language_of(tag)) chosen.catalogue = &catalogue;

  std::string_view keys = sentences();
  for (std::string_view rest = chosen.catalogue->translations; !rest.empty();)
    chosen.translations.insert(take_until(keys, end_of_sentence),
                               take_until(rest, end_of_sentence));
}

std::string_view interface_language() {
  return interface().is_test ? test_language : interface().catalogue->tag;
}

std::string translation(std::string_view sentence, std::size_t count, std::string_view english) {
  if (interface().is_test) return circled(english);
  const std::string_view* found = interface().translations.lookup(sentence);
  std::string_view forms = found != nullptr ? *found : "";
  std::string_view form = take_until(forms, end_of_form);
  for (std::size_t i = interface().catalogue->plural_form(count); i > 0 && !forms.empty(); --i)
    form = take_until(forms, end_of_form);
  return std::string(form.empty() ? english : form);
}

}  // namespace hangman
