// A game on paper, for pupils with no device. page/styles/worksheet.css lays it out.
#pragma once

#include <string>

#include "classroom/page_data.h"

namespace hangman {

std::string worksheet_title(const PageData& data);

// One element of HTML: the sheet, and then its key. Throws an Error if there are too many words.
std::string worksheet_html(const PageData& data);

}  // namespace hangman
