// All that a page keeps while it is open. The commands work on these parts.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "classroom/lms/visit.h"
#include "classroom/maker/maker.h"
#include "classroom/maker/table_step.h"
#include "classroom/marks/hand_in.h"
#include "classroom/page_data.h"
#include "classroom/teachers_history.h"
#include "play/app.h"
#include "play/puzzles.h"

namespace hangman {

// What a page is handed of the browser that it is in, so that a test can hand it another.
struct Browser {
  WebStorage& shared_storage;
  WebStorage& tab_storage;
  Environment environment;
  LmsVisit::Call call_lms;
  bool refuses_storage = false;  // Then those two storages are only in memory.
};

// What is wrong, for as long as it is.
struct Trouble {
  std::string notice;
  bool has_unsaved = false;  // Whether leaving the page would lose anything.
};

class Page {
 public:
  // Takes the text that the page carries. If that is damaged, two people can still play.
  Page(std::string_view text, bool is_from_link, Browser browser);

  const PageData& data() const { return data_; }
  const Environment& environment() const { return browser_.environment; }
  App& app() { return visit_ ? visit_->app() : *app_; }
  History& history() { return history_; }  // Everybody's games in this browser.
  TeachersHistory& teachers() { return teachers_; }
  void set_login(Login login);
  Library& library() { return library_; }
  Maker& maker();
  std::optional<TableStep>& table_step() { return table_step_; }
  Puzzles& puzzles() { return puzzles_; }
  Pile& pile() { return pile_; }                           // The results that are being handed in.
  std::optional<LmsVisit>& lms_visit() { return visit_; }  // If an LMS has opened the page.

  bool is_broken_link() const { return is_broken_link_; }
  Message storage_warning();  // Empty while there is room for weeks to come.
  Trouble trouble();          // It first tries again to save whatever is waiting.

 private:
  void start();

  Browser browser_;
  Message damage_;
  bool is_broken_link_ = false;
  PageData data_;
  PageLibrary library_{data_};
  History history_{std::make_unique<BrowserStore>(browser_.shared_storage)};
  Tab tab_{history_, browser_.tab_storage};
  TeachersHistory teachers_{history_, browser_.shared_storage, browser_.tab_storage};
  Puzzles puzzles_{library_};
  std::optional<App> app_;
  std::optional<LmsVisit> visit_;
  std::optional<Maker> maker_;
  std::optional<TableStep> table_step_;
  Pile pile_;
};

}  // namespace hangman
