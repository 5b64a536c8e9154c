#include "history/class_notes.h"

#include <nlohmann/json.hpp>

#include "history/classes.h"
#include "history/record_formats.h"
#include "text/hashing.h"
#include "text/strings.h"

namespace hangman {
namespace {

const std::string rulings_prefix = "rulings.";

std::string words_note(const PlayedHomework& homework) { return "words." + homework.key(); }
std::string rulings_note(const PlayedHomework& homework) { return rulings_prefix + homework.key(); }

Json json_about(const PlayedHomework& homework) {
  return {{"list", homework.list}, {"list_id", homework.list_id}, {"set_size", homework.set_size}};
}

PlayedHomework homework_named_in(const Json& fields) {
  return {tidy_member(fields, "list"), tidy_member(fields, "list_id"),
          count_member(fields, "set_size"), tidy_member(fields, "list_file", "")};
}

// What a list holds, as sixteen digits.
std::string hash_of_list(const Json& list) {
  return hex_text(hash_text(json_text(
      Json::array({member(list, "title"), member(list, "purpose"), member(list, "rows")}))));
}

}  // namespace

Json json_of(const HomeworkWords& set) {
  Json fields = json_about(set.homework);
  Json& words = fields["words"] = Json::array();
  for (const SetWord& it : set.words) {
    words.push_back({{"word", it.word}, {"spelling", it.spelling}, {"clue", it.clue}});
    if (!it.answers.empty()) words.back()["answers"] = it.answers;
  }
  return fields;
}

HomeworkWords homework_words_in(const Json& fields) {
  HomeworkWords set{homework_named_in(fields)};
  for (const Json& it : member(fields, "words"))
    set.words.push_back({tidy_member(it, "word"), tidy_member(it, "spelling"),
                         tidy_member(it, "clue"), tidy_member(it, "answers", "")});
  return set;
}

HomeworkWords words_kept_for(History& history, const PlayedHomework& homework) {
  const auto kept = history.parsed_note(words_note(homework), homework_words_in);
  return kept.value_or(HomeworkWords{homework});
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

bool Rulings::is_removed_for(std::string_view class_id) const {
  return contains(removed_for, class_id) || contains(removed_for, every_class);
}

Json json_of(const Rulings& rulings) {
  Json fields = json_about(rulings.homework);
  fields["list_file"] = rulings.homework.list_file;
  fields["removed_for"] = rulings.removed_for;
  Json& accepted = fields["accepted"] = Json::array();
  for (const auto& [word, typed] : rulings.accepted)
    accepted.push_back({{"word", word}, {"typed", typed}});
  return fields;
}

Rulings rulings_in(const Json& fields) {
  Rulings rulings{homework_named_in(fields)};
  for (const Json& it : member(fields, "accepted"))
    rulings.accepted.push_back({tidy_member(it, "word"), tidy_member(it, "typed")});
  for (const Json& id : member(fields, "removed_for"))
    if (id.is_string()) rulings.removed_for.push_back(id);
  return rulings;
}

Rulings rulings_on(History& history, const PlayedHomework& homework) {
  return history.parsed_note(rulings_note(homework), rulings_in).value_or(Rulings{homework});
}

std::vector<Rulings> all_rulings(History& history) {
  std::vector<Rulings> found;
  for (const std::string& key : history.note_keys(rulings_prefix))
    history.read_note(key, [&](const Json& fields) { found.push_back(rulings_in(fields)); });
  return found;
}

// The note stays even when all is taken back, so that an earlier record does not bring it back.
void change_rulings(History& history, const PlayedHomework& homework,
                    const std::function<void(Rulings&)>& change) {
  history.atomically([&] {
    Rulings rulings = rulings_on(history, homework);
    change(rulings);
    const std::string note = json_text(json_of(rulings));
    history.set_note(rulings_note(homework), note);
    note_decision(history, note);
  });
}

void restore_rulings(History& history, const Rulings& rulings, bool is_later_copy) {
  const PlayedHomework& homework = rulings.homework;
  if (history.parsed_note(rulings_note(homework), rulings_in) && !is_later_copy) return;
  history.set_note(rulings_note(homework), json_text(json_of(rulings)));
  if (!is_later_copy || rulings.removed_for.empty()) return;
  const Classes classes = classes_in(history);
  const auto is_removed = [&](auto& it) { return rulings.is_removed_for(classes.class_of(it).id); };
  const std::vector<std::string> players = those_with(history.homework_players(), is_removed);
  if (!players.empty()) history.erase_games_at(homework, players);
}

Decisions decisions_in(History& history) {
  const auto hashes_in = [](const Json& note) { return names_member(note, "hashes"); };
  return history.parsed_note("decisions", hashes_in).value_or(Decisions());
}

void add_decisions(History& history, const Decisions& decisions) {
  Decisions known = decisions_in(history);
  if (has_all(known, decisions)) return;
  for (const std::string& it : decisions)
    if (!contains(known, it)) known.push_back(it);
  history.set_note("decisions", json_text({{"hashes", known}}));
}

// The hash depends on the one before, so that to decide the same thing again gives another.
void note_decision(History& history, std::string_view what) {
  const Decisions known = decisions_in(history);
  add_decisions(history, {hex_text(hash_text(what, hash_text(known.empty() ? "" : known.back())))});
}

bool has_all(const Decisions& whole, const Decisions& part) {
  return all(part, [&](const std::string& it) { return contains(whole, it); });
}

std::vector<std::string> list_notes_in(History& history, const std::string& prefix) {
  std::vector<std::string> notes;
  for (const std::string& key : history.note_keys(prefix))
    history.read_note(key, [&](const Json& note) { notes.push_back(json_text(note)); });
  return notes;
}

void restore_list(History& history, Json list) {
  const auto hash_at = [&](const std::string& key) {
    return history.parsed_note(key, hash_of_list);
  };
  const std::string hash = hash_of_list(list);
  std::string id = tidy_member(list, "id");
  const std::optional<std::string> stored = hash_at(list_prefix + id);
  if (stored == hash) return;
  // It is beside another form of itself here, or was so in the history that it comes from.
  if (stored || id == hash) {
    if (contains(mapped(history.note_keys(list_prefix), hash_at), hash)) return;
    id = hash;
    while (hash_at(list_prefix + id)) id += '+';
    list["id"] = id;
  }
  history.set_note(list_prefix + id, json_text(list));
}

void restore_made_game(History& history, const Json& game) {
  const std::string key = made_game_prefix + hash_of_list(game);
  if (!history.parsed_note(key, hash_of_list)) history.set_note(key, json_text(game));
}

void remove_homework(History& history, const PlayedHomework& homework,
                     const std::optional<std::string>& class_name) {
  change_rulings(history, homework, [&](Rulings& rulings) {
    const Classes classes = classes_in(history);
    const bool is_for_all = !class_name || !classes.have_names();
    const auto players = those_with(homework.players, [&](const std::string& player) {
      return is_for_all || classes.class_of(player).name == class_name;
    });
    // A homework that has only damaged results is removed so that its files can be read again.
    if (history.erase_games_at(homework, players) > 0)
      rulings.removed_for.emplace_back(is_for_all ? Rulings::every_class
                                                  : classes.class_of(players.front()).id);
    if (players == homework.players) history.set_note(words_note(homework), "");
  });
}

void take_back_removal(History& history, const PlayedHomework& homework) {
  change_rulings(history, homework, [](Rulings& rulings) { rulings.removed_for.clear(); });
}

}  // namespace hangman
