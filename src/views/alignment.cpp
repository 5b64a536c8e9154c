#include "views/alignment.h"

#include <algorithm>

#include "text/strings.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += unicode::width(take_character(text));
  return width;
}

Lines wrapped(std::string_view text, int width) {
  Lines lines(1);
  int used = 0;
  const auto make_room = [&](int needed) {
    if (used == 0 || used + needed <= width) return;
    lines.emplace_back();
    used = 0;
  };
  for (const std::string_view word : split(text, ' ')) {
    make_room(1 + width_of(word));
    for (const char32_t character : characters_of((used > 0 ? " " : "") + std::string(word))) {
      make_room(unicode::width(character));
      append(lines.back(), character);
      used += unicode::width(character);
    }
  }
  return lines;
}

Lines lined_up(const std::vector<Lines>& rows, std::string_view alignment) {
  std::vector<int> widths(alignment.size());
  for (const Lines& row : rows)
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));

  Lines lines;
  for (const Lines& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      line += (alignment[i] == 'r' ? padding + row[i] : row[i] + padding) + "  ";
    }
    while (line.ends_with(' ')) line.pop_back();
  }
  return lines;
}

}  // namespace hangman
