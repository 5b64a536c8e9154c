#include "classroom/lms/visit.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "board/game.h"
#include "classroom/lms/package.h"
#include "classroom/marks/hand_in.h"
#include "history/player.h"
#include "history/record.h"
#include "text/hashing.h"
#include "text/message.h"
#include "text/packing.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

// An LMS keeps a pupil's way through a homework as a short text, which SCORM calls suspend data.
// Ours is the list's fingerprint, then a line for each word of the list. The line is empty if the
// word is still to do. Otherwise it has a letter for how the word stands, a short hash of the word,
// and the guesses, each after a tab. The hash finds the word again in a list that the teacher has
// corrected; release 1.1 wrote none. It is all in base64, which no LMS has trouble keeping.
constexpr char was_right = 'w';
constexpr char was_not_right = 'n';
constexpr char is_in_hand = 'h';
constexpr std::string_view passed = "?";  // Before the guesses, if a spelling was passed.

// SCORM 1.2 allows 4,096 characters, and `send_progress` adds one when it sends a text again.
constexpr std::size_t max_suspend_data_size = 4095;

// How much is written, from most to least. The mark is the same with any.
enum class Detail { all_guesses, hashes, guesses_in_hand, states };

std::string short_hash(std::string_view word) {
  return fmt::format("{:06x}", hash_text(word) & 0xFFFFFF);
}

std::string progress_line(char state, const Record& game, Detail detail) {
  std::string line(1, state);
  if (detail <= Detail::hashes) line += short_hash(game.word);
  if (detail != Detail::all_guesses && state != is_in_hand) return line;
  if (game.clues > 0) line.append("\t").append(passed);
  for (const std::string& guess : game.guesses) line += '\t' + guess;
  return line;
}

std::string progress_in(Detail detail, const Session& session, const std::vector<Record>& games) {
  const Lexicon& lexicon = session.list().lexicon;
  Lines lines(lexicon.size());
  const auto line_of = [&](const Record& game) -> std::string& {
    return lines[lexicon.lookup(game.word).value()];
  };
  for (const Record& game : games)
    line_of(game) = progress_line(is_right(game) ? was_right : was_not_right, game, detail);
  // With no room for its guesses the game in hand would start afresh, so it is spent.
  if (session.is_open() && session.is_recorded())
    line_of(session.record()) = progress_line(detail == Detail::states ? was_not_right : is_in_hand,
                                              session.record(), detail);

  std::string text = session.list_id() + '\n';
  for (const std::string& line : lines) text += line + '\n';
  return to_base64(text);
}

// The line of each word of the session's list, found by its place or, in another list, by its hash.
std::vector<std::string_view> lines_by_word(const Session& session, std::string_view text) {
  const Lexicon& lexicon = session.list().lexicon;
  std::vector<std::string_view> lines(lexicon.size());
  const std::string_view list_id = take_until(text, '\n');
  // A word that was won in a game has not been spelt.
  if (is_spell_first(list_id) != is_spell_first(session.list_id())) return lines;
  if (list_id == session.list_id()) {
    for (std::string_view& line : lines) {
      if (text.empty()) throw Error(msg("it has been cut short or changed"));
      line = take_until(text, '\n');
    }
    return lines;
  }
  HashTable<std::string_view, std::string_view> by_hash;
  for (const std::string_view line : split(text, '\n'))
    if (!line.empty()) by_hash[split(line.substr(1), '\t').front()] = line;
  for (std::size_t word = 0; word < lines.size(); ++word)
    if (const auto* line = by_hash.lookup(short_hash(lexicon.word(word)))) lines[word] = *line;
  return lines;
}

// False if the guesses were left out for lack of room, or the teacher has since changed the rules.
bool guesses_lead_to(char state, Record& game, Verifier& verifier) try {
  verifier.play_out(game);
  return is_right(game) == (state == was_right);
} catch (const Error&) {
  return false;
}

// It has the game in hand too, so that a reload is no escape from a word that is going badly.
std::string suspend_data_of(const App& app) {
  const std::vector<Record> games = homework_games(app);
  std::string text;
  for (const Detail detail :
       {Detail::all_guesses, Detail::hashes, Detail::guesses_in_hand, Detail::states}) {
    text = progress_in(detail, app.session(), games);
    if (text.size() <= max_suspend_data_size) break;
  }
  return text;
}

// Takes up the progress in an app that has none. If the list has changed, the words that are still
// in it keep their results. Throws an Error if the text is damaged.
void restore_suspend_data(App& app, std::string_view text) {
  const std::string decoded = from_base64(base64_digits(text));
  const std::vector<std::string_view> lines = lines_by_word(app.session(), decoded);
  const Lexicon& lexicon = app.session().list().lexicon;
  Verifier verifier;
  for (std::size_t word = 0; word < lines.size(); ++word) {
    std::string_view line = lines[word];
    if (line.empty()) continue;
    const char state = line.front();
    take_until(line, '\t');

    Record game = app.session().record();  // For the rules, the list and the player.
    game.word = lexicon.word(word);
    game.id = hex_text(hash_text(game.id + game.word));
    if (line.starts_with(passed)) {
      take_until(line, '\t');
      game.clues = 1;
    }
    while (!line.empty()) game.guesses.emplace_back(take_until(line, '\t'));
    if (!guesses_lead_to(state, game, verifier)) {
      game.guesses.clear();
      if (state == was_right) game.guesses = {std::string(word_prefix) + game.word};
      verifier.play_out(game);
    }
    game.is_open = state == is_in_hand && game.outcome == Outcome::draw;
    app.history().save(game);
  }
  app.catch_up();
}

