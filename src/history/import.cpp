#include "history/import.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "history/export.h"
#include "history/player.h"
#include "history/record.h"
#include "history/record_formats.h"
#include "history/results.h"
#include "history/who_is_who.h"
#include "lists/formats/formats.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

bool is_json(std::string_view text) { return trimmed(text).starts_with('{'); }

[[noreturn]] void fail_as_other_file() {
  throw Error(msg("it is not a history saved by Hangman, nor results copied from it")
                  .detail("`hangman history --json` saves one"));
}

// Hands over each game as soon as it is parsed, so that the file is never held as a tree.
// Gives the rest of the file.
Json parse_history(std::string_view text, const std::function<void(Json&)>& take_game) {
  using Event = Json::parse_event_t;
  bool in_games = false;
  try {
    return Json::parse(text, [&](int depth, Event event, Json& value) {
      if (depth > max_nesting) fail_as_other_file();
      if (depth == 1 && event == Event::key) in_games = value == "games";
      const bool is_whole =
          event == Event::object_end || event == Event::array_end || event == Event::value;
      if (!in_games || depth != 2 || !is_whole) return true;
      take_game(value);
      return false;
    });
  } catch (const Json::exception& error) {
    throw Error(msg("it is cut short or damaged").detail(error.what()));
  }
}

void check_format(const Json& file) {
  const Json& format = member(file, "format");
  if (!format.is_number_integer() || format < 1) fail_as_other_file();
  if (format > export_format) throw Error(msg("it was saved by a newer version of Hangman"));
  if (!member(file, "games").is_array()) fail_as_other_file();
}

ClassNotes notes_in(const Json& file) try {
  ClassNotes notes{names_member(file, "class")};
  for (const Json& sender : member(file, "senders")) notes.senders.push_back(sender_in(sender));
  for (const Json& set : member(file, "clues")) notes.clues.push_back(homework_words_in(set));
  for (const Json& list : member(file, "lists")) {
    if (tidy_member(list, "id").empty()) fail_field("id", "is empty");
    notes.lists.push_back({json_text(list)});
  }
  for (const Json& game : member(file, "made_games"))
    notes.made_games.push_back({.json = json_text(game)});
  for (const Json& sentence : member(file, "damage"))
    if (sentence.is_string()) notes.damage.push_back(tidy(sentence.get<std::string>()));
  return notes;
} catch (const Error& error) {
  throw Error(msg("it is cut short or damaged").detail(error.what()));
}

// Oldest first.
std::vector<Record> games_in_history(std::string_view text, std::string_view player,
                                     ClassNotes& notes) {
  if (!is_json(text)) fail_as_other_file();
  Verifier verifier;
  std::vector<Record> games;
  std::size_t count = 0;
  Message fault;  // Not thrown until the end, since the file may turn out to be a newer format.
  const Json rest = parse_history(text, [&](Json& game) {
    if (++count > max_imported_games)
      throw Error(msg("it has more than the limit of {limit} games",
                      {{"limit", number_text(max_imported_games)}}));
    if (!fault.empty()) return;
    try {
      // A game with a `player_id` keeps its own name, by which that sender's next file is known.
      if (!player.empty() && game.is_object() && !game.contains("player_id"))
        game["player"] = player;
      verifier.verify(games.emplace_back(record_of(game)));
    } catch (const Error& error) {
      fault = msg("a game in it has been changed or damaged")
                  .detail(fmt::format("game {}: {}", count, error.what()));
    }
  });
  check_format(rest);
  if (!fault.empty()) throw Error(fault);
  notes = notes_in(rest);
  std::reverse(games.begin(), games.end());
  return games;
}

bool continues(const Record& game, const Record& stored) {
  return stored.outcome == Outcome::draw && game.guesses.size() > stored.guesses.size() &&
         std::equal(stored.guesses.begin(), stored.guesses.end(), game.guesses.begin());
}

void merge(History& history, const Record& game, Merged& merged) {
  const std::optional<Record> stored = history.game(game.id, game.list_id);
  if (traits_of(game.mode).is_marked) merged.homework = homework_in(game);
  if (stored && !continues(game, *stored)) {
    ++merged.known;
    return;
  }
  history.save(game);
  ++(stored ? merged.continued : merged.added);
}

void restore_class_list(History& history, const std::vector<std::string>& names, Merged& merged) {
  if (names.empty()) return;
  const std::vector<std::string> kept = class_list_in(history);
  if (kept.empty())
    keep_class_list(history, names);
  else if (kept != names)
    merged.notices.push_back(msg("This record has another class list. The one here was kept."));
}

}  // namespace

bool holds_games(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 200);
  return (search_text(start, "\"format\"") && search_text(start, "\"games\"")) ||
         has_results(bytes);
}

Merged import_games(History& history, std::string_view bytes, std::string_view player,
                    std::string_view file) {
  const std::string text = decode_text(bytes);
  const std::string name = player.empty() ? "" : player_name(player);
  Results results = is_json(text) ? Results() : read_results(text);
  ClassNotes notes;
  if (results.read.empty() && results.refused.empty())
    results.read.push_back(games_in_history(text, name, notes));
  if (!name.empty()) notes.senders.clear();
  const std::string sent_in = tidy(file);
  for (std::vector<Record>& games : results.read)
    for (Record& game : games) game.sent_in = sent_in;

  Merged merged;
  history.atomically([&] {
    merged = {.results = results.read.size(), .refused = results.refused};
    for (const std::vector<Record>& games : results.read) {
      const Assignment assignment = assign_players(history, games, notes.senders, name);
      for (const Message& notice : assignment.notices) merged.notices.push_back(notice);
      for (std::size_t i = 0; i < games.size(); ++i) {
        Record game = games[i];
        game.player = assignment.owners[i].player;
        game.sender = assignment.owners[i].sender;
        merge(history, game, merged);
      }
    }
    for (const std::string& sentence : notes.damage)
      merged.notices.push_back(
          msg("This record was saved from a damaged history. {what}", {{"what", sentence}}));
    restore_class_list(history, notes.class_list, merged);
    for (const HomeworkWords& set : notes.clues) keep_words(history, set);
    for (const ListNote& list : notes.lists) restore_list(history, json_of(list));
    for (const ListNote& game : notes.made_games) restore_made_game(history, json_of(game));
  });
  return merged;
}

}  // namespace hangman
