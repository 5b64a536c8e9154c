// The lists and objects that Python or JavaScript source assigns to its names. Nothing is run.
#include <array>

#include "messages/error.h"
#include "readers/formats/formats.h"
#include "readers/layout/lines.h"
#include "readers/layout/nested.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }
bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }
bool is_name_part(char c) {
  return is_ascii_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0;
}

class ProgramParser {
 public:
  explicit ProgramParser(std::string_view text) : text_(text), rest_(text), tree_(text) {}

  // An object with a member for each assignment.
  Node parse(bool indented_too) {
    tree_.open("");
    std::string_view name;
    bool value_next = true;
    while (next() != 0) {
      const char c = next();
      const bool assigned = std::exchange(value_next, false) && (indented_too || !indented_);
      if (assigned && (c == '[' || c == '{' || (c == '(' && !indented_too))) {
        parse_assigned(name);
      } else if (is_quote(c)) {
        const std::string text = take_string();
        if (assigned && rest_.starts_with(".split(")) add_split(name, text);
      } else if (is_name_part(c)) {
        const std::string_view word = take_name();
        value_next = word == "default";
        if (!value_next) name = word;
      } else {
        value_next = c == '=';
        rest_.remove_prefix(1);
      }
    }
    tree_.close();
    return tree_.finish();
  }

 private:
  // Passes spaces and comments, and gives the next character, or 0 at the end.
  char next() {
    while (!rest_.empty()) {
      if (rest_.starts_with("/*"))
        rest_.remove_prefix(search_text(rest_, "*/", 2).value_or(rest_.size() - 2) + 2);
      else if (rest_.starts_with('#') || rest_.starts_with("//"))
        take_line(rest_);
      else if (is_blank(rest_.front()) || rest_.front() == 0)
        rest_.remove_prefix(1);
      else
        break;
      if (!rest_.empty() && is_line_end(*(rest_.data() - 1))) indented_ = is_blank(rest_.front());
    }
    tree_.move_to(text_.size() - rest_.size());
    return rest_.empty() ? '\0' : rest_.front();
  }

  std::string_view take_name() {
    const std::string_view name = rest_.substr(
        0, linear_search(rest_, [](char c) { return !is_name_part(c); }).value_or(rest_.size()));
    rest_.remove_prefix(name.size());
    return name;
  }

  // A string that is not closed ends with its line, since the quote may be in a regular expression.
  std::string take_string() {
    const bool triple = rest_.starts_with(std::string(3, rest_.front()));
    const std::string_view quote = rest_.substr(0, triple ? 3 : 1);
    const bool one_line = !triple && quote != "`";
    std::string text;
    for (rest_.remove_prefix(quote.size()); !rest_.empty() && !rest_.starts_with(quote);) {
      if (one_line && is_line_end(rest_.front())) return text;
      const char32_t character = take_character(rest_);
      append(text, character == '\\' && !rest_.empty() ? take_escape() : character);
    }
    if (!rest_.empty()) rest_.remove_prefix(quote.size());
    return text;
  }

  char32_t take_escape() {
    const char32_t letter = take_character(rest_);
    const std::size_t digits = letter == 'u' ? 4 : letter == 'x' ? 2 : 0;
    const auto code = whole_number(rest_.substr(0, digits), 16);
    if (!code || rest_.size() < digits) return letter == 'n' || letter == 't' ? U' ' : letter;
    rest_.remove_prefix(digits);
    return *code >= 0xD800 && *code < 0xE000 ? replacement_character : static_cast<char32_t>(*code);
  }

  void add_split(std::string_view name, std::string text) {
    for (char& c : text)
      if (is_blank(c) || c == ',') c = ' ';
    tree_.open(name, Node::Kind::list);
    for (const std::string_view word : split(text, ' '))
      if (!word.empty()) tree_.add("", word);
    tree_.close();
  }

  // Takes all up to the next comma or closing bracket. It is a value only if it is a string or a
  // bracket, perhaps after a name: u"otter", Card("otter", "swims").
  void parse_item(bool in_braces) {
    std::string name;
    std::string text;
    auto kind = Node::Kind::other;
    bool nested = false;
    for (char c = next(); c != ',' && !is_closer(c); c = next()) {
      if (c == 0) throw Error(broken("Python/JavaScript", tree_.line()));
      if (is_opener(c)) {
        parse_value(name);
        nested = true;
      } else if (is_quote(c)) {
        if (std::exchange(kind, Node::Kind::text) != Node::Kind::text) text.clear();
        text += take_string();
      } else if (is_name_part(c)) {
        const std::string_view word = take_name();
        if (kind == Node::Kind::other) text = word;
      } else {
        if (c == ':' && in_braces && name.empty()) {
          name = std::exchange(text, "");
          kind = Node::Kind::other;
        }
        rest_.remove_prefix(1);
      }
    }
    // A text of several lines is a drawing of the gallows, not a word.
    if (!nested && !text.empty() && !contains(text, '\n')) tree_.add(name, text, kind);
  }

  // Items copied from a list without its brackets have no name: "{...}, {...}".
  void parse_assigned(std::string_view name) {
    parse_value(name);
    while (name.empty() && next() == ',') {
      rest_.remove_prefix(1);
      if (is_opener(next())) parse_value(name);
    }
  }

  void parse_value(std::string_view name) {
    const bool braces = rest_.front() == '{';
    tree_.open(name, braces ? Node::Kind::object : Node::Kind::list);
    do {
      rest_.remove_prefix(1);
      parse_item(braces);
    } while (next() == ',');
    rest_.remove_prefix(1);
    tree_.close();
  }

  std::string_view text_;
  std::string_view rest_;
  TreeBuilder tree_;
  bool indented_ = false;
};

// Python's set is a list in braces, and a list with no string in it is not one of words.
bool keep_strings(Node& node) {
  const auto is_unnamed = [](const Node& child) { return child.name.empty(); };
  if (node.is_nested() && all(node.children, is_unnamed)) node.kind = Node::Kind::list;
  bool found = node.is_text() || (node.kind == Node::Kind::object && node.children.size() > 20);
  for (Node& child : node.children) found = keep_strings(child) || found;
  return found;
}

// Like "words = [", "const cards = [{" or "['otter', ".
bool starts_literal(std::string_view line) {
  const auto equals = index_of(line, '=');
  std::string_view value = equals ? trimmed(line.substr(*equals + 1)) : line;
  if (!value.starts_with('[') && !value.starts_with('{')) return false;
  value = trimmed(value.substr(1));
  return value.empty() || is_quote(value.front()) || value.starts_with("{ ");
}

}  // namespace

bool is_program(const ListFile& file) {
  constexpr std::array extensions = {"py"sv, "js"sv, "mjs"sv, "ts"sv};
  const std::vector<std::string_view> lines = first_lines(file.text.substr(0, 2048));
  return contains(extensions, file.extension) || (!lines.empty() && starts_literal(lines.front()));
}

// What a function assigns is its working, unless the program has no other list.
void read_program(const ListFile& file, Collector& collector) {
  for (const bool indented_too : {false, true}) {
    Node values = ProgramParser(file.text).parse(indented_too);
    std::vector<Node>& assigned = values.children.front().children;
    for (Node& value : assigned)
      if (!keep_strings(value)) value.children.clear();
    std::erase_if(assigned, [](const Node& value) { return value.children.empty(); });
    if (assigned.size() > 1 && assigned.back().name.empty())
      values.children.front().kind = Node::Kind::list;
    if (!assigned.empty()) return read_nested(values, collector);
  }
}

}  // namespace hangman
