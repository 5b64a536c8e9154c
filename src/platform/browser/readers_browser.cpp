// readers/formats/platform.h in the page, through page/documents.ts.
#include "algorithms/search.h"
#include "messages/error.h"
#include "platform/browser/browser.h"
#include "readers/formats/archive.h"
#include "readers/formats/platform.h"
#include "text/strings.h"

namespace hangman::platform {
namespace {

struct ZipPart {
  std::string_view name;
  std::string_view content;
};

// Browsers unpack only asynchronously, so the page has done it before it calls: after the zip's
// signature, each part is its name, a NUL, its size in digits, a NUL and its bytes.
std::vector<ZipPart> parts_of(std::string_view zip) {
  check_unpacked_size(zip.size());
  const auto take_field = [&] {
    const auto end = index_of(zip, '\0');
    if (!end) refuse_damaged_archive();
    const std::string_view field = zip.substr(0, *end);
    zip.remove_prefix(*end + 1);
    return field;
  };
  std::vector<ZipPart> parts;
  zip.remove_prefix(4);
  do {
    const std::string_view name = take_field();
    const auto size = whole_number(take_field());
    if (!size) refuse_damaged_archive();
    check_unpacked_size(*size);
    parts.push_back({name, zip.substr(0, *size)});
    zip.remove_prefix(parts.back().content.size());
  } while (!zip.empty());
  return parts;
}

// The outline is steps between NULs: "<name", "@name=value", "'text", ">", or "!line" for a fault.
// Browsers do not say which line an element is on.
Node parse_markup(std::string_view text, const char* type) {
  const emscripten::val view(emscripten::typed_memory_view(text.size(), text.data()));
  const std::string outline = bytes_of(ask_browser("outline", view, std::string(type)));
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

// Browsers have no detector to call, and go by the BOM.
std::string detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  return bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : "windows-1252";
}

std::string language_name(const std::string& tag, const std::string& in_language) {
  return ask_browser<std::string>("nameOfLanguage", tag, in_language);
}

std::vector<std::string> zip_names(std::string_view zip) {
  std::vector<std::string> names;
  for (const ZipPart& part : parts_of(zip)) names.emplace_back(part.name);
  return names;
}

std::string unzip(std::string_view zip, const std::string& name) {
  for (const ZipPart& part : parts_of(zip))
    if (part.name == name) return std::string(part.content);
  refuse_damaged_archive();
}

Node parse_xml(std::string_view text) { return parse_markup(text, "text/xml"); }
Node parse_html(std::string_view text) { return parse_markup(text, "text/html"); }

Node parse_yaml(std::string_view /*text*/) {
  throw Error(msg("this page cannot read YAML; paste the words, one a line"));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the POSIX one changes its copy.
std::vector<std::string> anki_notes(std::string /*collection*/, bool /*compressed*/) {
  throw Error(
      msg("this page cannot read an Anki package; export the notes from Anki as plain text"));
}

}  // namespace hangman::platform
