#include "text/mail.h"

#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// These give the length of what starts the text, or 0.
std::size_t mail_escape(std::string_view text) {
  if (!text.starts_with('=')) return 0;
  if (text.starts_with("=\n")) return 2;
  const bool is_byte = text.size() > 2 && whole_number(text.substr(1, 2), 16);
  return is_byte || text.starts_with("=\r\n") ? 3 : 0;
}

std::size_t mail_entity(std::string_view text) {
  if (!text.starts_with('&')) return 0;
  const auto end = linear_search(
      text, [](char c) { return !is_ascii_letter(c) && !is_digit(c) && c != '#'; }, 1);
  return end && text[*end] == ';' ? *end + 1 : 0;
}

// A ">" that starts a line quotes it, and so closes no tag.
std::size_t mail_tag(std::string_view text) {
  if (!text.starts_with('<') || text.size() < 2 || (!is_ascii_letter(text[1]) && text[1] != '/'))
    return 0;
  const auto end = linear_search(
      text, [](char c) { return c == '<' || c == '>'; }, 1);
  return end && text[*end] == '>' && text[*end - 1] != '\n' ? *end + 1 : 0;
}

std::string without_any(std::size_t (*length_of)(std::string_view), std::string_view text) {
  std::string rest;
  while (!text.empty()) {
    const std::size_t length = length_of(text);
    if (length == 0) rest += text.front();
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return rest;
}

}  // namespace

// Quoted-printable goes first, since it may break a line in the middle of a tag.
std::string without_mail_markup(std::string_view text) {
  return without_any(mail_entity, without_any(mail_tag, without_any(mail_escape, text)));
}

}  // namespace hangman
