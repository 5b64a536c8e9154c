// What a teacher does to a history, each in one call.
#pragma once

#include <string>
#include <vector>

#include "classroom/marks/marks.h"
#include "history/import.h"

namespace hangman {

inline Merged import_games(History& history, std::string_view bytes,
                           const Destination& destination = {}, std::string_view file = {}) {
  const Delivery delivery = read_delivery(bytes, file, destination);
  return import_all(history, {&delivery, 1}, destination).front();
}

inline void rename_player(History& history, const std::string& player, const std::string& name) {
  correct(history, [&](WhoIsWho& who) { who.rename(player, name); });
}

inline void forget_player(History& history, const std::string& player) {
  correct(history, [&](WhoIsWho& who) { who.forget(player); });
}

inline void keep_class_list(History& history, const std::vector<std::string>& names,
                            const std::string& class_name = "") {
  correct(history, [&](WhoIsWho& who) { who.set_list(class_name, names); });
}

inline std::vector<std::string> class_list_in(History& history) {
  return classes_in(history).names_in("");
}

inline std::vector<MarkSheet> sheets_in(History& history, const GameFilter& filter = {}) {
  MarkBook book(history, classes_in(history), filter);
  std::vector<MarkSheet> sheets;
  for (const SheetsClass& it : book.sheets_classes())
    for (const PlayedHomework& homework : book.homeworks(it))
      sheets.push_back(book.sheet(it, homework));
  return sheets;
}

}  // namespace hangman
