// Making a game for a class: from a teacher's words and choices to the data of a page.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/maker/draft.h"
#include "classroom/maker/saved_games.h"

namespace hangman {

// Every change to the draft is kept at once, and can be undone.
class Maker {
 public:
  // Takes up the draft that was last made in this browser. The packs are the page's own lists.
  // Both must outlive the maker.
  Maker(History& history, const PageData& packs);

  // Takes up the draft again if another tab has changed it.
  void catch_up();

  // Words in. A file or a game that will not do throws an Error, and changes nothing.
  void take_text(std::string_view text);
  void take_file(std::string_view name, std::string bytes);
  void take_list(const CarriedList& list);
  void reopen(const PageData& game);
  void open(Draft saved, bool as_copy, std::span<const SavedGame> all);

  // New words wait for the teacher's answer if they would replace work that is nowhere else.
  enum class Answer { replace, add, cancel };
  const Draft* waiting() const { return waiting_ ? &waiting_->draft : nullptr; }
  void answer(Answer answer);

  // Drafts of version 1.1, which are on offer while this one is empty. Opening one moves it here.
  std::vector<EarlierDraft> earlier() const;
  void open_earlier(std::size_t index);

  // Any field on offer, "purpose" or "title". Throws an Error for a value that it cannot have.
  void choose(std::string_view field, std::string_view value);
  void choose_reading(std::size_t other);  // Of the source's other readings.

  // A row past the last is a new one.
  void edit(std::size_t row, std::string_view word, std::string_view clue);
  void remove(std::size_t row);
  void remove_picture(std::size_t row);
  Message add_pictures();
  Message add_clues();
  void swap_words_and_clues();
  void start_again();

  bool can_undo() const { return !before_.empty(); }
  void undo();

  const Draft& draft() const { return work_.draft; }
  const Source& source() const { return work_.source; }
  std::string_view text_in_box() const;
  Choices choices() const;
  bool applies(std::string_view field) const;  // To what the game is for.
  bool is_kept() const { return is_kept_; }    // A very long draft is not.

  // Throws an Error if the game could not be played.
  PageData game() const;

 private:
  struct Work {
    Draft draft;
    Source source;
    bool title_is_new = false;  // It was made up for a copy, whose words are likely to change.
  };

  static Work work_on(Draft kept);
  Work work_from(Source source) const;
  void offer(Work work, bool loses_nothing);
  void take_sheet(std::string_view sheet);
  void read_again();
  std::optional<Draft> newly_kept_draft();
  void begin_change(std::string_view name = {});
  void end_change();
  void guess_language();
  SomeChoices choices_that_apply() const;

  History& history_;
  const PageData& packs_;
  Work work_;
  std::optional<Work> waiting_;
  std::vector<Work> before_;  // For undoing, the latest last.
  std::string last_change_;
  std::string kept_json_;  // As the storage was last seen to have it.
  bool is_kept_ = true;
};

}  // namespace hangman
