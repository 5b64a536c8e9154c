#include "page/bridge/page.h"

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
  app_.emplace(setup_of(data_, std::move(id)), library_, store_, environment(), &store_);
}

Maker& Page::maker() {
  if (!maker_) maker_.emplace(store_, data_);
  maker_->catch_up();
  return *maker_;
}

Message Page::storage_warning() const {
  if (!browser_.shared_storage.is_nearly_full()) return {};
  return msg(
      "This browser's storage is running out. Save everyone's results, and then remove old "
      "homework.");
}

}  // namespace hangman
