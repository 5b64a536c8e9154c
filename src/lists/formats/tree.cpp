#include <algorithm>

#include "lists/formats/platform.h"
#include "lists/formats/tree.h"
#include "text/json.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {

const Node& Node::operator[](std::string_view child) const {
  static const Node none;
  const auto found = linear_search(children, [&](const Node& node) { return node.name == child; });
  return found ? children[*found] : none;
}

Nodes Node::each(std::string_view child) const {
  Nodes found;
  for (const Node& node : children)
    if (node.name == child) found.emplace_back(node);
  return found;
}

Nodes Node::nearest(std::string_view descendant) const {
  Nodes found;
  for (const Node& node : children) {
    if (node.name == descendant)
      found.emplace_back(node);
    else
      for (const Node& deeper : node.nearest(descendant)) found.emplace_back(deeper);
  }
  return found;
}

void TreeBuilder::move_to(std::size_t offset) {
  for (; offset_ < offset && offset_ < source_.size(); ++offset_)
    if (source_[offset_] == '\n') ++line_;
}

// Only the innermost open node gains children, so those around it never move.
void TreeBuilder::open(std::string_view name, Node::Kind kind) {
  check_nesting(open_.size());
  add(name, "", kind);
  open_.push_back(&open_.back()->children.back());
}

void TreeBuilder::add(std::string_view name, std::string_view text, Node::Kind kind) {
  check_value_count(++nodes_);
  open_.back()->children.push_back({std::string(name), std::string(text), {}, line_, kind});
}

void TreeBuilder::add_text(std::string_view text) {
  Node& parent = *open_.back();
  if (parent.children.empty() || parent.children.back().name.starts_with('@'))
    parent.text += text;
  else
    add("", text);
}

void check_nesting(std::size_t depth) {
  if (depth > max_nesting)
    throw Error(msg("it is nested deeper than the limit of {limit}", {{"limit", max_nesting}}));
}

void check_value_count(std::size_t count, std::size_t limit) {
  if (count > limit)
    throw Error(msg("it has more than the limit of {limit} values; save it as CSV or plain text",
                    {{"limit", number_text(limit)}}));
}

void check_separator_count(std::string_view text, std::string_view separators) {
  for (const char separator : separators)
    check_value_count(std::count(text.begin(), text.end(), separator));
}

void check_element_count(std::string_view markup, std::size_t limit) {
  std::size_t count = 0;
  for (std::size_t i = 1; i < markup.size(); ++i) {
    const bool tag = markup[i - 1] == '<' && markup[i] != '/';
    const bool attribute = markup[i - 1] == '=' && (markup[i] == '"' || markup[i] == '\'');
    if (tag || attribute) check_value_count(++count, limit);
  }
}

Message broken(std::string_view format, std::size_t line) {
  return msg("broken {format} at line {line}",
             {{"format", format}, {"line", std::to_string(line)}});
}

bool is_html_block(const Node& element) {
  return is_among(element.name,
                  "article blockquote center dd details div dl dt h1 h2 h3 h4 h5 h6 hr li ol p pre "
                  "section summary table td th tr ul");
}

std::string shown_text(const Node& element) {
  if (is_among(element.name, "rp rt script style")) return "";
  std::string text = element.text;
  for (const Node& child : element.children) text += shown_text(child);
  return is_html_block(element) || element.name == "br" ? '\n' + text + '\n' : text;
}

std::string text_of_html(std::string_view html) {
  constexpr int max_html_tags = 1000;  // Parsing takes time by the square of their depth.
  const auto tags = std::count(html.begin(), html.end(), '<');
  if (tags > max_html_tags || (tags == 0 && !contains(html, '&'))) return std::string(html);
  return shown_text(platform::parse_html(html));
}

}  // namespace hangman
