#include "classroom/marks/mark_sheet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "algorithms/hash_table.h"
#include "history/export.h"
#include "history/placing.h"
#include "history/player.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "views/reports.h"

namespace hangman {
namespace {

// A misspelling stands in place of the cross.
Cell word_cell(const std::optional<FirstTry>& first, const MarkSheet& sheet) {
  if (!first) return {""};
  if (first->is_right) return {"✓", "win"};
  if (is_spell_first(sheet.homework.list_id))
    return first->typed.empty() ? Cell("–", "loss") : Cell(first->typed, "misspelt");
  return {first->outcome == Outcome::loss ? "✗" : "–", name_of(first->outcome)};
}

std::string listed(const Lines& names) { return joined_with(", ", names); }

Cell mark_cell(std::optional<int> mark) { return {mark ? percent_text(*mark) : ""}; }

Cell name_cell(const RowName& row) {
  return {shown_name(row.name), row.is_stranger ? "stranger" : ""};
}

std::vector<Cell> pupil_row(const PupilMarks& pupil, const MarkSheet& sheet) {
  const bool finished = pupil.done == sheet.homework.set_size;
  std::vector<Cell> row = {
      name_cell(pupil),
      pupil.done,
      pupil.won,
      mark_cell(pupil.mark),
      {finished ? tr("finished") : tr("unfinished"), finished ? "" : "unfinished"}};
  for (const auto& first : pupil.tries) row.push_back(word_cell(first, sheet));
  return row;
}

bool has_work(const PupilMarks& pupil) { return pupil.done > 0; }

bool has_work(const PupilsTerm& pupil) { return average_of(pupil.marks).has_value(); }

Lines missing_from(const auto& pupils) {
  Lines names;
  for (const auto& pupil : pupils)
    if (!has_work(pupil)) names.push_back(pupil.name);
  return names;
}

Lines roll_notes(const auto& pupils) {
  Lines notes;
  if (const Lines missing = missing_from(pupils); !missing.empty())
    notes.push_back(tr("Nothing handed in: {names}.", {{"names", listed(missing)}}));
  for (const RowName& it : pupils) {
    if (!it.is_stranger) continue;
    const std::string nearest = listed(it.nearest);
    const Arguments names = {{"player", it.name}, {"names", nearest}};
    notes.push_back(nearest.empty()
                        ? tr("{player} is not on the class list.", names)
                        : tr("{player} is not on the class list. Nearest: {names}.", names));
  }
  return notes;
}

std::string finished_line(const MarkSheet& sheet) {
  const auto is_pupil = [](const PupilMarks& it) { return !it.is_stranger; };
  const std::size_t pupils = count_with(sheet.pupils, is_pupil);
  const std::size_t finished = count_with(sheet.pupils, [&](const PupilMarks& it) {
    return is_pupil(it) && it.done == sheet.homework.set_size;
  });
  return pupils == 0 ? "" : tr("Finished: {done} of {all}.", {{"done", finished}, {"all", pupils}});
}

// Of those who did it twice, and those who are told apart only by a number.
Lines namesake_notes(const MarkSheet& sheet) {
  HashTable<std::string, int> counts;
  HashTable<std::string, bool> is_in_doubt;  // Namesakes who are all on the class list are not.
  for (const PupilMarks& pupil : sheet.pupils) {
    if (!has_work(pupil)) continue;
    const std::string key = name_key(without_number(pupil.name));
    ++counts[key];
    is_in_doubt[key] |= pupil.is_stranger || !sheet.of_class.has_list;
  }
  Lines notes;
  Lines alike;
  for (const PupilMarks& pupil : sheet.pupils) {
    const bool is_twice = pupil.first_games.size() > 1;
    const std::string key = name_key(without_number(pupil.name));
    const bool shares_name = has_work(pupil) && counts[key] > 1 && is_in_doubt[key];
    if (is_twice)
      notes.push_back(
          tr("{player} did this on more than one device. The first try at a word counts.",
             {{"player", pupil.name}}));
    if (shares_name) alike.push_back(pupil.name);
    if (shares_name || is_twice)
      for (const Record& game : pupil.first_games) notes.push_back(origin_of(game).text());
  }
  if (!alike.empty())
    notes.push_back(tr("These share a name: {names}. To join two rows, give one the other's name.",
                       {{"names", listed(alike)}}));
  return notes;
}

Lines sheet_notes(const MarkSheet& sheet) {
  Lines notes = {finished_line(sheet), tr("✓ won, ✗ lost, – given up."),
                 tr("Under each word is the number who won it.")};
  if (is_spell_first(sheet.homework.list_id))
    notes = {finished_line(sheet), tr("✓ spelt right, – nothing typed. A word is what was typed."),
             tr("Under each word is the number who spelt it right.")};
  std::erase(notes, "");
  for (const auto& [word, typed] : sheet.accepted)
    notes.push_back(tr("{typed} is accepted for {word}.", {{"typed", typed}, {"word", word}}));
  for (const Lines& more : {roll_notes(sheet.pupils), namesake_notes(sheet)})
    notes.insert(notes.end(), more.begin(), more.end());
  return notes;
}

std::string with_class(const SheetsClass& of_class, const std::string& title) {
  return of_class.is_named_in_reports ? class_label(of_class) + ": " + title : title;
}

Json mark_json(std::optional<int> mark) { return mark ? Json(*mark) : Json(); }

// Excel would turn "007", "1.2", "3e5" or "May 4" into a number or a date.
bool reads_as_value(std::string_view text) {
  constexpr std::string_view value_words =
      "e am pm jan feb mar apr may jun jul aug sep sept oct nov dec january february march april "
      "june july august september october november december";
  const auto fits = [&](std::string_view word) { return is_among(ascii_lower(word), value_words); };
  return any(text, is_digit) && all(words_in(text), fits);
}

std::string text_cell(const std::string& text) {
  return csv_cell(reads_as_value(text) ? '\'' + text : text);
}

std::string figure_cell(std::optional<int> figure) { return figure ? std::to_string(*figure) : ""; }

std::string csv_for_excel(const std::vector<Lines>& rows, std::string_view decimal_mark) {
  std::string csv = "\uFEFF";
  for (const Lines& row : rows)
    csv += fmt::format("{}\r\n", fmt::join(row, decimal_mark == "," ? ";" : ","));
  return csv;
}

// In a spelling test, anything but "right" and "blank" is what the pupil typed, in capitals.
std::string word_in_csv(const FirstTry& first, const MarkSheet& sheet) {
  if (!is_spell_first(sheet.homework.list_id)) return std::string(name_of(first.outcome));
  if (first.is_right) return "right";
  return first.typed.empty() ? "blank" : text_cell(first.typed);
}

std::string homework_label(const PlayedHomework& it) {
  return is_spell_first(it.list_id) ? tr("{list} (spelling)", {{"list", it.list}}) : it.list;
}

void add_strangers(Json& fields, const SheetsClass& of_class, const auto& pupils) {
  if (!of_class.has_list && !of_class.is_named_in_reports) return;
  Json& strangers = fields.emplace("not_on_list", Json::array()).first.value();
  for (const RowName& it : pupils)
    if (it.is_stranger) strangers.push_back({{"player", it.name}, {"nearest", it.nearest}});
}

// With named classes, each row of a CSV starts with its class.
Lines after_class(const SheetsClass& of_class, const std::string& first, Lines cells) {
  if (of_class.is_named_in_reports) cells.insert(cells.begin(), text_cell(first));
  return cells;
}

}  // namespace

Table marks_table(const MarkSheet& sheet) {
  constexpr TableColumn::Kind number = TableColumn::Kind::number;
  const std::string title =
      tr_plural(sheet.homework.set_size, "{list}, {count} word", "{list}, {count} words",
                {{"list", homework_label(sheet.homework)}});
  Table table{
      with_class(sheet.of_class, title),
      {{"player", tr("Pupil")},
       {"done", tr("Done"), number},
       {"won", is_spell_first(sheet.homework.list_id) ? tr("Spelt right") : tr("Won"), number},
       {"mark", tr("Mark"), number},
       {"progress", tr("Progress")}}};
  for (const std::string& word : sheet.words) table.columns.push_back({"word", word});
  for (const PupilMarks& pupil : sheet.pupils)
    if (has_work(pupil)) table.rows.push_back(pupil_row(pupil, sheet));
  table.notes = sheet_notes(sheet);
  if (all(sheet.pupils, [](const PupilMarks& it) { return it.is_stranger; })) return table;
  table.totals = {tr("Average"), {""}, {""}, mark_cell(sheet.average()), {""}};
  for (std::size_t i = 0; i < sheet.words.size(); ++i) table.totals.emplace_back(sheet.wins_at(i));
  return table;
}

Table term_table(const Term& term) {
  constexpr TableColumn::Kind number = TableColumn::Kind::number;
  Table table{with_class(term.of_class, tr("The whole term")),
              {{"player", tr("Pupil")}, {"average", tr("Average"), number}}};
  for (const std::string& list : labels_of(term.homeworks))
    table.columns.push_back({"homework", list, number});

  std::vector<std::vector<std::optional<int>>> columns(1 + term.homeworks.size());
  bool has_unfinished = false;
  for (const PupilsTerm& pupil : term.pupils) {
    std::vector<Cell>& row = table.rows.emplace_back(1, name_cell(pupil));
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::optional<int> mark = i == 0 ? average_of(pupil.marks) : pupil.marks[i - 1];
      if (!pupil.is_stranger) columns[i].push_back(mark);
      row.push_back(mark_cell(mark));
      if (i == 0 || !pupil.is_unfinished[i - 1]) continue;
      row.back() = {row.back().text + '*', "unfinished"};
      has_unfinished = true;
    }
  }
  table.totals = {tr("Average")};
  for (const auto& marks : columns) table.totals.push_back(mark_cell(average_of(marks)));
  table.notes = roll_notes(term.pupils);
  if (has_unfinished) table.notes.push_back(tr("* is unfinished, and counts as it stands."));
  table.notes.push_back(tr("An average leaves out homework that was not handed in."));
  return table;
}

