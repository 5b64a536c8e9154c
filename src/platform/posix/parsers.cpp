// lists/formats/platform.h natively, by Debian's libraries.
#include <SQLiteCpp/SQLiteCpp.h>
#include <gumbo.h>
#include <md4c-html.h>
#include <sqlite3.h>
#include <uchardet.h>
#include <unicode/uchar.h>
#include <unzip.h>
#include <yaml.h>
#include <zstd.h>

#include <array>
#include <cstdio>
#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <utility>

#include "lists/formats/archive.h"
#include "lists/formats/platform.h"
#include "platform/posix/icu.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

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

template <typename T, typename Result>
auto owned(T* pointer, Result (*release)(T*)) {
  if (pointer == nullptr) refuse_damaged_archive();
  return std::unique_ptr<T, Result (*)(T*)>(pointer, release);
}

// minizip reads through stdio, so memory that is opened as a file will do.
auto open_zip(std::string_view bytes) {
  zlib_filefunc64_def files{};
  fill_fopen64_filefunc(&files);
  files.zopen64_file = [](void* /*opaque*/, const void* name, int /*mode*/) -> void* {
    const auto* memory = static_cast<const std::string_view*>(name);
    return ::fmemopen(const_cast<char*>(memory->data()), memory->size(), "rb");
  };
  return owned(unzOpen2_64(&bytes, &files), unzClose);
}

// Where a Zip64 entry has only its size in its extra field, as `zip -fz` writes it, Debian 12's
// minizip overlooks that, and gives the stand-in 0xFFFFFFFF.
std::uint64_t size_of_part(const unz_file_info64& facts, std::span<const unsigned char> extra) {
  const auto number = [&](std::size_t at, std::size_t bytes) {
    std::uint64_t value = 0;
    while (bytes-- > 0) value = value << 8 | extra[at + bytes];
    return value;
  };
  if (facts.uncompressed_size != UINT32_MAX) return facts.uncompressed_size;
  for (std::size_t at = 0; at + 12 <= extra.size(); at += 4 + number(at + 2, 2))
    if (number(at, 2) == 1) return number(at + 4, 8);
  return facts.uncompressed_size;
}

std::string unzstd(std::string_view packed) {
  const auto stream = owned(ZSTD_createDStream(), ZSTD_freeDStream);
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  std::string content;
  std::array<char, 1 << 16> chunk{};
  for (std::size_t to_come = 1; to_come != 0;) {
    ZSTD_outBuffer out{chunk.data(), chunk.size(), 0};
    to_come = ZSTD_decompressStream(stream.get(), &out, &in);
    if (ZSTD_isError(to_come) != 0 || (to_come != 0 && out.pos == 0 && in.pos == in.size))
      refuse_damaged_archive();
    check_unpacked_size(content.append(chunk.data(), out.pos).size());
  }
  return content;
}

}  // namespace

std::string detect_encoding(std::string_view bytes) {
  const auto detector = owned(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  // Browsers take this name for Windows-1252, which also has "œ" and "’". ICU would drop those.
  const std::string name = uchardet_get_charset(detector.get());
  return name == "ISO-8859-1" ? "WINDOWS-1252" : name;
}

std::string language_name(const std::string& tag, const std::string& in_language) {
  icu::UnicodeString name;
  return from_icu(locale_of(tag).getDisplayLanguage(locale_of(in_language), name));
}

char32_t character_named(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  const UChar32 character = u_charFromName(U_UNICODE_CHAR_NAME, name.c_str(), &status);
  return status == U_ZERO_ERROR ? static_cast<char32_t>(character) : replacement_character;
}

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

std::vector<ZipPart> zip_parts(std::string_view zip) {
  const auto file = open_zip(zip);
  std::vector<ZipPart> parts;
  for (int result = unzGoToFirstFile(file.get()); result != UNZ_END_OF_LIST_OF_FILE;
       result = unzGoToNextFile(file.get())) {
    if (result != UNZ_OK) refuse_damaged_archive();
    std::array<char, 256> name{};
    std::array<unsigned char, 256> extra{};
    unz_file_info64 facts{};
    unzGetCurrentFileInfo64(file.get(), &facts, name.data(), name.size() - 1, extra.data(),
                            extra.size(), nullptr, 0);
    parts.push_back({name.data(), size_of_part(facts, extra)});
  }
  return parts;
}

std::string unzip(std::string_view zip, const ZipPart& part) {
  const auto file = open_zip(zip);
  std::string content(part.size, '\0');
  const int size = static_cast<int>(content.size());
  // Closing compares the checksum, but only of a part that has been read to its end.
  if (unzLocateFile(file.get(), part.name.c_str(), 1) != UNZ_OK ||
      unzOpenCurrentFile(file.get()) != UNZ_OK ||
      unzReadCurrentFile(file.get(), content.data(), size) != size ||
      unzCloseCurrentFile(file.get()) != UNZ_OK)
    refuse_damaged_archive();
  return content;
}

std::vector<std::string> anki_notes(std::string collection, bool compressed) try {
  if (compressed) collection = unzstd(collection);
  if (collection.size() < 100) refuse_damaged_archive();
  collection[18] = collection[19] = 1;  // A database in memory cannot have a write-ahead log.

  SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
  sqlite3* const handle = database.getHandle();
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);  // One could run for ever.
  const auto size = static_cast<int>(collection.size());
  sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, size);
  sqlite3_deserialize(handle, "main", reinterpret_cast<unsigned char*>(collection.data()), size,
                      size, SQLITE_DESERIALIZE_READONLY);

  std::vector<std::string> notes;
  std::size_t bytes = 0;
  SQLite::Statement query(database, "SELECT flds FROM notes ORDER BY id");
  while (query.executeStep())
    check_unpacked_size(bytes += 1 + notes.emplace_back(query.getColumn(0).getText()).size());
  return notes;
} catch (const SQLite::Exception&) {
  refuse_damaged_archive();
}

}  // namespace hangman::platform
