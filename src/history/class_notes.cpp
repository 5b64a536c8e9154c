#include "history/class_notes.h"

#include <nlohmann/json.hpp>

#include "history/record_formats.h"
#include "text/hashing.h"
#include "text/strings.h"

namespace hangman {
namespace {

const std::string made_prefix = "made.";

std::string words_note(const PlayedHomework& homework) { return "words." + homework.key(); }

}  // namespace

std::vector<std::string> class_list_in(History& history) {
  std::vector<std::string> names;
  history.read_note("class", [&](const Json& fields) {
    if (!member(fields, "class").is_array()) fail_field("class", "is missing or is not an array");
    names = names_member(fields, "class");
  });
  return names;
}

void keep_class_list(History& history, const std::vector<std::string>& names) {
  history.atomically([&] {
    class_list_in(history);  // Reading finds a damaged list, which is then set aside and not lost.
    history.set_note("class", names.empty() ? "" : json_text({{"class", names}}));
  });
}

Json json_of(const HomeworkWords& set) {
  Json words = Json::array();
  for (const SetWord& it : set.words)
    words.push_back({{"word", it.word}, {"spelling", it.spelling}, {"clue", it.clue}});
  return {{"list", set.homework.list},
          {"list_id", set.homework.list_id},
          {"set_size", set.homework.set_size},
          {"words", words}};
}

HomeworkWords homework_words_in(const Json& fields) {
  HomeworkWords set{{tidy_member(fields, "list"), tidy_member(fields, "list_id"),
                     count_member(fields, "set_size")}};
  for (const Json& it : member(fields, "words"))
    set.words.push_back(
        {tidy_member(it, "word"), tidy_member(it, "spelling"), tidy_member(it, "clue")});
  return set;
}

HomeworkWords words_kept_for(History& history, const PlayedHomework& homework) {
  HomeworkWords set{homework};
  history.read_note(words_note(homework), [&](const Json& it) { set = homework_words_in(it); });
  return set;
}

void keep_words(History& history, const HomeworkWords& set) {
  HomeworkWords kept = words_kept_for(history, set.homework);
  const std::size_t before = kept.words.size();
  HashTable<std::string, bool> known;
  for (const SetWord& it : kept.words) known.insert(it.word);
  for (const SetWord& it : set.words)
    if (known.insert(it.word).second) kept.words.push_back(it);
  if (kept.words.size() > before)
    history.set_note(words_note(set.homework), json_text(json_of(kept)));
}

Json json_of(const MadeGame& game) { return parse_json(game.json); }

std::vector<std::string> keys_of_made_games(History& history) {
  return history.note_keys(made_prefix);
}

std::vector<MadeGame> made_games_in(History& history) {
  std::vector<MadeGame> games;
  for (const std::string& key : keys_of_made_games(history))
    history.read_note(key, [&](const Json& draft) { games.push_back({key, json_text(draft)}); });
  return games;
}

void remove_made_game(History& history, const std::string& key) {
  if (key.starts_with(made_prefix)) history.set_note(key, "");
}

std::string key_of_made_game(const Json& draft) {
  const std::string contents = json_text(
      Json::array({member(draft, "title"), member(draft, "purpose"), member(draft, "rows")}));
  return made_prefix + hex_text(hash_text(contents));
}

void restore_made_game(History& history, const Json& draft) {
  const std::string key = key_of_made_game(draft);
  bool is_there = false;
  history.read_note(key, [&](const Json& /*draft*/) { is_there = true; });
  if (!is_there) history.set_note(key, json_text(draft));
}

void remove_homework(History& history, const PlayedHomework& homework) {
  history.atomically([&] {
    history.erase_games_at(homework);
    history.set_note(words_note(homework), "");
  });
}

}  // namespace hangman
