#include "classroom/marks/mark_sheet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "algorithms/hash_table.h"
#include "history/export.h"
#include "history/record.h"
#include "text/dates.h"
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
  if (is_spell_first(sheet.list_id)) return {first->typed.empty() ? "–" : first->typed, "loss"};
  return {first->outcome == Outcome::loss ? "✗" : "–", name_of(first->outcome)};
}

std::vector<Cell> pupil_row(const PupilMarks& pupil, const MarkSheet& sheet) {
  const bool finished = pupil.done == sheet.set_size;
  std::vector<Cell> row = {
      {shown_name(pupil.player), pupil.player},
      pupil.done,
      pupil.won,
      percent_text(pupil.mark),
      {finished ? tr("finished") : tr("unfinished"), finished ? "" : "unfinished"}};
  for (const auto& first : pupil.tries) row.push_back(word_cell(first, sheet));
  return row;
}

std::string listed(const Lines& names) { return fmt::format("{}", fmt::join(names, ", ")); }

Cell mark_cell(std::optional<int> mark) { return {mark ? percent_text(*mark) : ""}; }

Lines roll_notes(const RollCall& roll) {
  Lines notes;
  if (!roll.missing.empty())
    notes.push_back(tr("Nothing handed in: {names}.", {{"names", listed(roll.missing)}}));
  for (const Stranger& it : roll.strangers) {
    const std::string nearest = listed(it.nearest);
    const Arguments names = {{"player", it.player}, {"names", nearest}};
    notes.push_back(nearest.empty()
                        ? tr("{player} is not on the class list.", names)
                        : tr("{player} is not on the class list. Nearest: {names}.", names));
  }
  return notes;
}

// With a class list, it is of those on the list.
std::string finished_line(const MarkSheet& sheet) {
  std::size_t finished = 0;
  for (const PupilMarks& pupil : sheet.pupils) {
    const auto is_them = [&](const Stranger& it) { return it.player == pupil.player; };
    if (pupil.done == sheet.set_size && !any(sheet.roll.strangers, is_them)) ++finished;
  }
  const std::size_t all = sheet.roll.class_size > 0 ? sheet.roll.class_size : sheet.pupils.size();
  return tr("Finished: {done} of {all}.", {{"done", finished}, {"all", all}});
}

Lines sheet_notes(const MarkSheet& sheet) {
  Lines notes = {finished_line(sheet), tr("✓ won, ✗ lost, – given up."),
                 tr("Under each word is the number who won it.")};
  if (is_spell_first(sheet.list_id))
    notes = {finished_line(sheet), tr("✓ spelt right, – nothing typed. A word is what was typed."),
             tr("Under each word is the number who spelt it right.")};
  for (std::string& note : roll_notes(sheet.roll)) notes.push_back(std::move(note));
  Lines alike;
  for (const PupilMarks& pupil : sheet.pupils) {
    const bool is_twice = pupil.first_games.size() > 1;
    if (is_twice)
      notes.push_back(
          tr("{player} did this on more than one device. The first try at a word counts.",
             {{"player", pupil.player}}));
    if (pupil.shares_name) alike.push_back(pupil.player);
    if (pupil.shares_name || is_twice)
      for (const Record& game : pupil.first_games) notes.push_back(origin_of(game).text());
  }
  if (!alike.empty())
    notes.push_back(tr("These share a name: {names}. To join two rows, give one the other's name.",
                       {{"names", listed(alike)}}));
  return notes;
}

Json mark_json(std::optional<int> mark) { return mark ? Json(*mark) : Json(); }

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

std::string figure_cell(std::optional<int> figure) { return figure ? std::to_string(*figure) : ""; }

std::string csv_for_excel(const std::vector<Lines>& rows, std::string_view decimal_mark) {
  std::string csv = "\uFEFF";
  for (const Lines& row : rows)
    csv += fmt::format("{}\r\n", fmt::join(row, decimal_mark == "," ? ";" : ","));
  return csv;
}

// In a spelling test, anything but "right" and "blank" is what the pupil typed, in capitals.
std::string word_in_csv(const FirstTry& first, const MarkSheet& sheet) {
  if (!is_spell_first(sheet.list_id)) return std::string(name_of(first.outcome));
  if (first.is_right) return "right";
  return first.typed.empty() ? "blank" : text_cell(first.typed);
}

std::string homework_label(const std::string& list, std::string_view list_id) {
  return is_spell_first(list_id) ? tr("{list} (spelling)", {{"list", list}}) : list;
}

Json strangers_json(const RollCall& roll) {
  Json strangers = Json::array();
  for (const Stranger& it : roll.strangers)
    strangers.push_back({{"player", it.player}, {"nearest", it.nearest}});
  return strangers;
}

constexpr std::string_view term_key = "term";

