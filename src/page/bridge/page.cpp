#include "page/bridge/page.h"

#include <fmt/format.h>

#include <utility>

#include "text/strings.h"

namespace hangman {

Page::Page(std::string_view text, bool is_from_link, Browser browser)
    : browser_(std::move(browser)) {
  try {
    data_ = read_page_text(text);
    start();
  } catch (const Error& error) {
    damage_ = damage_notice(error.message(), is_from_link);
    is_broken_link_ = is_from_link;
    data_ = page_for_two();
    start();
  }
  try {
    if (data_.is_for_lms) visit_.emplace(browser_.call_lms, data_.choices, library_, environment());
  } catch (const Error&) {
    visit_.reset();  // If the LMS fails at the start, this is a homework page like any other.
  }
}

void Page::start() { app_.emplace(setup_of(data_), library_, history_, environment(), &tab_); }

Maker& Page::maker() {
  if (!maker_) maker_.emplace(teachers_.history(), browser_.tab_storage, data_, environment());
  return *maker_;
}

void Page::set_login(Login login) {
  if (maker_) maker_->save();
  teachers_.set_login(login);
  maker_.reset();
}

Trouble Page::trouble() {
  std::vector<History*> histories = {&history_};
  if (!is_for_pupils(data_) && &teachers_.history() != &history_)
    histories.push_back(&teachers_.history());
  for (History* history : histories) history->save_what_waits();
  Lines sentences;
  if (!damage_.empty()) sentences.push_back(damage_.text());
  bool has_unsaved = any(histories, [](const History* it) { return it->has_unsaved(); });
  if (browser_.refuses_storage && !visit_) {
    has_unsaved = !browser_.shared_storage.items(storage_prefix).empty();
    sentences.push_back(
        tr("This browser's storage is not available, so your work is kept only until the page "
           "closes."));
  } else if (has_unsaved) {
    sentences.push_back(tr(
        "This browser's storage is full, so your latest work is kept only until the page closes."));
  }
  for (const History* history : histories)
    for (const Message& damage : history->damage()) sentences.push_back(damage.text());
  return {fmt::format("{}", fmt::join(sentences, " ")), has_unsaved};
}

Message Page::storage_warning() {
  if (!teachers_.storage().is_nearly_full()) return {};
  return msg(
      "This browser's storage is running out. Save everyone's results, and then remove old "
      "homework.");
}

}  // namespace hangman
