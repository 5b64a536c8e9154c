// Word's documents: their paragraphs, tables and text boxes (ECMA-376).
#include <algorithm>

#include "lists/formats/document.h"
#include "lists/formats/formats.h"

namespace hangman {
namespace {

constexpr std::string_view text_box = "txbxContent";

// Properties and ruby's readings are not a paragraph's words, and a text box has its own.
std::string words_of_runs(const Node& node) {
  std::string text;
  if (node.name == "t") text += node.text;
  if (node.name == "tab" || node.name == "ptab") text += '\t';
  if (node.name == "br" || node.name == "cr") text += '\n';
  if (node.name == "noBreakHyphen") text += '-';
  for (const Node& child : node.children)
    if (child.name != "pPr" && child.name != "rt" && child.name != text_box)
      text += words_of_runs(child);
  if (node.name == "p") text += '\n';
  return text;
}

std::string words_with_text_boxes(const Node& node) {
  std::string text = words_of_runs(node);
  for (const Node& box : node.nearest(text_box)) text += words_with_text_boxes(box);
  return text;
}

// A property such as <vanish/> is on unless its value says otherwise.
std::optional<bool> switch_of(const Node& property) {
  if (!property.is_nested()) return std::nullopt;
  return !is_among(property["@val"].text, "0 false off");
}

// Besides what was deleted, Word keeps a copy of each text box for its older versions.
bool is_left_over(const Node& node) {
  return node.name == "del" || node.name == "moveFrom" ||
         (node.name == "Fallback" && !node.nearest(text_box).empty());
}

// "Click or tap here to enter text." The cells and paragraphs around it keep their places.
void remove_prompt(Node& node) {
  if (node.name == "t") node.text.clear();
  for (Node& child : node.children) remove_prompt(child);
}

class DocxReader {
 public:
  DocxReader(const Node& styles, ListFile& file) : file_(file), document_(file) {
    for (const Node& style : styles.each("style")) styles_[style["@styleId"].text] = &style;
  }

  void read(Node& document) {
    remove_unshown(document, false);
    add_unshown(hidden_text_, Unshown::hidden, file_.table(), file_);
    read_blocks(document["body"]);
    document_.finish();
  }

 private:
  // A style that does not say takes after the one that it is based on.
  std::optional<bool> style_hides(const Node& reference, int ancestors = 0) const {
    constexpr int most_ancestors = 20;  // A damaged file's styles may go round in a circle.
    const Node* const* style = styles_.lookup(reference["@val"].text);
    if (style == nullptr || ancestors == most_ancestors) return std::nullopt;
    const auto hides = switch_of((**style)["rPr"]["vanish"]);
    return hides ? hides : style_hides((**style)["basedOn"], ancestors + 1);
  }

  void remove_unshown(Node& node, bool in_hidden_paragraph) {
    std::erase_if(node.children, is_left_over);
    if (node.name == "sdt" && switch_of(node["sdtPr"]["showingPlcHdr"]) == true)
      remove_prompt(node);
    if (node.name == "p") in_hidden_paragraph = style_hides(node["pPr"]["pStyle"]) == true;
    if (node.name == "r") {
      const bool by_style = style_hides(node["rPr"]["rStyle"]).value_or(in_hidden_paragraph);
      if (switch_of(node["rPr"]["vanish"]).value_or(by_style)) {
        hidden_text_ += words_with_text_boxes(node) + '\n';
        node.children.clear();
      }
    }
    for (Node& child : node.children) remove_unshown(child, in_hidden_paragraph);
  }

  void read_blocks(const Node& parent) {
    for (const Node& node : parent.children) {
      if (node.name == "p") {
        read_paragraph(node);
        for (const Node& box : node.nearest(text_box)) read_blocks(box);
      } else if (node.name != "tbl" || !read_table(node)) {
        read_blocks(node);
      }
    }
  }

  void read_paragraph(const Node& paragraph) {
    constexpr int deepest_level = 8;
    const Paragraph kind = kind_of(paragraph["pPr"]);
    const int level = whole_number(paragraph["pPr"]["numPr"]["ilvl"]["@val"].text).value_or(0);
    if (kind == Paragraph::list_item)
      return document_.add_item({words_of_runs(paragraph), std::min(level, deepest_level)});
    document_.add_paragraph(words_of_runs(paragraph), kind);
  }

  // A style's id is in the writer's language, but its name is in English.
  Paragraph kind_of(const Node& properties) const {
    const std::string& id = properties["pStyle"]["@val"].text;
    const Node* const* known = styles_.lookup(id);
    const std::string style = ascii_lower(known != nullptr ? (**known)["name"]["@val"].text : id);
    if (style.starts_with("heading") || style.ends_with("title")) return Paragraph::heading;
    const bool listed = whole_number(properties["numPr"]["numId"]["@val"].text) > 0 ||
                        style.starts_with("list bullet") || style.starts_with("list number");
    return listed ? Paragraph::list_item : Paragraph::plain;
  }

  // False if it only lays the page out. A content control may be around any row or cell.
  bool read_table(const Node& table) {
    if (frames_other_table(table, "tr")) return false;
    std::vector<Document::Cells> rows;
    for (const Node& row : table.nearest("tr")) {
      rows.push_back(cells_of(row, rows.empty() ? Document::Cells() : rows.back()));
      document_.count_cells(rows.back().size());
    }
    return document_.add_table(rows);
  }

  Document::Cells cells_of(const Node& row, const Document::Cells& above) {
    Document::Cells cells;
    std::size_t column = whole_number(row["trPr"]["gridBefore"]["@val"].text).value_or(0);
    for (const Node& cell : row.nearest("tc")) {
      if (column >= max_columns) break;
      const Node& merge = cell["tcPr"]["vMerge"];
      const bool goes_on = merge.is_nested() && merge["@val"].text != "restart";
      cells.resize(column);
      cells.push_back(goes_on && column < above.size() ? above[column]
                                                       : file_.keep(words_with_text_boxes(cell)));
      column += std::max(whole_number(cell["tcPr"]["gridSpan"]["@val"].text).value_or(1), 1);
    }
    return cells;
  }

  ListFile& file_;
  Document document_;
  HashTable<std::string_view, const Node*> styles_;  // By their ids.
  std::string hidden_text_;
};

void add_other_parts(Archive& archive, const std::vector<Relationship>& links, ListFile& file) {
  std::string notes;
  std::string margins;
  for (const Relationship& link : links) {
    const bool is_margin = link.type == "header" || link.type == "footer";
    if ((is_margin || is_among(link.type, "footnotes endnotes comments diagramData")) &&
        archive.has(link.part))
      (is_margin ? margins : notes) += words_with_text_boxes(archive.xml(link.part));
  }
  add_unshown(notes, Unshown::note, file.table(), file);
  add_unshown(margins, Unshown::margin, file.table(), file);
}

}  // namespace

void read_docx(Archive& archive, ListFile& file) {
  const std::string main_part = archive.main_part("word/document.xml");
  const std::vector<Relationship> links = archive.relationships(main_part);
  const std::string styles_part = related_part(links, "styles", "");
  const Node styles = styles_part.empty() ? Node() : archive.xml(styles_part);
  Node document = archive.xml(main_part, max_document_values);
  add_other_parts(archive, links, file);
  DocxReader(styles, file).read(document);
}

}  // namespace hangman
