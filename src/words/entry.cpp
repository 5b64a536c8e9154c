#include "words/entry.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

constexpr int max_frequency = 15;  // That of "the".

// A cell with no number in it counts as the least.
std::uint8_t number_in(std::string_view cell, int least, int most) {
  const int number = cell.empty() ? least : whole_number(cell).value_or(least);
  return static_cast<std::uint8_t>(std::clamp(number, least, most));
}

}  // namespace

std::uint8_t commonness_in(std::string_view cell) { return number_in(cell, 1, 255); }

std::string entry_line(const Entry& entry) {
  std::string line = fmt::format("{}\t{}\t{}", entry.word, entry.clue, entry.commonness);
  if (entry.frequency > 0) line += fmt::format("\t{}", entry.frequency);
  return line;
}

Entry take_entry(std::string_view& lines) {
  std::string_view line = take_until(lines, '\n');
  return {.word = take_until(line, '\t'),
          .clue = take_until(line, '\t'),
          .commonness = commonness_in(take_until(line, '\t')),
          .frequency = number_in(line, 0, max_frequency)};
}

}  // namespace hangman
