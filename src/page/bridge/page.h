// All that a page keeps while it is open. The commands work on these parts.
#pragma once

#include <optional>
#include <string_view>

#include "classroom/lms/visit.h"
#include "classroom/maker/maker.h"
#include "classroom/maker/table_step.h"
#include "classroom/marks/hand_in.h"
#include "classroom/page_data.h"
#include "classroom/teachers_history.h"
#include "history/browser_store.h"
#include "play/app.h"

namespace hangman {

// What a page is handed of the browser that it is in, so that a test can hand it another.
struct Browser {
  WebStorage& shared_storage;
  WebStorage& tab_storage;
  Environment environment;
  LmsVisit::Call call_lms;
  bool refuses_storage = false;  // Then those two storages are only in memory.
};

struct Page {
  // Takes the text that the page carries. If that is damaged, two people can still play.
  Page(std::string_view text, bool is_from_link, Browser host);

  App& app() { return lms_visit ? lms_visit->app() : *own_app; }
  Maker& maker();
  Solver& puzzle_solver();  // Throws an Error if the page lacks the English dictionary.

  Browser browser;
  Message damage;  // Of the text.
  bool is_broken_link = false;
  PageData data;
  PageLibrary library{data};
  History history{browser_store(browser.shared_storage)};  // Everybody's games.
  Tab tab{history, browser.tab_storage};
  TeachersHistory teachers{history, browser.shared_storage, browser.tab_storage};
  std::optional<App> own_app;
  std::optional<LmsVisit> lms_visit;  // If an LMS has opened the page.
  std::optional<Maker> open_maker;    // Once it has been used.
  std::optional<Lexicon> dictionary;  // These two are made for the first puzzle.
  std::optional<Solver> solver;
  std::optional<TableStep> table_step;
  Pile pile;  // The results that are being handed in.
};

}  // namespace hangman
