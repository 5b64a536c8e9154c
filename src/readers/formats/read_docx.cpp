// Word's documents: their paragraphs and tables (ECMA-376).
#include <array>

#include "algorithms/search.h"
#include "readers/formats/document.h"
#include "readers/formats/formats.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

// Properties, deleted text, ruby's readings and drawings are not a paragraph's words.
void append_runs(const Node& node, std::string& text) {
  constexpr std::array unread = {"pPr"sv, "del"sv, "moveFrom"sv, "rt"sv, "drawing"sv, "pict"sv};
  if (node.name == "t") text += node.text;
  if (node.name == "tab") text += '\t';
  if (node.name == "br" || node.name == "cr") text += '\n';
  if (node.name == "noBreakHyphen") text += '-';
  if (contains(unread, node.name)) return;
  for (const Node& child : node.children) append_runs(child, text);
  if (node.name == "p") text += '\n';
}

std::string words_of_runs(const Node& node) {
  std::string text;
  append_runs(node, text);
  return text;
}

class DocxReader {
 public:
  DocxReader(const Node& styles, Collector& collector)
      : collector_(collector), document_(collector) {
    // A style's id is in the writer's language, but its name is in English.
    for (const Node* style : styles.each("style"))
      style_names_[(*style)["@styleId"].text] = ascii_lower((*style)["name"]["@val"].text);
  }

  void read(const Node& body) {
    read_blocks(body);
    document_.finish();
  }

 private:
  void read_blocks(const Node& parent) {
    for (const Node& node : parent.children) {
      // A table of one row only lays paragraphs out side by side.
      if (node.name == "tbl" && node.each("tr").size() > 1)
        read_table(node);
      else if (node.name == "p")
        document_.add_paragraph(words_of_runs(node), kind_of(node["pPr"]));
      else if (node.name != "del")
        read_blocks(node);
    }
  }

  DocumentReader::Paragraph kind_of(const Node& properties) const {
    const std::string& id = properties["pStyle"]["@val"].text;
    const std::string* name = style_names_.lookup(id);
    const std::string style = name != nullptr ? *name : ascii_lower(id);
    if (style.starts_with("heading") || style.ends_with("title"))
      return DocumentReader::Paragraph::heading;
    const bool listed = whole_number(properties["numPr"]["numId"]["@val"].text) > 0 ||
                        style.starts_with("list bullet") || style.starts_with("list number");
    return listed ? DocumentReader::Paragraph::list_item : DocumentReader::Paragraph::plain;
  }

  void read_table(const Node& table) {
    document_.start_table();
    std::vector<std::string_view> above;
    for (const Node* row : table.each("tr")) {
      std::vector<std::string_view> cells;
      for (const Node* cell : row->each("tc")) {
        const Node& merge = (*cell)["tcPr"]["vMerge"];
        const bool goes_on = merge.is_nested() && merge["@val"].text != "restart";
        const std::size_t column = cells.size();
        const int span = whole_number((*cell)["tcPr"]["gridSpan"]["@val"].text).value_or(1);
        cells.push_back(goes_on && column < above.size() ? above[column]
                                                         : collector_.keep(words_of_runs(*cell)));
        cells.resize(std::min(column + std::max(span, 1), max_columns));
      }
      document_.add_row(above = cells);
    }
  }

  Collector& collector_;
  DocumentReader document_;
  HashTable<std::string_view, std::string> style_names_;
};

}  // namespace

bool is_docx(const ListFile& file) { return file.archive != nullptr && file.archive->has("word/"); }

void read_docx(const ListFile& file, Collector& collector) {
  Archive& archive = *file.archive;
  const std::string main_part = archive.main_part("word/document.xml");
  const std::string styles_part = related_part(archive.relationships(main_part), "styles", "");
  const Node styles = styles_part.empty() ? Node() : archive.xml(styles_part);
  DocxReader(styles, collector).read(archive.xml(main_part)["body"]);
}

}  // namespace hangman
