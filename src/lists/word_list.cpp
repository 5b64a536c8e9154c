#include "lists/word_list.h"

#include <algorithm>
#include <array>

#include "lists/formats/encoding.h"
#include "lists/formats/formats.h"
#include "lists/formats/text_lines.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::size_t opening_bytes = 1 << 16;

struct Signature {
  std::string_view start;
  std::string_view refusal;
};

constexpr std::string_view picture =
    translatable("it is a picture; type its words into a text file");
constexpr std::array foreign_files = {
    Signature{"%PDF-",
              translatable("it is a PDF; copy its words and save them as plain text (.txt)")},
    Signature{"{\\rtf", translatable("it is rich text; save it as plain text (.txt)")},
    Signature{
        "\xD0\xCF\x11\xE0",
        translatable(
            "it is an old or locked Office file (.xls, .doc); save it as .xlsx, CSV or text")},
    Signature{"\x1F\x8B", translatable("it is compressed; unpack it first")},
    Signature{"\x89PNG", picture},
    Signature{"\xFF\xD8\xFF", picture},
    Signature{"GIF87a", picture},
    Signature{"GIF89a", picture},
};

std::string extension_of(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, '.');
  return parts.size() > 1 ? ascii_lower(parts.back()) : "";
}

// From the start of the text, with a quarter to spare.
std::size_t estimate_lines(std::string_view text) {
  const std::string_view start = text.substr(0, opening_bytes);
  const std::size_t lines = std::count(start.begin(), start.end(), '\n');
  return (lines + lines / 4) * (text.size() / start.size() + 1);
}

// What is copied from a chat comes in a code fence. Its first line stays, so that numbers hold.
std::string_view without_fence(std::string_view text) {
  std::string_view inside = trimmed(text);
  if (!text.starts_with("```") || !inside.ends_with("\n```")) return text;
  inside.remove_suffix(3);
  return inside.substr(cell_size(inside, '\n'));
}

void read_text(std::string_view bytes, ListFile file, Collector& collector) {
  ReadOptions options = collector.options();
  if (file.extension == "dic" && options.sibling)
    file.affixes = collector.keep(options.sibling("aff"));
  if (options.encoding.empty()) options.encoding = hunspell_encoding(file.affixes);

  std::string decoded;
  file.text = decode_text(bytes, options, decoded, collector.findings());
  if (trimmed(file.text).empty()) throw Error(msg("it is empty"));
  if (has_odd_spaces(file.text.substr(0, opening_bytes)))
    file.text = decoded = with_plain_spaces(file.text);

  file.text = without_fence(file.text);
  collector.declare_language(directive(file.text, "language").value_or(""));
  collector.declare_title(directive(file.text, "title").value_or(""));
  collector.expect(estimate_lines(file.text));
  read_file_by_format(file, collector);
}

// An option that did nothing must not seem to have worked.
void check_options_apply(Collector& collector) {
  const auto refuse = [&](std::string_view option) {
    throw Error(msg("{option} does not apply to its format, {format}",
                    {{"option", option}, {"format", collector.findings().format}}));
  };
  if (!collector.options().sheet.empty() && collector.findings().sheets.empty()) refuse("--sheet");
  if (!collector.options().separator.empty() && !collector.findings().has_lines)
    refuse("--separator");
}

}  // namespace

std::size_t Findings::entries_skipped() const {
  return std::count_if(skipped.begin(), skipped.end(), [](auto& it) { return !it.is_heading; });
}

WordList read_list(std::string_view bytes, std::string_view name, const ReadOptions& options) {
  if (bytes.size() > max_file_bytes) throw Error(msg("it is larger than the limit of 256 MiB"));
  for (const Signature& signature : foreign_files)
    if (bytes.starts_with(signature.start)) throw Error(msg(signature.refusal));

  Collector collector(options);
  if (bytes.starts_with("PK\3\4")) {
    Archive archive(bytes);
    collector.findings().encoding = "UTF-8";
    read_file_by_format({.name = name, .archive = &archive}, collector);
  } else {
    read_text(bytes, {name, extension_of(name)}, collector);
  }
  check_options_apply(collector);
  return std::move(collector).finish(tidy(name));
}

}  // namespace hangman
