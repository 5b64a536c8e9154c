// OpenDocument's spreadsheets and texts, as LibreOffice writes them. Their tables are the same.
#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "lists/formats/document.h"
#include "lists/formats/formats.h"
#include "text/search.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

bool has_media_type(const Input& input, std::string_view kind) {
  return input.archive != nullptr && input.archive->has("mimetype") &&
         input.archive->unpack("mimetype")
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

// Takes out of a document what its pages or cells do not show, and sets it aside.
class UnshownText {
 public:
  void add_styles(const Node& styles) {
    for (const Node* style : styles.each("style")) {
      const std::string& display = (*style)["text-properties"]["@display"].text;
      const bool inherited = hiding_styles_[(*style)["@parent-style-name"].text];
      hiding_styles_[(*style)["@name"].text] = display.empty() ? inherited : display == "none";
    }
  }

  void remove_from(Node& content, bool in_sheet, ListTable& table, ListFile& file) {
    remove_inside(content, in_sheet);
    add_unshown(std::exchange(hidden_, ""), Unshown::hidden, table, file);
    add_unshown(std::exchange(notes_, ""), Unshown::note, table, file);
    add_unshown(std::exchange(comments_, ""), Unshown::cell_comment, table, file);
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

  // A shape floats over a sheet's cells, and is in none of them.
  void remove_inside(Node& parent, bool in_sheet) {
    for (Node& node : parent.children) {
      if (!node.is_nested()) continue;
      const bool is_note = node.name == "annotation" || node.name == "note";
      const bool is_prompt =
          node.name == "placeholder" || node["@showing-place-holder"].text == "true";
      if (is_note || (in_sheet && is_shape(node))) {
        (in_sheet && is_note ? comments_ : notes_) += words_of_paragraphs(node);
      } else if (is_hidden(node)) {
        append_spans(node, hidden_ += '\n');
      } else if (!is_prompt && node.name != "tracked-changes") {
        remove_inside(node, in_sheet);
        continue;
      }
      node = {};
    }
  }

  HashTable<std::string, bool> hiding_styles_;
  std::string hidden_;
  std::string notes_;
  std::string comments_;
};

std::size_t count_in(const Node& node, std::string_view attribute) {
  return std::clamp(whole_number(node[attribute].text).value_or(1), 1, 1 << 20);
}

using TakeRow = std::function<void(const TableRow&)>;

class OpenTable {
 public:
  OpenTable(ListFile& file, const TakeRow& take) : file_(file), take_(take) {}

  // Rows may be in groups. One that repeats is read once, since the rest would be duplicates.
  void read_rows(const Node& parent) {
    for (const Node& node : parent.children) {
      if (node.name != "table-row") {
        read_rows(node);
        continue;
      }
      TableRow row = cells_of(node);
      merged_.fill(row);
      take_(row);
      line_ += count_in(node, "@number-rows-repeated");
    }
  }

 private:
  TableRow cells_of(const Node& stored) {
    TableRow row{line_};
    std::size_t column = 0;
    for (const Node& cell : stored.children) {
      if (!cell.name.ends_with("table-cell") || column >= max_columns) continue;
      const std::size_t start = column;
      column = std::min(column + count_in(cell, "@number-columns-repeated"), max_columns);
      std::string text = cell.name == "table-cell" ? words_of_paragraphs(cell) : "";
      if (trimmed(text).empty()) continue;
      row.cells.resize(start);
      row.cells.resize(column, file_.keep(std::move(text)));
      if (const std::size_t rows = count_in(cell, "@number-rows-spanned"); rows > 1)
        merged_.merge(start, row.cells.back(), line_ + rows - 1);
    }
    return row;
  }

  ListFile& file_;
  const TakeRow& take_;
  MergedCells merged_;
  std::size_t line_ = 1;
};

class OpenTextReader {
 public:
  explicit OpenTextReader(ListFile& file) : file_(file), document_(file) {}

  void read(const Node& text) {
    read_blocks(text, 0);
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
    std::string text;
    append_spans(paragraph, text);
    const bool heading = paragraph.name == "h" || paragraph["@style-name"].text == "Title";
    if (list_level > 0 && !heading) return document_.add_item({std::move(text), list_level});
    document_.add_paragraph(text, heading ? Paragraph::heading : Paragraph::plain);
  }

  // False if it only lays the page out.
  bool read_table(const Node& table) {
    if (frames_other_table(table, "table-row")) return false;
    std::vector<Document::Cells> rows;
    OpenTable(file_, [&](const TableRow& row) {
      document_.count_cells(rows.emplace_back(row.cells).size());
    }).read_rows(table);
    return document_.add_table(rows);
  }

  ListFile& file_;
  Document document_;
};

Node& child_of(Node& parent, std::string_view name) {
  const auto found = linear_search(parent.children, [&](auto& it) { return it.name == name; });
  if (!found) refuse_damaged_archive();
  return parent.children[*found];
}

}  // namespace

bool is_ods(const Input& input) { return has_media_type(input, "spreadsheet"); }
bool is_odt(const Input& input) { return has_media_type(input, "text"); }

void read_ods(const Input& input, ListFile& file) {
  Node content = input.archive->xml("content.xml");
  HashTable<std::string_view, bool> hidden_styles;
  for (const Node* style : content["automatic-styles"].each("style"))
    hidden_styles[(*style)["@name"].text] =
        (*style)["table-properties"]["@display"].text == "false";

  for (Node& stored : child_of(child_of(content, "body"), "spreadsheet").children) {
    if (stored.name != "table") continue;
    ListTable sheet;
    sheet.name = stored["@name"].text;
    sheet.is_hidden = hidden_styles[stored["@style-name"].text];
    UnshownText().remove_from(stored, true, sheet, file);
    OpenTable(file, [&](const TableRow& row) { sheet.add(row); }).read_rows(stored);
    add_sheet(std::move(sheet), file);
  }
}

void read_odt(const Input& input, ListFile& file) {
  const Node styles = input.archive->has("styles.xml") ? input.archive->xml("styles.xml") : Node();
  Node content = input.archive->xml("content.xml", max_document_values);
  UnshownText unshown;
  unshown.add_styles(styles["styles"]);
  unshown.add_styles(content["automatic-styles"]);
  unshown.remove_from(content, false, file.sheets.front(), file);
  add_unshown(words_of_paragraphs(styles["master-styles"]), Unshown::margin, file.sheets.front(),
              file);
  OpenTextReader(file).read(content["body"]["text"]);
}

}  // namespace hangman
