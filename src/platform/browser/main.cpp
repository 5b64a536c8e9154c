// The way in from the page's script, and the real browser that it gives the Page. All that the
// script then reaches is compiled natively too, for the tests.
#include <emscripten/bind.h>

#include "page/bridge/bridge.h"
#include "platform/browser/browser.h"
#include "text/search.h"

namespace hangman {
namespace {

// localStorage or sessionStorage.
class StorageArea : public WebStorage {
 public:
  explicit StorageArea(std::string area) : area_(std::move(area)) {}

  std::string get(const std::string& key) override {
    return ask_browser<std::string>("stored", area_, key);
  }

  bool set(const std::string& key, const std::string& text) override {
    return ask_browser<bool>("store", area_, key, text);
  }

  std::vector<Item> items(const std::string& prefix) override {
    const std::string texts = bytes_of(ask_browser("storedItems", area_, prefix));
    std::vector<Item> found;
    std::string_view rest = texts;
    const auto next = [&] { return std::string(take_until(rest, '\0')); };
    while (!rest.empty()) found.push_back({next(), next()});
    return found;
  }

  std::string compressed(const std::string& text) override {
    return ask_browser<std::string>("compressed", view_of(text));
  }

  std::string expanded(const std::string& text) override {
    return bytes_of(ask_browser("expanded", text));
  }

  bool is_nearly_full() override { return ask_browser<bool>("isNearlyFull", area_); }

 private:
  std::string area_;
};

Environment browser_environment() {
  const auto random = [] { return std::uint64_t{ask_browser<std::uint32_t>("random")}; };
  const auto seconds = [](const char* time) {
    return static_cast<std::int64_t>(ask_browser<double>(time) / 1000);
  };
  return {.now = [=] { return seconds("now"); },
          .today = [] { return ask_browser<std::string>("today"); },
          .entropy = [=] { return random() << 32 | random(); },
          .locale = ask_browser<std::string>("locale"),
          .has_voice = [](const std::string& tag) { return ask_browser<bool>("hasVoice", tag); },
          .midnight = [=] { return seconds("midnight"); }};
}

std::string call_lms(std::string_view function, const Lines& arguments) {
  return ask_browser<std::string>("callLms", std::string(function), json_text(arguments));
}

Browser this_browser() {
  static StorageArea shared("localStorage");
  static StorageArea tab("sessionStorage");
  if (ask_browser<bool>("hasLocalStorage")) return {shared, tab, browser_environment(), call_lms};
  static MemoryStorage in_memory;
  return {in_memory, tab, browser_environment(), call_lms, /*refuses_storage=*/true};
}

std::optional<Page> page;

std::string open_page(const std::string& data, bool is_from_link) {
  keep_searches_short();
  return reply_to([&] {
    page.emplace(data, is_from_link, this_browser());
    return Json();
  });
}

std::string call_command(const std::string& command, const emscripten::val& arguments) {
  return reply_to([&] {
    return run_command(page.value(), command, emscripten::vecFromJSArray<std::string>(arguments));
  });
}

EMSCRIPTEN_BINDINGS(hangman) {
  emscripten::function("open", &open_page);
  emscripten::function("call", &call_command);
}

}  // namespace
}  // namespace hangman
