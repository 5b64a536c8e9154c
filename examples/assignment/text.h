// Small jobs on text that the word file, the history and the keyboard all need. `inline` lets a
// function stand in a header that several files include.
#pragma once

#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace hangman {

inline bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r'; }

inline std::string trimmed(std::string text) {
  while (!text.empty() && is_space(text.back())) text.pop_back();
  std::size_t start = 0;
  while (start < text.size() && is_space(text[start])) ++start;
  return text.substr(start);
}

inline std::string upper_case(std::string text) {
  for (char& c : text)
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  return text;
}

// Whether the text has at least one character, and all of them are from `first` to `last`.
inline bool is_made_of(const std::string& text, char first, char last) {
  for (const char c : text)
    if (c < first || c > last) return false;
  return !text.empty();
}

inline bool is_word(const std::string& text) { return is_made_of(text, 'A', 'Z'); }

// A comma would break the name's line of the history. So might a control character, such as a line
// end, whose code is below a space's. Without `unsigned`, é would be negative, and refused too.
inline bool is_name(const std::string& text) {
  for (const unsigned char code : text)
    if (code == ',' || code < ' ') return false;
  return !text.empty();
}

// A name that starts with / could be taken for a command, such as /quit.
inline bool is_allowed_name(const std::string& text) { return is_name(text) && text[0] != '/'; }

// The trimmed pieces between the separators. There is always one more piece than separators.
inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::string piece;
  for (const char c : text) {
    if (c == separator) {
      pieces.push_back(trimmed(piece));
      piece.clear();
    } else {
      piece += c;
    }
  }
  pieces.push_back(trimmed(piece));
  return pieces;
}

// A line ends with \n on Linux, with \r\n on Windows, and with \r alone on an old Mac.
inline std::vector<std::string> read_lines(const std::string& path) {
  std::ifstream file(path, std::ios::binary);  // "binary" stops Windows from changing any bytes.
  std::string text;
  char c = 0;
  while (file.get(c)) {
    if (c == '\r' && file.peek() != '\n') c = '\n';  // `split` trims away any other \r.
    text += c;
  }
  // The loop also stops if the file never opened, or if reading broke down, which is bad().
  if (!file.is_open() || file.bad()) throw std::runtime_error("Cannot read " + path + ".");
  // Notepad may start a file with these three unseen bytes, to say that it is in UTF-8.
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return split(text, '\n');
}

}  // namespace hangman
