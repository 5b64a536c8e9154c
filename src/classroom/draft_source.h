// The file or the pasted text that a draft's rows came from. While it is at hand the teacher can
// add a line to it or choose another column, and what they have done to the rows still stands.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "classroom/draft.h"

namespace hangman {

struct Source {
  std::string file;  // Empty for the text in the box.
  std::shared_ptr<const std::string> bytes = std::make_shared<const std::string>();
  std::vector<ReadOption> options;  // A later one overrules an earlier.

  // What came of reading it.
  std::vector<DraftRow> entries;
  std::string language;
  Findings findings;
  Message why_unread;
};

// Reads the source, and brings the draft's rows in line with it. If it cannot be read, that sets
// `why_unread` and changes nothing else.
void read_into(Draft& draft, Source& source);

// Whether the rows are all that the source gave and no more, so that nothing would go with them.
bool is_as_read(const Draft& draft, const Source& source);

}  // namespace hangman
