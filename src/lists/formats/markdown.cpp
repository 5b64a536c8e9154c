// Markdown, as in a README or a chat: the tables, lists and paragraphs that it shows.
#include <algorithm>
#include <utility>

#include "lists/formats/document.h"
#include "lists/formats/formats.h"
#include "lists/punctuation.h"
#include "text/message.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// The parsers keep some hundreds of bytes for each element, and slow down by the square of the
// number that are open.
constexpr std::size_t max_markdown_bytes = std::size_t{4} << 20;
constexpr std::size_t max_markdown_elements = 500'000;
constexpr std::size_t max_open_elements = 1000;

// One library keeps the backslash of "\|" inside code, so this stands in for it meanwhile.
// Unicode reserves the character for such uses.
constexpr std::string_view bar_in_cell = "\uFDD0";

// The row under a table's header: "|---|:--:|".
bool is_header_rule(std::string_view line) {
  return contains(line, '|') && contains(line, '-') &&
         all(line, [](char c) { return c == '|' || c == '-' || c == ':' || is_blank(c); });
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  while (const auto at = search_text(text, from)) {
    result.append(text.substr(0, *at)).append(to);
    text.remove_prefix(*at + from.size());
  }
  return result.append(text);
}

// A backtick that is alone in its cell must not pair with one in the next.
std::vector<std::string> cells_of_row(std::string_view line) {
  std::string row = replaced(trimmed(line), "\\|", bar_in_cell);
  if (row.ends_with('|')) row.pop_back();
  if (row.starts_with('|')) row.erase(0, 1);
  std::vector<std::string> cells;
  for (const std::string_view cell : split(row, '|')) {
    const bool lone_backtick = std::count(cell.begin(), cell.end(), '`') == 1;
    cells.emplace_back(lone_backtick ? replaced(replaced(cell, "\\`", "`"), "`", "\\`") : cell);
  }
  return cells;
}

