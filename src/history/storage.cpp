#include "history/storage.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "text/message.h"
#include "text/strings.h"

namespace hangman {

void Storage::read(const std::string& key, const std::function<void(const Json&)>& use) {
  const std::string* waiting = waiting_.lookup(key);
  const std::string text = waiting != nullptr ? *waiting : values_.get(key);
  if (text.empty()) return;
  try {
    const Json object = parse_json(text);
    if (!object.is_object()) return mark_damaged(key);
    use(object);
  } catch (const Error&) {
    mark_damaged(key);
  }
}

void Storage::write(const std::string& key, const std::string& json) {
  if (!is_damaged(key)) {
    if (undo_) undo_->push_back({key, values_.get(key)});
    const KeyValues::Status status = values_.set(key, json);
    if (status == KeyValues::Status::full && undo_)
      throw Error(msg("this browser's storage is full, so nothing was changed"));
    refused_ = status == KeyValues::Status::refused;
    if (status == KeyValues::Status::fine) return stop_waiting(key);
  }
  waiting_[key] = json;
}

void Storage::stop_waiting(const std::string& key) {
  if (!is_waiting(key)) return;
  for (const auto& item : std::exchange(waiting_, {}))
    if (item.key != key) waiting_[item.key] = item.value;
}

void Storage::flush() {
  if (refused_) return;
  for (const auto& item : std::exchange(waiting_, {})) write(item.key, item.value);
}

std::string Storage::table(const std::string& prefix, const std::string& columns) {
  std::optional<std::string> stored = values_.table(prefix, columns);
  if (!stored) refused_ = true;
  if (stored && waiting_.size() == 0) return std::move(*stored);

  std::string rows;
  const std::string all_stored = stored.value_or("");
  for (const std::string_view row : split(all_stored, '\n'))
    if (!row.empty() && !is_waiting(std::string(split(row, '\t').front())))
      rows.append(row) += '\n';
  for (const auto& item : waiting_)
    if (item.key.starts_with(prefix) && !item.value.empty())
      rows += table_row(item.key, item.value, columns) + '\n';
  return rows;
}

void Storage::atomically(const std::function<void()>& work) {
  if (undo_) return work();
  const auto was_waiting = waiting_;
  undo_.emplace();
  try {
    work();
    undo_.reset();
  } catch (...) {
    // Backwards, so that each step returns to a state that had room.
    for (; !undo_->empty(); undo_->pop_back()) values_.set(undo_->back().key, undo_->back().stored);
    waiting_ = was_waiting;
    undo_.reset();
    throw;
  }
}

Message Storage::trouble() const {
  if (refused_)
    return msg(
        "This browser's storage is not available, so new games are kept only until the page "
        "closes. Use Save my results to keep them.");
  for (const auto& item : waiting_)
    if (!is_damaged(item.key))
      return msg(
          "This browser's storage is full, so new games are kept only until the page closes. Use "
          "Save my results to keep them.");
  if (damaged_.size() == 0) return {};
  return msg_plural(
      damaged_.size(),
      "Damaged and left untouched in this browser's storage: {count} saved item. You can play on.",
      "Damaged and left untouched in this browser's storage: {count} saved items. You can play "
      "on.");
}

}  // namespace hangman
