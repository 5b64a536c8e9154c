#include "text/dates.h"

#include <fmt/format.h>

#include <chrono>

#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

namespace chrono = std::chrono;

// Whether the text has that shape, in which a 9 stands for any digit.
bool has_shape(std::string_view text, std::string_view shape) {
  if (text.size() != shape.size()) return false;
  for (std::size_t i = 0; i < shape.size(); ++i)
    if (shape[i] == '9' ? !is_digit(text[i]) : text[i] != shape[i]) return false;
  return true;
}

int two_digits(std::string_view text, std::size_t at) { return *whole_number(text.substr(at, 2)); }

std::optional<int> offset_in_seconds(std::string_view zone) {
  if (zone == "Z") return 0;
  if (!zone.starts_with('+') && !zone.starts_with('-')) return std::nullopt;
  if (!has_shape(zone.substr(1), "99:99") && !has_shape(zone.substr(1), "9999"))
    return std::nullopt;
  return (zone[0] == '-' ? -60 : 60) *
         (60 * two_digits(zone, 1) + two_digits(zone, zone.size() - 2));
}

}  // namespace

std::optional<int> parse_day(std::string_view text) {
  if (!has_shape(text, "9999-99-99")) return std::nullopt;
  const int year = *whole_number(text.substr(0, 4));
  const auto date = chrono::year(year) / two_digits(text, 5) / two_digits(text, 8);
  if (!date.ok() || year < 1000) return std::nullopt;
  return static_cast<int>(chrono::sys_days(date).time_since_epoch().count());
}

std::optional<std::int64_t> parse_time(std::string_view text) {
  const auto day = parse_day(text.substr(0, 10));
  if (!day) return std::nullopt;
  const std::string_view clock = text.substr(10, 9);
  if (!has_shape(clock, "T99:99:99") && !has_shape(clock, " 99:99:99")) return std::nullopt;
  const auto ends_fraction = [](char c) { return c != '.' && !is_digit(c); };
  const auto zone = linear_search(text, ends_fraction, 19);
  const auto offset = offset_in_seconds(text.substr(zone.value_or(text.size())));
  const int hour = two_digits(text, 11);
  const int minute = two_digits(text, 14);
  const int second = two_digits(text, 17);
  if (!offset || hour > 23 || minute > 59 || second > 60) return std::nullopt;
  const std::int64_t time =
      ((std::int64_t{*day} * 24 + hour) * 60 + minute) * 60 + second - *offset;
  // An offset or a leap second can move the time out of the years 1000 to 9999. It is then refused,
  // since it could be written but not read again.
  if ((*offset != 0 || second == 60) && !parse_day(format_time(time).substr(0, 10))) return {};
  return time;
}

std::string format_time(std::int64_t seconds) {
  const chrono::sys_seconds time{chrono::seconds(seconds)};
  const auto midnight = chrono::floor<chrono::days>(time);
  const chrono::year_month_day date(midnight);
  const auto since = (time - midnight).count();
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     since / 3600, since / 60 % 60, since % 60);
}

std::string minute_of(const std::string& time) {
  return time.substr(0, 10) + ' ' + time.substr(11, 5);
}

}  // namespace hangman