std::string strict_row(const std::vector<std::string>& cells) {
  return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

// The two Markdown libraries disagree on a table that has a short rule, or no blank line around it,
// and both drop the cells of a row that is wider than the header. So each table is put in its
// strict form.
std::string with_strict_tables(std::string_view markdown) {
  std::string strict;
  while (!markdown.empty()) {
    const std::string_view line = take_line(markdown);
    std::string_view rest = markdown;
    if (!contains(line, '|') || !is_header_rule(take_line(rest))) {
      strict.append(line) += '\n';
      continue;
    }
    std::vector<std::string> header = cells_of_row(line);
    std::string body;
    std::size_t rows = 0;
    for (markdown = rest; !rest.empty(); markdown = rest) {
      const std::string_view row = take_line(rest);
      if (!contains(row, '|')) break;
      const std::vector<std::string> cells = cells_of_row(row);
      header.resize(std::max(header.size(), cells.size()));
      check_value_count(++rows * header.size(), max_markdown_elements);
      if (!is_header_rule(row)) body += strict_row(cells);
    }
    const std::vector<std::string> rule(header.size(), "---");
    strict += fmt::format("\n{}{}{}\n", strict_row(header), strict_row(rule), body);
  }
  return strict;
}

// The name of the tag that starts the text, with a slash before it if it closes an element.
std::string tag_at(std::string_view html) {
  if (!html.starts_with('<')) return "";
  std::size_t end = html.starts_with("</") ? 2 : 1;
  while (end < html.size() && (is_ascii_letter(html[end]) || is_digit(html[end]))) ++end;
  return ascii_lower(html.substr(1, end - 1));
}

// People write "<noun>" or "the <script> tag" and mean it as text. As an element it would vanish,
// and might take the rest of the list with it. It is told by never being closed.
std::string with_false_tags_escaped(std::string_view html) {
  constexpr std::string_view need_no_closing = "br hr img input wbr p li tr td th dt dd rt rp col";
  HashTable<std::string, bool> closed;
  for (std::size_t i = 0; i < html.size(); ++i)
    if (html.substr(i).starts_with("</")) closed[tag_at(html.substr(i)).substr(1)] = true;
  if (closed.lookup("td") != nullptr) closed["table"] = true;  // Its cells show that it is meant.

  std::string escaped;
  std::size_t open = 0;
  for (std::size_t i = 0; i < html.size(); ++i) {
    escaped += html[i];
    if (html[i] != '<') continue;
    const std::string tag = tag_at(html.substr(i));
    const std::string name = tag.substr(tag.starts_with('/') ? 1 : 0);
    if (name.empty() || is_among(name, need_no_closing)) continue;
    if (tag.starts_with('/'))
      open -= std::min<std::size_t>(open, 1);
    else if (closed.lookup(tag) == nullptr)
      escaped.replace(escaped.size() - 1, 1, "&lt;");
    else if (++open > max_open_elements)
      check_nesting(open);
  }
  return escaped;
}

// The terminal and the page have different libraries for this, and get the same tree of HTML.
Node parse_markdown(std::string_view markdown) {
  if (markdown.size() > max_markdown_bytes)
    throw Error(msg("it is larger than the limit of 4 MiB for Markdown; save it as plain text"));
  check_value_count(std::count(markdown.begin(), markdown.end(), '\n'), max_markdown_elements);
  const std::string html = platform::markdown_to_html(with_strict_tables(markdown));
  check_element_count(html, max_markdown_elements);
  return platform::parse_html(with_false_tags_escaped(replaced(html, bar_in_cell, "|")));
}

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

void gather_items(const Node& list, int level, std::vector<OutlineItem>& outline) {
  for (const Node& item : list.nearest("li")) {
    outline.push_back({own_text(item), level});
    gather_items(item, level + 1, outline);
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
  MarkdownReader(std::string_view source, ListFile& file)
      : source_(source), file_(file), document_(file) {}

  void read(const Node& html) {
    read_blocks(html["html"]["body"]);
    document_.finish();
  }

 private:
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
    for (const Node& row : table.nearest("tr")) {
      std::vector<std::string_view> cells;
      for (const Node& cell : row.children)
        if (cell.is_nested()) cells.push_back(file_.keep(replaced(shown_text(cell), "\n", " ")));
      const auto filled = linear_search(cells, [](auto cell) { return !trimmed(cell).empty(); });
      for (std::size_t gap = lines_before(filled ? cells[*filled] : ""); gap > 0; --gap)
        started ? document_.add_row({}) : document_.add_paragraph("", Paragraph::plain);
      if (!std::exchange(started, true)) document_.start_table();
      document_.add_row(std::move(cells), filled && row.each("td").empty());
    }
  }

  // "#Animals" and "#language: fr" lack the space of a true heading, but are no words.
  void add_lines(std::string_view text, Paragraph kind) {
    while (!(text = trimmed(text)).empty()) {
      const std::string_view line = take_line(text);
      const auto start = linear_search(line, [](char c) { return c != '#'; });
      const bool is_heading = kind == Paragraph::plain && start > 0;
      add_line(is_heading ? line.substr(*start) : line, is_heading ? Paragraph::heading : kind);
      if (kind == Paragraph::list_item) kind = Paragraph::plain;
    }
  }

  void add_line(std::string_view text, Paragraph kind) {
    for (std::size_t gap = lines_before(text); gap > 0; --gap)
      document_.add_paragraph("", Paragraph::plain);
    document_.add_paragraph(replaced(text, "\n", " "), kind);
  }

  // The HTML has lost the numbers of the lines, which reports need, and the blank lines that set
  // headings apart. So this finds the text's first word in the source, and moves past its line.
  // It returns how many lines it passed on the way.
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
  ListFile& file_;
  Document document_;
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

bool is_markdown(const Input& input) {
  if (input.is_document) return false;
  const auto is_marked_up = [](std::string_view line) {
    const auto bold = search_text(line, "**");
    return is_header_rule(line) ||
           (bold && unmarked(line).starts_with("**") && search_text(line, "**", *bold + 3));
  };
  return input.extension == "md" || input.extension == "markdown" ||
         any(first_lines(input.text.substr(0, 2048)), is_marked_up);
}

void read_markdown(const Input& input, ListFile& file) {
  const std::string_view settings = input.text.substr(0, front_matter_size(input.text));
  file.table().add_comment(1, settings, translatable("front matter"));
  const std::string_view body = input.text.substr(settings.size());
  Node html = parse_markdown(body);
  set_off_bold_words(html);
  const std::string source =
      std::string(std::count(settings.begin(), settings.end(), '\n'), '\n').append(body);
  MarkdownReader(source, file).read(html);
}

}  // namespace hangman
