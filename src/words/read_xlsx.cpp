// The first sheet of an Excel workbook, which is a zip archive of XML files.
#include <zip.h>

#include <array>
#include <memory>

#include "algorithms/search.h"
#include "text/error.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"
#include "words/readers.h"
#include "words/xml.h"

namespace hangman {
namespace {

using Node = pugi::xml_node;

[[noreturn]] void refuse_size() { throw Error("unpacked, it is larger than the limit of 256 MiB"); }
[[noreturn]] void refuse_damage() { throw Error("it is a damaged or locked .xlsx or zip file"); }

class Archive {
 public:
  explicit Archive(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (zip_) return;
    zip_source_free(source);
    refuse_damage();
  }

  bool has(const std::string& name) const {
    return zip_name_locate(zip_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
  }

  // The sizes in an archive can lie, so the bytes are counted as they come.
  pugi::xml_document xml(const std::string& name) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
    if (!file) refuse_damage();
    std::string text;
    std::array<char, 1 << 16> chunk{};
    while (const zip_int64_t size = zip_fread(file.get(), chunk.data(), chunk.size())) {
      if (size < 0) refuse_damage();
      unpacked_ += size;
      if (unpacked_ > max_file_bytes) refuse_size();
      text.append(chunk.data(), size);
    }
    return parse_xml(text, pugi::encoding_auto);
  }

 private:
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::size_t unpacked_ = 0;
};

std::string first_sheet(Archive& archive, Findings& findings) {
  const pugi::xml_document workbook = archive.xml("xl/workbook.xml");
  const auto sheets = children(child(workbook.document_element(), "sheets"), "sheet");
  const auto shown = linear_search(sheets, [](Node sheet) {
    return sheet.attribute("state").as_string("visible") == std::string_view("visible");
  });
  if (!shown) refuse_damage();
  if (sheets.size() > 1)
    findings.warnings.push_back(fmt::format("of its {} sheets, only \"{}\" was read", sheets.size(),
                                            tidy(sheets[*shown].attribute("name").value())));
  std::string_view id;
  for (const pugi::xml_attribute attribute : sheets[*shown].attributes())
    if (local_name(attribute.name()) == "id") id = attribute.value();

  const pugi::xml_document links = archive.xml("xl/_rels/workbook.xml.rels");
  for (const Node link : links.document_element()) {
    const std::string target = link.attribute("Target").value();
    if (link.attribute("Id").value() == id)
      return target.starts_with('/') ? target.substr(1) : "xl/" + target;
  }
  refuse_damage();
}

// Joins the runs of rich text. Excel writes a carriage return and the like as "_x000D_".
std::string text_of(Node item) {
  std::string text = child(item, "t").text().get();
  for (const Node run : children(item, "r")) text += child(run, "t").text().get();

  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const bool escape = rest.size() >= 7 && rest.starts_with("_x") && rest[6] == '_';
    const auto code = escape ? whole_number(rest.substr(2, 4), 16) : std::nullopt;
    plain += code ? utf8(static_cast<char32_t>(*code)) : std::string(1, rest.front());
    rest.remove_prefix(code ? 7 : 1);
  }
  return plain;
}

std::vector<std::string> shared_strings(Archive& archive) {
  std::vector<std::string> strings;
  if (!archive.has("xl/sharedStrings.xml")) return strings;
  const pugi::xml_document document = archive.xml("xl/sharedStrings.xml");
  for (const Node item : children(document.document_element(), "si"))
    strings.push_back(text_of(item));
  return strings;
}

std::string value_of(Node cell, const std::vector<std::string>& strings) {
  const std::string_view type = cell.attribute("t").value();
  const pugi::xml_text value = child(cell, "v").text();
  if (type == "inlineStr") return text_of(child(cell, "is"));
  if (type == "e") return "";
  if (type != "s") return value.get();
  if (value.as_ullong() >= strings.size()) refuse_damage();
  return strings[value.as_ullong()];
}

// Empty cells are left out, so a cell says where it is: "C7" is column 2.
std::size_t column_of(Node cell, std::size_t otherwise) {
  std::size_t number = 0;
  for (const char c : std::string_view(cell.attribute("r").value()).substr(0, 3))
    if (c >= 'A' && c <= 'Z') number = number * 26 + (c - 'A' + 1);
  return number > 0 ? number - 1 : otherwise;
}

}  // namespace

void read_xlsx(std::string_view bytes, Collector& collector) {
  Archive archive(bytes);
  if (archive.has("word/document.xml"))
    throw Error("it is a Word document; save it as plain text (.txt)");
  if (!archive.has("xl/workbook.xml"))
    throw Error("it is not an Excel workbook; save it as .xlsx, CSV or plain text (.txt)");
  collector.findings().format = "xlsx";
  collector.findings().encoding = "UTF-8";

  const std::vector<std::string> strings = shared_strings(archive);
  const pugi::xml_document sheet = archive.xml(first_sheet(archive, collector.findings()));
  Node next = child(sheet.document_element(), "sheetData").first_child();
  std::size_t text_bytes = 0;  // One long shared string can stand in a million cells.
  const auto next_row = [&](Row& row) {
    if (!next) return false;
    row = {next.attribute("r").as_ullong(row.line + 1), {}};
    for (const Node cell : children(next, "c")) {
      const std::size_t column = column_of(cell, row.cells.size());
      if (column >= max_columns) continue;
      if (column >= row.cells.size()) row.cells.resize(column + 1);
      row.cells[column] = value_of(cell, strings);
      text_bytes += row.cells[column].size();
      if (text_bytes > max_file_bytes) refuse_size();
    }
    next = next.next_sibling();
    return true;
  };
  read_table(next_row, collector);
}

}  // namespace hangman
