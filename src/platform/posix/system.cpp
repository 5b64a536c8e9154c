#include "platform/posix/system.h"

#include <pwd.h>
#include <spawn.h>
#include <unicode/dcfmtsym.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <random>

#include "platform/posix/database.h"
#include "platform/posix/icu.h"
#include "platform/posix/streams.h"
#include "text/tidy.h"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS has none.

namespace hangman {
namespace {

std::string first_variable(std::initializer_list<const char*> names) {
  for (const char* name : names)
    if (const char* value = std::getenv(name); value != nullptr && !tidy(value).empty())
      return tidy(value);
  return "";
}

std::string local_date() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> date{};
  std::strftime(date.data(), date.size(), "%F", std::localtime(&now));
  return date.data();
}

std::int64_t next_midnight() {
  const std::time_t now = std::time(nullptr);
  const std::tm today = *std::localtime(&now);
  std::tm next{.tm_mday = today.tm_mday + 1, .tm_mon = today.tm_mon, .tm_year = today.tm_year};
  next.tm_isdst = -1;
  return std::mktime(&next);
}

std::uint64_t random_bits() {
  std::random_device device;
  return std::uint64_t{device()} << 32 | device();
}

}  // namespace

Environment system_environment() {
  return {.now = [] { return std::time(nullptr); },
          .today = local_date,
          .entropy = random_bits,
          .midnight = next_midnight};
}

std::string user_locale() {
  return locale_is_utf8() ? first_variable({"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) : "";
}

std::string decimal_mark(const std::string& language) {
  const std::string name =
      language.empty() ? first_variable({"LC_ALL", "LC_NUMERIC", "LANG"}) : language;
  Status status;
  const icu::DecimalFormatSymbols symbols(icu::Locale::createCanonical(name.c_str()), status);
  return from_icu(symbols.getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol));
}

std::string login_name() {
  if (std::string name = first_variable({"LOGNAME", "USER"}); !name.empty()) return name;
  const passwd* account = ::getpwuid(::getuid());
  return account != nullptr ? tidy(account->pw_name) : "player";
}

// Browsers from a snap cannot open a file in a hidden folder, as the history's usually is. But
// Firefox keeps a page's games by its path, so a page that is there already stays where it works.
std::string own_page_path() {
  namespace fs = std::filesystem;
  std::error_code reported_by_writing;
  const fs::path home = first_variable({"HOME"});
  fs::path page = history_file().replace_filename("hangman.html");
  const bool stays =
      home.empty() || !first_variable({"HANGMAN_DATA_DIR"}).empty() ||
      (fs::exists(page, reported_by_writing) && !fs::exists(home / "snap", reported_by_writing));
  if (stays) make_folder_for(page);
  return stays ? page : home / "hangman-game.html";
}

bool open_in_browser(std::string path) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  const std::array<char*, 3> arguments = {opener.data(), path.data(), nullptr};
  return ::posix_spawnp(nullptr, opener.c_str(), nullptr, nullptr, arguments.data(), environ) == 0;
}

}  // namespace hangman
