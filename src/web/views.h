// What the page shows, as the JSON whose types are in page/types.ts.
#pragma once

#include "web/sitting.h"

namespace hangman {

// What never changes while the page is open.
Json page_view(const Sitting& sitting);

// The game, and what to say about the last move.
Json game_view(Sitting& sitting, std::string_view message = {}, char32_t hinted = 0);

Json review_view(Sitting& sitting, const std::string& id);
Json player_report(Sitting& sitting);
Json class_report(Sitting& sitting, const std::string& list);

}  // namespace hangman
