// text/languages.h in the page, from the table that web/language_table.h describes.
#include "algorithms/search.h"
#include "text/languages.h"
#include "text/utf8.h"
#include "web/browser.h"
#include "web/language_table.h"

namespace hangman {
namespace {

const Json& table() {
  static const Json parsed = Json::parse(ask_browser<std::string>("languageTable"));
  return parsed;
}

template <typename T>
const T& cell(const Json& row, std::size_t column) {
  return std::get<T>(std::get<Json::Array>(row.value()).at(column).value());
}

std::vector<Language> list_languages() {
  std::vector<Language> all;
  for (const Json& row : std::get<Json::Array>(table()["languages"].value()))
    all.push_back(
        {cell<std::string>(row, 0), cell<std::string>(row, 1), cell<std::string>(row, 2)});
  return all;
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> all = list_languages();
  return all;
}

std::optional<std::string> language_tag(std::string_view text) {
  if (!table()["alphabets"][text].is_null() && !text.starts_with("und")) return std::string(text);
  const emscripten::val tag = ask_browser("languageTag", std::string(text));
  return tag.isNull() ? std::nullopt : std::optional(tag.as<std::string>());
}

std::u32string alphabet_of(const std::string& language) {
  for (std::string tag = language; !tag.empty(); tag = shorter_tag(tag))
    if (const auto* letters = table()["alphabets"][tag].as<std::string>())
      return characters_of(*letters);
  return {};
}

std::string unicode::script(char32_t character) {
  const auto& runs = std::get<Json::Array>(table()["scripts"].value());
  const std::size_t next =
      binary_search(runs, [&](const Json& run) { return cell<std::int64_t>(run, 0) <= character; });
  return next > 0 ? cell<std::string>(runs[next - 1], 1) : "Zyyy";
}

}  // namespace hangman
