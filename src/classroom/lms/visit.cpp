#include "classroom/lms/visit.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "classroom/lms/package.h"
#include "classroom/lms/suspend_data.h"
#include "history/player.h"
#include "text/hashing.h"
#include "text/message.h"
#include "text/strings.h"

namespace hangman {
namespace {

std::string timespan(std::int64_t seconds) {
  seconds = std::clamp<std::int64_t>(seconds, 0, std::int64_t{9999} * 3600);
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

// A number that differs from the mark, but that a gradebook's five decimals round to the mark.
std::string nearly(int mark) { return mark == 100 ? "99.999999" : fmt::format("{}.000001", mark); }

[[noreturn]] void fail_visit() { throw Error(msg("the learning platform does not answer")); }

}  // namespace

LmsVisit::LmsVisit(Call call, const SomeChoices& choices, Library& library, Environment environment)
    : call_(std::move(call)), now_(environment.now), started_(now_()), last_active_(started_) {
  // A preview is never finished, so its frame cannot start a second time when it is reloaded.
  if (call_("LMSInitialize", {""}) != "true" &&
      call_("LMSGetValue", {"cmi.core.lesson_mode"}) != "browse")
    fail_visit();
  pupil_id_ = get("cmi.core.student_id");
  std::string pupil = shortened(given_name_first(get("cmi.core.student_name")), max_name_length);
  if (pupil.empty()) pupil = shortened(pupil_id_, max_name_length);
  if (pupil.empty()) pupil = guest;
  // Games that are handed in some other way must tell two pupils of one name apart.
  environment.player_id = hex_text(hash_text(pupil_id_));
  app_.emplace(Setup{pupil, choices}, library, history_, std::move(environment), &tab_);
  take_up_progress();
}

// A refusal gives an empty text too. Taking that for "no progress yet" would overwrite the pupil's
// work.
std::string LmsVisit::get(const std::string& element) {
  std::string value = call_("LMSGetValue", {element});
  if (call_("LMSGetLastError", {}) != "0") fail_visit();
  return value;
}

void LmsVisit::take_up_progress() {
  // An LMS need not have this element, so a refusal means a normal visit.
  const std::string mode = call_("LMSGetValue", {"cmi.core.lesson_mode"});
  if (mode == "browse") {
    state_ = State::preview;
    return;
  }
  work_id_ = fmt::format("{} {}", pupil_id_, app_->session().list().name);
  earlier_mark_ =
      static_cast<int>(std::lround(std::strtod(get("cmi.core.score.raw").c_str(), nullptr)));
  const bool is_over = mode == "review" || get("cmi.core.lesson_status") == "completed";
  const std::string stored = get("cmi.suspend_data");
  if (!stored.empty()) restore_suspend_data(*app_, stored);

  const Round& homework = app_->session().round().value();
  mark_ = homework.mark();
  if (is_over && (!homework.is_over() || mark_ != earlier_mark_)) state_ = State::attempt_over;
  if (mode == "review") finish(State::finished);
}

void LmsVisit::report() {
  if (!is_unsaved_ && now_() - last_active_ > longest_pause) note_out_of_date();
  if (state_ != State::open) return;

  if (std::string progress = suspend_data_of(*app_); is_unsaved_ || progress != progress_) {
    // The first report sends everything too. After a reload the LMS answers with what the last page
    // set, even if that never reached its server.
    const bool all_again = is_unsaved_ || progress_.empty();
    progress_ = std::move(progress);
    is_unsaved_ = !send(app_->session().round().value(), all_again);
    last_active_ = now_();
  }
  // Not at the last guess, since an LMS may close the window before the mark is shown.
  if (app_->stage() == App::Stage::round_over && !is_unsaved_) finish(State::finished);
}

bool LmsVisit::send(const Round& homework, bool all_again) {
  mark_ = homework.mark();
  const int mark = std::max(mark_, earlier_mark_);
  const bool has_mark = homework.done() > 0;
  // Moodle sends only the values that have changed, and counts those of a failed request as sent.
  // To send them again, we first change them to others that do no harm if they alone arrive.
  if (all_again) commit(has_mark ? nearly(mark) : "", progress_ + '=', false);
  return commit(has_mark ? std::to_string(mark) : "", progress_, homework.is_over());
}

bool LmsVisit::commit(const std::string& score, const std::string& progress, bool is_done) {
  bool taken = true;
  const auto set = [&](const char* element, const std::string& value) {
    taken = call_("LMSSetValue", {element, value}) == "true" && taken;
  };
  if (!score.empty()) {
    set("cmi.core.score.min", "0");
    set("cmi.core.score.max", "100");
    set("cmi.core.score.raw", score);
  }
  set("cmi.suspend_data", progress);
  set("cmi.core.lesson_status", is_done ? "completed" : "incomplete");
  set("cmi.core.exit", is_done ? "" : "suspend");
  return call_("LMSCommit", {""}) == "true" && taken;
}

void LmsVisit::leave() {
  report();
  finish(State::out_of_date);
}

void LmsVisit::note_out_of_date() {
  if (state_ == State::open) state_ = State::out_of_date;
}

// LMSFinish is called only for an open visit. After it, Moodle would mark a preview as completed,
// and would let an out-of-date page start again from its old values.
void LmsVisit::finish(State next) {
  if (state_ != State::open) return;
  state_ = next;
  call_("LMSSetValue", {"cmi.core.session_time", timespan(now_() - started_)});
  call_("LMSFinish", {""});
}

Message LmsVisit::notice() const {
  if (is_unsaved_ && state_ == State::out_of_date)
    return msg(
        "The learning platform has not saved your work, and this page can no longer try. Send your "
        "results to your teacher.");
  if (is_unsaved_)
    return msg(
        "The learning platform has not saved your work. Keep this page open, and if this "
        "message stays to the end, send your results to your teacher.");
  if (state_ == State::preview)
    return msg("A preview does not show the words. Go back, and enter the homework to do it.");
  if (state_ == State::out_of_date)
    return msg(
        "This page may be out of date. To go on, open the homework from the learning platform "
        "again.");
  const std::string mark = percent_text(earlier_mark_);
  if (state_ == State::attempt_over)
    return msg("This attempt is over, and your mark is {mark}.", {{"mark", mark}});
  if (earlier_mark_ > mark_)
    return msg("Your earlier mark of {mark} stands, unless you do better.", {{"mark", mark}});
  return {};
}

// Unsaved work stays in view, so that the pupil can hand it in some other way.
bool LmsVisit::hides_game() const {
  return state_ != State::open && state_ != State::finished && !is_unsaved_;
}

Message no_lms_notice() {
  return msg(
      "The learning platform does not answer, so it will not get your mark. Open the "
      "homework from there again, or play here and send your results to your teacher.");
}

}  // namespace hangman
