// The teacher's marks, and settling who is who.
#include <array>
#include <nlohmann/json.hpp>

#include "classroom/marks/class_list.h"
#include "classroom/marks/hand_in.h"
#include "classroom/marks/mark_sheet.h"
#include "page/bridge/answers.h"
#include "text/message.h"

namespace hangman {
namespace {

// The field "homework" is one's key, or this for all of them.
constexpr const char* whole_term = "term";

std::optional<PlayedHomework> homework_asked_for(const Request& request) {
  for (const PlayedHomework& homework : request.page.history().homeworks())
    if (homework.key() == request["homework"]) return homework;
  return std::nullopt;
}

// Another tab may have removed it.
PlayedHomework homework_needed(const Request& request) {
  if (const auto homework = homework_asked_for(request)) return *homework;
  throw Error(msg("that game is no longer in the history"));
}

Json term_view(const History& history) {
  const Term term = term_of(history, history.class_list());
  return {{"key", whole_term},
          {"table", table_view(term_table(term))},
          {"strangers", strangers_json(term.roll)}};
}

Json sheet_view(const History& history, const PlayedHomework& homework) {
  const MarkSheet sheet = marks(history, homework, history.class_list());
  bool has_missed_words = false;
  for (std::size_t i = 0; i < sheet.words.size(); ++i) has_missed_words |= sheet.was_missed(i);
  return {{"key", homework.key()},
          {"table", table_view(marks_table(sheet))},
          {"strangers", strangers_json(sheet.roll)},
          {"senders", table_view(senders_table(sheet, history.senders()))},
          {"has_missed_words", has_missed_words}};
}

// Only the sheet in view is marked. If none is asked for, that is the latest.
Json marks_view(const Request& request) {
  const History history = request.page.history();
  const std::vector<PlayedHomework> homeworks = history.homeworks();
  Json choices = Json::array();
  for (const std::string& label : labels_of(homeworks))
    choices.push_back(Json::array({homeworks[choices.size()].key(), label}));
  choices.push_back(Json::array({whole_term, term_title()}));

  Json sheet;
  if (!homeworks.empty())
    sheet = request["homework"] == whole_term
                ? term_view(history)
                : sheet_view(history, homework_asked_for(request).value_or(homeworks.back()));
  return {{"choices", choices},
          {"sheet", sheet},
          {"no_sheets", no_marks_line()},
          {"class_list", history.class_list()},
          {"warning", request.page.storage_warning().text()}};
}

Json marks_file(const Request& request) {
  const History history = request.page.history();
  if (request["homework"] == whole_term)
    return {{"name", "term-marks.csv"},
            {"csv", term_csv(term_of(history, history.class_list()), request["decimal_mark"])}};
  const MarkSheet sheet = marks(history, homework_needed(request), {});
  return {{"name", sheet.list + "-marks.csv"},
          {"csv", marks_csv({&sheet, 1}, request["decimal_mark"])}};
}

Json take_class_list(const Request& request) {
  request.page.history().set_class_list(read_class_list(request.bytes));
  return {};
}

Json separate(const Request& request) { return request.page.history().separate(request["sender"]); }

Json remove_sheet(const Request& request) {
  request.page.history().remove(homework_needed(request));
  return {};
}

// Answers with the words that have no clue, and then leaves the maker alone unless told "anyway".
Json make_missed_game(const Request& request) {
  MissedGame game(request.page.history(), homework_needed(request));
  if (!request["file"].empty()) game.take_clues(request.bytes, request["file"]);
  const std::vector<std::string> without_clues = game.without_clues();
  if (!without_clues.empty() && request["anyway"] != "yes") return without_clues;
  request.page.maker().take_list(game.list());
  return Json::array();
}

}  // namespace

std::span<const PageCommand> marks_commands() {
  static constexpr std::array commands = {PageCommand{"marks", marks_view},
                                          PageCommand{"marks_csv", marks_file},
                                          PageCommand{"set_class_list", take_class_list},
                                          PageCommand{"separate", separate},
                                          PageCommand{"remove_homework", remove_sheet},
                                          PageCommand{"make_missed_game", make_missed_game}};
  return commands;
}

}  // namespace hangman
