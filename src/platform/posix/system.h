// What the operating system knows and does: the time, the user, and their browser.
#pragma once

#include <string>

#include "play/schedule.h"

namespace hangman {

// With no locale, so that the interface is in English.
Environment system_environment();

// The language of the user's messages, if the terminal can show more than ASCII.
std::string user_locale();

// The language's decimal mark, such as "." or ",". With no language, that of the user's locale.
std::string decimal_mark(const std::string& language);

std::string login_name();

// Where `hangman web` keeps the page that it opens. Its folder is made.
std::string own_page_path();

// Gives false if no browser could be started. Nothing waits for it, since it may run for hours.
bool open_in_browser(std::string path);

}  // namespace hangman
