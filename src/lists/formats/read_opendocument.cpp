// OpenDocument's spreadsheets and texts, as LibreOffice writes them. Their tables are the same.
#include <algorithm>
#include <array>

#include "algorithms/search.h"
#include "lists/formats/document_table.h"
#include "lists/formats/formats.h"
#include "lists/formats/outline.h"
#include "lists/formats/unread.h"
#include "lists/formats/workbook.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

bool has_media_type(const ListFile& file, std::string_view kind) {
  return file.archive != nullptr && file.archive->has("mimetype") &&
         file.archive->unpack("mimetype")
             .starts_with("application/vnd.oasis.opendocument." + std::string(kind));
}

// A text box or a shape, which has paragraphs of its own.
bool is_shape(const Node& node) {
  constexpr std::array shapes = {"frame"sv, "custom-shape"sv, "g"sv, "rect"sv, "ellipse"sv};
  return contains(shapes, node.name);
}

// A cell holds its text as it is shown, so dates and percentages need no more work.
void append_spans(const Node& node, std::string& text) {
  if (node.name.starts_with('@') || node.name == "ruby-text" || is_shape(node)) return;
  if (node.name == "s") text += ' ';
  if (node.name == "tab") text += '\t';
  if (node.name == "line-break") text += '\n';
  text += node.text;
  for (const Node& child : node.children) append_spans(child, text);
  if (node.name == "p" || node.name == "h") text += '\n';
}

// The words of the paragraphs in it, each followed by those of its shapes.
std::string words_of_paragraphs(const Node& node) {
  std::string text;
  if (node.name == "p" || node.name == "h") append_spans(node, text);
  for (const Node& child : node.children) text += words_of_paragraphs(child);
  return text;
}

// Takes out of a document what its pages or cells do not show, and tells the user.
class UnshownText {
 public:
  void add_styles(const Node& styles) {
    for (const Node* style : styles.each("style")) {
      const std::string& display = (*style)["text-properties"]["@display"].text;
      const bool inherited = hiding_styles_[(*style)["@parent-style-name"].text];
      hiding_styles_[(*style)["@name"].text] = display.empty() ? inherited : display == "none";
    }
  }

  void remove_from(Node& content, Collector& collector) {
    remove_inside(content, false);
    report_hidden_text(hidden_, collector);
    report_notes(notes_, collector);
  }

 private:
  bool is_hidden(const Node& node) const {
    const bool* by_style = hiding_styles_.lookup(node["@style-name"].text);
    if (node.name == "section") return node["@display"].text == "none";
    if (node.name == "hidden-text") return node["@is-hidden"].text == "true";
    return (node.name == "span" || node.name == "p" || node.name == "h") &&
           ((by_style != nullptr && *by_style) ||
            node["hidden-paragraph"]["@is-hidden"].text == "true");
  }

  // A shape floats over a sheet's cells, and is in none of them. A cell's comment is no cause for
  // a warning, since the cell is read.
  void remove_inside(Node& parent, bool in_sheet) {
    for (Node& node : parent.children) {
      if (!node.is_nested()) continue;
      const bool is_note = node.name == "annotation" || node.name == "note";
      const bool is_prompt =
          node.name == "placeholder" || node["@showing-place-holder"].text == "true";
      if (in_sheet ? is_shape(node) : is_note) {
        notes_ += words_of_paragraphs(node);
      } else if (is_hidden(node)) {
        append_spans(node, hidden_ += '\n');
      } else if (!is_note && !is_prompt && node.name != "tracked-changes") {
        remove_inside(node, in_sheet || node.name == "spreadsheet");
        continue;
      }
      node = {};
    }
  }

  HashTable<std::string, bool> hiding_styles_;
  std::string hidden_;
  std::string notes_;
};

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
      std::string text = cell.name == "table-cell" ? words_of_paragraphs(cell) : "";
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

class OpenTextReader {
 public:
  explicit OpenTextReader(Collector& collector)
      : collector_(collector), document_(collector), tables_(document_, collector) {}

  void read(const Node& text) {
    read_blocks(text, 0);
    add_outline(outline_, document_);
    document_.finish();
  }

 private:
  // It looks inside paragraphs too, since that is where text boxes are anchored.
  void read_blocks(const Node& parent, int list_level) {
    for (const Node& node : parent.children) {
      if (node.name == "p" || node.name == "h") read_paragraph(node, list_level);
      if (node.name != "table" || !read_table(node))
        read_blocks(node, list_level + (node.name == "list-item" ? 1 : 0));
    }
  }

  void read_paragraph(const Node& paragraph, int list_level) {
    using Paragraph = DocumentReader::Paragraph;
    std::string text;
    append_spans(paragraph, text);
    const bool heading = paragraph.name == "h" || paragraph["@style-name"].text == "Title";
    if (list_level > 0 && !heading) return outline_.push_back({std::move(text), list_level});
    add_outline(outline_, document_);
    document_.add_paragraph(std::move(text), heading ? Paragraph::heading : Paragraph::plain);
  }

  // False if it only lays the page out.
  bool read_table(const Node& table) {
    add_outline(outline_, document_);
    if (frames_other_table(table, "table-row")) return false;
    OpenTable(collector_, [&](const FileRow& row) { tables_.add_row(row.cells); }).read_rows(table);
    return tables_.finish_table();
  }

  Collector& collector_;
  DocumentReader document_;
  DocumentTables tables_;
  std::vector<OutlineItem> outline_;  // The items of a list, until it ends.
};

}  // namespace

bool is_ods(const ListFile& file) { return has_media_type(file, "spreadsheet"); }
bool is_odt(const ListFile& file) { return has_media_type(file, "text"); }

void read_ods(const ListFile& file, Collector& collector) {
  Node content = file.archive->xml("content.xml");
  UnshownText().remove_from(content, collector);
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
  const Node styles = file.archive->has("styles.xml") ? file.archive->xml("styles.xml") : Node();
  Node content = file.archive->xml("content.xml", max_document_values);
  UnshownText unshown;
  unshown.add_styles(styles["styles"]);
  unshown.add_styles(content["automatic-styles"]);
  unshown.remove_from(content, collector);
  report_page_margins(words_of_paragraphs(styles["master-styles"]), collector);
  OpenTextReader(collector).read(content["body"]["text"]);
}

}  // namespace hangman
