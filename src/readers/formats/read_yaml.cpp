// YAML. Its plainest forms look like lines with clues, so the extension or a directive must tell.
#include "readers/formats/formats.h"
#include "readers/layout/nested.h"
#include "readers/formats/platform.h"

namespace hangman {

bool is_yaml(const ListFile& file) {
  return file.extension == "yaml" || file.extension == "yml" || file.text.starts_with("%YAML");
}

void read_yaml(const ListFile& file, Collector& collector) {
  read_nested(platform::parse_yaml(file.text), collector);
}

}  // namespace hangman
