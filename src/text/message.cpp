#include "text/message.h"

#include <cmath>

#include "algorithms/hash_table.h"
#include "text/languages.h"
#include "text/search.h"

namespace hangman {
namespace {

std::string grouped(std::size_t number, bool translated) {
  if (number < 1000) return std::to_string(number);
  const std::string units = std::to_string(1000 + number % 1000).substr(1);
  // TRANSLATORS: how a large number is written, as in 12,345.
  const Message joined = msg("{thousands},{units}",
                             {{"thousands", grouped(number / 1000, translated)}, {"units", units}});
  return translated ? joined.text() : joined.english();
}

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

Message::Message(std::string_view one, std::string_view many, std::size_t count,
                 Arguments arguments)
    : one_(one), many_(many), count_(count) {
  for (const Argument& argument : arguments) {
    Message& kept = arguments_.emplace_back();
    kept.value_ = argument.is_number ? std::to_string(argument.number) : argument.text;
    if (argument.message != nullptr) kept = *argument.message;
    kept.name_ = argument.name;
  }
}

Message Message::verbatim(std::string text) {
  Message message;
  message.value_ = std::move(text);
  return message;
}

Message Message::detail(std::string_view text) && {
  detail_ = text;
  return std::move(*this);
}

std::string Message::text() const { return words(true, false); }
std::string Message::with_detail() const { return words(true, true); }
std::string Message::english() const { return words(false, true); }

std::string Message::words(bool translated, bool detailed) const {
  if (one_.empty()) return value_;
  const std::string& english = many_.empty() || count_ == 1 ? one_ : many_;
  const std::string sentence = translated ? translation(one_, count_, english) : english;

  std::string result;
  std::string_view rest = sentence;
  while (const auto open = index_of(rest, '{')) {
    const std::size_t close = index_of(rest, '}', *open).value();
    const std::string_view name = rest.substr(*open + 1, close - *open - 1);
    const auto given = linear_search(arguments_, [&](const auto& it) { return it.name_ == name; });
    result += rest.substr(0, *open);
    result += given ? arguments_[*given].words(translated, detailed) : grouped(count_, translated);
    rest.remove_prefix(close + 1);
  }
  result += rest;
  return detailed && !detail_.empty() ? result + "; " + detail_ : result;
}

Message msg(std::string_view sentence, Arguments arguments) { return {sentence, "", 1, arguments}; }

Message msg_plural(std::size_t count, std::string_view one, std::string_view many,
                   Arguments arguments) {
  return {one, many, count, arguments};
}

std::string tr(std::string_view sentence, Arguments arguments) {
  return msg(sentence, arguments).text();
}

std::string tr_plural(std::size_t count, std::string_view one, std::string_view many,
                      Arguments arguments) {
  return msg_plural(count, one, many, arguments).text();
}

std::string number_text(std::size_t number) { return grouped(number, true); }

std::string decimal_text(double number) {
  const long tenths = std::lrint(10 * std::abs(number));
  const std::string whole = (number < 0 ? "-" : "") + std::to_string(tenths / 10);
  // TRANSLATORS: how a fraction is written, as in 6.5.
  return tr("{whole}.{tenths}", {{"whole", whole}, {"tenths", tenths % 10}});
}

std::string percent_text(long percent) { return tr("{percent}%", {{"percent", percent}}); }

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
