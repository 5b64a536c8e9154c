// `hangman words`: the built-in packs, and what was read from a list.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lists/answers.h"
#include "platform/posix/lists.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"
#include "views/findings.h"

namespace hangman {
namespace {

ListOptions named_list(const Options& options) {
  ListOptions list = options.list;
  list.words = options.arguments.front();
  return list;
}

}  // namespace

void run_words_list(const Options& options) {
  if (options.notices) return print(pack_notices());
  std::vector<Lines> rows = {{"Pack", "Language", "Words", "About"}};
  Json packs = Json::array();
  for (const std::string& name : built_in_lists()) {
    const WordList pack = load_list({name});
    const std::string& language = pack.lexicon.alphabet().language();
    rows.push_back({name, language, std::to_string(pack.lexicon.size()), pack.findings.title});
    packs.push_back({{"name", name},
                     {"language", language},
                     {"words", pack.lexicon.size()},
                     {"title", pack.findings.title}});
  }
  if (options.json) return print_line(json_text({{"packs", packs}}, 2));
  print_lines(lined_up(rows, "llrl"));
  print_line(
      "\nenglish, dictionary and pictures come from SCOWL, WordNet, CMU Sphinx and Unicode CLDR "
      "(see --notices).\n"
      "The others, and the clues of english's familiar words, are model-written.");
}

void run_words_show(const Options& options) {
  const Lexicon lexicon = load_list_and_warn(named_list(options)).lexicon;
  const bool shows_answers = output_is_terminal();  // A script expects a word and its clue.
  Json entries = Json::array();
  for (std::size_t i = 0; i < lexicon.size(); ++i) {
    const std::string_view word = lexicon.word(i);
    const Entry entry = lexicon.entry(i);
    if (options.json) {
      entries.push_back({{"word", word},
                         {"spelling", entry.word},
                         {"clue", entry.clue},
                         {"also_right", split_answers(other_answers(entry))}});
    } else if (const std::string others = shows_answers ? other_answers(entry) : "";
               !others.empty()) {
      print_line(fmt::format("{}\t{}\talso right: {}", word, entry.clue, others));
    } else {
      print_line(entry.clue.empty() ? std::string(word) : fmt::format("{}\t{}", word, entry.clue));
    }
  }
  if (options.json) print_line(json_text({{"words", std::move(entries)}}, 2));
}

void run_words_check(const Options& options) {
  const WordList list = load_list(named_list(options));
  for (const Message& warning : warnings_of(list)) warn(list.name + ": " + warning.with_detail());
  if (options.json) return print_line(json_text(findings_json(list), 2));
  print_lines(findings_lines(list));
}

}  // namespace hangman
