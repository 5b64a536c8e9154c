#include "classroom/saved_games.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "classroom/kept_draft.h"
#include "history/game_json.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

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

std::vector<SavedGame> saved_games(const History& history) {
  std::vector<SavedGame> games;
  for (const MadeGame& game : history.made_games()) {
    const Json fields = json_of(game);
    const Json& made = member(fields, "made");
    if (Draft draft = draft_in(game.json); !draft.rows.empty() && made.is_string())
      games.push_back({game.key, made, std::move(draft)});
  }
  merge_sort(games, [](const SavedGame& a, const SavedGame& b) { return a.made > b.made; });
  return games;
}

void save_game(History history, const Draft& draft, const std::string& now) {
  const std::string json = draft_json(draft);
  if (json.size() > max_kept_draft_bytes) return;
  for (const SavedGame& earlier : saved_games(history))
    if (corrects(draft, earlier.draft)) history.remove_made(earlier.key);
  Json fields = parse_json(json);
  fields["made"] = now;
  history.keep_made(fields);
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
