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

// The script sees the core's own memory, so that a large file is not copied.
emscripten::val view_of(std::string_view bytes) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), start));
}

// The script sends the document as steps with NULs between them. "<name" opens an element and ">"
// closes it, "@name=value" is an attribute, "'text" is text, and "!line" says that it is broken.
// Browsers do not say which line an element is on.
Node parse_markup(std::string_view text, const char* type) {
  check_element_count(text, max_browser_elements);
  const std::string outline = bytes_of(ask_browser("outline", view_of(text), std::string(type)));
  TreeBuilder tree;
  tree.set_line(0);
  for (const std::string_view step : split(outline, '\0')) {
    const std::string_view rest = step.substr(1);
    const std::size_t equals = index_of(step, '=').value_or(0);
    if (step[0] == '!') throw Error(broken("XML", whole_number(rest).value_or(1)));
    if (step[0] == '<') tree.open(rest);
    if (step[0] == '@') tree.add(step.substr(0, equals), step.substr(equals + 1));
    if (step[0] == '\'') tree.add_text(rest);
    if (step[0] == '>') tree.close();
  }
  return tree.finish();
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

Node parse_yaml(std::string_view /*text*/) {
  throw Error(msg("this page cannot read YAML; paste the words, one a line"));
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