std::vector<Stranger> misspelt_names(RollCall roll) {
  std::erase_if(roll.strangers, [](const Stranger& it) { return it.nearest.empty(); });
  return roll.strangers;
}

SheetView term_view(History& history) {
  const Term term = term_of(history, {}, class_list_in(history));
  return {std::string(term_key), term_table(term), misspelt_names(term.roll)};
}

SheetView sheet_view(History& history, const PlayedHomework& homework) {
  const MarkSheet sheet = mark_sheet(history, homework, class_list_in(history));
  SheetView view{homework.key(), marks_table(sheet), misspelt_names(sheet.roll),
                 senders_table(sheet, senders_in(history))};
  for (std::size_t i = 0; i < sheet.words.size(); ++i) view.has_missed_words |= sheet.was_missed(i);
  return view;
}

}  // namespace

Table marks_table(const MarkSheet& sheet) {
  constexpr TableColumn::Kind number = TableColumn::Kind::number;
  Table table{tr_plural(sheet.set_size, "{list}, {count} word", "{list}, {count} words",
                        {{"list", homework_label(sheet.list, sheet.list_id)}}),
              {{"player", tr("Pupil")},
               {"done", tr("Done"), number},
               {"won", is_spell_first(sheet.list_id) ? tr("Spelt right") : tr("Won"), number},
               {"mark", tr("Mark"), number},
               {"progress", tr("Progress")}}};
  for (const std::string& word : sheet.words) table.columns.push_back({"word", word});
  for (const PupilMarks& pupil : sheet.pupils) table.rows.push_back(pupil_row(pupil, sheet));
  table.notes = sheet_notes(sheet);
  table.totals = {tr("Average"), {""}, {""}, mark_cell(sheet.average()), {""}};
  for (std::size_t i = 0; i < sheet.words.size(); ++i) table.totals.emplace_back(sheet.wins_at(i));
  return table;
}

std::string term_title() { return tr("The whole term"); }

Table term_table(const Term& term) {
  constexpr TableColumn::Kind number = TableColumn::Kind::number;
  Table table{term_title(), {{"player", tr("Pupil")}, {"average", tr("Average"), number}}};
  for (const std::string& list : labels_of(term.homeworks))
    table.columns.push_back({"homework", list, number});

  std::vector<std::vector<std::optional<int>>> columns(1 + term.homeworks.size());
  for (const PupilsTerm& pupil : term.pupils) {
    const std::optional<int> average = average_of(pupil.marks);
    std::vector<Cell>& row = table.rows.emplace_back();
    row.emplace_back(shown_name(pupil.player), average ? pupil.player : "");
    for (std::size_t i = 0; i < columns.size(); ++i)
      row.push_back(mark_cell(columns[i].emplace_back(i == 0 ? average : pupil.marks[i - 1])));
  }
  table.totals = {tr("Average")};
  for (const auto& marks : columns) table.totals.push_back(mark_cell(average_of(marks)));
  table.notes = roll_notes(term.roll);
  table.notes.push_back(tr("An average leaves out homework that was not handed in."));
  return table;
}

Table senders_table(const MarkSheet& sheet, const std::vector<Sender>& senders) {
  HashTable<std::string_view, const Sender*> by_key;
  HashTable<std::string_view, int> of_player;
  for (const Sender& sender : senders) {
    by_key[sender.key] = &sender;
    ++of_player[sender.player];
  }
  Table table{tr("Who sent what"),
              {{"pupil", tr("Pupil")},
               {"name", tr("Name as typed")},
               {"separate", tr("Wrong pupil?")},
               {"file", tr("File")},
               {"started", tr("Started (UTC)")}}};
  for (const PupilMarks& pupil : sheet.pupils)
    for (const Record& game : pupil.first_games) {
      const Sender* sender = by_key[game.sender];
      Cell separate("", game.sender);
      if (sender != nullptr && of_player[sender->player] > 1) separate.text = tr("Separate");
      if (sender != nullptr && !sender->joined_from.empty()) separate.text = tr("Undo the join");
      table.rows.push_back({shown_name(pupil.player), sender != nullptr ? sender->name : "",
                            separate, game.sent_in, minute_of(game.started)});
    }
  return table;
}

std::vector<std::string> labels_of(std::span<const PlayedHomework> homeworks) {
  std::vector<std::string> labels;
  HashTable<std::string, int> counts;
  for (const PlayedHomework& it : homeworks) {
    std::string& label = labels.emplace_back(homework_label(it.list, it.list_id));
    if (const int count = ++counts[label]; count > 1) label += fmt::format(" ({})", count);
  }
  return labels;
}

std::string no_marks_line() { return tr("No homework has been handed in yet."); }