std::string class_label(const SheetsClass& of_class) {
  if (!of_class.name.empty()) return of_class.name;
  return of_class.id.empty() && of_class.is_named_in_reports ? tr("In no class") : tr("Your class");
}

std::vector<std::string> labels_of(std::span<const PlayedHomework> homeworks) {
  std::vector<std::string> labels;
  HashTable<std::string, int> counts;
  for (const PlayedHomework& it : homeworks) {
    std::string& label = labels.emplace_back(homework_label(it));
    if (const int count = ++counts[label]; count > 1) label += fmt::format(" ({})", count);
  }
  return labels;
}

std::string no_marks_line() { return tr("No homework has been handed in yet."); }

Json json_of(const MarkSheet& sheet) {
  Json pupils = Json::array();
  for (const PupilMarks& pupil : sheet.pupils) {
    if (!has_work(pupil)) continue;
    Json outcomes = Json::object();
    Json misspelt = Json::object();
    for (std::size_t i = 0; i < sheet.words.size(); ++i) {
      const std::optional<FirstTry>& first = pupil.tries[i];
      if (first) outcomes[sheet.words[i]] = name_of(first->outcome);
      if (first && !first->is_right) misspelt[sheet.words[i]] = first->typed;
    }
    pupils.push_back({{"player", pupil.name},
                      {"done", pupil.done},
                      {"won", pupil.won},
                      {"mark", mark_json(pupil.mark)},
                      {"outcomes", outcomes}});
    if (is_spell_first(sheet.homework.list_id)) pupils.back()["misspelt"] = misspelt;
  }
  Json fields = {{"list", sheet.homework.list},
                 {"list_id", sheet.homework.list_id},
                 {"words", sheet.homework.set_size},
                 {"pupils", pupils}};
  if (sheet.of_class.is_named_in_reports) fields["class"] = sheet.of_class.name;
  if (sheet.of_class.has_list) fields["missing"] = missing_from(sheet.pupils);
  add_strangers(fields, sheet.of_class, sheet.pupils);
  for (const auto& [word, typed] : sheet.accepted) fields["accepted"][word].push_back(typed);
  return fields;
}

