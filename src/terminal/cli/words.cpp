// `hangman words`: the built-in packs, and what was read from a list.
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "lists/answers.h"
#include "platform/posix/lists.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"
#include "text/json.h"
#include "text/search.h"
#include "text/strings.h"
#include "views/table.h"

namespace hangman {
namespace {

constexpr int most_keys = 60;

std::string columns_text(const Findings& found) {
  Lines parts;
  for (std::size_t i = 0; i < found.columns.size(); ++i) {
    const ColumnRole role = found.roles[i];
    const std::string_view use = role == ColumnRole::unused ? "not used" : name_of(role);
    const std::string label =
        found.columns[i].empty() ? "" : fmt::format(" \"{}\"", found.columns[i]);
    parts.push_back(fmt::format("{}{}: {}", i + 1, label, use));
  }
  return parts.empty() ? "none" : joined_with(", ", parts);
}

std::vector<Lines> first_entries(const WordList& list) {
  return mapped(list.findings.first_words, [&](const std::string& word) {
    return Lines{word, std::string(list.lexicon.clue(*list.lexicon.lookup(word)))};
  });
}

// The words whose answers in a spelling test are worth a look.
std::vector<Lines> doubtful_answers(const Lexicon& lexicon) {
  constexpr std::size_t most = 100;
  std::vector<Lines> rows;
  for (std::size_t i = 0; i < lexicon.size() && rows.size() <= most; ++i) {
    const Entry entry = lexicon.entry(i);
    if (entry.answers.empty() && entry.word.size() == lexicon.length(i)) continue;  // All letters.
    if (const std::string others = other_answers(entry); !others.empty())
      rows.push_back({std::string(entry.word), "also right: " + others});
    else if (must_be_typed_whole(entry))
      rows.push_back({std::string(entry.word), "typed whole; write ; between answers"});
  }
  if (rows.size() > most) rows.back() = {"and more", "`words show --json` lists them"};
  return rows;
}

Lines reading_row(const OtherReading& it) { return {as_typed(it.options), it.word, it.clue}; }

std::string line_about(const LeftOut& it) {
  return it.line > 0 ? fmt::format("line {}: {}: {}", it.line, it.reason, it.text)
                     : fmt::format("{}: {}", it.reason, it.text);
}

// The first few for each reason that the skipped lines do not show.
Lines other_left_out(const Findings& found) {
  constexpr int most_alike = 3;
  HashTable<std::string_view, int> counts;
  for (const LeftOut& it : found.skipped) counts[it.reason] = most_alike;
  Lines lines;
  bool is_all = found.left_out.count == found.left_out.first.size();
  for (const LeftOut& it : found.left_out.first) {
    if (counts[it.reason] < most_alike)
      lines.push_back(line_about({it.line, start_of(it.text), it.reason}));
    if (++counts[it.reason] == most_alike + 1 &&
        !any(found.skipped, [&](auto& row) { return row.reason == it.reason; }))
      is_all = false;
  }
  if (!is_all)
    lines.push_back(
        fmt::format("and more, {} pieces in all: --json lists them", found.left_out.count));
  return lines;
}

Json left_out_json(const LeftOut& it) {
  return {{"line", it.line}, {"reason", it.reason}, {"text", it.text}};
}

Json reading_json(const OtherReading& it) {
  return {{"options", as_arguments(it.options)}, {"word", it.word}, {"clue", it.clue}};
}

// The reader's warnings, and one for a list that needs too many keys.
std::vector<Message> warnings_of(const WordList& list) {
  std::vector<Message> warnings = list.findings.warnings;
  if (const std::size_t keys = list.lexicon.keys().size(); keys > most_keys)
    warnings.push_back(
        msg_plural(keys, "it needs {count} key; more than {most} make a poor game of hangman",
                   "it needs {count} keys; more than {most} make a poor game of hangman",
                   {{"most", most_keys}}));
  if (Message doubt = clue_doubt(list.lexicon); !doubt.empty()) warnings.push_back(doubt);
  return warnings;
}

void print_section(const std::string& heading, const Lines& lines) {
  if (!lines.empty()) print_lines({"", heading});
  for (const std::string& line : lines) print_line("  " + line);
}

void print_findings(const WordList& list) {
  const Findings& found = list.findings;
  std::vector<Lines> facts = {
      {"Format", found.format},
      {"Encoding", found.encoding},
      {"Language", list.lexicon.alphabet().language()},
      {"Header", found.header_line > 0 ? fmt::format("line {}", found.header_line) : "none"},
      {"Columns", columns_text(found)}};
  if (found.sheets.size() > 1)
    facts.push_back({"Sheet", fmt::format("{} (of {})", found.sheets[found.sheet.value_or(0)],
                                          fmt::join(found.sheets, ", "))});
  if (!found.title.empty()) facts.push_back({"Title", found.title});
  if (!found.title_rows.empty())
    facts.push_back({"Title rows", fmt::format("line {}", fmt::join(found.title_rows, ", "))});
  if (!found.categories.empty())
    facts.push_back({"Categories", joined_with(", ", found.categories)});
  facts.push_back({"Words", std::to_string(list.lexicon.size())});
  facts.push_back({"Duplicates", std::to_string(found.duplicates)});
  if (found.filtered > 0) facts.push_back({"Filtered out", std::to_string(found.filtered)});
  facts.push_back({"Skipped", std::to_string(found.skipped.size())});

  print_lines(lined_up(facts, "ll"));
  print_lines({"", "First entries"});
  for (const std::string& line : lined_up(first_entries(list), "ll")) print_line("  " + line);
  print_section("In a spelling test", lined_up(doubtful_answers(list.lexicon), "ll"));
  print_section("Other readings", lined_up(mapped(found.other_readings, reading_row), "lll"));
  print_section("Skipped", mapped(found.skipped, line_about));
  print_section("Also left out", other_left_out(found));
}

// In English, whatever the interface's language.
Json findings_json(const WordList& list) {
  const Findings& found = list.findings;
  const auto number = [](std::optional<std::size_t> column) {
    return column ? Json(*column + 1) : Json();
  };
  const auto column = [&](ColumnRole role) {
    const auto first = index_of(found.roles.roles, role);
    return number(first < found.columns.size() ? first : std::nullopt);
  };
  const auto entry_json = [](const Lines& it) { return Json{{"word", it[0]}, {"clue", it[1]}}; };
  return {{"format", found.format},
          {"encoding", found.encoding},
          {"language", list.lexicon.alphabet().language()},
          {"title", found.title},
          {"sheets", found.sheets},
          {"sheet", number(found.sheet)},
          {"title_rows", found.title_rows},
          {"header_line", found.header_line > 0 ? Json(found.header_line) : Json()},
          {"columns", found.columns},
          {"word_column", column(ColumnRole::word)},
          {"clue_column", column(ColumnRole::clue)},
          {"category_column", column(ColumnRole::category)},
          {"categories", found.categories},
          {"words", list.lexicon.size()},
          {"duplicates", found.duplicates},
          {"filtered", found.filtered},
          {"first", mapped(first_entries(list), entry_json)},
          {"other_readings", mapped(found.other_readings, reading_json)},
          {"skipped", mapped(found.skipped, left_out_json)},
          {"warnings", mapped(warnings_of(list), &Message::english)},
          {"left_out", mapped(found.left_out.first, left_out_json)},
          {"left_out_count", found.left_out.count}};
}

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
  if (options.json) return print_json({{"packs", packs}});
  print_lines(lined_up(rows, "llrl"));
  print_line(
      "\nenglish, dictionary and pictures come from SCOWL, WordNet, CMU Sphinx and Unicode CLDR "
      "(see --notices).\n"
      "The others, and the clues of the words that english deals first, are model-written.");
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
  if (options.json) print_json({{"words", std::move(entries)}});
}

void run_words_check(const Options& options) {
  const WordList list = load_list(named_list(options));
  for (const Message& warning : warnings_of(list)) warn(list.name + ": " + warning.with_detail());
  if (options.json) return print_json(findings_json(list));
  print_findings(list);
}

}  // namespace hangman
