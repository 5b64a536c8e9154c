#include "history/class_notes.h"

#include <nlohmann/json.hpp>

#include "history/record_formats.h"
#include "text/hashing.h"
#include "text/strings.h"

namespace hangman {
namespace {

std::string words_note(const PlayedHomework& homework) { return "words." + homework.key(); }

// What a list holds, as sixteen digits.
std::string hash_of_list(const Json& list) {
  return hex_text(hash_text(json_text(
      Json::array({member(list, "title"), member(list, "purpose"), member(list, "rows")}))));
}

// Empty if there is no such note.
std::string hash_of_note(History& history, const std::string& key) {
  std::string hash;
  history.read_note(key, [&](const Json& list) { hash = hash_of_list(list); });
  return hash;
}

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

Json json_of(const ListNote& note) { return parse_json(note.json); }

std::vector<ListNote> list_notes_in(History& history, const std::string& prefix) {
  std::vector<ListNote> notes;
  for (const std::string& key : history.note_keys(prefix))
    history.read_note(key, [&](const Json& note) { notes.push_back({json_text(note)}); });
  return notes;
}

void restore_list(History& history, Json list) {
  const std::string hash = hash_of_list(list);
  for (const std::string& id : {tidy_member(list, "id"), hash}) {
    const std::string stored = hash_of_note(history, list_prefix + id);
    if (stored == hash) return;
    if (!stored.empty()) continue;
    list["id"] = id;
    return history.set_note(list_prefix + id, json_text(list));
  }
}

void restore_made_game(History& history, const Json& game) {
  const std::string key = made_game_prefix + hash_of_list(game);
  if (hash_of_note(history, key).empty()) history.set_note(key, json_text(game));
}

void remove_homework(History& history, const PlayedHomework& homework) {
  history.atomically([&] {
    history.erase_games_at(homework);
    history.set_note(words_note(homework), "");
  });
}

}  // namespace hangman
