#include "history/class_notes.h"

#include <nlohmann/json.hpp>

#include "history/game_json.h"
#include "text/hashing.h"

namespace hangman {
namespace {

const std::string made_prefix = "made.";

std::string words_note(const PlayedHomework& homework) { return "words." + homework.key(); }

}  // namespace

std::vector<std::string> class_list_in(Store& store) {
  const std::string note = store.note("class");
  return note.empty() ? std::vector<std::string>() : names_member(parse_json(note), "class");
}

void keep_class_list(Store& store, const std::vector<std::string>& names) {
  store.atomically([&] {
    store.set_note("class", names.empty() ? "" : json_text({{"class", names}}));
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

HomeworkWords words_kept_for(Store& store, const PlayedHomework& homework) {
  const std::string note = store.note(words_note(homework));
  return note.empty() ? HomeworkWords{homework} : homework_words_in(parse_json(note));
}

void keep_words(Store& store, const HomeworkWords& set) {
  HomeworkWords kept = words_kept_for(store, set.homework);
  const std::size_t before = kept.words.size();
  HashTable<std::string, bool> known;
  for (const SetWord& it : kept.words) known.insert(it.word);
  for (const SetWord& it : set.words)
    if (known.insert(it.word).second) kept.words.push_back(it);
  if (kept.words.size() > before)
    store.set_note(words_note(set.homework), json_text(json_of(kept)));
}

Json json_of(const MadeGame& game) { return parse_json(game.json); }

std::vector<MadeGame> made_games_in(Store& store) {
  std::vector<MadeGame> games;
  for (const std::string& key : store.note_keys(made_prefix))
    if (std::string json = store.note(key); !json.empty()) games.push_back({key, std::move(json)});
  return games;
}

void remove_made_game(Store& store, const std::string& key) {
  if (key.starts_with(made_prefix)) store.set_note(key, "");
}

void keep_made_game(Store& store, const Json& draft) {
  const std::string contents = json_text(
      Json::array({member(draft, "title"), member(draft, "purpose"), member(draft, "rows")}));
  const std::string key = fmt::format("{}{:016x}", made_prefix, hash_text(contents));
  if (store.note(key).empty()) store.set_note(key, json_text(draft));
}

void remove_homework(Store& store, const PlayedHomework& homework) {
  store.atomically([&] {
    store.remove(store.games_at(homework, ""));
    store.set_note(words_note(homework), "");
  });
}

}  // namespace hangman
