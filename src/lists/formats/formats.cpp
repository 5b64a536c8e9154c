#include "lists/formats/formats.h"

#include <utility>

#include "lists/punctuation.h"
#include "text/message.h"
#include "text/tidy.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::string_view zip_start = "PK\3\4";

// What to tell of a file that is known by its first bytes to be no list. Empty for any other.
std::string_view why_foreign(std::string_view bytes) {
  if (bytes.starts_with("%PDF-"))
    return translatable("it is a PDF; copy its words and save them as plain text (.txt)");
  if (bytes.starts_with("{\\rtf"))
    return translatable("it is rich text; save it as plain text (.txt)");
  if (bytes.starts_with("\xD0\xCF\x11\xE0"))
    return translatable(
        "it is an old or locked Office file (.xls, .doc); save it as .xlsx, CSV or text");
  if (bytes.starts_with("\x1F\x8B")) return translatable("it is compressed; unpack it first");
  for (const char* start : {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"})
    if (bytes.starts_with(start))
      return translatable("it is a picture; type its words into a text file");
  return {};
}

// What is copied from a chat comes in a code fence. Its first line stays, so that numbers hold.
std::string_view without_fence(std::string_view text) {
  std::string_view inside = trimmed(text);
  if (!text.starts_with("```") || !inside.ends_with("\n```")) return text;
  inside.remove_suffix(3);
  return inside.substr(cell_size(inside, '\n'));
}

std::string declared_by_xml(std::string_view bytes) {
  if (!bytes.starts_with("<?xml")) return "";
  bytes = bytes.substr(0, index_of(bytes, '>').value_or(0));
  const auto at = search_text(bytes, "encoding=");
  if (!at || *at + 10 > bytes.size()) return "";
  return std::string(split(bytes.substr(*at + 10), bytes[*at + 9]).front());
}

// The text in UTF-8, without its BOM. The file may know its encoding already.
std::string_view decode(std::string_view bytes, ListFile& file) {
  constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";
  const auto has_nul = [](std::string_view text) { return contains(text.substr(0, 4096), '\0'); };
  std::string& encoding = file.encoding;
  if (encoding.empty() && (bytes.starts_with(utf8_bom) || (is_utf8(bytes) && !has_nul(bytes))))
    encoding = "UTF-8";
  if (encoding.empty()) encoding = declared_by_xml(bytes);
  if (encoding.empty()) {
    encoding = platform::detect_encoding(bytes);
    file.is_encoding_guessed = !encoding.starts_with("UTF-");
  }

  std::string_view text = bytes;
  if (!encoding.empty() && encoding != "UTF-8") text = file.keep(unicode::decode(bytes, encoding));
  if (encoding.empty() || has_nul(text))
    throw Error(msg("it is not text, or its encoding could not be told; save it as plain text in "
                    "UTF-8, or as .xlsx")
                    .detail("--encoding names its encoding"));
  return text.substr(text.starts_with(utf8_bom) ? utf8_bom.size() : 0);
}

bool is_card(std::string_view text) { return has_any_of(text, "\t,:") || cut_at_mark(text); }

// Quizlet can put a semicolon between cards, in place of a new line.
std::string_view with_cards_on_lines(std::string_view text, ListFile& file) {
  std::string_view rest = trimmed(text);
  std::string_view line = take_line(rest);
  if (line.ends_with(';')) line.remove_suffix(1);
  const std::vector<std::string_view> pieces = split(line.substr(0, 4096), ';');
  if (!rest.empty() || pieces.size() < 2 || share_with(pieces, is_card) <= 0.5) return text;

  std::string lines;
  for (const std::string_view piece : split(line, ';')) {
    if (!lines.empty() && !piece.empty()) lines += is_card(piece) ? '\n' : ';';
    lines += piece;
  }
  return file.keep(std::move(lines));
}

void read_plain_text(const Input& input, ListFile& file) {
  ListTable& table = file.table();
  table.text = with_cards_on_lines(input.text, file);
  if (input.extension == "csv" || input.extension == "tsv") table.extension = input.extension;
  declare_column(input.text, "commonness", ColumnRole::commonness, table.parts.front());
  declare_column(input.text, "frequency", ColumnRole::frequency, table.parts.front());
}

void read_archive(std::string_view bytes, ListFile& file) {
  Archive archive(bytes);
  file.encoding = "UTF-8";
  const auto read = [&](const char* format, auto reader) {
    file.format = format;
    reader(archive, file);
  };
  const std::string type = archive.has("mimetype") ? archive.unpack("mimetype") : "";
  if (archive.has("collection.anki2")) return read("apkg", read_anki_package);
  if (archive.has("word/")) return read("docx", read_docx);
  if (search_text(type, "opendocument.spreadsheet")) return read("ods", read_ods);
  if (search_text(type, "opendocument.text")) return read("odt", read_odt);
  if (archive.has("_rels/.rels") || archive.has("xl/")) return read("xlsx", read_xlsx);
  refuse_archive();
}

}  // namespace

ListFile open_file(std::string_view bytes, std::string_view name, const ReadOptions& options) {
  if (bytes.size() > max_file_bytes) throw Error(msg("it is larger than the limit of 256 MiB"));
  if (const std::string_view refusal = why_foreign(bytes); !refusal.empty())
    throw Error(msg(refusal));

  ListFile file;
  file.name = name;
  file.sheets.emplace_back();
  if (bytes.starts_with(zip_start)) {
    read_archive(bytes, file);
    return file;
  }

  const std::string extension = contains(name, '.') ? ascii_lower(split(name, '.').back()) : "";
  Input input{extension};
  if (extension == "dic" && options.sibling) input.affixes = file.keep(options.sibling("aff"));
  file.encoding = options.encoding.empty() ? hunspell_encoding(input.affixes) : options.encoding;
  input.text = decode(bytes, file);
  if (trimmed(input.text).empty()) throw Error(msg("it is empty"));
  if (has_odd_spaces(input.text.substr(0, 1 << 16)))
    input.text = file.keep(with_plain_spaces(input.text));
  input.text = without_fence(input.text);
  file.language = directive(input.text, "language").value_or("");
  file.title = directive(input.text, "title").value_or("");
  try {
    read_by_format(input, file);
  } catch (const Error&) {
    // What is broken as YAML or JSON may still be cut into a list, if a person says where.
    if (options.separator.empty()) throw;
    file.format.clear();
    file.sheets = {{}};
    read_plain_text(input, file);
  }
  return file;
}

bool may_be_text(std::string_view bytes) {
  return !bytes.starts_with(zip_start) && why_foreign(bytes).empty();
}

Message encoding_doubt(const ListFile& file) {
  return msg("it is not UTF-8, so it was read as {encoding}", {{"encoding", file.encoding}})
      .detail("--encoding chooses another");
}

std::string decode_text(std::string_view bytes) {
  ListFile file;
  return std::string(decode(bytes, file));
}

// The surer its signs, the earlier a format stands.
void read_by_format(const Input& input, ListFile& file) {
  const auto read = [&](const char* format, auto reader) {
    if (file.format.empty()) file.format = format;
    reader(input, file);
  };
  if (is_anki_text(input)) return read("anki", read_anki_text);
  if (is_json(input)) return read("json", read_json);
  if (is_xml(input)) return read("kvtml", read_kvtml);
  if (is_yaml(input)) return read("yaml", read_yaml);
  if (is_program(input)) return read("program", read_program);
  if (is_markdown(input)) return read("markdown", read_markdown);
  if (is_hunspell(input)) return read("hunspell", read_hunspell);
  read_plain_text(input, file);
}

void declare_column(std::string_view text, const std::string& name, ColumnRole role,
                    TablePart& part) {
  const std::size_t number =
      whole_number(directive(text, name + " column").value_or("")).value_or(0);
  if (number == 0 || number > max_columns) return;
  part.columns.resize(std::max(part.columns.size(), number));
  part.columns[number - 1].role = role;
}

void add_sheet(ListTable sheet, ListFile& file) {
  constexpr std::size_t max_sheets = 100;
  if (!std::exchange(file.is_workbook, true)) file.sheets.clear();
  if (file.sheets.size() == max_sheets)
    throw Error(msg("it has more than the limit of 100 sheets"));
  sheet.name = tidy(sheet.name);
  file.sheets.push_back(std::move(sheet));
}

void MergedCells::merge(std::size_t column, std::string_view text, std::size_t last_line) {
  if (column >= columns_.size()) columns_.resize(column + 1);
  columns_[column] = {text, last_line};
}

void MergedCells::fill(TableRow& row) const {
  for (std::size_t i = 0; i < columns_.size(); ++i)
    if (row.line <= columns_[i].last_line) row.set(i, columns_[i].text);
}

}  // namespace hangman
