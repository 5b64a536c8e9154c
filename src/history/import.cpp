#include "history/import.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "history/record.h"
#include "history/record_formats.h"
#include "history/results.h"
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
  ClassNotes notes{Classes(file)};
  notes.decisions = names_member(file, "decisions");
  for (const Json& it : member(file, "rulings")) notes.rulings.push_back(rulings_in(it));
  for (const Json& it : member(file, "files"))
    notes.files.push_back(
        {tidy_member(it, "homework"), tidy_member(it, "player_id"), tidy_member(it, "file")});
  for (const Json& sender : member(file, "senders")) notes.senders.push_back(sender_in(sender));
  for (const Json& set : member(file, "clues")) notes.clues.push_back(homework_words_in(set));
  for (const Json& list : member(file, "lists")) {
    if (tidy_member(list, "id").empty()) fail_field("id", "is empty");
    notes.lists.push_back(json_text(list));
  }
  for (const Json& game : member(file, "made_games")) notes.made_games.push_back(json_text(game));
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

// A record knows the files that its results came in, and is not one of them itself.
void note_files(Delivery& delivery, const std::string& file) {
  HashTable<std::string, std::string> files;
  for (const SentIn& it : delivery.notes.files) files[it.homework + it.player_id] = it.file;
  for (std::vector<Record>& games : delivery.results)
    for (Record& game : games)
      game.sent_in = files.size() == 0 ? file : files[homework_in(game).key() + game.player_id];
}

class Importer {
 public:
  Importer(History& history, const Destination& destination)
      : history_(history), destination_(destination), placer_(history, destination) {}

  Merged take(const Delivery& delivery) {
    const ClassNotes& notes = delivery.notes;
    const bool is_record =
        (!notes.senders.empty() || !notes.classes.all().empty() || !notes.decisions.empty()) &&
        destination_.player.empty() && destination_.class_name.empty();
    merged_ = {};
    is_later_copy_ = is_record && take_decisions(notes.decisions);
    for (std::vector<Record> games : delivery.results) {
      for (Message& notice :
           is_record ? placer_.restore(games, notes, is_later_copy_) : placer_.place(games))
        merged_.notices.push_back(std::move(notice));
      for (const Record& game : games)
        if (is_later_copy_ || !is_removed(game)) merge(game);
    }
    for (const std::string& sentence : notes.damage)
      merged_.notices.push_back(
          msg("This record was saved from a damaged history. {what}", {{"what", sentence}}));
    if (is_later_copy_) placer_.save();  // A removal goes by the classes that are stored.
    for (const Rulings& rulings : notes.rulings) restore_rulings(history_, rulings, is_later_copy_);
    if (!notes.rulings.empty()) rulings_ = {};
    for (const HomeworkWords& set : notes.clues) keep_words(history_, set);
    for (const std::string& list : notes.lists) restore_list(history_, parse_json(list));
    for (const std::string& game : notes.made_games) restore_made_game(history_, parse_json(game));
    return merged_;
  }

  void save() { placer_.save(); }

 private:
  // True if they are those of a later copy of this history.
  bool take_decisions(const Decisions& recorded) {
    const Decisions own = decisions_in(history_);
    if (has_all(own, recorded)) return false;
    add_decisions(history_, recorded);
    if (!has_all(recorded, own))
      merged_.notices.push_back(
          msg("This copy was corrected apart from the record here. Where they differ, the record "
              "here was kept."));
    return !own.empty() && has_all(recorded, own);
  }

  bool is_removed(const Record& game) {
    if (!is_ended_homework(game)) return false;
    const PlayedHomework homework = homework_in(game);
    auto [rulings, is_new] = rulings_.insert(homework.key());
    if (is_new) rulings = rulings_on(history_, homework);
    if (!rulings.is_removed_for(game.class_id)) return false;
    if (told_of_.insert(homework.key()).second)
      merged_.notices.push_back(
          msg("{list} has been removed, so its results were not added", {{"list", game.list}})
              .detail("`hangman marks --list NAME --restore` lets them in again"));
    return true;
  }

  void merge(const Record& game) {
    std::optional<Record> stored = history_.game(game.id, game.list_id);
    if (is_ended_homework(game)) merged_.last_homework = game;
    const bool may_move = is_later_copy_ || !destination_.class_name.empty();
    if (stored && stored->player != game.player && may_move) {
      stored->player = game.player;
      stored->sender = game.sender;
      history_.replace({*stored});
    }
    const bool is_news = !stored || continues(game, *stored);
    if (is_news) history_.save(game);
    if (stored)
      ++(is_news ? merged_.continued : merged_.known);
    else
      ++merged_.added;
  }

  History& history_;
  const Destination& destination_;
  Placer placer_;
  Merged merged_;
  bool is_later_copy_ = false;
  HashTable<std::string, Rulings> rulings_;  // These two are by the homework's key.
  HashTable<std::string, bool> told_of_;
};

}  // namespace

bool holds_games(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 200);
  return (search_text(start, "\"format\"") && search_text(start, "\"games\"")) ||
         has_results(bytes);
}

Delivery read_delivery(std::string_view bytes, std::string_view file,
                       const Destination& destination) {
  const std::string text = decode_text(bytes);
  Results pasted = is_json(text) ? Results() : read_results(text);
  Delivery delivery{std::move(pasted.read), std::move(pasted.refused)};
  if (delivery.results.empty() && delivery.refused.empty())
    delivery.results.push_back(games_in_history(text, destination.player, delivery.notes));
  note_files(delivery, tidy(file));
  return delivery;
}

std::vector<Merged> import_all(History& history, std::span<const Delivery> deliveries,
                               const Destination& destination) {
  std::vector<Merged> outcomes;
  history.atomically([&] {
    outcomes.clear();
    Importer importer(history, destination);
    for (const Delivery& delivery : deliveries) outcomes.push_back(importer.take(delivery));
    importer.save();
  });
  return outcomes;
}

}  // namespace hangman
