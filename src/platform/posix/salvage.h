// Making a sound history.db out of a damaged one.
#pragma once

#include <filesystem>

#include "platform/posix/database.h"

namespace hangman {

// Puts a new file with all that can still be read in the place of the damaged one, which is kept
// under another name. Gives a message that says so, and what was lost. If that cannot be done, it
// throws an Error and changes nothing. The caller holds the FolderLock.
Message salvage(const std::filesystem::path& file, const DamagedFile& damage);

}  // namespace hangman
