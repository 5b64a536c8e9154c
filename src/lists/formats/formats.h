// The formats of list. Each has a file in this folder, and a line in formats.cpp.
#pragma once

#include <string>
#include <string_view>

#include "lists/formats/archive.h"
#include "lists/read_options.h"
#include "lists/table.h"

namespace hangman {

// Of the options, only `encoding`, `separator` and `sibling` count. The extension of `name` is a
// hint only. Throws an Error that gives the cause, without the name.
ListFile open_file(std::string_view bytes, std::string_view name, const ReadOptions& options = {});

// False for a zip, a picture and the like, for which no encoding can be chosen.
bool may_be_text(std::string_view bytes);

// What to tell of a file whose encoding was guessed.
Message encoding_doubt(const ListFile& file);

// Bytes in any encoding as UTF-8, for a file that is not a list.
std::string decode_text(std::string_view bytes);

// The rest is for the formats themselves. Each reader fills in the file's first sheet, or adds the
// sheets of a workbook.

void read_anki_package(Archive& archive, ListFile& file);
void read_docx(Archive& archive, ListFile& file);
void read_ods(Archive& archive, ListFile& file);
void read_odt(Archive& archive, ListFile& file);
void read_xlsx(Archive& archive, ListFile& file);

struct Input {
  std::string_view extension;  // In lower case. It settles only what the content leaves open.
  std::string_view text;       // In UTF-8.
  std::string_view affixes;    // The bytes of the .aff file beside a .dic.
  bool is_document = false;    // The text is a document's paragraphs.
};

bool is_anki_text(const Input& input);
bool is_json(const Input& input);
bool is_xml(const Input& input);
bool is_yaml(const Input& input);
bool is_program(const Input& input);
bool is_markdown(const Input& input);
bool is_hunspell(const Input& input);

void read_anki_text(const Input& input, ListFile& file);
void read_json(const Input& input, ListFile& file);
void read_kvtml(const Input& input, ListFile& file);
void read_yaml(const Input& input, ListFile& file);
void read_program(const Input& input, ListFile& file);
void read_markdown(const Input& input, ListFile& file);
void read_hunspell(const Input& input, ListFile& file);

// By the first format that recognises the input.
void read_by_format(const Input& input, ListFile& file);

// Gives that role to the column that a directive such as "#deck column: 2" names, if there is one.
void declare_column(std::string_view text, const std::string& name, ColumnRole role,
                    TablePart& part);

// The encoding that a Hunspell .aff file sets for its dictionary. Empty if it sets none.
std::string hunspell_encoding(std::string_view affixes);

// For JSON, YAML and programs (nested.cpp). A value must last as long as the file.

// If it has a name, its rows get parts under that name, to be taken or left as a whole.
void read_nested(const Node& value, bool is_aside, ListFile& file);

// Lists all the text in it as left out. The reason is a translatable sentence.
void pass_over(const Node& value, std::string_view reason, ListTable& table);

// Beside its words, a game may keep a list of "Well done!" and the like.
bool is_messages(const Node& value);

// For spreadsheets.

void add_sheet(ListTable sheet, ListFile& file);

// A cell that is merged with those beneath it holds its text in each of their rows.
class MergedCells {
 public:
  void merge(std::size_t column, std::string_view text, std::size_t last_line);
  void fill(TableRow& row) const;

 private:
  struct Merged {
    std::string_view text;
    std::size_t last_line = 0;
  };
  std::vector<Merged> columns_;
};

}  // namespace hangman
