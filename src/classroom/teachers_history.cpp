#include "classroom/teachers_history.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "history/browser_store.h"
#include "history/export.h"
#include "history/import.h"
#include "text/hashing.h"
#include "text/strings.h"

namespace hangman {
namespace {

// All that is the teacher's, and none of what a player leaves. docs/storage.md lists the keys.
std::vector<WebStorage::Item> teachers_items(WebStorage& storage) {
  std::vector<WebStorage::Item> items;
  for (const char* kind : {"bundle.", "note.", "draft", "damaged.bundle.", "damaged.note."})
    for (WebStorage::Item& item : storage.items(storage_prefix + kind))
      items.push_back(std::move(item));
  return items;
}

}  // namespace

TeachersHistory::TeachersHistory(History& everybodys, WebStorage& shared, WebStorage& tab)
    : everybodys_(everybodys), shared_(shared), tab_(tab) {
  everybodys_.read_note(setting_prefix + "login", [&](const Json& fields) {
    login_ = member(fields, "is_shared") == true ? Login::shared : Login::own;
  });
  // Another tab may have changed the answer, which must not hide what this one holds.
  if (!teachers_items(tab_).empty()) login_ = Login::shared;
}

void TeachersHistory::set_login(Login login) {
  const bool is_shared = login == Login::shared;
  if (is_shared != (login_ == Login::shared)) {
    history().atomically([] {});  // This bundles any homework that version 1.1 imported.
    const std::vector<WebStorage::Item> items = teachers_items(storage());
    StorageChanges copies(is_shared ? tab_ : shared_);
    if (!is_shared && !teachers_items(shared_).empty()) {
      // Another tab has put its record there already, and a copy would overwrite parts of it.
      const Delivery ours = read_delivery(record_json(history()));
      everybodys_.refresh();
      import_all(everybodys_, {&ours, 1});
    } else if (!all(items, [&](auto& it) { return copies.try_to_write(it.key, it.text); })) {
      copies.take_back();
      throw Error(msg("this browser's storage is full, so nothing was changed"));
    }
    for (const WebStorage::Item& item : items) storage().set(item.key, "");
    everybodys_.refresh();
    of_tab_.reset();
  }
  login_ = login;
  everybodys_.set_setting("login", json_text({{"is_shared", is_shared}}));
}

// Homework that pupils did in this very browser is marked too, as if they had handed it in.
History& TeachersHistory::history() {
  if (login_ != Login::shared) return everybodys_;
  if (of_tab_) return *of_tab_;
  of_tab_.emplace(browser_store(tab_));
  std::vector<Record> done_here = everybodys_.games({.mode = Mode::homework});
  std::reverse(done_here.begin(), done_here.end());
  const Delivery delivery{{done_here}};
  if (!done_here.empty()) import_all(*of_tab_, {&delivery, 1});
  return *of_tab_;
}

// It is a sum, since a browser lists its keys in any order. It is empty if nothing is kept.
std::string TeachersHistory::fingerprint() {
  std::uint64_t sum = 0;
  for (const auto& [key, text] : teachers_items(storage())) sum += hash_text(text);
  return sum == 0 ? "" : json_text({{"sum", hex_text(sum)}});
}

std::string TeachersHistory::record() {
  std::string json = record_json(history());
  history().set_setting("saved", fingerprint());
  return json;
}

bool TeachersHistory::is_saved() {
  const std::string now = fingerprint();
  return now.empty() || now == history().setting("saved");
}

}  // namespace hangman
