#include "views/findings.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

namespace hangman {
namespace {

constexpr int most_keys = 60;

std::string columns_text(const Findings& found) {
  Lines parts;
  for (std::size_t i = 0; i < found.columns.size(); ++i) {
    std::string_view use = "not used";
    if (i == found.category_column) use = "category";
    if (i == found.clue_column) use = "clue";
    if (i == found.word_column) use = "word";
    const std::string label =
        found.columns[i].empty() ? "" : fmt::format(" \"{}\"", found.columns[i]);
    parts.push_back(fmt::format("{}{}: {}", i + 1, label, use));
  }
  return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<Lines> first_entries(const WordList& list) {
  std::vector<Lines> entries;
  entries.reserve(list.findings.first_words.size());
  for (const std::string& word : list.findings.first_words)
    entries.push_back({word, std::string(list.lexicon.clue(*list.lexicon.lookup(word)))});
  return entries;
}

std::vector<Lines> other_readings(const Findings& found) {
  std::vector<Lines> readings;
  readings.reserve(found.other_readings.size());
  for (const auto& [options, entries] : found.other_readings)
    readings.push_back({as_typed(options), entries.front().word, entries.front().clue});
  return readings;
}

}  // namespace

std::vector<Message> warnings_of(const WordList& list) {
  std::vector<Message> warnings = list.findings.warnings;
  if (const std::size_t keys = list.lexicon.keys().size(); keys > most_keys)
    warnings.push_back(
        msg_plural(keys, "it needs {count} key; more than {most} make a poor game of hangman",
                   "it needs {count} keys; more than {most} make a poor game of hangman",
                   {{"most", most_keys}}));
  return warnings;
}

Lines findings_lines(const WordList& list) {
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
    facts.push_back({"Categories", fmt::format("{}", fmt::join(found.categories, ", "))});
  facts.push_back({"Words", std::to_string(list.lexicon.size())});
  facts.push_back({"Duplicates", std::to_string(found.duplicates)});
  if (found.filtered > 0) facts.push_back({"Filtered out", std::to_string(found.filtered)});
  facts.push_back({"Skipped", std::to_string(found.skipped.size())});

  Lines lines = lined_up(facts, "ll");
  lines.insert(lines.end(), {"", "First entries"});
  for (const std::string& line : lined_up(first_entries(list), "ll")) lines.push_back("  " + line);
  if (!found.other_readings.empty()) lines.insert(lines.end(), {"", "Other readings"});
  for (const std::string& line : lined_up(other_readings(found), "lll"))
    lines.push_back("  " + line);
  if (!found.skipped.empty()) lines.insert(lines.end(), {"", "Skipped"});
  for (const Skipped& skip : found.skipped)
    lines.push_back(fmt::format("  line {}: {}: {}", skip.line, skip.reason, skip.text));
  return lines;
}

Json findings_json(const WordList& list) {
  const Findings& found = list.findings;
  const auto number = [](std::optional<std::size_t> column) {
    return column ? Json(*column + 1) : Json();
  };
  Json json;
  json["format"] = found.format;
  json["encoding"] = found.encoding;
  json["language"] = list.lexicon.alphabet().language();
  json["title"] = found.title;
  json["sheets"] = found.sheets;
  json["sheet"] = number(found.sheet);
  json["title_rows"] = found.title_rows;
  json["header_line"] = found.header_line > 0 ? Json(found.header_line) : Json();
  json["columns"] = found.columns;
  json["word_column"] = number(found.word_column);
  json["clue_column"] = number(found.clue_column);
  json["category_column"] = number(found.category_column);
  json["categories"] = found.categories;
  json["words"] = list.lexicon.size();
  json["duplicates"] = found.duplicates;
  json["filtered"] = found.filtered;
  for (const char* name : {"first", "other_readings", "skipped", "warnings"})
    json[name] = Json::array();
  for (const Lines& entry : first_entries(list))
    json["first"].push_back({{"word", entry[0]}, {"clue", entry[1]}});
  for (const auto& [options, entries] : found.other_readings)
    json["other_readings"].push_back({{"options", as_arguments(options)},
                                      {"word", entries.front().word},
                                      {"clue", entries.front().clue}});
  for (const Skipped& skip : found.skipped)
    json["skipped"].push_back({{"line", skip.line}, {"reason", skip.reason}, {"text", skip.text}});
  for (const Message& warning : warnings_of(list)) json["warnings"].push_back(warning.english());
  return json;
}

}  // namespace hangman
