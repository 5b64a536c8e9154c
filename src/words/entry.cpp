#include "words/entry.h"

#include <fmt/format.h>

#include <algorithm>

#include "algorithms/take.h"
#include "text/strings.h"

namespace hangman {

std::uint8_t commonness_in(std::string_view cell) {
  const int number = cell.empty() ? 1 : whole_number(cell).value_or(1);
  return static_cast<std::uint8_t>(std::clamp(number, 1, 255));
}

std::string entry_line(const Entry& entry) {
  return fmt::format("{}\t{}\t{}", entry.word, entry.clue, entry.commonness);
}

Entry take_entry(std::string_view& lines) {
  std::string_view line = take_until(lines, '\n');
  return {.word = take_until(line, '\t'),
          .clue = take_until(line, '\t'),
          .commonness = commonness_in(line)};
}

}  // namespace hangman
