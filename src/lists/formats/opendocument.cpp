// OpenDocument's spreadsheets and texts, as LibreOffice writes them. Their tables are the same.
#include <algorithm>
#include <functional>
#include <utility>

#include "lists/formats/document.h"
#include "lists/formats/formats.h"
#include "text/search.h"

namespace hangman {
namespace {

// A text box or a shape, which has paragraphs of its own.
bool is_shape(const Node& node) { return is_among(node.name, "frame custom-shape g rect ellipse"); }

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
    for (const Node& style : styles.each("style")) {
      const std::string& display = style["text-properties"]["@display"].text;
      const bool inherited = hiding_styles_[style["@parent-style-name"].text];
      hiding_styles_[style["@name"].text] = display.empty() ? inherited : display == "none";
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

// Gives each row to `take`. One that repeats is read once, since the rest would be duplicates.
void read_rows(const Node& table, ListFile& file,
               const std::function<void(const TableRow&)>& take) {
  MergedCells merged;
  std::size_t line = 1;
  for (const Node& stored : table.nearest("table-row")) {
    TableRow row{line};
    std::size_t column = 0;
    for (const Node& cell : stored.children) {
      if (!cell.name.ends_with("table-cell") || column >= max_columns) continue;
      const std::size_t start = column;
      column = std::min(column + count_in(cell, "@number-columns-repeated"), max_columns);
      std::string text = cell.name == "table-cell" ? words_of_paragraphs(cell) : "";
      if (trimmed(text).empty()) continue;
      row.cells.resize(start);
      row.cells.resize(column, file.keep(std::move(text)));
      if (const std::size_t rows = count_in(cell, "@number-rows-spanned"); rows > 1)
        merged.merge(start, row.cells.back(), line + rows - 1);
    }
    merged.fill(row);
    take(row);
    line += count_in(stored, "@number-rows-repeated");
  }
}

// It looks inside paragraphs too, since that is where text boxes are anchored.
void read_open_text(const Node& parent, int list_level, Document& document, ListFile& file) {
  for (const Node& node : parent.children) {
    if (node.name == "p" || node.name == "h") {
      std::string text;
      append_spans(node, text);
      const bool is_heading = node.name == "h" || node["@style-name"].text == "Title";
      if (list_level > 0 && !is_heading)
        document.add_item({std::move(text), list_level});
      else
        document.add_paragraph(text, is_heading ? Paragraph::heading : Paragraph::plain);
    } else if (node.name == "table" && !frames_other_table(node, "table-row")) {
      std::vector<Document::Cells> rows;
      read_rows(node, file,
                [&](auto& row) { document.count_cells(rows.emplace_back(row.cells).size()); });
      if (document.add_table(rows)) continue;
    }
    read_open_text(node, list_level + (node.name == "list-item" ? 1 : 0), document, file);
  }
}

Node& child_of(Node& parent, std::string_view name) {
  const auto found = linear_search(parent.children, [&](auto& it) { return it.name == name; });
  if (!found) refuse_damaged_archive();
  return parent.children[*found];
}

}  // namespace

void read_ods(Archive& archive, ListFile& file) {
  Node content = archive.xml("content.xml");
  HashTable<std::string_view, bool> hidden_styles;
  for (const Node& style : content["automatic-styles"].each("style"))
    hidden_styles[style["@name"].text] = style["table-properties"]["@display"].text == "false";

  for (Node& stored : child_of(child_of(content, "body"), "spreadsheet").children) {
    if (stored.name != "table") continue;
    ListTable sheet;
    sheet.name = stored["@name"].text;
    sheet.is_hidden = hidden_styles[stored["@style-name"].text];
    UnshownText().remove_from(stored, true, sheet, file);
    read_rows(stored, file, [&](const TableRow& row) { sheet.add(row); });
    add_sheet(std::move(sheet), file);
  }
}

void read_odt(Archive& archive, ListFile& file) {
  const Node styles = archive.has("styles.xml") ? archive.xml("styles.xml") : Node();
  Node content = archive.xml("content.xml", max_document_values);
  UnshownText unshown;
  unshown.add_styles(styles["styles"]);
  unshown.add_styles(content["automatic-styles"]);
  unshown.remove_from(content, false, file.table(), file);
  add_unshown(words_of_paragraphs(styles["master-styles"]), Unshown::margin, file.table(), file);
  Document document(file);
  read_open_text(content["body"]["text"], 0, document, file);
  document.finish();
}

}  // namespace hangman
