#include "lists/formats/source_code.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "lists/formats/platform.h"
#include "lists/lines.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

bool starts_string(std::string_view code) { return !code.empty() && contains(R"("'`)"sv, code[0]); }

bool is_name_part(char c) {
  return is_ascii_letter(c) || is_digit(c) || c == '_' || c == '$' || !is_ascii_byte(c);
}

// Python's letters before a quote, as in r"\d" or f"{name}".
bool is_string_prefix(std::string_view name) {
  return name.size() <= 2 && all(name, [](char c) { return contains("bfruBFRU"sv, c); });
}

// Removes "{inside}" from the start of the code, and returns what was inside.
std::optional<std::string_view> take_braced(std::string_view& code) {
  constexpr std::size_t longest_name = 100;
  const auto end = index_of(code.substr(0, longest_name), '}');
  if (!code.starts_with('{') || !end) return std::nullopt;
  return std::exchange(code, code.substr(*end + 1)).substr(1, *end - 1);
}

std::optional<int> take_hexadecimal(std::string_view& code, std::size_t digits) {
  const auto number =
      code.size() < digits ? std::nullopt : whole_number(code.substr(0, digits), 16);
  if (number) code.remove_prefix(digits);
  return number;
}

// After "\u". A character past U+FFFF may be written as two halves: "\ud83d\udc36".
std::optional<int> take_unicode(std::string_view& code) {
  if (const auto digits = take_braced(code)) return whole_number(*digits, 16);
  const auto high = take_hexadecimal(code, 4);
  if (!high || *high < 0xD800 || *high >= 0xDC00 || !code.starts_with("\\u")) return high;
  std::string_view after = code.substr(2);
  const int low = take_hexadecimal(after, 4).value_or(0);
  if (low < 0xDC00 || low >= 0xE000) return high;
  code = after;
  return 0x10000 + ((*high - 0xD800) << 10) + (low - 0xDC00);
}

// The character that an escape stands for, if the code after a backslash is one.
std::optional<int> take_escaped(std::string_view& code, bool python_too) {
  std::size_t octal = 0;
  while (octal < 3 && octal < code.size() && code[octal] >= '0' && code[octal] <= '7') ++octal;
  if (octal > 0) return whole_number(std::exchange(code, code.substr(octal)).substr(0, octal), 8);

  const char letter = code.front();
  code.remove_prefix(1);
  if (const auto at = index_of(R"(\'"bfnrtv)"sv, letter)) return "\\'\"\b\f\n\r\t\v"[*at];
  if (letter == 'x') return take_hexadecimal(code, 2);
  if (letter == 'u') return take_unicode(code);
  if (!python_too) return std::nullopt;
  if (letter == 'a') return '\a';
  if (letter == 'U') return take_hexadecimal(code, 8);
  const auto name = letter == 'N' ? take_braced(code) : std::nullopt;
  if (!name) return std::nullopt;
  return static_cast<int>(platform::character_named(std::string(*name)));
}

}  // namespace

CodeTokens::CodeTokens(std::string_view text, CodeLanguage language)
    : rest_(text), language_(language) {
  take();
}

CodeToken CodeTokens::take() {
  CodeToken taken = std::exchange(next_, {});
  if (taken.opens_bracket()) ++open_brackets_;
  if (taken.closes_bracket()) --open_brackets_;
  next_.starts_line = pass_spaces_and_comments();
  next_.on_indented_line = indented_;
  next_.line = line_;
  if (!rest_.empty()) read_token(next_, taken);
  return taken;
}

bool CodeTokens::take_if(std::string_view code) {
  if (!next_.is(code)) return false;
  take();
  return true;
}

void CodeTokens::pass(std::size_t bytes) {
  const std::string_view passed = rest_.substr(0, bytes);
  line_ += static_cast<std::uint32_t>(std::count(passed.begin(), passed.end(), '\n'));
  rest_.remove_prefix(passed.size());
}

// Returns whether a line ended. One that ends in a backslash goes on.
bool CodeTokens::pass_spaces_and_comments() {
  const bool has_slashes = language_ != CodeLanguage::python;  // There "//" divides.
  bool line_ended = false;
  while (!rest_.empty()) {
    if (is_line_end(rest_.front())) {
      pass(1);
      line_ended = true;
      indented_ = rest_.starts_with(' ') || rest_.starts_with('\t');
    } else if (is_blank(rest_.front())) {
      pass(1);
    } else if (rest_.starts_with('\\')) {
      pass(rest_.starts_with("\\\r\n") ? 3 : 2);
    } else if (has_slashes && rest_.starts_with("/*")) {
      pass(search_text(rest_, "*/", 2).value_or(rest_.size()) + 2);
    } else if (rest_.starts_with('#') || (has_slashes && rest_.starts_with("//"))) {
      pass(cell_size(rest_, '\n'));
    } else {
      break;
    }
  }
  return line_ended;
}

void CodeTokens::read_token(CodeToken& token, const CodeToken& previous) {
  using Kind = CodeToken::Kind;
  std::size_t size =
      linear_search(rest_, [](char c) { return !is_name_part(c); }).value_or(rest_.size());
  const std::string_view name = rest_.substr(0, size);
  if (is_string_prefix(name) && starts_string(rest_.substr(size))) {
    pass(size);
    return read_string(token, ascii_lower(name));
  }

  // A slash divides after a value, and anywhere else it starts a regular expression.
  const bool after_value = previous.kind != Kind::symbol || contains(")]}<"sv, previous.text[0]);
  if (size > 0) {
    token.kind = Kind::name;
  } else if (rest_.starts_with('/') && !after_value && language_ != CodeLanguage::python) {
    token.kind = Kind::pattern;
    size = pattern_size();
  } else {
    token.kind = Kind::symbol;
    size = is_among(rest_.substr(0, 2), "== != <= >= =>") ? 2 : 1;
    if (size == 2 && rest_.substr(2).starts_with('=')) size = 3;
  }
  token.text = rest_.substr(0, size);
  pass(size);
}

std::size_t CodeTokens::pattern_size() const {
  bool in_class = false;
  std::size_t at = 1;
  for (; at < rest_.size() && !is_line_end(rest_[at]); ++at) {
    if (rest_[at] == '/' && !in_class) return at + 1;
    if (rest_[at] == '[' || rest_[at] == ']') in_class = rest_[at] == '[';
    if (rest_[at] == '\\') ++at;
  }
  return at;
}

// A string that is not closed ends with its line, since the quote may be an apostrophe in JSX.
void CodeTokens::read_string(CodeToken& token, std::string_view prefix) {
  const bool triple = rest_.starts_with(std::string(3, rest_.front()));
  const std::string_view quote = rest_.substr(0, triple ? 3 : 1);
  const bool one_line = !triple && quote != "`";
  token.kind = CodeToken::Kind::string;
  for (pass(quote.size()); !rest_.empty() && !rest_.starts_with(quote);) {
    if (one_line && is_line_end(rest_.front())) return;
    if (quote == "`" ? rest_.starts_with("${") : contains(prefix, 'f') && rest_.starts_with('{'))
      token.kind = CodeToken::Kind::formula;
    const bool escape = rest_.starts_with('\\') && rest_.size() > 1;
    if (escape && !contains(prefix, 'r')) {
      read_escape(token.text);
    } else {
      token.text += rest_.substr(0, escape ? 2 : 1);
      pass(escape ? 2 : 1);
    }
  }
  pass(quote.size());
}

// Before a letter that makes no escape, Python keeps the backslash and JavaScript drops it.
void CodeTokens::read_escape(std::string& text) {
  pass(1);
  if (is_line_end(rest_.front())) return pass(rest_.starts_with("\r\n") ? 2 : 1);
  std::string_view after = rest_;
  if (const auto code = take_escaped(after, language_ != CodeLanguage::javascript)) {
    const bool valid = *code < 0xD800 || (*code >= 0xE000 && *code <= 0x10FFFF);
    append(text, valid ? static_cast<char32_t>(*code) : replacement_character);
    rest_ = after;
  } else if (language_ == CodeLanguage::python) {
    text += '\\';
  } else {
    text += rest_.front();
    pass(1);
  }
}

}  // namespace hangman
