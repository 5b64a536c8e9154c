// Making a page for one list inside a page, from the fields of its form and the list's bytes.
#pragma once

#include <string_view>

#include "text/json.h"

namespace hangman {

// Both throw an Error that says why the list cannot be read.
Json preview_list(const Json& form, std::string_view bytes);
Json pack_list(const Json& form, std::string_view bytes);

}  // namespace hangman
