// A JSON value. nlohmann-json reads and writes it, out of sight in json.cpp: it is slow to
// compile, and its own tree either forgets the order of members or takes quadratic time.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hangman {

constexpr std::size_t max_nesting = 64;

class Json {
 public:
  using Array = std::vector<Json>;
  using Object = std::vector<std::pair<std::string, Json>>;

  Json() = default;
  Json(bool value) : value_(value) {}
  Json(std::integral auto value) : value_(static_cast<std::int64_t>(value)) {}
  Json(double value) : value_(value) {}
  Json(std::string value) : value_(std::move(value)) {}
  Json(std::string_view value) : value_(std::string(value)) {}
  Json(const char* value) : value_(std::string(value)) {}
  Json(Array value) : value_(std::move(value)) {}
  Json(Object value) : value_(std::move(value)) {}
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  // Throws an Error that names the line and column of a fault.
  static Json parse(std::string_view text);
  std::string dump(int indent = -1) const;

  // The value if it is a T, else null.
  template <typename T>
  const T* as() const {
    return std::get_if<T>(&value_);
  }
  template <typename T>
  T value_or(T otherwise) const {
    return as<T>() != nullptr ? *as<T>() : otherwise;
  }
  bool is_null() const { return as<std::monostate>() != nullptr; }

  // An object's member; a null value if there is none.
  const Json& operator[](std::string_view name) const;

  const auto& value() const { return value_; }

  // Where a parsed value starts in its text.
  std::size_t line() const { return line_; }

 private:
  friend class JsonBuilder;

  std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> value_;
  std::size_t line_ = 0;
};

// The array of `convert(item)` for each item.
template <typename Items, typename Convert = std::identity>
Json json_array(const Items& items, Convert convert = {}) {
  Json::Array array;
  for (const auto& item : items) array.emplace_back(convert(item));
  return array;
}

}  // namespace hangman
