// The data of a page that the first release made, so that the maker can open it again.
#pragma once

#include <string_view>

#include "classroom/page_data.h"

namespace hangman {

// Takes the text of the page's "cargo" element. Throws an Error if it is damaged.
PageData first_release_data(std::string_view code);

}  // namespace hangman
