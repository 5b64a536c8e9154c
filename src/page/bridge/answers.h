// What the page's script is told, as the JSON of types.ts.
#pragma once

#include <string_view>
#include <vector>

#include "page/bridge/commands.h"
#include "views/table.h"

namespace hangman {

// The game as it stands, after a move that had that message and perhaps a hinted letter.
Json game_view(Page& page, std::string_view message = {}, char32_t hinted = 0);

Json offers_view(const std::vector<Offer>& offers);
Json table_view(const Table& table);

}  // namespace hangman
