#include "classroom/first_release.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "text/base64.h"
#include "text/front_coding.h"
#include "text/hashing.h"
#include "text/json.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

// The code is a hash of the text, then in base64 the text masked with random numbers from that
// hash.
std::string unscrambled(std::string_view code) {
  const std::string_view key = code.substr(0, 16);
  std::string text = from_base64(base64_digits(code.substr(key.size())));
  Random random(hash_text(key));
  std::uint64_t mask = 0;
  for (char& byte : text) {
    mask = mask > 0xFF ? mask >> 8 : random.next();
    byte = static_cast<char>(byte ^ mask);
  }
  if (hex_text(hash_text(text)) != key) refuse_damaged_page();
  return text;
}

SomeChoices first_release_choices(const Json& fields) {
  SomeChoices choices = choices_in_json(json_text(fields.at("choices")));
  set_field(choices, "strategy", fields.at("strategy").get<std::string>());
  for (const char* help : {"clues", "hints"})
    set_field(choices, help, fields.at("hints") == true ? "yes" : "no");
  // A seed was written as a signed number.
  for (const char* name : {"lives", "seed"})
    if (const Json& number = fields.at(name); !number.is_null())
      set_field(choices, name, std::to_string(number.get<std::uint64_t>()));
  return choices;
}

}  // namespace

// It is like today's text, but for the choices, and for entries that are plain lines.
PageData first_release_data(std::string_view code) try {
  const std::string text = unscrambled(code);
  std::string_view rest = text;
  const Json fields = Json::parse(take_until(rest, '\f'));
  PageData data{fields.at("title"), fields.at("notices"), fields.at("player"),
                first_release_choices(fields)};
  for (const Json& list : fields.at("lists")) {
    std::vector<std::string> entries;
    for (std::string_view lines = take_until(rest, '\f'); !lines.empty();)
      entries.push_back(fmt::format("{}\t1", take_until(lines, '\n')));
    data.lists.push_back(
        {list.at("name"), list.at("title"), list.at("language"), front_coded(entries)});
  }
  if (data.lists.empty()) refuse_damaged_page();
  return data;
} catch (const Json::exception&) {
  refuse_damaged_page();
}

}  // namespace hangman
