#include "history/web_storage.h"

#include <utility>

#include "text/hashing.h"
#include "text/message.h"
#include "text/strings.h"

namespace hangman {

std::string MemoryStorage::get(const std::string& key) {
  const std::string* text = texts_.lookup(key);
  return text != nullptr ? *text : "";
}

bool MemoryStorage::set(const std::string& key, const std::string& text) {
  texts_[key] = text;
  return true;
}

std::vector<WebStorage::Item> MemoryStorage::items(const std::string& prefix) {
  std::vector<Item> found;
  for (const auto& [key, text] : texts_)
    if (key.starts_with(prefix) && !text.empty()) found.push_back({key, text});
  return found;
}

std::string sum_of(std::string_view text) { return hex_text(hash_text(text)); }

std::string with_sum(std::string object) {
  object.pop_back();
  return object + R"(,"sum":")" + sum_of(object) + R"("})";
}

bool has_right_sum(std::string_view object) {
  const std::size_t sum_size = with_sum("}").size();
  return object.size() > sum_size &&
         object.ends_with(sum_of(object.substr(0, object.size() - sum_size)) + R"("})");
}

bool StorageChanges::try_to_write(const std::string& key, const std::string& text) {
  std::string before = storage_.get(key);
  if (!storage_.set(key, text)) return false;
  before_.push_back({key, std::move(before)});
  return true;
}

void StorageChanges::write(const std::string& key, const std::string& text) {
  if (!try_to_write(key, text))
    throw Error(msg("this browser's storage is full, so nothing was changed"));
}

void StorageChanges::set_aside(const std::string& key) {
  std::string aside = storage_prefix + "damaged." + key.substr(storage_prefix.size());
  while (!storage_.get(aside).empty()) aside += '+';
  write(aside, storage_.get(key));
  write(key, "");
}

// Backwards, so that each step returns to a state for which there was room.
void StorageChanges::take_back() {
  for (; !before_.empty(); before_.pop_back())
    storage_.set(before_.back().key, before_.back().text);
}

}  // namespace hangman
