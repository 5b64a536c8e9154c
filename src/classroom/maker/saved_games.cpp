#include "classroom/maker/saved_games.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "classroom/maker/draft.h"
#include "history/record_formats.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// Both versions keep these alike. Throws an Error if they will not do.
Draft without_rows(const Json& kept) {
  Draft draft{tidy(text_member(kept, "title")), choices_in_json(text_member(kept, "choices"))};
  choices_with(draft.choices);
  const auto language = language_tag(text_member(kept, "language", ""));
  draft.language = language.value_or("en");
  draft.is_language_chosen = language && member(kept, "is_language_chosen") != false;
  return draft;
}

Draft earlier_draft_in(const Json& kept) {
  Draft draft = without_rows(kept);
  Source source{.bytes = std::make_shared<const std::string>(text_member(kept, "text"))};
  for (const char* name : {"column", "clue_column", "header", "category"})
    source.options.push_back({name, text_member(kept, name, "")});
  read_into(draft, source);
  if (!source.language.empty()) draft.language = source.language;
  for (DraftRow& row : draft.rows) row.entry.reset();
  return draft;
}

bool corrects(const Draft& draft, const Draft& earlier) {
  HashTable<std::string, bool> words;
  for (const DraftRow& row : draft.rows) words.insert(folded(row.word));
  std::size_t kept = 0;
  for (const DraftRow& row : earlier.rows)
    if (words.lookup(folded(row.word)) != nullptr) ++kept;
  const std::size_t size = std::max(draft.rows.size(), earlier.rows.size());
  const std::size_t most_changed = draft.title.empty() || size < 3 ? 0 : 1 + size / 10;
  return folded(draft.title) == folded(earlier.title) &&
         purpose_of(draft).name == purpose_of(earlier).name && kept + most_changed >= size;
}

}  // namespace

std::string draft_json(const Draft& draft) {
  Json rows = Json::array();
  for (const DraftRow& row : draft.rows)
    rows.push_back(Json::array({row.word, row.clue, row.picture, row.our_clue}));
  return json_text({{"title", draft.title},
                    {"choices", choices_json(draft.choices)},
                    {"language", draft.language},
                    {"is_language_chosen", draft.is_language_chosen},
                    {"purpose", draft.purpose},
                    {"rows", rows}});
}

Draft draft_in(const Json& kept) {
  Draft draft = without_rows(kept);
  draft.purpose = text_member(kept, "purpose");
  for (const Json& row : kept.at("rows")) {
    const auto text = [&](std::size_t i) { return tidy(row.at(i).get<std::string>()); };
    draft.rows.push_back({text(0), text(1), text(2), text(3)});
  }
  return draft;
}

std::vector<EarlierDraft> earlier_drafts(History& history) {
  std::vector<EarlierDraft> drafts;
  for (const std::string& key : history.note_keys(draft_key + '.'))
    history.read_note(key, [&](const Json& kept) {
      if (Draft draft = earlier_draft_in(kept); !draft.rows.empty())
        drafts.push_back({key, std::move(draft)});
    });
  return drafts;
}

std::vector<SavedGame> saved_games(History& history) {
  std::vector<SavedGame> games;
  for (const std::string& key : keys_of_made_games(history))
    history.read_note(key, [&](const Json& kept) {
      games.push_back({key, text_member(kept, "made"), draft_in(kept)});
    });
  merge_sort(games, [](const SavedGame& a, const SavedGame& b) { return a.made > b.made; });
  return games;
}

void save_game(History& history, const Draft& draft, const std::string& now) {
  const std::string json = draft_json(draft);
  if (json.size() > max_kept_draft_bytes) return;
  const std::vector<SavedGame> earlier_games = saved_games(history);
  Json fields = parse_json(json);
  fields["made"] = now;
  const std::string key = key_of_made_game(fields);
  history.set_note(key, json_text(fields));
  if (history.has_unsaved()) return;  // The game that it corrects stays until this one is stored.
  for (const SavedGame& earlier : earlier_games)
    if (earlier.key != key && corrects(draft, earlier.draft))
      remove_made_game(history, earlier.key);
}

std::string next_title(const std::string& title) {
  // It is the last number that goes up, as in "Year 4, week 3".
  std::size_t end = title.size();
  while (end > 0 && !is_digit(title[end - 1])) --end;
  std::size_t start = end;
  while (start > 0 && is_digit(title[start - 1])) --start;
  const std::optional<int> number = whole_number(title.substr(start, end - start));
  if (!number) return title.empty() ? "" : title + " 2";
  return title.substr(0, start) + std::to_string(*number + 1LL) + title.substr(end);
}

}  // namespace hangman
