// readers/formats/platform.h natively: XML by pugixml, HTML by Gumbo, YAML by LibYAML and Markdown
// by MD4C.
#include <gumbo.h>
#include <md4c-html.h>
#include <yaml.h>

#include <array>
#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <utility>

#include "messages/error.h"
#include "readers/formats/platform.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman::platform {
namespace {

std::string_view local_name(std::string_view name) {
  const auto colon = index_of(name, ':');
  return colon ? name.substr(*colon + 1) : name;
}

void add_xml(pugi::xml_node node, TreeBuilder& tree) {
  if (node.type() != pugi::node_element) return tree.add_text(node.value());
  tree.move_to(node.offset_debug());
  tree.open(local_name(node.name()));
  for (const pugi::xml_attribute attribute : node.attributes())
    tree.add('@' + std::string(local_name(attribute.name())), attribute.value());
  for (const pugi::xml_node child : node) add_xml(child, tree);
  tree.close();
}

void add_html(const GumboNode& node, TreeBuilder& tree) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
    tree.add_text(node.v.text.text);
  if (node.type != GUMBO_NODE_ELEMENT) return;
  const GumboElement& element = node.v.element;
  tree.open(gumbo_normalized_tagname(element.tag));
  for (unsigned i = 0; i < element.children.length; ++i)
    add_html(*static_cast<const GumboNode*>(element.children.data[i]), tree);
  tree.close();
}

bool is_yaml_null(std::string_view text) {
  return contains(std::array{"", "~", "null", "Null", "NULL"}, text);
}

// An alias is not followed, so that a small file cannot stand for a huge one.
class YamlEvents {
 public:
  void take(const yaml_event_t& event) {
    tree_.set_line(event.start_mark.line + 1);
    if (event.type == YAML_SCALAR_EVENT) {
      const auto& scalar = event.data.scalar;
      const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
      if (scalar.plain_implicit != 0 && !key_is_next() && is_yaml_null(text))
        add("", Node::Kind::other);
      else
        add(text, Node::Kind::text);
    } else if (event.type == YAML_ALIAS_EVENT) {
      add("*", Node::Kind::other);
    } else if (event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT) {
      in_mapping_.push_back(event.type == YAML_MAPPING_START_EVENT);
      tree_.open(take_key(), in_mapping_.back() ? Node::Kind::object : Node::Kind::list);
    } else if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT) {
      in_mapping_.pop_back();
      tree_.close();
      key_.reset();
    }
  }

  Node finish() { return tree_.finish(); }

 private:
  bool key_is_next() const { return in_mapping_.back() && !key_; }
  std::string take_key() { return std::exchange(key_, std::nullopt).value_or(""); }

  void add(std::string_view text, Node::Kind kind) {
    if (key_is_next())
      key_ = text;
    else
      tree_.add(take_key(), text, kind);
  }

  TreeBuilder tree_;
  std::vector<bool> in_mapping_ = {false};
  std::optional<std::string> key_;
};

}  // namespace

Node parse_xml(std::string_view text) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  TreeBuilder tree(text);
  if (!result) {
    tree.move_to(result.offset);
    throw Error(broken("XML", tree.line()).detail(ascii_lower(result.description())));
  }
  add_xml(document.document_element(), tree);
  return tree.finish();
}

Node parse_html(std::string_view text) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, text.data(), text.size()), destroy);
  TreeBuilder tree;
  add_html(*output->root, tree);
  return tree.finish();
}

Node parse_yaml(std::string_view text) {
  check_separator_count(text, ",\n");
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser, yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                               text.size());
  YamlEvents events;
  for (yaml_event_t event; yaml_parser_parse(&parser, &event) != 0;) {
    const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> held(&event, yaml_event_delete);
    if (event.type == YAML_STREAM_END_EVENT) return events.finish();
    events.take(event);
  }
  throw Error(broken("YAML", parser.problem_mark.line + 1)
                  .detail(parser.problem != nullptr ? parser.problem : ""));
}

std::string markdown_to_html(std::string_view markdown) {
  const auto append = [](const char* text, MD_SIZE size, void* html) {
    static_cast<std::string*>(html)->append(text, size);
  };
  std::string html;
  md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html,
          MD_FLAG_TABLES | MD_FLAG_TASKLISTS, 0);
  return html;
}

}  // namespace hangman::platform
