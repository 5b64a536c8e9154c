#include "page/bridge/page.h"

#include <utility>

namespace hangman {

Page::Page(std::string_view text, bool is_from_link, Browser host) : browser(std::move(host)) {
  const auto start = [&](PageData carried) {
    data = std::move(carried);
    own_app.emplace(setup_of(data), library, history, browser.environment, &tab);
  };
  try {
    start(read_page_text(text));
  } catch (const Error& error) {
    damage = damage_notice(error.message(), is_from_link);
    is_broken_link = is_from_link;
    start(page_for_two());
  }
  if (!data.is_for_lms) return;
  try {
    lms_visit.emplace(browser.call_lms, data.choices, library, browser.environment);
  } catch (const Error&) {
    lms_visit.reset();  // If the LMS fails at the start, this is a homework page like any other.
  }
}

Maker& Page::maker() {
  if (!open_maker)
    open_maker.emplace(teachers.history(), browser.tab_storage, data, browser.environment);
  return *open_maker;
}

Solver& Page::puzzle_solver() {
  if (!dictionary) dictionary = library.words_of("en");
  if (!dictionary) throw Error(msg("that cannot be chosen here"));
  if (!solver) solver.emplace(*dictionary, app().choices().strategy, Secret::thought_of);
  return *solver;
}

}  // namespace hangman
