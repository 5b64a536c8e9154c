#include "classroom/marks/marks_view.h"

#include <fmt/format.h>

#include "algorithms/sort.h"
#include "classroom/marks/mark_sheet.h"
#include "text/dates.h"
#include "text/search.h"
#include "views/reports.h"

namespace hangman {
namespace {

constexpr std::string_view term_key = "term";

SheetsClass class_to_show(MarkBook& book, std::string_view name) {
  const std::vector<SheetsClass> classes = book.sheets_classes();
  return classes[linear_search(classes, [&](auto& it) { return it.name == name; }).value_or(0)];
}

std::vector<Labelled> class_choices(MarkBook& book) {
  return mapped(book.sheets_classes(), [](auto& it) { return Labelled{it.name, class_label(it)}; });
}

Table senders_table(const MarkSheet& sheet, Senders senders) {
  Table table{tr("Who sent what"),
              {{"pupil", tr("Pupil")},
               {"name", tr("Name as typed")},
               {"separate", tr("Wrong pupil?")},
               {"file", tr("File")},
               {"started", tr("Started (UTC)")}}};
  for (const PupilMarks& pupil : sheet.pupils)
    for (const Record& game : pupil.first_games) {
      const Sender* sender = senders.lookup(game.sender);
      Cell separate("", game.sender);
      if (sender != nullptr && !pupil.is_stranger)
        separate.text = sender->joined_from.empty() ? tr("Separate") : tr("Undo the join");
      table.rows.push_back({shown_name(pupil.name), sender != nullptr ? sender->name : "", separate,
                            game.sent_in, minute_of(game.started)});
    }
  return table;
}

SheetView sheet_view(History& history, const MarkSheet& sheet, const std::string& key) {
  return {.key = key,
          .table = marks_table(sheet),
          .accepted = sheet.accepted,
          .takes_answers = is_spell_first(sheet.homework.list_id),
          .has_missed_words = !sheet.missed_words().empty(),
          .senders = senders_table(sheet, Senders(history))};
}

}  // namespace

MarksView marks_view(History& history, std::string_view class_name, std::string_view key) {
  MarkBook book(history);
  const SheetsClass shown_class = class_to_show(book, class_name);
  MarksView view{.classes = class_choices(book),
                 .class_name = shown_class.name,
                 .no_sheets = no_marks_line(),
                 .strangers = strangers_in(history, book.classes(), book.all_homeworks())};
  for (const Rulings& it : all_rulings(history))
    if (!it.removed_for.empty())
      view.removed.push_back({it.homework.key(), labels_of({&it.homework, 1}).front()});

  const std::vector<PlayedHomework> homeworks = book.homeworks(shown_class);
  if (homeworks.empty()) return view;
  const Lines labels = labels_of(homeworks);
  const PlayedHomework* shown = &homeworks.back();
  for (std::size_t i = 0; i < homeworks.size(); ++i) {
    view.choices.push_back({homeworks[i].key(), labels[i]});
    if (homeworks[i].key() == key) shown = &homeworks[i];
  }
  view.choices.push_back({std::string(term_key), tr("The whole term")});
  if (key == term_key)
    view.sheet = {std::string(term_key), term_table(book.term(shown_class, homeworks))};
  else
    view.sheet = sheet_view(history, book.sheet(shown_class, *shown), shown->key());
  return view;
}

MarksFile marks_to_save(History& history, std::string_view class_name, std::string_view key,
                        std::string_view decimal_mark) {
  if (key != term_key) {
    const MarkSheet sheet = sheet_with_key(history, class_name, key);
    return {fmt::format("{} {}-marks.csv", class_name, sheet.homework.list),
            marks_csv({&sheet, 1}, decimal_mark)};
  }
  MarkBook book(history);
  const SheetsClass of_class = class_to_show(book, class_name);
  const Term term = book.term(of_class, book.homeworks(of_class));
  return {fmt::format("{} term-marks.csv", class_name), term_csv({&term, 1}, decimal_mark)};
}

MarkSheet sheet_with_key(History& history, std::string_view class_name, std::string_view key) {
  MarkBook book(history);
  return book.sheet(class_to_show(book, class_name), homework_with_key(history, key));
}

PlayedHomework homework_with_key(History& history, std::string_view key) {
  for (const PlayedHomework& homework : history.homeworks())
    if (homework.key() == key) return homework;
  for (const Rulings& rulings : all_rulings(history))
    if (rulings.homework.key() == key) return rulings.homework;
  throw Error(msg("that game is no longer in the history"));
}

ClassView class_view(History& history, std::string_view class_name) {
  MarkBook book(history);
  const SheetsClass shown = class_to_show(book, class_name);
  ClassView view{class_choices(book), shown.name, shown.has_list};
  for (const Pupil& pupil : book.classes().pupils()) {
    if (pupil.class_name == shown.name) view.pupils.push_back({pupil.player, pupil.name});
    view.everybody.push_back(
        {pupil.player, shown.is_named_in_reports ? pupil.with_class() : pupil.name});
  }
  if (book.classes().named(shown.name) == nullptr)
    for (const std::string& player : history.homework_players())
      if (!book.classes().has_player(player)) view.pupils.push_back({player, shown_name(player)});
  if (!shown.has_list)
    merge_sort(view.pupils, [](const Labelled& a, const Labelled& b) {
      return unicode::precedes(a.label, b.label, std::string(interface_language()));
    });
  if (book.classes().all().empty()) view.everybody = view.pupils;
  view.real_classes = view.classes;
  view.real_classes.resize(book.classes().all().size());
  return view;
}

}  // namespace hangman
