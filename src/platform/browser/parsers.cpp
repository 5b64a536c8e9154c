// lists/formats/platform.h in the page, through page/formats.ts.
#include "lists/formats/archive.h"
#include "lists/formats/platform.h"
#include "platform/browser/browser.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman::platform {
namespace {

// A browser takes far more time and memory for each element than the native parsers do.
constexpr std::size_t max_browser_elements = 2'000'000;

// The script sends a document as steps with NULs between them. The first character tells what a
// step is:
//   :  the name of the next value       "  a value that is text      ~  a value that is not
//   {  an element or an object opens    [  a list opens              >  either closes
//   '  the text in an element           !  the line at which the document is broken
// The script does not say which line a value is on.
Node tree_of(const emscripten::val& outline, std::string_view format) {
  const std::string steps = bytes_of(outline);
  TreeBuilder tree;
  tree.set_line(0);
  std::string_view name;
  for (std::string_view rest = steps; !rest.empty();) {
    std::string_view text = take_until(rest, '\0');
    const char step = text.front();
    text.remove_prefix(1);
    if (step == '!') throw Error(broken(format, whole_number(text).value_or(1)));
    if (step == ':') name = text;
    if (step == '"') tree.add(name, text);
    if (step == '~') tree.add(name, text, Node::Kind::other);
    if (step == '{') tree.open(name);
    if (step == '[') tree.open(name, Node::Kind::list);
    if (step == '>') tree.close();
    if (step == '\'') tree.add_text(text);
  }
  return tree.finish();
}

Node parse_markup(std::string_view text, const char* type) {
  check_element_count(text, max_browser_elements);
  return tree_of(ask_browser("outline", view_of(text), std::string(type)), "XML");
}

}  // namespace

std::string detect_encoding(std::string_view bytes) {
  return ask_browser<std::string>("detectEncoding", view_of(bytes));
}

std::string language_name(const std::string& tag, const std::string& in_language) {
  return ask_browser<std::string>("nameOfLanguage", tag, in_language);
}

// Browsers do not know Unicode's names for characters.
char32_t character_named(const std::string& /*name*/) { return replacement_character; }

std::vector<ZipPart> zip_parts(std::string_view zip) {
  const emscripten::val listed = ask_browser("zipParts", view_of(zip));
  if (listed.isNull()) refuse_damaged_archive();
  std::vector<ZipPart> parts;
  for (const emscripten::val& part : emscripten::vecFromJSArray<emscripten::val>(listed))
    parts.push_back(
        {part["name"].as<std::string>(), static_cast<std::uint64_t>(part["size"].as<double>())});
  return parts;
}

std::string unzip(std::string_view zip, const ZipPart& part) {
  const emscripten::val content = ask_browser("unzip", view_of(zip), part.name);
  if (content.isNull()) refuse_damaged_archive();
  return bytes_of(content);
}

Node parse_xml(std::string_view text) { return parse_markup(text, "text/xml"); }
Node parse_html(std::string_view text) { return parse_markup(text, "text/html"); }

Node parse_yaml(std::string_view text) {
  return tree_of(ask_browser("yamlOutline", view_of(text)), "YAML");
}

// The library fails only when it runs out of stack.
std::string markdown_to_html(std::string_view markdown) {
  const emscripten::val html = ask_browser("markdownToHtml", view_of(markdown));
  if (html.isNull()) check_nesting(SIZE_MAX);
  return bytes_of(html);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the POSIX one changes its copy.
std::vector<std::string> anki_notes(std::string /*collection*/, bool /*compressed*/) {
  throw Error(
      msg("this page cannot read an Anki package; export the notes from Anki as plain text"));
}

}  // namespace hangman::platform
