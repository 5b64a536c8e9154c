// The built-in packs. Every start reads one, and their form is known, so nothing is worked out.
#include "readers/formats/delimited.h"
#include "readers/formats/formats.h"
#include "readers/formats/text_lines.h"
#include "readers/layout/choose_reading.h"
#include "readers/layout/entry_reader.h"

namespace hangman {

void read_pack(const ListFile& file, Collector& collector) {
  collector.name_format("tsv");
  const auto commonness = declared_column(file.text, "commonness");
  std::optional<ChosenColumns> columns;
  FileRow row;
  for (std::string_view rest = file.text; !rest.empty(); take_line(rest)) {
    ++row.line;
    if (rest.starts_with('#')) continue;
    row.cells.clear();
    for (bool more = true; more; rest.remove_prefix(more ? 1 : 0)) {
      rest.remove_prefix(row.cells.emplace_back(rest.data(), cell_size(rest, '\t')).size());
      more = rest.starts_with('\t');
    }
    if (columns) {
      collector.add(row.line, {row[columns->word], row[columns->clue], row[columns->category],
                               commonness_in(row[commonness])});
      continue;
    }
    std::vector<FileColumn> labelled(row.cells.size());
    for (std::size_t i = 0; i < labelled.size(); ++i) labelled[i] = {row[i], read_label(row[i])};
    columns = choose_columns(labelled, collector);
    collector.findings().header_line = row.line;
  }
}

}  // namespace hangman
