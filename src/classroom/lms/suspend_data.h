// What SCORM calls suspend data: a pupil's way through a homework, short enough for an LMS to keep.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "play/app.h"

namespace hangman {

// SCORM 1.2 allows 4,096 characters, and LmsVisit adds one when it has to send the text again.
constexpr std::size_t max_suspend_data_size = 4095;
constexpr std::size_t max_lms_words = 1000;

// It has the game in hand too, so that a reload is no escape from a word that is going badly.
std::string suspend_data_of(const App& app);

// Takes up the progress in an app that has none. If the list has changed,
// the words that are still in it keep their results. Throws an Error if the text is damaged.
void restore_suspend_data(App& app, std::string_view text);

}  // namespace hangman
