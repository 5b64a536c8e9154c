// One pupil's visit to a homework in an LMS: what the page asks of it and tells it, by SCORM 1.2.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "history/history.h"
#include "play/app.h"
#include "views/table.h"

namespace hangman {

// An LMS tells the page how far the pupil has come only when it opens, and stores whatever the page
// sends. So the mark is sent only once every word is done, and a visit that may be out of date
// sends nothing more. Nothing is kept in the browser, which the next pupil may use too.
class LmsVisit {
 public:
  // Calls the LMS's function of that name. A call that fails, or may have failed, gives "false".
  using Call = std::function<std::string(std::string_view function, const Lines& arguments)>;

  // After this many seconds without a move, the pupil may have gone on at another computer.
  static constexpr int longest_pause = 15 * 60;

  // Throws an Error if the LMS does not say who the pupil is, and how far they have come.
  // The library must outlive the visit.
  LmsVisit(Call call, const SomeChoices& choices, Library& library, Environment environment);

  App& app() { return *app_; }  // It plays the homework as that pupil.

  // Call this after every move, and now and then to try again what has failed. Call it at the start
  // too, or Moodle takes an untouched attempt for a completed one.
  void report();

  // The same for all visits of one pupil to one homework. It is empty in a preview.
  const std::string& work_id() const { return work_id_; }

  void note_out_of_date();  // Stops sending, since the LMS may have newer work than this page.
  void leave();

  // What the pupil should know, if anything, and whether that is all that the page should show.
  Message notice() const;
  bool hides_game() const;
  Message news_of_mark() const;  // When it will be sent, or that it has been.

 private:
  // Only an open visit sends anything.
  enum class State { open, finished, preview, attempt_over, out_of_date };

  void take_up_progress();
  std::string get(const std::string& element);
  const Round& homework() const { return app_->session().round().value(); }
  bool send_progress();
  bool send_mark();
  bool commit(const std::vector<Lines>& values);  // Each is an element's name and its value.
  void finish(State next);

  Call call_;
  std::function<std::int64_t()> now_;
  std::int64_t started_;
  std::int64_t last_move_;
  std::string pupil_id_;
  History history_;
  MemoryStorage tab_storage_;
  Tab tab_{history_, tab_storage_};
  std::optional<App> app_;
  std::string work_id_;
  State state_ = State::open;
  int earlier_mark_ = 0;       // What the LMS had when the page opened.
  std::string progress_;       // As last sent.
  bool is_unsaved_ = false;    // Whether the LMS may lack some of that progress.
  bool is_completed_ = false;  // Whether it has surely heard that every word is done.
};

// For a package whose LMS did not answer at the start.
Message no_lms_notice();

}  // namespace hangman
