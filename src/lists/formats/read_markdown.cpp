// Markdown, as in a README or a chat: the tables, lists and paragraphs that it shows.
#include <algorithm>
#include <utility>

#include "lists/formats/document.h"
#include "lists/formats/formats.h"
#include "lists/formats/html.h"
#include "lists/formats/markdown.h"
#include "lists/formats/outline.h"
#include "lists/layout/punctuation.h"
#include "text/tidy.h"

namespace hangman {
namespace {

bool is_html_list(const Node& node) { return node.name == "ul" || node.name == "ol"; }

bool is_html_heading(const Node& node) {
  return node.name.size() == 2 && node.name[0] == 'h' && is_digit(node.name[1]);
}

// What an element shows, apart from the lists inside it or its summary.
std::string own_text(const Node& element) {
  std::string text = element.text;
  for (const Node& child : element.children)
    if (!is_html_list(child) && child.name != "summary") text += shown_text(child);
  return std::string(trimmed(text));
}

std::string on_one_line(std::string text) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

void gather_items(const Node& list, int level, std::vector<OutlineItem>& outline) {
  for (const Node* item : list.nearest("li")) {
    outline.push_back({own_text(*item), level});
    gather_items(*item, level + 1, outline);
  }
}

// In "**otter** swims", only the bold type shows where the word ends. A second space takes its
// place, so that cutting the line there is one of the readings.
void set_off_bold_words(Node& node) {
  std::vector<Node>& parts = node.children;
  const bool starts_bold = parts.size() > 1 && node.text.empty() && parts[0].name == "strong";
  if (starts_bold && parts[1].name.empty() && parts[1].text.starts_with(' ') &&
      !cut_at_mark(shown_text(node)))
    parts[1].text.insert(0, " ");
  for (Node& part : parts) set_off_bold_words(part);
}

class MarkdownReader {
 public:
  MarkdownReader(std::string_view source, Collector& collector)
      : source_(source), collector_(collector), document_(collector) {}

  void read(const Node& html) {
    read_blocks(html["html"]["body"]);
    document_.finish();
  }

 private:
  using Paragraph = DocumentReader::Paragraph;

  void read_blocks(const Node& parent) {
    std::string text = parent.text;
    for (const Node& node : parent.children) {
      if (!is_html_block(node)) {
        text += shown_text(node);
        continue;
      }
      add_lines(std::exchange(text, ""), Paragraph::plain);
      read_block(node);
    }
    add_lines(text, Paragraph::plain);
  }

  void read_block(const Node& node) {
    if (is_html_heading(node)) {
      // A rule under a list of bare words makes one heading of them all, which nobody means.
      const std::string text = own_text(node);
      add_lines(text, contains(text, '\n') ? Paragraph::plain : Paragraph::heading);
    } else if (is_html_list(node) && node.nearest("table").empty()) {
      read_items(node);
    } else if (node.name == "table") {
      read_table(node);
    } else if (is_card(node)) {
      add_line(own_text(node["summary"]) + " - " + own_text(node), Paragraph::plain);
    } else {
      read_blocks(node);
    }
  }

  // <details><summary>otter</summary>swims</details> shows its clue on a click.
  static bool is_card(const Node& node) {
    return node.name == "details" && node["summary"].is_nested() && node.nearest("li").empty() &&
           !contains(own_text(node), '\n');
  }

  // A numbered item gets a number back, since its line may go on: "1. otter 2. badger".
  void read_items(const Node& list) {
    std::vector<OutlineItem> outline;
    gather_items(list, 0, outline);
    int number = 0;
    for (const OutlineItem& item : flattened(outline)) {
      if (list.name == "ol" && item.kind == Paragraph::list_item && !item.text.empty())
        add_lines(std::to_string(++number) + ". " + item.text, Paragraph::plain);
      else
        add_lines(item.text, item.kind);
    }
  }

  void read_table(const Node& table) {
    bool started = false;
    for (const Node* row : table.nearest("tr")) {
      std::vector<std::string_view> cells;
      for (const Node& cell : row->children)
        if (cell.is_nested()) cells.push_back(collector_.keep(on_one_line(shown_text(cell))));
      const auto filled = linear_search(cells, [](auto cell) { return !trimmed(cell).empty(); });
      for (std::size_t gap = lines_before(filled ? cells[*filled] : ""); gap > 0; --gap)
        started ? document_.add_row({}) : document_.add_paragraph("", Paragraph::plain);
      if (!std::exchange(started, true)) document_.start_table();
      document_.add_row(std::move(cells), filled && row->each("td").empty());
    }
  }

  // "#Animals" and "#language: fr" lack the space of a true heading, but are no words.
  void add_lines(std::string_view text, Paragraph kind) {
    while (!(text = trimmed(text)).empty()) {
      const std::string_view line = take_line(text);
      const auto start = linear_search(line, [](char c) { return c != '#'; });
      const bool is_heading = kind == Paragraph::plain && start > 0;
      add_line(std::string(is_heading ? line.substr(*start) : line),
               is_heading ? Paragraph::heading : kind);
      if (kind == Paragraph::list_item) kind = Paragraph::plain;
    }
  }

  void add_line(std::string text, Paragraph kind) {
    for (std::size_t gap = lines_before(text); gap > 0; --gap)
      document_.add_paragraph("", Paragraph::plain);
    document_.add_paragraph(on_one_line(std::move(text)), kind);
  }

  // The HTML has lost the numbers of the lines, which reports need, and the blank lines that set
  // headings apart. So this finds the text's first word in the source, and moves past its line.
  std::size_t lines_before(std::string_view text) {
    constexpr std::size_t reach = 4096;
    const std::vector<std::string_view> words = words_in(text.substr(0, 100));
    const auto at = search_text(source_.substr(0, reach), words.empty() ? trimmed(text) : words[0]);
    if (!at) return 0;
    const std::size_t lines = std::count(source_.begin(), source_.begin() + *at, '\n');
    source_.remove_prefix(*at);
    take_line(source_);
    return lines;
  }

  std::string_view source_;  // From the line after the last that was added.
  Collector& collector_;
  DocumentReader document_;
};

// A site's page starts with its settings, between two rules. A rule above a list is not that.
std::size_t front_matter_size(std::string_view text) {
  std::string_view rest = text;
  if (trimmed(take_line(rest)) != "---") return 0;
  const std::string_view first = rest.substr(0, cell_size(rest, '\n'));
  if (!contains(first, ':') || !is_ascii_letter(first.front())) return 0;
  while (!rest.empty())
    if (trimmed(take_line(rest)) == "---") return text.size() - rest.size();
  return 0;
}

}  // namespace

bool is_markdown(const ListFile& file) {
  if (file.from_document) return false;
  const auto is_marked_up = [](std::string_view line) {
    const auto bold = search_text(line, "**");
    return is_header_rule(line) ||
           (bold && unmarked(line).starts_with("**") && search_text(line, "**", *bold + 3));
  };
  return file.extension == "md" || file.extension == "markdown" ||
         any(first_lines(file.text.substr(0, 2048)), is_marked_up);
}

void read_markdown(const ListFile& file, Collector& collector) {
  const std::string_view settings = file.text.substr(0, front_matter_size(file.text));
  if (!settings.empty()) collector.skip(1, settings.substr(3), translatable("front matter"));
  const std::string_view body = file.text.substr(settings.size());
  Node html = parse_markdown(body);
  set_off_bold_words(html);
  const std::string source =
      std::string(std::count(settings.begin(), settings.end(), '\n'), '\n').append(body);
  MarkdownReader(source, collector).read(html);
}

}  // namespace hangman
