// Making a page for one list inside a page.
#include <array>
#include <nlohmann/json.hpp>

#include "classroom/lms/package.h"
#include "classroom/maker/known_words.h"
#include "classroom/maker/maker_view.h"
#include "classroom/maker/worksheet.h"
#include "classroom/page_data.h"
#include "page/bridge/answers.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

std::size_t count_in(const Request& request, const char* field) {
  return whole_number(request[field]).value();
}

// A list may have a million rows, so the script says how many it wants.
Json rows_view(const Maker& maker, const CheckedDraft& draft, std::size_t most) {
  const bool has_clues = maker.choices().clues;
  Json rows = Json::array();
  for (std::size_t i = 0; i < std::min(draft.faults.size(), most); ++i) {
    const DraftRow& row = maker.draft().rows[i];
    const std::string_view fault = draft.faults[i];
    rows.push_back(
        {{"word", row.word},
         {"clue", row.clue},
         {"picture", row.picture},
         {"is_our_clue", !row.clue.empty() && row.clue == row.our_clue},
         {"shown", has_clues ? clue_as_shown(row, draft.lexicon.alphabet()) : ""},
         {"fault", fault.empty() ? "" : tr("Not played: {reason}", {{"reason", msg(fault)}})}});
  }
  return rows;
}

// Each is a few entries, by which the teacher can tell it.
Json previews_view(const Maker& maker) {
  Json readings = Json::array();
  for (const OtherReading& reading : maker.source().findings.other_readings) {
    Json& entries = readings.emplace_back(Json::array());
    for (const auto& [word, clue] : reading.first_entries)
      entries.push_back({{"word", word}, {"clue", clue}});
  }
  Json earlier = Json::array();
  for (const EarlierDraft& it : maker.earlier())
    earlier.push_back(it.draft.title.empty() ? it.draft.rows.front().word : it.draft.title);
  return {{"readings", readings}, {"earlier_drafts", earlier}};
}

Json draft_view(const Request& request) {
  const Maker& maker = request.page.maker();
  const CheckedDraft draft = checked(maker.draft());
  const Message& why_unread = maker.source().why_unread;
  const Json rows = rows_view(maker, draft, count_in(request, "most"));
  return {
      {"text", maker.text_in_box()},
      {"title", maker.draft().title},
      {"facts", facts_of(maker, draft.lexicon)},
      {"question", waiting_line(maker)},
      {"doubts", doubts_of(maker, draft.lexicon)},
      {"settings_warning", settings_warning(maker, draft.lexicon)},
      {"why_unread", why_unread.text()},
      {"others", previews_view(maker)},
      {"rows", rows},
      {"has_more", rows.size() < draft.faults.size()},
      {"passed_over", table_view(passed_over(maker.source()))},
      {"can_undo", maker.can_undo()},
      {"can_swap", any(maker.draft().rows, [](const auto& it) { return !it.clue.empty(); })},
      {"is_ready", draft.lexicon.size() > 0 && maker.waiting() == nullptr && why_unread.empty()},
      {"can_add_clues", can_add_clues(maker.draft())},
      {"outputs", split(purpose_of(maker.draft()).outputs, ' ')}};
}

Json maker_offers(const Request& request) {
  const Maker& maker = request.page.maker();
  const Purpose& purpose = purpose_of(maker.draft());
  return {{"purpose", offers_view({purpose_offer(maker)})},
          {"list", offers_view(list_offers(maker))},
          {"columns", offers_view(column_offers(maker.source()))},
          {"settings", offers_view(game_offers(maker, purpose.settings))},
          {"more_settings", offers_view(game_offers(maker, purpose.more_settings))}};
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

void reopen(Maker& maker, const Request& request) {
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
void undo(Maker& maker, const Request& /*request*/) { maker.undo(); }
void swap(Maker& maker, const Request& /*request*/) { maker.swap_words_and_clues(); }
void answer(Maker& maker, const Request& request) {
  maker.answer(named<Maker::Answer>(request["answer"]));
}
void choose_reading(Maker& maker, const Request& request) {
  maker.choose_reading(count_in(request, "index"));
}
void open_earlier(Maker& maker, const Request& request) {
  maker.open_earlier(count_in(request, "index"));
}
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

Json find_pictures(const Request& request) { return request.page.maker().add_pictures().text(); }

Json find_clues(const Request& request) { return request.page.maker().add_clues().text(); }

Json made_game(const Request& request) {
  const PageData game = request.page.make_game();
  return page_text(request["for_lms"] == "yes" ? for_lms(game) : game);
}

Json made_worksheet(const Request& request) { return worksheet_html(request.page.make_game()); }

Json saved_games_view(const Request& request) {
  Json games = Json::array();
  for (const auto& [key, made, draft] : saved_games(request.page.history()))
    games.push_back(
        {{"key", key},
         {"title", draft.title.empty() ? draft.rows.front().word + "…" : draft.title},
         {"made", made},
         {"facts", Lines{tr(purpose_of(draft).label),
                         tr("Words: {words}", {{"words", number_text(draft.rows.size())}})}}});
  return games;
}

void open_saved(Maker& maker, const Request& request) {
  const std::vector<SavedGame> games = saved_games(request.page.history());
  for (const SavedGame& game : games)
    if (game.key == request["key"]) maker.open(game.draft, request["copy"] == "yes", games);
}

Json delete_saved(const Request& request) {
  request.page.history().remove_made(request["key"]);
  return {};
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
      PageCommand{"undo", change_draft<undo>},
      PageCommand{"swap", change_draft<swap>},
      PageCommand{"answer", change_draft<answer>},
      PageCommand{"choose_reading", change_draft<choose_reading>},
      PageCommand{"open_earlier", change_draft<open_earlier>},
      PageCommand{"set_up", change_draft<set_up>},
      PageCommand{"edit_row", change_draft<edit_row>},
      PageCommand{"remove_row", change_draft<remove_row>},
      PageCommand{"remove_picture", change_draft<remove_picture>},
      PageCommand{"add_pictures", find_pictures},
      PageCommand{"add_clues", find_clues},
      PageCommand{"saved_games", saved_games_view},
      PageCommand{"open_saved", change_draft<open_saved>},
      PageCommand{"delete_saved", delete_saved},
      PageCommand{"made_game", made_game},
      PageCommand{"made_worksheet", made_worksheet},
      PageCommand{"made_package", made_package}};
  return commands;
}

}  // namespace hangman
