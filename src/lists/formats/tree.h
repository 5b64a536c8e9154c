// The outline of a nested document. Whichever parser finds it, the limits are kept here.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.h"

namespace hangman {

struct Node;
using Nodes = std::vector<std::reference_wrapper<const Node>>;

// An XML element is an `object`, whose attributes are children called "@name". Its own `text` is
// what comes before its first element, and any later text is a child without a name.
struct Node {
  enum class Kind : std::uint8_t { text, other, list, object };

  std::string name;
  std::string text;
  std::vector<Node> children;
  std::uint32_t line = 0;
  Kind kind = Kind::other;

  bool is_text() const { return kind == Kind::text; }
  bool is_list() const { return kind == Kind::list; }
  bool is_object() const { return kind == Kind::object; }
  bool is_nested() const { return is_list() || is_object(); }

  // The first child of that name, or else an empty node.
  const Node& operator[](std::string_view child) const;
  Nodes each(std::string_view child) const;

  // Those of that name at any depth, but not those that are inside one of them.
  Nodes nearest(std::string_view descendant) const;
};

class TreeBuilder {
 public:
  // Lines are counted in the text that is being parsed, if there is one.
  explicit TreeBuilder(std::string_view source = {}) : source_(source) {}

  // What is added next starts at that offset in the text. Offsets only grow.
  void move_to(std::size_t offset);
  void set_line(std::size_t line) { line_ = static_cast<std::uint32_t>(line); }
  std::uint32_t line() const { return line_; }

  void open(std::string_view name, Node::Kind kind = Node::Kind::object);
  void add(std::string_view name, std::string_view text, Node::Kind kind = Node::Kind::text);
  void add_text(std::string_view text);
  void close() { open_.pop_back(); }

  // A list of what was added at the top level.
  Node finish() { return std::move(root_); }

 private:
  std::string_view source_;
  std::size_t offset_ = 0;
  std::uint32_t line_ = 1;
  std::size_t nodes_ = 0;
  Node root_{.kind = Node::Kind::list};
  std::vector<Node*> open_ = {&root_};
};

// A value takes over 100 bytes. A sheet's row has about eight values, and a document's has fifty.
constexpr std::size_t max_values = 8'000'000;
constexpr std::size_t max_document_values = 2'000'000;

// Each of these throws an Error that states the limit, if it is passed.
void check_nesting(std::size_t depth);
void check_value_count(std::size_t count, std::size_t limit = max_values);

// A parser would take gigabytes to come to the limit, so these count the text's marks beforehand:
// each of the separators by itself, or the tags and attributes of XML or HTML.
void check_separator_count(std::string_view text, std::string_view separators);
void check_element_count(std::string_view markup, std::size_t limit = max_values);

Message broken(std::string_view format, std::size_t line);

// Flashcard programs and Markdown keep HTML in their fields.

// Whether a browser sets the element apart from the text around it, as it does a paragraph.
bool is_html_block(const Node& element);

// What a browser would show, but for ruby's readings. Blocks and <br> end lines.
std::string shown_text(const Node& element);
std::string text_of_html(std::string_view html);

}  // namespace hangman
