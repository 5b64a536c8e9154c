// Dates and times in the ISO 8601 forms that records use. The calendar is <chrono>'s. The libraries
// that would parse them read from streams, which add some 150 KB to the page.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hangman {

// "2026-12-25" as days since 1970.
std::optional<int> parse_day(std::string_view text);

// "2026-12-25T09:30:00Z" as seconds since 1970. A fraction and an offset such as +01:00 may follow.
std::optional<std::int64_t> parse_time(std::string_view text);
std::string format_time(std::int64_t seconds);

// Such a time as people read it: "2026-12-25 09:30".
std::string minute_of(const std::string& time);

}  // namespace hangman
