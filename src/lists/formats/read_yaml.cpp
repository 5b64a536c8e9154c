// YAML. Its plainest forms look like lines with clues, so the extension or a directive must tell.
#include "lists/formats/formats.h"
#include "lists/formats/platform.h"
#include "lists/layout/nested.h"

namespace hangman {
namespace {

const Node* first_alias(const Node& value) {
  if (value.kind == Node::Kind::other && value.text == "*") return &value;
  for (const Node& child : value.children)
    if (const Node* alias = first_alias(child)) return alias;
  return nullptr;
}

}  // namespace

bool is_yaml(const ListFile& file) {
  return file.extension == "yaml" || file.extension == "yml" || file.text.starts_with("%YAML");
}

void read_yaml(const ListFile& file, Collector& collector) {
  const Node values = platform::parse_yaml(file.text);
  if (const Node* alias = first_alias(values))
    collector.findings().warnings.push_back(
        msg("its aliases, such as the one at line {line}, were not followed",
            {{"line", std::to_string(alias->line)}}));
  read_nested(values, collector);
}

}  // namespace hangman
