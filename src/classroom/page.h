// A page while it is open: what it carries, and the game, the maker and the marking in it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "classroom/lms/visit.h"
#include "classroom/maker/maker.h"
#include "classroom/marks/hand_in.h"
#include "classroom/page_data.h"
#include "play/app.h"
#include "play/reverse_game.h"

namespace hangman {

// What a page is handed of the browser that it is in, so that a test can hand it another.
struct Browser {
  KeyValues& shared_storage;
  KeyValues& tab_storage;
  Environment environment;
  LmsVisit::Call call_lms;
};

class Page {
 public:
  // Takes the text that the page carries. If that is damaged, two people can still play.
  Page(std::string_view text, bool is_from_link, Browser browser);

  const PageData& data() const { return data_; }
  App& app() { return *app_; }
  Maker& maker();

  // The maker's game, which is thereby kept among the teacher's own.
  PageData make_game();

  // A page of one word, for a friend to play once.
  PageData challenge_page(const Challenge& challenge);

  // For puzzles. The first two throw an Error if the page does not carry the dictionary.
  Solver& english_solver();
  ReverseGame& new_reverse_game();
  ReverseGame& reverse_game() { return reverse_game_.value(); }

  // Everybody's games in this browser.
  History history() { return History(store_); }

  // What the player may see and save. A page for pupils hides other homework from its reports and
  // its exports, since anybody at a shared computer can type a classmate's name.
  History own_history();
  void save_what_waits() { store_.flush(); }
  Message storage_warning() const;  // Empty while there is room for weeks to come.

  // The results that were last handed in.
  Pile& new_pile() { return pile_.emplace(history()); }
  Pile& pile() { return pile_.value(); }

  bool is_damaged() const { return !damage_.empty(); }
  Message trouble() const { return is_damaged() ? damage_ : app_->trouble(); }

  // An LMS is a learning platform.
  bool has_lms() const { return visit_.has_value(); }
  LmsVisit& lms_visit() { return visit_.value(); }
  bool hides_game() const { return visit_ && visit_->hides_game(); }
  Message tell_lms();  // Sends the progress, and gives any notice for the pupil.
  void leave_lms();

 private:
  void start();
  void visit_lms();

  Browser browser_;
  Message damage_;
  std::string id_ = "damaged";
  PageData data_;
  PageLibrary library_{data_};
  PageStore store_{browser_.shared_storage, browser_.tab_storage};
  std::optional<LmsVisit> visit_;
  std::optional<App> app_;
  std::optional<Maker> maker_;
  std::optional<Pile> pile_;
  std::optional<Lexicon> dictionary_;
  std::optional<Solver> english_solver_;
  std::optional<ReverseGame> reverse_game_;
};

}  // namespace hangman
