// Quizlet can put a semicolon between cards, in place of a new line.
#include <algorithm>

#include "lists/formats/formats.h"
#include "lists/layout/punctuation.h"

namespace hangman {
namespace {

bool is_card(std::string_view text) {
  return any(text, [](char c) { return c == '\t' || c == ',' || c == ':'; }) || cut_at_mark(text);
}

}  // namespace

bool is_line_of_cards(const ListFile& file) {
  std::string_view text = trimmed(file.text);
  std::string_view line = take_line(text);
  if (line.ends_with(';')) line.remove_suffix(1);
  if (!text.empty()) return false;
  const std::vector<std::string_view> pieces = split(line.substr(0, 4096), ';');
  const std::size_t cards = std::count_if(pieces.begin(), pieces.end(), is_card);
  return cards > 1 && 2 * cards > pieces.size();
}

void read_line_of_cards(const ListFile& file, Collector& collector) {
  std::string lines;
  for (const std::string_view piece : split(trimmed(file.text), ';')) {
    if (!lines.empty() && !piece.empty()) lines += is_card(piece) ? '\n' : ';';
    lines += piece;
  }
  read_file_by_format({.extension = file.extension, .text = lines}, collector);
}

}  // namespace hangman
