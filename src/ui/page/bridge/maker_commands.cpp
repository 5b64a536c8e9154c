// Making a page for one list inside a page.
#include <array>
#include <nlohmann/json.hpp>

#include "classroom/first_release.h"
#include "messages/error.h"
#include "text/strings.h"
#include "ui/page/bridge/answers.h"

namespace hangman {
namespace {

std::size_t count_in(const Request& request, const char* field) {
  return whole_number(request[field]).value();
}

// A list may have a million rows, so the script says how many it wants.
Json draft_view(const Request& request) {
  const Maker& maker = request.page.maker();
  const std::vector<DraftRow>& all = maker.draft().rows;
  const auto [lexicon, faults] = checked(maker.draft());
  const bool has_clues = maker.choices().clues;
  Json rows = Json::array();
  for (std::size_t i = 0; i < std::min(all.size(), count_in(request, "most")); ++i)
    rows.push_back(
        {{"word", all[i].word},
         {"clue", all[i].clue},
         {"shown", has_clues ? clue_as_shown(all[i], lexicon.alphabet()) : ""},
         {"has_picture", !picture_in(all[i].clue).empty()},
         {"fault",
          faults[i].empty() ? "" : tr("Not played: {reason}", {{"reason", msg(faults[i])}})}});
  return {{"text", maker.text()},
          {"file", maker.file()},
          {"title", maker.title()},
          {"source", maker.source_line()},
          {"facts", maker.facts(lexicon)},
          {"doubts", maker.doubts()},
          {"why_unread", maker.why_unread().text()},
          {"rows", rows},
          {"has_more", rows.size() < all.size()},
          {"passed_over", table_view(maker.passed_over())},
          {"can_turn_round", maker.can_turn_round()},
          {"has_words", lexicon.size() > 0},
          {"is_homework", maker.choices().way().is_marked}};
}

Json maker_offers(const Request& request) {
  const Maker& maker = request.page.maker();
  Page& page = request.page;
  const bool has_own_list = !page.is_damaged() && !has_built_in_words(page.data());
  return {{"reading", offers_view(maker.reading_offers())},
          {"game", offers_view(maker.game_offers())},
          {"has_pictures", has_pictures(page.library())},
          {"can_reopen", has_own_list && why_closed(page.data()).empty()},
          {"why_closed", has_own_list ? why_closed(page.data()).text() : ""}};
}

template <void (*Change)(Maker&, const Request&)>
Json change_draft(const Request& request) {
  Change(request.page.maker(), request);
  return {};
}

void take_text(Maker& maker, const Request& request) { maker.take_text(request.bytes); }
void take_file(Maker& maker, const Request& request) {
  maker.take_file(request["file"], std::string(request.bytes));
}

// With no file, this page's own game.
void reopen(Maker& maker, const Request& request) {
  if (request["file"].empty()) return maker.reopen(request.page.data());
  PageData game;
  try {
    game = request["first_release"] == "yes" ? first_release_data(request.bytes)
                                             : read_page_text(request.bytes);
  } catch (const Error& error) {
    throw Error(why_unusable(request["file"], error.message()));
  }
  maker.reopen(game);
}

void start_again(Maker& maker, const Request& /*request*/) { maker.start_again(); }
void turn_round(Maker& maker, const Request& /*request*/) { maker.turn_round(); }
void set_up(Maker& maker, const Request& request) {
  maker.choose(request["field"], request["value"]);
}
void edit_row(Maker& maker, const Request& request) {
  maker.edit(count_in(request, "row"), request["word"], request["clue"]);
}
void remove_row(Maker& maker, const Request& request) { maker.remove(count_in(request, "row")); }
void remove_picture(Maker& maker, const Request& request) {
  maker.remove_picture(count_in(request, "row"));
}

Json find_pictures(const Request& request) {
  return tr_plural(request.page.maker().add_pictures(request.page.library()),
                   "{count} picture added.", "{count} pictures added.");
}

Json made_game(const Request& request) {
  const PageData game = request.page.maker().game();
  return page_text(request["for_lms"] == "yes" ? for_lms(game) : game);
}

Json made_package(const Request& request) {
  Json files = Json::array();
  for (const PackageFile& file :
       package_files(request.page.maker().game(), std::string(request.bytes)))
    files.push_back({{"name", file.name}, {"content", file.content}});
  return files;
}

}  // namespace

std::span<const PageCommand> maker_commands() {
  static constexpr std::array commands = {
      PageCommand{"draft", draft_view},
      PageCommand{"maker_offers", maker_offers},
      PageCommand{"take_text", change_draft<take_text>},
      PageCommand{"take_file", change_draft<take_file>},
      PageCommand{"reopen", change_draft<reopen>},
      PageCommand{"start_again", change_draft<start_again>},
      PageCommand{"turn_round", change_draft<turn_round>},
      PageCommand{"set_up", change_draft<set_up>},
      PageCommand{"edit_row", change_draft<edit_row>},
      PageCommand{"remove_row", change_draft<remove_row>},
      PageCommand{"remove_picture", change_draft<remove_picture>},
      PageCommand{"add_pictures", find_pictures},
      PageCommand{"made_game", made_game},
      PageCommand{"made_package", made_package}};
  return commands;
}

}  // namespace hangman
