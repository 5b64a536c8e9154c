// The teacher's lists in the history, where each is a note. docs/storage.md describes them.
#include <nlohmann/json.hpp>

#include "algorithms/sort.h"
#include "classroom/maker/table_step.h"
#include "history/class_notes.h"
#include "text/hashing.h"
#include "text/languages.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// These throw for a note that will not do, and the history then counts it as damaged.

SomeChoices settings_in(const std::string& json) {
  SomeChoices settings = choices_in_json(json);
  choices_with(settings);
  return settings;
}

SavedList list_in(const Json& note) {
  const auto language = language_tag(text_member(note, "language", ""));
  SavedList list{.title = tidy_member(note, "title"),
                 .language = language.value_or("en"),
                 .is_language_chosen = language && member(note, "is_language_chosen") != false,
                 .changed = tidy_member(note, "changed", "")};
  for (const Json& row : note.at("rows"))
    list.rows.push_back({tidy_member(row, "word"), tidy_member(row, "clue", ""),
                         tidy_member(row, "picture", ""), tidy_member(row, "our_clue", ""),
                         count_member(row, "turn", 0), tidy_member(row, "answers", ""),
                         member(row, "must_check_answers") == true});
  for (const auto& [purpose, settings] : member(note, "settings").items())
    list.settings[purpose_named(purpose)] = settings_in(json_text(settings));
  return list;
}

// Version 1.1 kept a text and the way to read it. If it cannot be read, each line is a row.
SavedList list_in_text(const Json& draft) {
  const std::string text = text_member(draft, "text");
  TableStep step("", text, TableStep::Kind::words);
  for (const char* option : {"language", "column", "clue_column", "header", "category"})
    step.choose(option, text_member(draft, option, ""));
  SavedList list = step.list();
  if (list.rows.empty()) list.rows = pasted_rows(text);
  return list;
}

// A homework must go on setting the same words, or its marks would be split over two sheets.
void keep_set_words(SavedList& list, std::size_t purpose) {
  Choices choices = choices_with(list.settings[purpose]);
  choices.mode = Mode::homework;
  const Lexicon all_words = checked(list).lexicon;
  if (all_words.size() == 0) return;
  const Lexicon set = narrowed(all_words, choices);
  if (set.size() == all_words.size() || set.size() == 0) return;
  for (ListRow& row : list.rows) row.turn = set.lookup(row.word) ? 1 : 0;
  set_field(list.settings[purpose], "games", std::to_string(set.size()));
}

// A draft of 1.1 or 1.2, or a made game. Its id follows from what it holds, so that it becomes one
// list however often it is met.
SavedList list_in_draft(Json draft) {
  SavedList list = draft.contains("rows") ? SavedList() : list_in_text(draft);
  list.title = tidy_member(draft, "title");
  list.changed = tidy_member(draft, "made", "");
  draft.erase("made");
  list.id = hex_text(hash_text(json_text(draft)));
  if (const auto language = language_tag(text_member(draft, "language", ""))) {
    list.language = *language;
    list.is_language_chosen = *language != "en" || member(draft, "is_language_chosen") != false;
  }
  for (const Json& row : member(draft, "rows")) {
    const auto text = [&](std::size_t i) { return tidy(row.at(i).get<std::string>()); };
    list.rows.push_back({text(0), text(1), text(2), text(3)});
  }
  const SomeChoices settings = settings_in(text_member(draft, "choices"));
  const std::string name = text_member(draft, "purpose", "");
  const std::size_t purpose =
      name.empty() ? purpose_of(choices_with(settings)) : purpose_named(name);
  list.settings[purpose] = settings;
  if (purposes[purpose].mode == "homework") keep_set_words(list, purpose);
  draw_turns(list);
  return list;
}

void turn_drafts_into_lists(History& history) {
  for (const std::string& prefix : {made_game_prefix, setting_prefix + "draft"})
    for (const std::string& key : history.note_keys(prefix)) {
      const std::optional<SavedList> list = history.parsed_note(key, list_in_draft);
      if (!list) continue;
      const bool is_blank = list->rows.empty() && list->title.empty();
      if (!is_blank && !saved_list(history, list->id))
        history.set_note(list_prefix + list->id, list_json(*list));
      if (!history.has_unsaved()) history.set_note(key, "");
    }
}

}  // namespace

std::string list_json(const SavedList& list) {
  Json note = {{"id", list.id},
               {"title", list.title},
               {"language", list.language},
               {"is_language_chosen", list.is_language_chosen},
               {"changed", list.changed},
               {"settings", Json::object()}};
  for (std::size_t i = 0; i < purposes.size(); ++i)
    for (const auto& [field, value] : list.settings[i])
      note["settings"][std::string(purposes[i].name)][field] = value;
  Json& rows = note["rows"] = Json::array();
  for (const ListRow& row : list.rows) {
    Json& fields = rows.emplace_back();
    fields["word"] = row.word;
    if (!row.clue.empty()) fields["clue"] = row.clue;
    if (!row.picture.empty()) fields["picture"] = row.picture;
    if (!row.our_clue.empty()) fields["our_clue"] = row.our_clue;
    if (!row.answers.empty()) fields["answers"] = row.answers;
    if (row.must_check_answers) fields["must_check_answers"] = true;
    fields["turn"] = row.turn;
  }
  return json_text(note);
}

std::optional<SavedList> saved_list(History& history, const std::string& id) {
  std::optional<SavedList> list = history.parsed_note(list_prefix + id, list_in);
  if (list) list->id = id;
  return list;
}

std::vector<SavedList> saved_lists(History& history) {
  turn_drafts_into_lists(history);
  std::vector<SavedList> lists;
  for (const std::string& key : history.note_keys(list_prefix))
    if (auto list = saved_list(history, key.substr(list_prefix.size())))
      lists.push_back(std::move(*list));
  merge_sort(lists, [](const SavedList& a, const SavedList& b) { return a.changed > b.changed; });
  return lists;
}

}  // namespace hangman
