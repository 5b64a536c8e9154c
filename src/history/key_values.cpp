#include "history/key_values.h"

#include <nlohmann/json.hpp>

#include "text/json.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

std::string cell_of(const Json& object, std::string_view path) {
  const Json* value = &object;
  for (const std::string_view part : split(path, '.')) {
    const std::string name(part);
    if (!value->contains(name)) return "";
    value = &value->at(name);
  }
  if (value->is_string()) return tidy(value->get_ref<const std::string&>());
  return value->is_array() ? std::to_string(value->size()) : json_text(*value);
}

}  // namespace

std::string table_row(const std::string& key, std::string_view json, std::string_view columns) {
  Json object;
  try {
    object = parse_json(json);
  } catch (const Error&) {
    object = nullptr;
  }
  std::string row = key;
  for (const std::string_view path : split(columns, ' ')) row += '\t' + cell_of(object, path);
  return row;
}

std::optional<std::string> MemoryKeyValues::table(const std::string& prefix,
                                                  const std::string& columns) {
  std::string rows;
  for (const auto& item : texts_)
    if (item.key.starts_with(prefix) && !item.value.empty())
      rows += table_row(item.key, item.value, columns) + '\n';
  return rows;
}

std::string MemoryKeyValues::get(const std::string& key) {
  const std::string* text = texts_.lookup(key);
  return text != nullptr ? *text : "";
}

KeyValues::Status MemoryKeyValues::set(const std::string& key, const std::string& text) {
  const std::size_t new_size = size - texts_[key].size() + text.size();
  if (new_size > size && new_size > capacity) return Status::full;
  size = new_size;
  texts_[key] = text;
  return Status::fine;
}

}  // namespace hangman
