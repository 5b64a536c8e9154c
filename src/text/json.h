// JSON is nlohmann's own type, which keeps the order of members. A source that looks inside a value
// includes <nlohmann/json.hpp>, which is too slow to compile for a header.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace hangman {

using Json = nlohmann::ordered_json;

constexpr int max_nesting = 64;

// Throws an Error that names the line of a fault, or says that the nesting is past the limit.
Json parse_json(std::string_view text);

// Bytes that are not UTF-8, as a file's name may hold, are replaced.
std::string json_text(const Json& value, int indent = -1);

// Null if there is no such member, or no object.
const Json& member(const Json& object, const char* name);

// These throw an Error, in English and for a programmer, that names the faulty field.
std::string text_member(const Json& object, const char* name, const char* otherwise = nullptr);
std::string tidy_member(const Json& object, const char* name, const char* otherwise = nullptr);
int count_member(const Json& object, const char* name, std::optional<int> otherwise = {});
[[noreturn]] void fail_field(const char* name, std::string_view fault);

}  // namespace hangman
