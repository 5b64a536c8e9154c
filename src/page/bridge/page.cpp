#include "page/bridge/page.h"

#include <fmt/format.h>

#include <utility>

#include "text/hashing.h"
#include "text/strings.h"

namespace hangman {

Page::Page(std::string_view text, bool is_from_link, Browser browser)
    : browser_(std::move(browser)) {
  try {
    data_ = read_page_text(text);
    start(hex_text(hash_text(text)));
  } catch (const Error& error) {
    damage_ = damage_notice(error.message(), is_from_link);
    data_ = page_for_two();
    start("damaged");
  }
  try {
    if (data_.is_for_lms) visit_.emplace(browser_.call_lms, data_.choices, library_, environment());
  } catch (const Error&) {
    visit_.reset();  // If the LMS fails at the start, this is a homework page like any other.
  }
}

void Page::start(std::string id) {
  app_.emplace(setup_of(data_, std::move(id)), library_, history_, environment(), &tab_);
}

Maker& Page::maker() {
  if (!maker_) maker_.emplace(history_, browser_.tab_storage, data_, environment());
  return *maker_;
}

Trouble Page::trouble() {
  history_.save_what_waits();
  Lines sentences;
  if (!damage_.empty()) sentences.push_back(damage_.text());
  bool has_unsaved = history_.has_unsaved();
  if (browser_.refuses_storage && !visit_) {
    has_unsaved = !browser_.shared_storage.items(storage_prefix).empty();
    sentences.push_back(
        tr("This browser's storage is not available, so your work is kept only until the page "
           "closes."));
  } else if (has_unsaved) {
    sentences.push_back(tr(
        "This browser's storage is full, so your latest work is kept only until the page closes."));
  }
  for (const Message& damage : history_.damage()) sentences.push_back(damage.text());
  return {fmt::format("{}", fmt::join(sentences, " ")), has_unsaved};
}

Message Page::storage_warning() const {
  if (!browser_.shared_storage.is_nearly_full()) return {};
  return msg(
      "This browser's storage is running out. Save everyone's results, and then remove old "
      "homework.");
}

}  // namespace hangman
