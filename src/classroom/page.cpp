#include "classroom/page.h"

#include <utility>

#include "text/dates.h"
#include "text/hashing.h"
#include "text/message.h"
#include "text/packing.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {

Page::Page(std::string_view text, bool is_from_link, Browser browser)
    : browser_(std::move(browser)) {
  try {
    data_ = read_page_text(text);
    id_ = hex_text(hash_text(text));
    start();
  } catch (const Error& error) {
    damage_ =
        is_from_link
            ? msg("This link has been cut short or changed. Ask for it again, and copy all of it.")
            : msg("This file's word list is damaged: {reason}. Ask for a new copy. "
                  "Two people can still play.",
                  {{"reason", error.message()}});
    // A session needs a list, if only for its language.
    data_ = {.choices = {{"mode", "two-player"}},
             .lists = {carried(read_list("hangman", "none", {}))}};
    start();
  }
  if (data_.is_for_lms) visit_lms();
}

Maker& Page::maker() {
  if (!maker_) maker_.emplace(store_, data_);
  maker_->catch_up();
  return *maker_;
}

PageData Page::make_game() {
  PageData game = maker().game();
  save_game(history(), maker().draft(), format_time(browser_.environment.now()));
  return game;
}

// The seed makes it a new challenge, even if the friend has been sent that word before.
PageData Page::challenge_page(const Challenge& challenge) {
  const std::vector<std::string> entry = {entry_line({challenge.word, tidy(challenge.clue)})};
  return {.choices = {{"mode", "challenge"},
                      {"theme", std::string(name_of(app_->choices().theme))},
                      {"seed", std::to_string(browser_.environment.entropy() % 1'000'000)}},
          .lists = {{std::string(friends_list), "", challenge.language, front_coded(entry)}}};
}

Solver& Page::english_solver() {
  if (!dictionary_) dictionary_ = library_.words_of("en");
  if (!dictionary_) throw Error(msg("that cannot be chosen here"));
  if (!english_solver_)
    english_solver_.emplace(*dictionary_, app_->choices().strategy, Secret::thought_of);
  return *english_solver_;
}

ReverseGame& Page::new_reverse_game() {
  return reverse_game_.emplace(english_solver().lexicon(), app_->choices());
}

Message Page::storage_warning() const {
  if (!browser_.shared_storage.is_nearly_full()) return {};
  return msg(
      "This browser's storage is running out. Save everyone's results, and then remove old "
      "homework.");
}

void Page::start() {
  app_.emplace(setup_of(data_, id_), library_, store_, browser_.environment, &store_);
}

History Page::own_history() {
  GameFilter filter = app_->history().filter();
  filter.without_homework = is_for_pupils(data_);
  return app_->history().of(filter);
}

// If the LMS fails at the start, this is a homework page like any other.
void Page::visit_lms() try {
  visit_.emplace(browser_.call_lms, browser_.environment.now);
  PageStore& store = visit_->store();
  app_.emplace(Setup{visit_->pupil(), data_.choices}, library_, store, browser_.environment,
               &store);
  visit_->begin(*app_);
} catch (const Error&) {
  start();
  visit_.reset();
}

Message Page::tell_lms() {
  if (visit_) {
    visit_->report(*app_);
    return visit_->notice();
  }
  if (!data_.is_for_lms) return {};
  return msg(
      "The learning platform does not answer, so it will not get your mark. Open the "
      "homework from there again, or play here and send your results to your teacher.");
}

void Page::leave_lms() {
  tell_lms();
  if (visit_) visit_->leave();
}

}  // namespace hangman
