// A game on paper, for pupils with no device. page/styles/worksheet.css lays it out.
#pragma once

#include <string>
#include <string_view>

#include "classroom/page_data.h"

namespace hangman {

// One element of HTML: the sheet, and then its key. Throws an Error if there are too many words.
std::string worksheet_html(const PageData& data);

// The same as a page of its own, with that style sheet and no script.
std::string worksheet_page(const PageData& data, std::string_view style);

}  // namespace hangman
