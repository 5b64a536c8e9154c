#include "platform/browser/host.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "platform/browser/browser.h"

namespace hangman {
namespace {

class WebStorage : public KeyValues {
 public:
  explicit WebStorage(std::string area) : area_(std::move(area)) {}

  std::string get(const std::string& key) override {
    return ask_browser<std::string>("stored", area_, key);
  }

  Status set(const std::string& key, const std::string& text) override {
    const auto failure = ask_browser<std::string>("store", area_, key, text);
    if (failure.empty()) return Status::fine;
    return failure == "full" ? Status::full : Status::refused;
  }

  std::optional<std::string> table(const std::string& prefix, const std::string& columns) override {
    const emscripten::val rows = ask_browser("storedTable", area_, prefix, columns);
    return rows.isNull() ? std::nullopt : std::optional(bytes_of(rows));
  }

  std::string compressed(const std::string& text) override {
    return ask_browser<std::string>("compressed", text);
  }

  std::string expanded(const std::string& text) override {
    return ask_browser<std::string>("expanded", text);
  }

  bool is_nearly_full() override { return ask_browser<bool>("isNearlyFull", area_); }

 private:
  std::string area_;
};

Environment browser_environment() {
  const auto random = [] { return std::uint64_t{ask_browser<std::uint32_t>("random")}; };
  return {.now = [] { return static_cast<std::int64_t>(ask_browser<double>("now") / 1000); },
          .today = [] { return ask_browser<std::string>("today"); },
          .entropy = [=] { return random() << 32 | random(); },
          .locale = ask_browser<std::string>("locale"),
          .has_voice = [](const std::string& tag) { return ask_browser<bool>("hasVoice", tag); }};
}

std::string call_lms(std::string_view function, const Lines& arguments) {
  return ask_browser<std::string>("callLms", std::string(function), json_text(arguments));
}

}  // namespace

Browser this_browser() {
  static WebStorage shared("localStorage");
  static WebStorage tab("sessionStorage");
  return {shared, tab, browser_environment(), call_lms};
}

}  // namespace hangman