std::string timespan(std::int64_t seconds) {
  seconds = std::clamp<std::int64_t>(seconds, 0, std::int64_t{9999} * 3600);
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

// A number that differs from the mark, but that a gradebook's five decimals round to the mark.
std::string nearly(int mark) { return mark == 100 ? "99.999999" : fmt::format("{}.000001", mark); }

std::optional<double> score_in(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(std::strtod(text.c_str(), nullptr));
}

[[noreturn]] void fail_visit() { throw Error(msg("the learning platform does not answer")); }

}  // namespace

LmsVisit::LmsVisit(Call call, const SomeChoices& choices, Library& library, Environment environment)
    : call_(std::move(call)), now_(environment.now), started_(now_()), last_move_(started_) {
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
  earlier_mark_ = static_cast<int>(std::lround(score_in(get("cmi.core.score.raw")).value_or(0)));
  const bool is_over = mode == "review" || get("cmi.core.lesson_status") == "completed";
  const std::string stored = get("cmi.suspend_data");
  if (!stored.empty()) restore_suspend_data(*app_, stored);

  if (is_over && (!homework().is_over() || homework().mark() != earlier_mark_))
    state_ = State::attempt_over;
  if (mode == "review") finish(State::finished);
}

void LmsVisit::report() {
  if (now_() - last_move_ > longest_pause) note_out_of_date();
  if (state_ != State::open) return;

  std::string progress = suspend_data_of(*app_);
  const bool has_moved = progress != std::exchange(progress_, progress);
  if (has_moved) last_move_ = now_();
  if (has_moved || is_unsaved_)
    is_unsaved_ = !(is_completed_ || send_progress()) || (homework().is_over() && !send_mark());
  // Not at the last guess, since an LMS may close the window before the mark is shown.
  if (app_->stage() == App::Stage::round_over && !is_unsaved_) finish(State::finished);
}

// Moodle sends only the values that have changed, and counts those of a failed request as sent. So
// a text that it has had before is given a last character that means nothing.
bool LmsVisit::send_progress() {
  const bool is_repeat = call_("LMSGetValue", {"cmi.suspend_data"}) == progress_;
  return commit({{"cmi.suspend_data", is_repeat ? progress_ + '=' : progress_},
                 {"cmi.core.lesson_status", "incomplete"},
                 {"cmi.core.exit", "suspend"}});
}

// Until the status has arrived, it is set to "incomplete" before each try. So it is a change, and
// goes in one request with the score. A score that Moodle has had before must be changed first.
bool LmsVisit::send_mark() {
  const auto send = [&](const std::string& score) {
    const bool has_arrived = commit({{"cmi.core.score.min", "0"},
                                     {"cmi.core.score.max", "100"},
                                     {"cmi.core.score.raw", score},
                                     {"cmi.core.lesson_status", "completed"},
                                     {"cmi.core.exit", ""}});
    is_completed_ = is_completed_ || has_arrived;
    return has_arrived;
  };
  const int mark = std::max(homework().mark(), earlier_mark_);
  const bool is_repeat = score_in(call_("LMSGetValue", {"cmi.core.score.raw"})) == mark;
  return (!is_repeat || send(nearly(mark))) && send(std::to_string(mark));
}

bool LmsVisit::commit(const std::vector<Lines>& values) {
  bool is_taken = true;
  for (const Lines& value : values) is_taken = call_("LMSSetValue", value) == "true" && is_taken;
  return call_("LMSCommit", {""}) == "true" && is_taken;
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
    return msg("A preview does not show the words. Go back, and enter the activity itself.");
  if (state_ == State::out_of_date)
    return msg("This page may be out of date. To go on, open it from the learning platform again.");
  const std::string mark = percent_text(earlier_mark_);
  if (state_ == State::attempt_over)
    return msg("This attempt is over, and your mark is {mark}.", {{"mark", mark}});
  if (earlier_mark_ > homework().mark())
    return msg("Your earlier mark of {mark} stands, unless you do better.", {{"mark", mark}});
  return {};
}

Message LmsVisit::news_of_mark() const {
  if (is_unsaved_ || hides_game()) return {};
  return homework().is_over() ? msg("Your mark has been sent.")
                              : msg("Your mark is sent only when you have done every word.");
}

// Unsaved work stays in view, so that the pupil can hand it in some other way.
bool LmsVisit::hides_game() const {
  return state_ != State::open && state_ != State::finished && !is_unsaved_;
}

Message no_lms_notice() {
  return msg(
      "The learning platform does not answer, so it will not get your mark. Open this "
      "page from there again, or play here and send your results to your teacher.");
}

}  // namespace hangman
