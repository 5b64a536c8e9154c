#include "lists/formats/unread.h"

#include "lists/layout/punctuation.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

void warn_of_unread(std::string_view sentence, std::string_view text, Collector& collector) {
  std::string_view line;
  while (!text.empty() && words_in(line).empty()) line = take_line(text);
  if (words_in(line).empty()) return;
  const std::string start = utf8(characters_of(tidy(line)).substr(0, 40));
  collector.findings().warnings.push_back(msg(sentence, {{"text", start}}));
}

}  // namespace

void report_hidden_text(std::string_view text, Collector& collector) {
  warn_of_unread(translatable("its hidden text, such as \"{text}\", was not read"), text,
                 collector);
}

void report_notes(std::string_view text, Collector& collector) {
  warn_of_unread(
      translatable("the text of its notes, comments or diagrams, such as \"{text}\", was not read"),
      text, collector);
}

// Most hold only a title or a school's name, which is no cause for a warning.
void report_page_margins(std::string_view text, Collector& collector) {
  if (!words_in(text).empty()) collector.skip(1, text, translatable("a page's header or footer"));
}

}  // namespace hangman
