// The built-in packs. Every start reads one, and their form is known, so nothing is worked out.
#include "lists/formats/formats.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {

void read_pack(const ListFile& file, Collector& collector) {
  collector.name_format("tsv");
  std::string_view rest = file.text;
  std::size_t line = 1;
  for (; rest.starts_with('#'); ++line) take_until(rest, '\n');

  Findings& findings = collector.findings();
  findings.header_line = line;
  for (const std::string_view label : split(take_until(rest, '\n'), '\t'))
    findings.columns.emplace_back(label);
  findings.word_column = 0;
  findings.clue_column = 1;
  while (!rest.empty()) collector.add(++line, take_entry(rest));
}

}  // namespace hangman
