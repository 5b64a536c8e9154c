#include "readers/formats/html.h"

#include <algorithm>
#include <array>

#include "algorithms/search.h"
#include "readers/formats/platform.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr int max_html_tags = 1000;  // Parsing takes time by the square of their depth.

void append_shown(const Node& node, std::string& text) {
  constexpr std::array unshown = {"rp"sv, "rt"sv, "script"sv, "style"sv};
  constexpr std::array blocks = {"br"sv, "div"sv, "hr"sv, "li"sv, "p"sv, "td"sv, "th"sv};
  if (contains(unshown, node.name)) return;
  const std::string_view gap = contains(blocks, node.name) ? " " : "";
  text.append(gap).append(node.text);
  for (const Node& child : node.children) append_shown(child, text);
  text.append(gap);
}

}  // namespace

bool looks_like_html(std::string_view text) {
  const std::array marks = {"<br>"sv,    "<br/>"sv, "<br />"sv, "</div>"sv,
                            "</span>"sv, "</b>"sv,  "&nbsp;"sv, "[sound:"sv};
  return any(marks, [&](std::string_view mark) { return search_text(text, mark).has_value(); });
}

std::string text_of_html(std::string_view html) {
  const auto tags = std::count(html.begin(), html.end(), '<');
  if (tags > max_html_tags || (tags == 0 && !contains(html, '&'))) return std::string(html);
  std::string text;
  append_shown(platform::parse_html(html), text);
  return text;
}

}  // namespace hangman
