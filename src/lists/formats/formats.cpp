#include "lists/formats/formats.h"

#include <array>

#include "lists/formats/text_lines.h"
#include "text/message.h"

namespace hangman {
namespace {

struct Format {
  std::string_view name;  // Empty if its reader finds out.
  bool (*recognises)(const ListFile&);
  void (*read)(const ListFile&, Collector&);
};

bool is_archive(const ListFile& file) { return file.archive != nullptr; }
bool is_anything(const ListFile& /*file*/) { return true; }
void refuse_other_archive(const ListFile& /*file*/, Collector& /*collector*/) { refuse_archive(); }

// The surer its signs, the earlier a format stands.
constexpr std::array formats = {
    Format{"apkg", is_anki_package, read_anki_package},
    Format{"docx", is_docx, read_docx},
    Format{"ods", is_ods, read_ods},
    Format{"odt", is_odt, read_odt},
    Format{"xlsx", is_xlsx, read_xlsx},
    Format{"zip", is_archive, refuse_other_archive},
    Format{"anki", is_anki_text, read_anki_text},
    Format{"json", is_json, read_json},
    Format{"kvtml", is_xml, read_kvtml},
    Format{"yaml", is_yaml, read_yaml},
    Format{"program", is_program, read_program},
    Format{"markdown", is_markdown, read_markdown},
    Format{"hunspell", is_hunspell, read_hunspell},
    Format{"", is_line_of_cards, read_line_of_cards},
    Format{"", is_anything, read_plain_text},
};

}  // namespace

void read_file_by_format(const ListFile& file, Collector& collector) {
  const auto recognises = [&](const Format& format) { return format.recognises(file); };
  const Format& format = formats[*linear_search(formats, recognises)];
  collector.name_format(format.name);
  format.read(file, collector);
}

std::optional<std::string_view> directive(std::string_view text, std::string_view name) {
  for (text = trimmed(text); text.starts_with('#');) {
    const std::string_view line = take_line(text).substr(1);
    const auto colon = index_of(line, ':');
    if (!colon || ascii_lower(trimmed(line.substr(0, *colon))) != name) continue;
    // A spreadsheet that has saved the file pads each line with its separator.
    std::string_view value = trimmed(line.substr(*colon + 1));
    while (value.size() > 1 && (value.ends_with(';') || value.ends_with(',')))
      value.remove_suffix(1);
    return value;
  }
  return std::nullopt;
}

}  // namespace hangman
