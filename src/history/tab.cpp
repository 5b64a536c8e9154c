#include "history/tab.h"

#include <nlohmann/json.hpp>

#include "history/record_formats.h"
#include "text/tidy.h"

namespace hangman {
namespace {

const std::string held_key = storage_prefix + "held";
const std::string ended = "{}";  // In place of the game that the tab held.

}  // namespace

// The tab's own copy only spares the player a new word after a reload, or the last guesses while
// the history's storage is full. So it is no news if the copy cannot be read or written.
Tab::Tab(History& history, WebStorage& own) : history_(history), own_(own) {
  try {
    const Json fields = parse_json(own_.get(held_key));
    held_ = stored_game_in(fields);
    was_stored_ = member(fields, "was_stored") == true;
  } catch (const Error&) {
    held_.reset();
  }
}

void Tab::keep_for_reload() {
  Json fields = stored_json_of(held_.value());
  fields["was_stored"] = was_stored_;
  own_.set(held_key, json_text(fields));
}

bool Tab::is_between_games() { return own_.get(held_key) == ended; }

void Tab::hold(const Record& game) {
  if (!game.is_open) {
    held_.reset();
    own_.set(held_key, ended);
    return;
  }
  const auto is_known = [&] { return history_.game(game.id, game.list_id).has_value(); };
  // A friend's word is saved at once. Any other can be dealt again, and waits for its first move.
  if (deals(game.mode, Dealing::by_friend) && !is_known()) history_.save(game);
  held_ = game;
  was_stored_ = !history_.has_unsaved() && is_known();
  keep_for_reload();
}

void Tab::let_go() {
  if (held_) own_.set(held_key, "");
  held_.reset();
}

std::optional<Record> Tab::held_game() {
  if (!held_) return std::nullopt;
  const std::optional<Record> stored = history_.game(held_->id, held_->list_id);
  const bool is_gone = stored ? !stored->is_open : was_stored_;
  if (is_gone) return std::nullopt;
  // The stored copy falls behind while the storage is full.
  const bool is_behind = !stored || stored->guesses.size() < held_->guesses.size();
  const Record& game = is_behind ? *held_ : *stored;
  return can_go_on(game) ? std::optional(game) : std::nullopt;
}

std::optional<Record> Tab::latest_open(const std::string& player,
                                       const std::function<bool(const Record&)>& fits) {
  std::optional<Record> latest;
  history_.each_game({.player = player, .with_open_games = true}, [&](const Record& game) {
    if (game.is_open && fits(game) && can_go_on(game)) latest = game;
  });
  return latest;
}

void Tab::note_rename(const std::string& player, const std::string& new_name) {
  if (!held_ || folded(held_->player) != folded(player)) return;
  if (new_name.empty()) return let_go();
  held_->player = new_name;
  keep_for_reload();
}

// The player's last game, as this tab knew it, tells what has become of them: it has their new name
// if they were renamed, and is gone if they were forgotten.
std::string Tab::refresh(const std::string& player) {
  const std::vector<Record> last = history_.games({.player = player, .with_open_games = true}, 1);
  history_.refresh();
  if (last.empty()) return player;
  const std::optional<Record> now = history_.game(last.front().id, last.front().list_id);
  std::string name = now ? now->player : "";
  if (folded(name) == folded(player)) return player;
  note_rename(player, name);
  return name;
}

}  // namespace hangman
