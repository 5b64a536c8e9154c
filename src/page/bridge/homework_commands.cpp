// Doing homework, and handing it in.
#include <array>
#include <nlohmann/json.hpp>

#include "page/bridge/answers.h"

namespace hangman {
namespace {

Json tell_lms(const Request& request) {
  Page& page = request.page;
  const Message notice = page.tell_lms();
  return {{"notice", notice.text()}, {"hides_game", page.hides_game()}};
}

Json lms_work_id(const Request& request) { return request.page.lms_visit().work_id(); }

Json lms_out_of_date(const Request& request) {
  request.page.lms_visit().note_out_of_date();
  return {};
}

Json leave_lms(const Request& request) {
  request.page.leave_lms();
  return {};
}

Json own_results(const Request& request) {
  return {{"file", results_to_save(request.app)}, {"text", results_to_paste(request.app)}};
}

Json hand_in_file(const Request& request) {
  Pile& pile = request["first"] == "yes" ? request.page.new_pile() : request.page.pile();
  pile.take_file(request["file"], request.bytes);
  return {};
}

Json hand_in_pasted(const Request& request) {
  request.page.new_pile().take_pasted(request.bytes);
  return {};
}

Json handed_in(const Request& request) {
  const Pile& pile = request.page.pile();
  return {{"summary", pile.summary()},
          {"is_all_read", pile.is_all_read()},
          {"notices", pile.notices()},
          {"details", pile.details()},
          {"homework", pile.homework()}};
}

}  // namespace

std::span<const PageCommand> homework_commands() {
  static constexpr std::array commands = {
      PageCommand{"has_lms", [](const Request& it) { return Json(it.page.has_lms()); }},
      PageCommand{"tell_lms", tell_lms},
      PageCommand{"lms_work_id", lms_work_id},
      PageCommand{"lms_out_of_date", lms_out_of_date},
      PageCommand{"leave_lms", leave_lms},
      PageCommand{"own_results", own_results},
      PageCommand{"holds_games", [](const Request& it) { return Json(holds_games(it.bytes)); }},
      PageCommand{"hand_in_file", hand_in_file},
      PageCommand{"hand_in_pasted", hand_in_pasted},
      PageCommand{"handed_in", handed_in}};
  return commands;
}

}  // namespace hangman
