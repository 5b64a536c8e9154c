// A record out of the JSON that export.h writes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "history/record.h"
#include "text/json.h"

namespace hangman {

// Null if there is no such member, or no object.
const Json& member(const Json& object, const char* name);

// These throw an Error, in English and for a programmer, that names the faulty field.
std::string text_member(const Json& object, const char* name, const char* otherwise = nullptr);
std::string tidy_member(const Json& object, const char* name, const char* otherwise = nullptr);
int count_member(const Json& object, const char* name, std::optional<int> otherwise = {});
std::vector<std::string> names_member(const Json& object, const char* name);  // It may be missing.
Record record_of(const Json& game);

}  // namespace hangman
