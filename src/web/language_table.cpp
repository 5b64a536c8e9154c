#include "web/language_table.h"

#include "text/languages.h"
#include "text/utf8.h"

namespace hangman {
namespace {

struct Run {
  char32_t first = 0;
  std::string script;
};

std::vector<Run> script_runs() {
  constexpr char32_t end_of_letters = 0x40000;
  std::vector<Run> runs;
  for (char32_t character = 0; character < end_of_letters; ++character) {
    if (!unicode::is_letter(unicode::kind(character))) continue;
    std::string script = unicode::script(character);
    if (runs.empty() || script != runs.back().script)
      runs.push_back({character, std::move(script)});
  }
  return runs;
}

Json alphabets(std::span<const CarriedList> lists, std::span<const Run> runs) {
  HashTable<std::string, std::u32string> letters;
  const auto add = [&](const std::string& tag) {
    if (letters.lookup(tag) == nullptr) letters.insert(tag, alphabet_of(tag));
  };
  for (const std::string& tag : locale_tags()) add(tag);
  for (const Run& run : runs) add("und-" + run.script);

  Json::Object table;
  for (const auto& [tag, alphabet] : letters) {
    const std::u32string* inherited = letters.lookup(shorter_tag(tag));
    if (inherited == nullptr || *inherited != alphabet) table.emplace_back(tag, utf8(alphabet));
  }
  for (const CarriedList& list : lists)
    table.emplace_back(list.language, utf8(alphabet_of(list.language)));
  return table;
}

}  // namespace

Json language_table(std::span<const CarriedList> lists) {
  const std::vector<Run> runs = script_runs();
  const auto names = [](const Language& it) { return Json::Array{it.tag, it.name, it.own_name}; };
  const auto start = [](const Run& run) { return Json::Array{run.first, run.script}; };
  return Json::Object{{"languages", json_array(languages(), names)},
                      {"alphabets", alphabets(lists, runs)},
                      {"scripts", json_array(runs, start)}};
}

}  // namespace hangman
