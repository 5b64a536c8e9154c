#include "lists/formats/html.h"

#include <algorithm>
#include <array>

#include "lists/formats/platform.h"
#include "text/search.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr int max_html_tags = 1000;  // Parsing takes time by the square of their depth.

}  // namespace

bool is_html_block(const Node& element) {
  static const std::vector<std::string_view> blocks = split(
      "article blockquote center dd details div dl dt h1 h2 h3 h4 h5 h6 hr li ol p pre "
      "section summary table td th tr ul",
      ' ');
  return contains(blocks, element.name);
}

std::string shown_text(const Node& element) {
  constexpr std::array unshown = {"rp"sv, "rt"sv, "script"sv, "style"sv};
  if (contains(unshown, element.name)) return "";
  std::string text = element.text;
  for (const Node& child : element.children) text += shown_text(child);
  return is_html_block(element) || element.name == "br" ? '\n' + text + '\n' : text;
}

bool looks_like_html(std::string_view text) {
  const std::array marks = {"<br>"sv,    "<br/>"sv, "<br />"sv, "</div>"sv,
                            "</span>"sv, "</b>"sv,  "&nbsp;"sv, "[sound:"sv};
  return any(marks, [&](std::string_view mark) { return search_text(text, mark).has_value(); });
}

std::string text_of_html(std::string_view html) {
  const auto tags = std::count(html.begin(), html.end(), '<');
  if (tags > max_html_tags || (tags == 0 && !contains(html, '&'))) return std::string(html);
  return shown_text(platform::parse_html(html));
}

}  // namespace hangman
