#include "platform/posix/safe_store.h"

#include "platform/posix/history_file.h"
#include "platform/posix/salvage.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::chrono::milliseconds patience_in_play(400);

// Sets a flag until the end of a scope.
class Raised {
 public:
  explicit Raised(bool& flag) : flag_(flag), before_(std::exchange(flag, true)) {}
  Raised(const Raised&) = delete;
  Raised& operator=(const Raised&) = delete;
  ~Raised() { flag_ = before_; }

 private:
  bool& flag_;
  bool before_;
};

}  // namespace

void SafeStore::save(const Record& record) {
  if (in_transaction_) return file_->save(record);
  unsaved_[record.id] = record;
  write_unsaved();
}

void SafeStore::set_preferences(const std::string& player, const std::string& text) {
  if (in_transaction_) return file_->set_preferences(player, text);
  unsaved_preferences_[folded(player)] = {player, text};
  write_unsaved();
}

void SafeStore::flush() {
  const Raised patient(is_patient_);
  if (unsaved_.size() + unsaved_preferences_.size() > 0) write_unsaved();
}

void SafeStore::write_unsaved() {
  const bool written = attempt([&](SqliteStore& file) {
    file.atomically([&] {
      for (const auto& game : unsaved_) file.save(game.value);
      for (const auto& it : unsaved_preferences_)
        file.set_preferences(it.value.player, it.value.text);
    });
  });
  if (!written) return;
  unsaved_ = {};
  unsaved_preferences_ = {};
}

std::optional<Record> SafeStore::game(const std::string& id) {
  if (const Record* unsaved = unsaved_.lookup(id)) return *unsaved;
  std::optional<Record> found;
  attempt([&](SqliteStore& file) { found = file.game(id); });
  return found;
}

// If the file turns out damaged half-way, its replacement starts with the games already visited.
void SafeStore::each(std::string_view player, const Visitor& visit) {
  std::size_t visited = 0;
  attempt([&](SqliteStore& file) {
    std::size_t seen = 0;
    file.each(player, [&](const Record& game) {
      if (++seen <= visited) return;
      ++visited;
      if (unsaved_.lookup(game.id) == nullptr) visit(game);
    });
  });
  for (const auto& game : unsaved_)
    if (player.empty() || folded(game.value.player) == folded(player)) visit(game.value);
}

std::vector<std::string> SafeStore::players() {
  std::vector<std::string> names;
  attempt([&](SqliteStore& file) { names = file.players(); });
  const auto add = [&](const std::string& player) {
    if (!any(names, [&](const auto& name) { return folded(name) == folded(player); }))
      names.push_back(player);
  };
  for (const auto& game : unsaved_) add(game.value.player);
  for (const auto& it : unsaved_preferences_) add(it.value.player);
  return names;
}

std::string SafeStore::preferences(std::string_view player) {
  if (const Preferences* unsaved = unsaved_preferences_.lookup(folded(player)))
    return unsaved->text;
  std::string text;
  attempt([&](SqliteStore& file) { text = file.preferences(player); });
  return text;
}

std::string SafeStore::note(const std::string& key) {
  std::string text;
  attempt([&](SqliteStore& file) { text = file.note(key); });
  return text;
}

std::vector<std::string> SafeStore::note_keys(const std::string& prefix) {
  std::vector<std::string> keys;
  attempt([&](SqliteStore& file) { keys = file.note_keys(prefix); });
  return keys;
}

void SafeStore::set_note(const std::string& key, const std::string& text) {
  attempt([&](SqliteStore& file) { file.set_note(key, text); });
}

void SafeStore::atomically(const std::function<void()>& work) {
  flush();
  const Raised patient(is_patient_);
  insist([&](SqliteStore& file) {
    const Raised inside(in_transaction_);
    file.atomically(work);
  });
}

void SafeStore::rename(std::string_view player, const std::string& new_name) {
  atomically([&] { file_->rename(player, new_name); });
}

void SafeStore::forget(std::string_view player) {
  atomically([&] { file_->forget(player); });
}

void SafeStore::reassign(std::span<const Record> games) {
  atomically([&] { file_->reassign(games); });
}

void SafeStore::remove(std::span<const Record> games) {
  for (const auto& unsaved : std::exchange(unsaved_, {}))
    if (!any(games, [&](const Record& game) { return game.id == unsaved.key; }))
      unsaved_[unsaved.key] = unsaved.value;
  attempt([&](SqliteStore& file) { file.remove(games); });
}

// Gives false if the work failed.
bool SafeStore::attempt(const Work& work) {
  try {
    insist(work);
    return true;
  } catch (const Error& error) {
    if (in_transaction_) throw;
    const bool will_pass = dynamic_cast<const BusyHistory*>(&error) != nullptr && !is_patient_;
    if (!will_pass && !std::exchange(has_warned_, true))
      warn(msg("games are not being saved: {reason}", {{"reason", error.message()}}));
    return false;
  }
}

// Does the work on a sound file, or throws an Error.
void SafeStore::insist(const Work& work) {
  if (in_transaction_) return work(*file_);
  try {
    work(file());
  } catch (const DamagedHistory& damage) {
    replace_damaged_file(damage);
    work(file());
  }
  for (Message& warning : file_->take_warnings()) warn(std::move(warning));
}

// Another game may have set the file aside since it was opened.
SqliteStore& SafeStore::file() {
  const auto patience = is_patient_ ? full_patience : patience_in_play;
  const std::filesystem::path path = history_file();
  if (!file_ || identity_ != identity_of(path)) {
    file_.reset();
    identity_ = identity_of(path);
    file_.emplace(path, Access::write, patience);
    identity_ = identity_of(path);
  }
  file_->database().set_patience(patience);
  return *file_;
}

void SafeStore::replace_damaged_file(const DamagedHistory& damage) {
  file_.reset();
  const auto aside = set_aside(history_file(), identity_);
  if (!aside) return;
  const auto tell = [&](std::size_t games) {
    warn(msg_plural(
        games, "{damage}; it is now {file}, and a new history begins with {count} game from it",
        "{damage}; it is now {file}, and a new history begins with {count} games from it",
        {{"damage", damage.message()}, {"file", aside->string()}}));
  };
  try {
    const Raised patient(is_patient_);
    tell(salvage(*aside, file().database()));
  } catch (const std::exception&) {
    tell(0);
  }
}

}  // namespace hangman
