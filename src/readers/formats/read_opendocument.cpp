// OpenDocument's spreadsheets and texts, as LibreOffice writes them. Their tables are the same.
#include <algorithm>

#include "algorithms/search.h"
#include "readers/formats/document.h"
#include "readers/formats/formats.h"
#include "readers/formats/workbook.h"

namespace hangman {
namespace {

bool has_media_type(const ListFile& file, std::string_view kind) {
  return file.archive != nullptr && file.archive->has("mimetype") &&
         file.archive->unpack("mimetype")
             .starts_with("application/vnd.oasis.opendocument." + std::string(kind));
}

// A cell holds its text as it is shown, so dates and percentages need no more work.
void append_spans(const Node& node, std::string& text) {
  if (node.name.starts_with('@') || node.name == "annotation" || node.name == "note" ||
      node.name == "ruby-text" || node.name == "frame")
    return;
  if (node.name == "s") text += ' ';
  if (node.name == "tab") text += '\t';
  if (node.name == "line-break") text += '\n';
  text += node.text;
  for (const Node& child : node.children) append_spans(child, text);
  if (node.name == "p" || node.name == "h") text += '\n';
}

std::string words_of_spans(const Node& node) {
  std::string text;
  append_spans(node, text);
  return text;
}

std::size_t count_in(const Node& node, std::string_view attribute) {
  return std::clamp(whole_number(node[attribute].text).value_or(1), 1, 1 << 20);
}

class OpenTable {
 public:
  OpenTable(Collector& collector, const TakeRow& take) : collector_(collector), take_(take) {}

  // Rows may be in groups. One that repeats is read once, since the rest would be duplicates.
  void read_rows(const Node& parent) {
    for (const Node& node : parent.children) {
      if (node.name != "table-row") {
        read_rows(node);
        continue;
      }
      FileRow row = cells_of(node);
      merged_.fill(row);
      take_(row);
      line_ += count_in(node, "@number-rows-repeated");
    }
  }

 private:
  FileRow cells_of(const Node& stored) {
    FileRow row{line_};
    std::size_t column = 0;
    for (const Node& cell : stored.children) {
      if (!cell.name.ends_with("table-cell") || column >= max_columns) continue;
      const std::size_t start = column;
      column = std::min(column + count_in(cell, "@number-columns-repeated"), max_columns);
      std::string text = cell.name == "table-cell" ? words_of_spans(cell) : "";
      if (trimmed(text).empty()) continue;
      row.cells.resize(start);
      row.cells.resize(column, collector_.keep(std::move(text)));
      if (const std::size_t rows = count_in(cell, "@number-rows-spanned"); rows > 1)
        merged_.merge(start, row.cells.back(), line_ + rows - 1);
    }
    return row;
  }

  Collector& collector_;
  const TakeRow& take_;
  MergedCells merged_;
  std::size_t line_ = 1;
};

void read_open_text(const Node& parent, DocumentReader& document, Collector& collector) {
  using Paragraph = DocumentReader::Paragraph;
  for (const Node& node : parent.children) {
    if (node.name == "h" || (node.name == "p" && node["@style-name"].text == "Title")) {
      document.add_paragraph(words_of_spans(node), Paragraph::heading);
    } else if (node.name == "p") {
      const bool listed = parent.name == "list-item";
      document.add_paragraph(words_of_spans(node),
                             listed ? Paragraph::list_item : Paragraph::plain);
    } else if (node.name == "table" && node.each("table-row").size() > 1) {
      document.start_table();
      OpenTable(collector, [&](const FileRow& row) {
        document.add_row(row.cells);
      }).read_rows(node);
    } else if (node.name != "tracked-changes") {
      read_open_text(node, document, collector);
    }
  }
}

}  // namespace

bool is_ods(const ListFile& file) { return has_media_type(file, "spreadsheet"); }
bool is_odt(const ListFile& file) { return has_media_type(file, "text"); }

void read_ods(const ListFile& file, Collector& collector) {
  const Node content = file.archive->xml("content.xml");
  HashTable<std::string_view, bool> hidden_styles;
  for (const Node* style : content["automatic-styles"].each("style"))
    hidden_styles[(*style)["@name"].text] =
        (*style)["table-properties"]["@display"].text == "false";

  std::vector<WorkbookSheet> sheets;
  for (const Node* table : content["body"]["spreadsheet"].each("table"))
    sheets.push_back(
        {(*table)["@name"].text, hidden_styles[(*table)["@style-name"].text],
         [&, table](const TakeRow& take) { OpenTable(collector, take).read_rows(*table); }});
  read_workbook(sheets, collector);
}

void read_odt(const ListFile& file, Collector& collector) {
  DocumentReader document(collector);
  read_open_text(file.archive->xml("content.xml")["body"]["text"], document, collector);
  document.finish();
}

}  // namespace hangman
