// The formats of word list. Each has a file, read_*.cpp, and a row in the table of formats.cpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lists/collector.h"
#include "lists/formats/archive.h"

namespace hangman {

// A file is either a zip archive or a text.
struct ListFile {
  std::string_view name;
  std::string extension;  // In lower case. It settles only what the content leaves open.
  Archive* archive = nullptr;
  std::string_view text;       // In UTF-8.
  std::string_view affixes;    // The bytes of the .aff file beside a .dic.
  bool from_document = false;  // The text is a document's paragraphs, with "# " before a heading.
};

// Hands the file's entries to the collector, by the first format that recognises it.
void read_file_by_format(const ListFile& file, Collector& collector);

// The value of a "#name: value" line at the top of a text, as Anki and our packs write them.
std::optional<std::string_view> directive(std::string_view text, std::string_view name);

bool is_anki_package(const ListFile& file);
bool is_docx(const ListFile& file);
bool is_ods(const ListFile& file);
bool is_odt(const ListFile& file);
bool is_xlsx(const ListFile& file);
bool is_anki_text(const ListFile& file);
bool is_json(const ListFile& file);
bool is_xml(const ListFile& file);
bool is_yaml(const ListFile& file);
bool is_program(const ListFile& file);
bool is_markdown(const ListFile& file);
bool is_hunspell(const ListFile& file);
bool is_line_of_cards(const ListFile& file);

void read_anki_package(const ListFile& file, Collector& collector);
void read_docx(const ListFile& file, Collector& collector);
void read_ods(const ListFile& file, Collector& collector);
void read_odt(const ListFile& file, Collector& collector);
void read_xlsx(const ListFile& file, Collector& collector);
void read_anki_text(const ListFile& file, Collector& collector);
void read_json(const ListFile& file, Collector& collector);
void read_kvtml(const ListFile& file, Collector& collector);
void read_yaml(const ListFile& file, Collector& collector);
void read_program(const ListFile& file, Collector& collector);
void read_markdown(const ListFile& file, Collector& collector);
void read_hunspell(const ListFile& file, Collector& collector);
void read_line_of_cards(const ListFile& file, Collector& collector);

// Any other text, whose layout has to be worked out: see layout/plain_text.cpp.
void read_plain_text(const ListFile& file, Collector& collector);

// The encoding that a Hunspell .aff file sets for its dictionary. Empty if it sets none.
std::string hunspell_encoding(std::string_view affixes);

}  // namespace hangman
