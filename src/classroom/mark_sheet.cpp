#include "classroom/mark_sheet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <nlohmann/json.hpp>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "history/export.h"
#include "text/names.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "views/reports.h"

namespace hangman {
namespace {

Cell word_cell(std::optional<Outcome> outcome) {
  constexpr std::array signs = {"✓", "✗", "–"};
  if (!outcome) return {""};
  return {signs.at(static_cast<std::size_t>(*outcome)), name_of(*outcome)};
}

std::vector<Cell> pupil_row(const PupilMarks& pupil, int set_size) {
  const bool finished = pupil.done == set_size;
  std::vector<Cell> row = {
      {shown_name(pupil.player), pupil.player},
      pupil.done,
      pupil.won,
      percent_text(pupil.mark),
      {finished ? tr("finished") : tr("unfinished"), finished ? "" : "unfinished"}};
  for (const std::optional<Outcome> outcome : pupil.outcomes) row.push_back(word_cell(outcome));
  return row;
}

Lines sheet_notes(const MarkSheet& sheet) {
  std::size_t finished = 0;
  Lines alike;
  for (const PupilMarks& pupil : sheet.pupils) {
    if (pupil.done == sheet.set_size) ++finished;
    if (pupil.shares_name) alike.push_back(pupil.player);
  }
  Lines notes = {
      tr("Finished: {done} of {all}.", {{"done", finished}, {"all", sheet.pupils.size()}}),
      tr("✓ won, ✗ lost, – given up.")};
  if (!alike.empty())
    notes.push_back(tr("These share a name: {names}. To join two rows, give one the other's name.",
                       {{"names", fmt::format("{}", fmt::join(alike, ", "))}}));
  return notes;
}

// Excel would turn "007", "1.2", "3e5" or "May 4" into a number or a date.
bool reads_as_value(std::string_view text) {
  static const auto value_words = split(
      "e am pm jan feb mar apr may jun jul aug sep sept oct nov dec january february march april "
      "june july august september october november december",
      ' ');
  const auto fits = [](std::string_view word) { return contains(value_words, ascii_lower(word)); };
  return any(text, is_digit) && all(words_in(text), fits);
}

std::string text_cell(const std::string& text) {
  return csv_cell(reads_as_value(text) ? '\'' + text : text);
}

}  // namespace

Table marks_table(const MarkSheet& sheet) {
  constexpr TableColumn::Kind number = TableColumn::Kind::number;
  Table table{tr_plural(sheet.set_size, "{list}, {count} word", "{list}, {count} words",
                        {{"list", sheet.list}}),
              {{"player", tr("Pupil")},
               {"done", tr("Done"), number},
               {"won", tr("Won"), number},
               {"mark", tr("Mark"), number},
               {"progress", tr("Progress")}}};
  for (const std::string& word : sheet.words) table.columns.push_back({"word", word});
  for (const PupilMarks& pupil : sheet.pupils)
    table.rows.push_back(pupil_row(pupil, sheet.set_size));
  table.notes = sheet_notes(sheet);
  return table;
}

std::string no_marks_line() { return tr("No homework has been handed in yet."); }

Json json_of(const MarkSheet& sheet) {
  Json pupils = Json::array();
  for (const PupilMarks& pupil : sheet.pupils) {
    Json outcomes = Json::object();
    for (std::size_t i = 0; i < sheet.words.size(); ++i)
      if (const auto outcome = pupil.outcomes[i]) outcomes[sheet.words[i]] = name_of(*outcome);
    pupils.push_back({{"player", pupil.player},
                      {"done", pupil.done},
                      {"won", pupil.won},
                      {"mark", pupil.mark},
                      {"outcomes", outcomes}});
  }
  return {{"list", sheet.list},
          {"list_id", sheet.list_id},
          {"words", sheet.set_size},
          {"pupils", pupils}};
}

std::string marks_csv(std::span<const MarkSheet> sheets) {
  std::string csv = "\uFEFFlist,list_id,words,player,done,won,mark";
  HashTable<std::string, std::size_t> columns;  // Homeworks that share a word share its column.
  for (const MarkSheet& sheet : sheets)
    for (const std::string& word : sheet.words)
      if (columns.insert(word, columns.size()).second) csv += ',' + text_cell(word);
  csv += "\r\n";

  for (const MarkSheet& sheet : sheets) {
    for (const PupilMarks& pupil : sheet.pupils) {
      std::vector<std::string_view> outcomes(columns.size());
      for (std::size_t i = 0; i < sheet.words.size(); ++i)
        if (const auto outcome = pupil.outcomes[i])
          outcomes[columns[sheet.words[i]]] = name_of(*outcome);
      csv += fmt::format("{},{},{},{},{},{},{},{}\r\n", text_cell(sheet.list),
                         text_cell(sheet.list_id), sheet.set_size, text_cell(pupil.player),
                         pupil.done, pupil.won, pupil.mark, fmt::join(outcomes, ","));
    }
  }
  return csv;
}

}  // namespace hangman
