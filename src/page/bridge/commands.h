// The commands that the page's script can send, by name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "classroom/page.h"
#include "text/json.h"

namespace hangman {

class Bridge {
 public:
  explicit Bridge(Browser browser) : browser_(std::move(browser)) {}

  // Takes its fields as JSON, and answers {"answer": ...} or {"error": "why"}. The first call
  // brings the page's data as its bytes.
  std::string call(std::string_view command, std::string_view fields, std::string_view bytes);

 private:
  Browser browser_;
  std::optional<Page> page_;
};

struct Request {
  Page& page;
  App& app;
  const Json& fields;
  std::string_view bytes;  // Of a file.

  // The field's text; empty if there is none.
  std::string operator[](const char* name) const;
};

// types.ts says what each takes and answers.
struct PageCommand {
  std::string_view name;
  Json (*run)(const Request&);
};

std::span<const PageCommand> play_commands();
std::span<const PageCommand> puzzle_commands();
std::span<const PageCommand> report_commands();
std::span<const PageCommand> homework_commands();
std::span<const PageCommand> marks_commands();
std::span<const PageCommand> maker_commands();

}  // namespace hangman
