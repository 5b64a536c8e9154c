// JSON, JSON Lines and YAML.
#include <nlohmann/json.hpp>
#include <utility>

#include "lists/formats/formats.h"
#include "lists/lines.h"
#include "text/message.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// The parser does not say where a value is, so it reads through this, which notes how far it is.
struct JsonCursor {
  // NOLINTBEGIN(readability-identifier-naming): an iterator's names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  const char* at;
  const char** last_read;

  char operator*() const { return *(*last_read = at); }
  JsonCursor& operator++() { return ++at, *this; }
  bool operator==(const JsonCursor& other) const { return at == other.at; }
};

// Takes the events of nlohmann's parser. Its own values keep no lines, and an object of a million
// words would take it hours to build in order.
class JsonEvents {
 public:
  explicit JsonEvents(std::string_view text) : start_(text.data()), tree_(text) {}

  void parse(std::string_view part) {
    const JsonCursor begin{part.data(), &last_read_};
    nlohmann::json::sax_parse(begin, {part.data() + part.size(), &last_read_}, this,
                              nlohmann::json::input_format_t::json, true, true);
  }
  Node finish() { return tree_.finish(); }

  bool key(std::string& name) { return name_.swap(name), true; }
  bool string(std::string& text) { return add(text, Node::Kind::text); }
  bool null() { return add(""); }
  bool boolean(bool value) { return add(value ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return add(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) { return add(std::to_string(number)); }
  bool number_float(double /*number*/, const std::string& text) { return add(text); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) { return add(""); }
  bool start_object(std::size_t /*size*/) { return open(Node::Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Node::Kind::list); }
  bool end_object() { return tree_.close(), true; }
  bool end_array() { return tree_.close(), true; }

  bool parse_error(std::size_t /*at*/, const std::string& token, const std::exception& /*why*/) {
    tree_.move_to(last_read_ - start_);
    const std::string end = token.substr(token.size() - std::min<std::size_t>(token.size(), 20));
    throw Error(broken("JSON", tree_.line()).detail("it stops at " + tidy(end)));
  }

 private:
  bool add(std::string_view text, Node::Kind kind = Node::Kind::other) {
    tree_.move_to(last_read_ - start_);
    tree_.add(std::exchange(name_, ""), text, kind);
    return true;
  }

  bool open(Node::Kind kind) {
    tree_.move_to(last_read_ - start_);
    tree_.open(std::exchange(name_, ""), kind);
    return true;
  }

  const char* start_;
  const char* last_read_ = start_;
  TreeBuilder tree_;
  std::string name_;
};

// JSON copied from a web page or a chat may have a comment above it, and then a code fence.
std::string_view unwrapped(std::string_view text) {
  text = trimmed(without_opening_comments(text));
  return text.substr(0, text.size() - (text.ends_with("```") ? 3 : 0));
}

bool is_json_lines(std::string_view text) {
  const std::string_view first = trimmed(take_line(text));
  return first.size() > 1 && (first.ends_with('}') || first.ends_with(']')) &&
         trimmed(text).starts_with(first.front());
}

// Takes the values at the top level of a file, of which JSON Lines has many.
void read_values(Node parsed, std::string_view text, ListFile& file) {
  const Node& values = file.keep_value(std::move(parsed));
  const bool is_one = values.children.size() == 1 && values.children.front().is_nested();
  read_nested(is_one ? values.children.front() : values, false, file);
  for (std::size_t number = 1; !text.empty(); ++number)
    if (const std::string_view line = trimmed(take_line(text)); is_comment(line))
      file.table().add_comment(number, line);
}

// An alias is not followed, so that a small file cannot stand for a huge one.
void set_aliases_aside(Node& value, ListTable& table) {
  if (value.kind == Node::Kind::other && value.text == "*")
    table.add_unreadable(value.line, "*", translatable("an alias, which is not followed"));
  if (value.kind == Node::Kind::other) value.text.clear();
  for (Node& child : value.children) set_aliases_aside(child, table);
}

}  // namespace

// A note may start with "[Week 3]", so one bracket is not enough.
bool is_json(const Input& input) {
  std::string_view text = unwrapped(input.text);
  if (!text.starts_with('[') && !text.starts_with('{')) return false;
  if (input.extension == "json") return true;
  if (input.extension == "js" || input.extension == "py" || text.starts_with("{{")) return false;
  const auto is_opening = [](char c) { return c == '[' || c == '{' || is_blank(c); };
  while (!text.empty() && is_opening(text.front())) text.remove_prefix(1);
  return text.empty() || contains(std::string_view("\"]}"), text.front());
}

void read_json(const Input& input, ListFile& file) {
  check_separator_count(input.text, ",\n");
  JsonEvents events(input.text);
  std::string_view text = unwrapped(input.text);
  if (is_json_lines(text))
    while (!(text = trimmed(text)).empty()) events.parse(take_line(text));
  else
    events.parse(text);
  read_values(events.finish(), input.text, file);
}

// YAML's plainest forms look like lines with clues, so the extension or a directive must tell.
bool is_yaml(const Input& input) {
  return input.extension == "yaml" || input.extension == "yml" || input.text.starts_with("%YAML");
}

void read_yaml(const Input& input, ListFile& file) {
  check_separator_count(input.text, ",\n");
  Node values = platform::parse_yaml(input.text);
  set_aliases_aside(values, file.table());
  read_values(std::move(values), input.text, file);
}

}  // namespace hangman
