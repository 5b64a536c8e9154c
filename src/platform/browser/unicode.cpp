// text/unicode.h in the page.
#include "text/unicode.h"
#include "platform/browser/browser.h"
#include "text/hashing.h"
#include "text/message.h"

namespace hangman::unicode {

Kind kind(char32_t character) {
  static NumberTable<char32_t, Kind> known;
  auto [answer, added] = known.insert(character);
  if (added) answer = static_cast<Kind>(ask_browser<int>("kind", static_cast<int>(character)));
  return answer;
}

std::string script(char32_t character) {
  static NumberTable<char32_t, std::string> known;
  auto [answer, added] = known.insert(character);
  if (added) answer = ask_browser<std::string>("script", static_cast<int>(character));
  return answer;
}

std::string composed(std::string_view text) {
  return ask_browser<std::string>("composed", std::string(text));
}

std::string decomposed(std::string_view text) {
  return ask_browser<std::string>("decomposed", std::string(text));
}

std::string compatible(std::string_view text) {
  return ask_browser<std::string>("compatible", std::string(text));
}

std::string upper(std::string_view text, const std::string& language) {
  return ask_browser<std::string>("upper", std::string(text), language);
}

bool precedes(std::string_view a, std::string_view b, const std::string& language) {
  return ask_browser<bool>("precedes", std::string(a), std::string(b), language);
}

std::string decode(std::string_view bytes, const std::string& encoding) {
  const emscripten::val text = ask_browser("decode", view_of(bytes), encoding);
  if (text.isNull()) throw Error(msg("\"{name}\" is not a known encoding", {{"name", encoding}}));
  return text.as<std::string>();
}

int width(char32_t character) { return ask_browser<int>("width", static_cast<int>(character)); }

}  // namespace hangman::unicode
