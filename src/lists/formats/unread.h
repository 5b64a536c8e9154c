// Telling the user of text in a document that is not part of what its pages or cells show.
#pragma once

#include <string_view>

#include "lists/collector.h"

namespace hangman {

// Each does nothing if the text has no letters.
void report_hidden_text(std::string_view text, Collector& collector);
void report_notes(std::string_view text, Collector& collector);
void report_page_margins(std::string_view text, Collector& collector);

}  // namespace hangman
