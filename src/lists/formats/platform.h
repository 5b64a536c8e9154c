// The plumbing that readers leave to the platform: libraries natively, the browser in the page.
// Each function throws an Error for input that it cannot read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lists/formats/tree.h"

namespace hangman::platform {

// The name of the likeliest encoding of bytes that are not plain UTF-8. Empty if none is likely.
std::string detect_encoding(std::string_view bytes);

// What one language calls another: "Anglais" for "en" in "fr".
std::string language_name(const std::string& tag,
                          const std::string& in_language = std::string(interface_language()));

// The character that Unicode calls so, or else the replacement character.
char32_t character_named(const std::string& name);

struct ZipPart {
  std::string name;
  std::uint64_t size = 0;  // Unpacked, as the zip claims. No more than this is ever unpacked.
};

std::vector<ZipPart> zip_parts(std::string_view zip);
std::string unzip(std::string_view zip, const ZipPart& part);

// No DTD is ever loaded, and names lose their namespace prefixes.
Node parse_xml(std::string_view text);
Node parse_html(std::string_view text);
Node parse_yaml(std::string_view text);

// CommonMark, with GitHub's tables and task lists.
std::string markdown_to_html(std::string_view markdown);

// The fields of each note in an Anki collection, with 0x1F between them.
std::vector<std::string> anki_notes(std::string collection, bool compressed);

}  // namespace hangman::platform
