#include "text/packing.h"

#include <algorithm>
#include <array>

#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr auto base64_values = [] {
  std::array<int, 256> values{};
  values.fill(-1);
  for (int value = 0; value < 64; ++value) values[base64_alphabet[value]] = value;
  return values;
}();

bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// Each of the next three gives the length of that kind of markup at the start of the text, or 0.
std::size_t mail_escape(std::string_view text) {
  if (!text.starts_with('=')) return 0;
  if (text.starts_with("=\n")) return 2;
  const bool is_byte = text.size() > 2 && whole_number(text.substr(1, 2), 16);
  return is_byte || text.starts_with("=\r\n") ? 3 : 0;
}

std::size_t mail_entity(std::string_view text) {
  if (!text.starts_with('&')) return 0;
  const auto ends_name = [](char c) { return !is_ascii_letter(c) && !is_digit(c) && c != '#'; };
  const auto end = linear_search(text, ends_name, 1);
  return end && text[*end] == ';' ? *end + 1 : 0;
}

// A ">" at the start of a line marks a quotation in a reply, and is not the end of a tag.
std::size_t mail_tag(std::string_view text) {
  if (!text.starts_with('<') || text.size() < 2 || (!is_ascii_letter(text[1]) && text[1] != '/'))
    return 0;
  const auto is_bracket = [](char c) { return c == '<' || c == '>'; };
  const auto end = linear_search(text, is_bracket, 1);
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

std::string to_base64(std::string_view bytes) {
  std::string digits;
  unsigned bits = 0;
  int count = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) digits += base64_alphabet[bits >> (count - 6) & 63];
  }
  if (count > 0) digits += base64_alphabet[bits << (6 - count) & 63];
  return digits;
}

std::string base64_digits(std::string_view text) {
  std::string digits;
  for (const char c : text)
    if (base64_values[static_cast<unsigned char>(c)] >= 0) digits += c;
  return digits;
}

std::string from_base64(std::string_view digits) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const unsigned char digit : digits) {
    bits = bits << 6 | (base64_values[digit] & 63);
    for (count += 6; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8));
  }
  return bytes;
}

std::string front_coded(std::span<const std::string> lines) {
  constexpr std::size_t max_shared = '~' - '0';
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 128; };

  std::string coded;
  std::string_view last;
  for (const std::string_view line : lines) {
    // Only ASCII is shared, so that no character is cut in the middle of its bytes.
    const std::size_t most = std::min({line.size(), last.size(), max_shared});
    std::size_t shared = 0;
    while (shared < most && line[shared] == last[shared] && is_ascii(line[shared])) ++shared;
    coded.append(1, static_cast<char>('0' + shared)).append(line.substr(shared)) += '\n';
    last = line;
  }
  return coded;
}

std::string front_decoded(std::string_view coded) {
  std::string lines;
  std::string line;
  for (const std::string_view code : split(coded, '\n')) {
    if (code.empty()) continue;
    line.erase(std::min<std::size_t>(code.front() - '0', line.size())).append(code.substr(1));
    lines.append(line) += '\n';
  }
  return lines;
}

// Quoted-printable goes first, since it may break a line in the middle of a tag.
std::string without_mail_markup(std::string_view text) {
  return without_any(mail_entity, without_any(mail_tag, without_any(mail_escape, text)));
}

}  // namespace hangman
