// The game that one tab of a browser is playing. A browser has many tabs on one history, and any of
// them may be reloaded or closed in the middle of a game. So a page's game stays open, and out of
// every report, until it is decided or given up.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "history/history.h"
#include "history/web_storage.h"

namespace hangman {

class Tab {
 public:
  // `own` is the storage that lasts through a reload of this tab. Both must outlive the tab.
  Tab(History& history, WebStorage& own);

  // Makes an open game this tab's, even before its first move. An ended one is let go.
  void hold(const Record& game);
  void let_go();

  // Whether this tab's game has ended, and it has had none since. It is still so after a reload.
  bool is_between_games();

  // This tab's game as it stands now, unless it has ended or been forgotten, here or elsewhere.
  std::optional<Record> held_game();

  // Of the player's games that any tab has left open.
  std::optional<Record> latest_open(const std::string& player,
                                    const std::function<bool(const Record&)>& fits);

  // With no new name, the player has been forgotten, and their game is let go.
  void note_rename(const std::string& player, const std::string& new_name);

  // Takes in what other tabs have done. Gives the player's name now: a new one if they were
  // renamed, and an empty one if they were forgotten.
  std::string refresh(const std::string& player);

  // Small texts that last through a reload, and that no other tab sees.
  std::string note(const std::string& name) const { return own_.get(storage_prefix + name); }
  void set_note(const std::string& name, const std::string& text) {
    own_.set(storage_prefix + name, text);
  }

 private:
  void keep_for_reload();

  History& history_;
  WebStorage& own_;
  std::optional<Record> held_;
  bool was_stored_ = false;  // If it was and the history lacks it now, it has been forgotten.
};

}  // namespace hangman
