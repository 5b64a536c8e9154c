// All that a page keeps while it is open. The commands work on these parts.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "classroom/lms/visit.h"
#include "classroom/maker/maker.h"
#include "classroom/marks/hand_in.h"
#include "classroom/page_data.h"
#include "play/app.h"
#include "play/puzzles.h"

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
  const Environment& environment() const { return browser_.environment; }
  App& app() { return visit_ ? visit_->app() : *app_; }
  History history() { return History(store_); }  // Everybody's games in this browser.
  Maker& maker();
  Puzzles& puzzles() { return puzzles_; }
  std::optional<Pile>& pile() { return pile_; }            // The results last handed in.
  std::optional<LmsVisit>& lms_visit() { return visit_; }  // If an LMS has opened the page.

  void save_what_waits() { store_.flush(); }
  Message storage_warning() const;  // Empty while there is room for weeks to come.
  Message trouble() { return damage_.empty() ? app().trouble() : damage_; }

 private:
  void start(std::string id);

  Browser browser_;
  Message damage_;
  PageData data_;
  PageLibrary library_{data_};
  PageStore store_{browser_.shared_storage, browser_.tab_storage};
  Puzzles puzzles_{library_};
  std::optional<App> app_;
  std::optional<LmsVisit> visit_;
  std::optional<Maker> maker_;
  std::optional<Pile> pile_;
};

}  // namespace hangman
