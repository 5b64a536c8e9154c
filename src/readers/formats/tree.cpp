#include "readers/formats/tree.h"

#include "algorithms/search.h"
#include "messages/error.h"
#include "text/json.h"

namespace hangman {
namespace {

constexpr std::size_t max_nodes = 20'000'000;

}  // namespace

const Node& Node::operator[](std::string_view child) const {
  static const Node none;
  const auto found = linear_search(children, [&](const Node& node) { return node.name == child; });
  return found ? children[*found] : none;
}

std::vector<const Node*> Node::each(std::string_view child) const {
  std::vector<const Node*> found;
  for (const Node& node : children)
    if (node.name == child) found.push_back(&node);
  return found;
}

void TreeBuilder::move_to(std::size_t offset) {
  for (; offset_ < offset && offset_ < source_.size(); ++offset_)
    if (source_[offset_] == '\n') ++line_;
}

// Only the innermost open node gains children, so those around it never move.
void TreeBuilder::open(std::string_view name, Node::Kind kind) {
  if (open_.size() > max_nesting)
    throw Error(msg("it is nested deeper than the limit of {limit}", {{"limit", max_nesting}}));
  add(name, "", kind);
  open_.push_back(&open_.back()->children.back());
}

void TreeBuilder::add(std::string_view name, std::string_view text, Node::Kind kind) {
  if (++nodes_ > max_nodes) throw Error(msg("it has more than the limit of 20 million values"));
  open_.back()->children.push_back({std::string(name), std::string(text), {}, line_, kind});
}

void TreeBuilder::add_text(std::string_view text) {
  Node& parent = *open_.back();
  if (parent.children.empty() || parent.children.back().name.starts_with('@'))
    parent.text += text;
  else
    add("", text);
}

Message broken(std::string_view format, std::size_t line) {
  return msg("broken {format} at line {line}",
             {{"format", format}, {"line", std::to_string(line)}});
}

}  // namespace hangman
