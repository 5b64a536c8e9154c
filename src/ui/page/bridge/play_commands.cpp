#include <array>
#include <nlohmann/json.hpp>

#include "messages/catalogue.h"
#include "text/strings.h"
#include "ui/page/bridge/answers.h"
#include "views/sentences.h"
#include "words/clue.h"

namespace hangman {
namespace {

template <Response (*Move)(const Request&)>
Json move(const Request& request) {
  if (request.app.stage() != App::Stage::playing) return game_view(request.page);
  const Response response = Move(request);
  return game_view(request.page, response_line(response), response.advice.letter);
}

Response guess(const Request& request) { return request.app.guess(request["text"]); }
Response guess_word(const Request& request) { return request.app.guess_word(request["text"]); }
Response hint(const Request& request) { return request.app.ask_hint(); }

// The page shows a picture by itself.
Response clue(const Request& request) {
  Response response = request.app.ask_clue();
  response.clue = std::string(without_picture(response.clue));
  return response;
}

template <void (*Change)(const Request&)>
Json change(const Request& request) {
  Change(request);
  return game_view(request.page);
}

void give_up(const Request& request) {
  if (request.app.stage() == App::Stage::playing) request.app.give_up();
}

// A page has no way to quit, so after the day's word it goes on to the usual way to play.
void next_game(const Request& request) {
  if (!request.app.has_next_game()) request.app.choose("mode", Choices().way().name);
  request.app.next_game();
}

void set_challenge(const Request& request) {
  Challenge challenge =
      confirmed(request["word"], request["again"], request.app.session().alphabet());
  challenge.clue = request["clue"];
  request.app.set_challenge(challenge);
}

void take_back(const Request& request) {
  if (request.app.can_take_back()) request.app.take_back();
}

void start_round_again(const Request& request) { request.app.start_again(); }

void choose_value(const Request& request) {
  request.app.choose(request["field"], request["value"]);
  request.app.apply_choices();
}

void play_as(const Request& request) {
  request.app.play_as(request["name"]);
  request.app.apply_choices();
}

void rename_player(const Request& request) {
  request.app.rename(request["player"], request["name"]);
}
void forget_player(const Request& request) { request.app.forget(request["player"]); }

Json catch_up(const Request& request) {
  const bool was_played_on = request.app.catch_up();
  return game_view(request.page,
                   was_played_on ? tr("That game was played on in another tab.") : "");
}

Json open_page(const Request& request) {
  const PageData& data = request.page.data();
  return {{"welcome", welcome_line()}, {"notices", data.notices}};
}

// The sentence in the interface's language, with its arguments still to be filled in.
Json translate(const Request& request) {
  const std::size_t count = whole_number(request["count"]).value();
  return translation(request["one"], count, request[count == 1 ? "one" : "many"]);
}

Json offers(const Request& request) { return offers_view(request.app.offers()); }

}  // namespace

std::span<const PageCommand> play_commands() {
  static constexpr std::array commands = {
      PageCommand{"open", open_page},
      PageCommand{"translate", translate},
      PageCommand{"look", [](const Request& request) { return game_view(request.page); }},
      PageCommand{"guess", move<guess>},
      PageCommand{"guess_word", move<guess_word>},
      PageCommand{"clue", move<clue>},
      PageCommand{"hint", move<hint>},
      PageCommand{"give_up", change<give_up>},
      PageCommand{"next_game", change<next_game>},
      PageCommand{"set_challenge", change<set_challenge>},
      PageCommand{"take_back", change<take_back>},
      PageCommand{"new_round", change<start_round_again>},
      PageCommand{"offers", offers},
      PageCommand{"choose", change<choose_value>},
      PageCommand{"play_as", change<play_as>},
      PageCommand{"rename", change<rename_player>},
      PageCommand{"forget", change<forget_player>},
      PageCommand{"catch_up", catch_up}};
  return commands;
}

}  // namespace hangman
