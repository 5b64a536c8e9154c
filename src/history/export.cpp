#include "history/export.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "history/who_is_who.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

Json json_of(const Json& item) { return item; }  // It serves for a text too.

Json json_of(const SentIn& it) {
  return {{"homework", it.homework}, {"player_id", it.player_id}, {"file", it.file}};
}

// It follows another member, and is left out if it has no items.
std::string lines_member(std::string_view name, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : fmt::format(", \"{}\": [\n{}\n]", name, fmt::join(lines, ",\n"));
}

std::string array_member(std::string_view name, const auto& items) {
  return lines_member(name, mapped(items, [](const auto& it) { return json_text(json_of(it)); }));
}

// `class` says all that there is to say while the only class has no name.
std::string class_members(const Classes& classes) {
  return array_member("class", classes.names_in("")) +
         (classes.have_names() ? array_member("classes", classes.json()) : "");
}

std::string record_of_games(History& history, const std::vector<Record>& games, ClassNotes notes) {
  // While each sender is simply the player of their name, the games say it all.
  const auto is_plain = [](const Sender& it) {
    return it.settled == Sender::Settled::by_name && it.player == it.name;
  };
  if (all(notes.senders, is_plain)) notes.senders.clear();

  HashTable<std::string, SentIn> files;
  HashTable<std::string, PlayedHomework> homeworks;
  for (const Record& game : games) {
    if (!is_ended_homework(game)) continue;
    const std::string key = homework_in(game).key();
    homeworks.insert(key, homework_in(game));
    if (!game.sent_in.empty()) files[key + game.player_id] = {key, game.player_id, game.sent_in};
  }
  for (const auto& [key, file] : files) notes.files.push_back(file);
  for (const auto& [key, homework] : homeworks)
    if (HomeworkWords set = words_kept_for(history, homework); !set.words.empty())
      notes.clues.push_back(std::move(set));
  notes.rulings = all_rulings(history);
  for (const Message& damage : history.damage()) notes.damage.push_back(damage.english());
  return history_json(games, notes);
}

}  // namespace

// A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text.
std::string csv_cell(std::string_view text) {
  using namespace std::string_view_literals;
  std::string cell = !text.empty() && contains("=+-@"sv, text.front()) ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  const bool plain = all(cell, [](char c) { return !contains(R"(,;")"sv, c); });
  return plain ? cell : '"' + cell + '"';
}

Json json_of(const Statistics& statistics, std::string_view today) {
  const std::optional<double> guesses_per_win = statistics.guesses_per_win();
  return {{"player", statistics.player},
          {"games", statistics.games()},
          {"wins", statistics.wins},
          {"losses", statistics.losses},
          {"draws", statistics.draws},
          {"win_rate", statistics.win_rate()},
          {"current_streak", statistics.current_streak},
          {"best_streak", statistics.best_streak},
          {"guesses_per_win", guesses_per_win ? Json(*guesses_per_win) : Json()},
          {"wins_by_misses", statistics.chart()},
          {"points", statistics.points},
          {"daily_streak", statistics.daily_streak(today)}};
}

Json json_of(const MissedWord& word) {
  return {{"word", word.word},
          {"games", word.games},
          {"not_won", word.not_won},
          {"misses", word.misses}};
}

// A game a line, which reads well and needs no tree of the whole history.
std::string history_json(std::span<const Record> games, const ClassNotes& notes) {
  std::string text = fmt::format(R"({{"format": {}, "games": [)", export_format);
  for (const Record& game : games)
    text += (&game == games.data() ? "\n" : ",\n") + json_text(json_of(game));
  return text + "\n]" + class_members(notes.classes) + array_member("senders", notes.senders) +
         array_member("files", notes.files) + array_member("rulings", notes.rulings) +
         array_member("decisions", notes.decisions) + array_member("clues", notes.clues) +
         lines_member("lists", notes.lists) + lines_member("made_games", notes.made_games) +
         array_member("damage", notes.damage) + "}\n";
}

std::string record_json(History& history) {
  ClassNotes notes{.classes = classes_in(history),
                   .decisions = decisions_in(history),
                   .lists = list_notes_in(history, list_prefix),
                   .made_games = list_notes_in(history, made_game_prefix)};
  notes.senders = Senders(history).all();
  return record_of_games(history, history.games(), std::move(notes));
}

std::string class_record_json(History& history, const std::string& class_name) {
  const Classes classes = classes_in(history);
  ClassNotes notes{classes};
  // The pupils are fixed first, or those with a namesake in another class would get other players.
  for (const Pupil& pupil : classes.pupils_in(class_name)) notes.classes.put(pupil, pupil.player);
  for (const SchoolClass& other : classes.all())
    if (other.name != class_name) notes.classes.remove_class(other.name);
  std::vector<Record> games;
  Senders senders(history);
  for (const std::string& player : WhoIsWho(history).players_in(class_name)) {
    for (Record& game : history.games({player})) games.push_back(std::move(game));
    for (const Sender* sender : senders.of_player(player)) notes.senders.push_back(*sender);
  }
  return record_of_games(history, games, std::move(notes));
}

std::string history_csv(std::span<const Record> games) {
  std::string text =
      "id,player,started,rules,lives,mode,day,list,list_id,language,word,guesses,misses,hints,"
      "clues,outcome\r\n";
  for (const Record& game : games) {
    const std::string guesses = joined_with(" ", game.guesses);
    text +=
        fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n", csv_cell(game.id),
                    csv_cell(game.player), game.started, name_of(game.rules.set()),
                    game.rules.lives(), name_of(game.mode), game.day, csv_cell(game.list),
                    csv_cell(game.list_id), game.language, csv_cell(game.word), csv_cell(guesses),
                    game.misses, game.hints, game.clues, name_of(game.outcome));
  }
  return text;
}

}  // namespace hangman
