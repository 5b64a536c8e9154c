#include "classroom/scorm.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "algorithms/hash.h"
#include "algorithms/take.h"
#include "classroom/suspend_data.h"
#include "history/player.h"
#include "messages/error.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// It has no mastery score, with which an LMS would overrule the status that the page sets.
constexpr std::string_view manifest = R"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-{id:016x}" version="1"
          xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
          xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="homework" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
)";

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : text)
    escaped += c == '&' || c == '<' || c == '>' ? fmt::format("&#{};", int{c}) : std::string(1, c);
  return escaped;
}

std::string shortened(std::string_view text, std::size_t characters) {
  return utf8(characters_of(tidy(text)).substr(0, characters));
}

// An LMS writes "Lovelace, Ada".
std::string given_name_first(std::string_view name) {
  const std::string_view family_name = take_until(name, ',');
  return shortened(fmt::format("{} {}", name, family_name), max_name_length);
}

std::string timespan(std::int64_t seconds) {
  seconds = std::clamp<std::int64_t>(seconds, 0, std::int64_t{9999} * 3600);
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

[[noreturn]] void fail_visit() { throw Error(msg("the learning platform does not answer")); }

}  // namespace

PageData for_lms(PageData data) {
  const Choices choices = choices_with(data.choices);
  if (!choices.way().is_marked)
    throw UsageError(msg("only homework has a mark for a learning platform")
                         .detail("--scorm goes with --homework"));
  if (narrowed(lexicon_of(data.lists.front()), choices).size() > max_lms_words)
    throw UsageError(msg("a learning platform can keep track of at most {most} words",
                         {{"most", number_text(max_lms_words)}})
                         .detail("--games sets fewer"));
  data.is_for_lms = true;
  return data;
}

std::vector<PackageFile> package_files(const PageData& data, std::string page) {
  constexpr std::size_t longest_title = 200;  // By the manifest's schema.
  const std::string title =
      xml_text(shortened(data.title.empty() ? data.lists.front().name : data.title, longest_title));
  return {{"imsmanifest.xml", fmt::format(manifest, fmt::arg("id", hash_text(page_text(data))),
                                          fmt::arg("title", title))},
          {"index.html", std::move(page)}};
}

void LmsVisit::PupilStore::save(const Record& record) {
  Record own = record;
  own.player_id = fmt::format("{:016x}", hash_text(pupil_id));
  PageStore::save(own);
}

LmsVisit::LmsVisit(Call call, Clock now)
    : call_(std::move(call)), now_(std::move(now)), started_(now_()) {
  if (call_("LMSInitialize", {""}) != "true") fail_visit();
  store_.pupil_id = get("cmi.core.student_id");
  pupil_ = given_name_first(get("cmi.core.student_name"));
  if (pupil_.empty()) pupil_ = shortened(store_.pupil_id, max_name_length);
  if (pupil_.empty()) pupil_ = guest;
  progress_ = get("cmi.suspend_data");
}

// An empty answer may be a refusal, and to take that for no progress would overwrite the pupil's.
std::string LmsVisit::get(const std::string& element) {
  std::string value = call_("LMSGetValue", {element});
  if (call_("LMSGetLastError", {}) != "0") fail_visit();
  return value;
}

void LmsVisit::begin(App& app) {
  if (!progress_.empty()) restore_suspend_data(app, store_, std::exchange(progress_, ""));
  report(app);  // At once, or Moodle takes an untouched attempt for a completed one.
}

void LmsVisit::report(const App& app) {
  if (finished_) return;
  if (const std::string progress = suspend_data_of(app); progress != progress_) {
    refused_ = !send(app.session().homework().value(), progress);
    if (!refused_) progress_ = progress;
  }
  // Not at the last guess, since an LMS may close the window before the mark is shown.
  if (app.stage() == App::Stage::homework_done && !refused_) finish();
}

bool LmsVisit::send(const Homework& homework, const std::string& progress) {
  bool taken = true;
  const auto set = [&](const char* element, const std::string& value) {
    taken = call_("LMSSetValue", {element, value}) == "true" && taken;
  };
  const bool is_done = !homework.next_word();
  if (homework.done() > 0) {
    set("cmi.core.score.min", "0");
    set("cmi.core.score.max", "100");
    set("cmi.core.score.raw", std::to_string(homework.mark()));
  }
  set("cmi.suspend_data", progress);
  set("cmi.core.lesson_status", is_done ? "completed" : "incomplete");
  set("cmi.core.exit", is_done ? "" : "suspend");
  return call_("LMSCommit", {""}) == "true" && taken;
}

void LmsVisit::finish() {
  if (std::exchange(finished_, true)) return;
  call_("LMSSetValue", {"cmi.core.session_time", timespan(now_() - started_)});
  call_("LMSFinish", {""});
}

Message LmsVisit::trouble() const {
  if (!refused_) return {};
  return msg(
      "The learning platform has not saved your work. Keep this page open, and if this "
      "message stays to the end, send your results to your teacher.");
}

}  // namespace hangman
