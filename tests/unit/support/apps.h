#pragma once

#include <memory>
#include <string>

#include "classroom/page_data.h"
#include "history/browser_store.h"
#include "play/app.h"
#include "support/desk.h"
#include "support/storage.h"

namespace hangman {

// Lists and histories in memory, on which apps come and go as runs of the program or pages would.
struct Computer {
  explicit Computer(std::string_view words, SomeChoices given = {}) {
    data.choices = std::move(given);
    add_list("list", words);
  }

  void add_list(const std::string& name, std::string_view words) {
    data.lists.push_back(carried(read_list(words, name, {})));
  }

  App full_screen(const std::string& player = "Ada") {
    return {{player, data.choices, Setup::Memory::per_player}, library, history, environment()};
  }

  Environment environment() {
    Environment result = test_environment();
    result.today = [this] { return today; };
    result.midnight = [now = result.now] { return now() + 7 * 3600 + 25 * 60 + 1; };
    result.locale = locale;
    result.has_voice = [this](const std::string&) { return has_voice; };
    return result;
  }

  PageData data;
  PageLibrary library{data};
  History history;
  SmallStorage browser_storage;
  std::string today = "2026-12-25";
  std::string locale;
  bool has_voice = false;
};

// The computer's page in one tab of its browser.
class BrowserTab {
 public:
  explicit BrowserTab(Computer& computer) : computer_(computer) { reload(); }

  void reload() {
    app_.reset();
    history_.emplace(browser_store(computer_.browser_storage));
    tab_.emplace(*history_, own_storage_);
    app_ = std::make_unique<App>(setup_of(computer_.data), computer_.library, *history_,
                                 computer_.environment(), &*tab_);
  }

  App& operator*() { return *app_; }
  App* operator->() { return app_.get(); }

 private:
  Computer& computer_;
  MemoryStorage own_storage_;
  std::optional<History> history_;
  std::optional<Tab> tab_;
  std::unique_ptr<App> app_;
};

}  // namespace hangman