Json json_of(const MarkSheet& sheet) {
  Json pupils = Json::array();
  for (const PupilMarks& pupil : sheet.pupils) {
    Json outcomes = Json::object();
    Json misspelt = Json::object();
    for (std::size_t i = 0; i < sheet.words.size(); ++i) {
      const std::optional<FirstTry>& first = pupil.tries[i];
      if (first) outcomes[sheet.words[i]] = name_of(first->outcome);
      if (first && !first->is_right) misspelt[sheet.words[i]] = first->typed;
    }
    pupils.push_back({{"player", pupil.player},
                      {"done", pupil.done},
                      {"won", pupil.won},
                      {"mark", pupil.mark},
                      {"outcomes", outcomes}});
    if (is_spell_first(sheet.list_id)) pupils.back()["misspelt"] = misspelt;
  }
  Json fields = {{"list", sheet.list},
                 {"list_id", sheet.list_id},
                 {"words", sheet.set_size},
                 {"pupils", pupils}};
  if (sheet.roll.class_size == 0) return fields;
  fields["missing"] = sheet.roll.missing;
  fields["not_on_list"] = strangers_json(sheet.roll);
  return fields;
}

Json json_of(const Term& term) {
  Json pupils = Json::array();
  for (const PupilsTerm& pupil : term.pupils) {
    Json marks = Json::array();
    for (const std::optional<int> mark : pupil.marks) marks.push_back(mark_json(mark));
    pupils.push_back({{"player", pupil.player},
                      {"marks", marks},
                      {"average", mark_json(average_of(pupil.marks))}});
  }
  Json lists = Json::array();
  for (const PlayedHomework& homework : term.homeworks) lists.push_back(homework.list);
  Json fields = {{"homework", lists}, {"pupils", pupils}};
  if (term.roll.class_size > 0) fields["not_on_list"] = strangers_json(term.roll);
  return fields;
}

std::string marks_csv(std::span<const MarkSheet> sheets, std::string_view decimal_mark) {
  Lines header = {"list", "list_id", "words", "player", "done", "won", "mark"};
  HashTable<std::string, std::size_t> columns;  // Homeworks that share a word share its column.
  for (const MarkSheet& sheet : sheets)
    for (const std::string& word : sheet.words)
      if (columns.insert(word, header.size()).second) header.push_back(text_cell(word));

  std::vector<Lines> rows = {header};
  for (const MarkSheet& sheet : sheets) {
    for (const PupilMarks& pupil : sheet.pupils) {
      Lines& row = rows.emplace_back(Lines{text_cell(sheet.list), text_cell(sheet.list_id),
                                           figure_cell(sheet.set_size), text_cell(pupil.player),
                                           figure_cell(pupil.done), figure_cell(pupil.won),
                                           figure_cell(pupil.mark)});
      row.resize(header.size());
      for (std::size_t i = 0; i < sheet.words.size(); ++i)
        if (const auto& first = pupil.tries[i])
          row[columns[sheet.words[i]]] = word_in_csv(*first, sheet);
    }
  }
  return csv_for_excel(rows, decimal_mark);
}

std::string term_csv(const Term& term, std::string_view decimal_mark) {
  std::vector<Lines> rows = {{"player"}};
  for (const std::string& list : labels_of(term.homeworks)) rows.front().push_back(text_cell(list));
  rows.front().emplace_back("average");
  for (const PupilsTerm& pupil : term.pupils) {
    Lines& row = rows.emplace_back(Lines{text_cell(pupil.player)});
    for (const std::optional<int> mark : pupil.marks) row.push_back(figure_cell(mark));
    row.push_back(figure_cell(average_of(pupil.marks)));
  }
  return csv_for_excel(rows, decimal_mark);
}

MarksView marks_view(History& history, std::string_view key) {
  MarksView view{.no_sheets = no_marks_line(), .class_list = class_list_in(history)};
  const std::vector<PlayedHomework> homeworks = history.homeworks();
  if (homeworks.empty()) return view;
  const Lines labels = labels_of(homeworks);
  const PlayedHomework* shown = &homeworks.back();
  for (std::size_t i = 0; i < homeworks.size(); ++i) {
    view.choices.push_back({homeworks[i].key(), labels[i]});
    if (homeworks[i].key() == key) shown = &homeworks[i];
  }
  view.choices.push_back({std::string(term_key), term_title()});
  view.sheet = key == term_key ? term_view(history) : sheet_view(history, *shown);
  return view;
}

MarksFile marks_to_save(History& history, std::string_view key, std::string_view decimal_mark) {
  if (key == term_key)
    return {"term-marks.csv", term_csv(term_of(history, {}, class_list_in(history)), decimal_mark)};
  const MarkSheet sheet = mark_sheet(history, homework_with_key(history, key), {});
  return {sheet.list + "-marks.csv", marks_csv({&sheet, 1}, decimal_mark)};
}

PlayedHomework homework_with_key(History& history, std::string_view key) {
  for (const PlayedHomework& homework : history.homeworks())
    if (homework.key() == key) return homework;
  throw Error(msg("that game is no longer in the history"));
}

}  // namespace hangman
