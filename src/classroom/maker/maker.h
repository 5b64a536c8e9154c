// What a teacher can do to their lists. One list is open at a time.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/maker/saved_list.h"
#include "history/history.h"
#include "history/web_storage.h"

namespace hangman {

enum class ListColumn { word, clue, answers };

// Every change to the open list can be undone, and all but typing is saved at once.
class Maker {
 public:
  // Opens the list that this tab had open before a reload. The packs are the page's own lists.
  // All that it is given must outlive it.
  Maker(History& history, WebStorage& tab, const PageData& packs, const Environment& environment);

  void start(SavedList list);  // It gets an id, and is saved unless it is blank.
  void open(const std::string& id);
  void copy(const std::string& id);
  void remove_list(const std::string& id);

  // Takes in what another tab has done to the open list, which it may have removed.
  void catch_up();
  bool is_open() const { return !list_.id.empty(); }
  const SavedList& list() const { return list_; }

  // These two take the same time in a list of any length, since they leave the saving to `save`.
  void type_title(std::string_view title);
  void type(std::size_t row, ListColumn column, std::string_view text);  // The row may be new.

  // If another tab has changed the list meanwhile, this one's version is saved as a copy.
  void save();

  // The lines fill the rows from that one down, as in a spreadsheet. A word that is replaced takes
  // its clue and its answers with it. The answer tells of any rows that were overwritten.
  std::string paste(std::size_t row, ListColumn column, std::span<const ListRow> lines);
  void add(const SavedList& more);
  void remove_row(std::size_t row);
  void remove_picture(std::size_t row);
  Message add_pictures();
  Message add_clues();
  void swap_words_and_clues();
  void choose_language(std::string_view tag);

  // Throws an Error for a value that the field cannot have.
  void choose(std::size_t purpose, std::string_view field, std::string_view value);

  bool can_undo() const { return !before_.empty(); }
  void undo();

 private:
  void take_up(SavedList list);
  void give_new_id();
  std::string stored_json();
  void begin_change(std::string_view name = {});
  void set_cell(std::size_t row, ListColumn column, std::string_view text);

  History& history_;
  WebStorage& tab_;
  const PageData& packs_;
  const Environment& environment_;
  SavedList list_;
  std::string seen_;  // The list as it was last seen in the storage. Empty if it is not there yet.
  bool is_changed_ = false;
  bool has_new_words_ = false;     // Since the language was last guessed.
  std::vector<SavedList> before_;  // For undoing, the latest last.
  std::string last_change_;
};

}  // namespace hangman
