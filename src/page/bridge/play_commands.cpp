#include <array>
#include <nlohmann/json.hpp>

#include "lists/clue.h"
#include "page/bridge/answers.h"
#include "text/catalogue.h"
#include "text/strings.h"
#include "views/cards.h"
#include "views/sentences.h"

namespace hangman {
namespace {

std::string_view sound_of(const Response& response, const Game& game) {
  using Kind = Response::Kind;
  if (game.over()) return name_of(*game.outcome());
  if (response.kind == Kind::hit) return "hit";
  return response.kind == Kind::miss || response.kind == Kind::misspelt ? "miss" : "";
}

template <Response (*Move)(const Request&)>
Json move(const Request& request) {
  if (request.app.stage() != App::Stage::playing || request.page.hides_game())
    return game_view(request.page);
  const Response response = Move(request);
  Json view = game_view(request.page, response_line(response), response.advice.letter);
  view["sound"] = sound_of(response, request.app.session().game());
  return view;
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
  if (!request.app.has_next_game()) request.app.choose("mode", Choices().traits().name);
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

void start_round_again(const Request& request) { request.app.start_new_round(); }

// Each field of the request is a choice. A card, which has a way to play among them, also leads on
// from a game or a round that is over.
void choose_values(const Request& request) {
  for (const auto& [field, value] : request.fields.items())
    request.app.choose(field, value.get<std::string>());
  request.app.apply_choices();
  if (!request.fields.contains("mode")) return;
  if (request.app.stage() == App::Stage::round_over) request.app.start_new_round();
  if (request.app.stage() == App::Stage::ended && request.app.has_next_game())
    request.app.next_game();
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

Json cards_view(const std::vector<Card>& cards) {
  Json all = Json::array();
  for (const Card& card : cards) {
    Json progress;
    if (card.topic)
      progress = {{"won", card.topic->words_won},
                  {"words", card.topic->words},
                  {"line", words_won_line(*card.topic)},
                  {"stars", stars_text(card.topic->best_round)},
                  {"best", best_line(*card.topic)}};
    all.push_back({{"picture", card.picture},
                   {"label", card.label},
                   {"note", card.note},
                   {"choices", parse_json(choices_json(card.choices))},
                   {"progress", progress}});
  }
  return all;
}

Json games_on_offer(const Request& request) {
  return {{"ways", cards_view(way_cards(request.app))},
          {"lists", cards_view(list_cards(request.app))},
          {"home", request.app.home_list()}};
}

// With no word, it is the one that has just been played.
Json challenge_friend(const Request& request) {
  const Session& session = request.app.session();
  Challenge challenge;
  if (request.fields.contains("word")) {
    challenge = confirmed(request["word"], request["word"], session.alphabet());
    challenge.clue = request["clue"];
    challenge.language = request.app.language_of_secret(challenge.word);
  } else if (session.reveals_word()) {
    challenge = {std::string(session.spelling()), std::string(session.meaning()),
                 session.alphabet().language()};
  }
  return page_text(request.page.challenge_page(challenge));
}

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
      PageCommand{"games", games_on_offer},
      PageCommand{"challenge_friend", challenge_friend},
      PageCommand{"offers", offers},
      PageCommand{"choose", change<choose_values>},
      PageCommand{"play_as", change<play_as>},
      PageCommand{"rename", change<rename_player>},
      PageCommand{"forget", change<forget_player>},
      PageCommand{"catch_up", catch_up}};
  return commands;
}

}  // namespace hangman
