#pragma once

#include "page/bridge/page.h"

namespace hangman {

// The browser that the page is really in: its two storages, its clock, and any LMS around it.
Browser this_browser();

}  // namespace hangman