Json json_of(std::span<const Term> terms) {
  Json fields = {{"homework", mapped(terms.front().homeworks, &PlayedHomework::list)},
                 {"pupils", Json::array()}};
  for (const Term& term : terms) {
    for (const PupilsTerm& pupil : term.pupils) {
      Json& row =
          fields["pupils"].emplace_back(Json{{"player", pupil.name},
                                             {"marks", mapped(pupil.marks, mark_json)},
                                             {"average", mark_json(average_of(pupil.marks))}});
      if (!term.of_class.is_named_in_reports) continue;
      row["class"] = term.of_class.name;
      row["unfinished"] = pupil.is_unfinished;
    }
    add_strangers(fields, term.of_class, term.pupils);
  }
  return fields;
}

std::string marks_csv(std::span<const MarkSheet> sheets, std::string_view decimal_mark) {
  Lines header = after_class(sheets.empty() ? SheetsClass() : sheets.front().of_class, "class",
                             {"list", "list_id", "words", "player", "done", "won", "mark"});
  HashTable<std::string, std::size_t> columns;  // Homeworks that share a word share its column.
  for (const MarkSheet& sheet : sheets)
    for (const std::string& word : sheet.words)
      if (columns.insert(word, header.size()).second) header.push_back(text_cell(word));

  std::vector<Lines> rows = {header};
  for (const MarkSheet& sheet : sheets) {
    const PlayedHomework& homework = sheet.homework;
    for (const PupilMarks& pupil : sheet.pupils) {
      Lines& row = rows.emplace_back(
          after_class(sheet.of_class, sheet.of_class.name,
                      {text_cell(homework.list), text_cell(homework.list_id),
                       figure_cell(homework.set_size), text_cell(pupil.name),
                       figure_cell(pupil.done), figure_cell(pupil.won), figure_cell(pupil.mark)}));
      row.resize(header.size());
      for (std::size_t i = 0; i < sheet.words.size(); ++i)
        if (const auto& first = pupil.tries[i])
          row[columns[sheet.words[i]]] = word_in_csv(*first, sheet);
    }
  }
  return csv_for_excel(rows, decimal_mark);
}

std::string term_csv(std::span<const Term> terms, std::string_view decimal_mark) {
  std::vector<Lines> rows = {after_class(terms.front().of_class, "class", {"player"})};
  for (const std::string& list : labels_of(terms.front().homeworks))
    rows.front().push_back(text_cell(list));
  rows.front().emplace_back("average");
  for (const Term& term : terms)
    for (const PupilsTerm& pupil : term.pupils) {
      Lines& row = rows.emplace_back(
          after_class(term.of_class, term.of_class.name, {text_cell(pupil.name)}));
      for (const std::optional<int> mark : pupil.marks) row.push_back(figure_cell(mark));
      row.push_back(figure_cell(average_of(pupil.marks)));
    }
  return csv_for_excel(rows, decimal_mark);
}

}  // namespace hangman
