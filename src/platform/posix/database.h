// history.db as a file: where it lives, its tables, connecting to it, and salvaging it.
#pragma once

#include <dirent.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

#include "history/store.h"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace hangman {

// The file is not a history that can be trusted, as against one that cannot be reached.
class DamagedFile : public Error {
 public:
  DamagedFile(const std::filesystem::path& file, std::string_view cause);
};

// Throws an Error if the environment names no folder.
std::filesystem::path history_file();

// A new folder is for its owner alone. One that is there keeps its permissions.
void make_folder_for(const std::filesystem::path& file);

// Tells a file from one that later takes its name. It is 0 if there is no such file.
std::uint64_t identity_of(const std::filesystem::path& file);

// Keeps other programs from setting up or replacing the file. Without a folder it does nothing.
using FolderLock = std::unique_ptr<DIR, int (*)(DIR*)>;
FolderLock lock_folder_of(const std::filesystem::path& file);

// Both give a connection with today's tables. Reading creates and changes nothing, and takes a
// missing file for an empty one. Besides our Errors they throw SQLite's, for `fail_as_sqlite_did`.
using Connection = std::unique_ptr<SQLite::Database>;
Connection open_to_write(const std::filesystem::path& file, Patience patience);
Connection open_to_read(const std::filesystem::path& file);

// A game's columns, in the order in which they are written and read. Its column `sum` has the SQL
// function `checksum` of these, and a note's has that of its text.
inline const std::string game_columns =
    "id, player, started, rules, lives, mode, day, set_size, list, list_id, source, language, "
    "strict_accents, alphabet_version, word, guesses, misses, hints, clues, outcome, player_id, "
    "placed, list_file, sender, sent_in";

// For rows that come from a version without sums.
void add_missing_sums(SQLite::Database& connection);

void set_patience(SQLite::Database& connection, Patience patience);

// Throws a DamagedFile, a StoreBusy, or an Error that names the file and the cause.
[[noreturn]] void fail_as_sqlite_did(const SQLite::Exception& error,
                                     const std::filesystem::path& file,
                                     const SQLite::Database* connection);

// Puts a new file with all that can still be read in the place of the damaged one, which is kept
// under another name. Gives a message that says so, and what was lost. If that cannot be done, it
// throws an Error and changes nothing. The caller holds the FolderLock.
Message salvage(const std::filesystem::path& file, const DamagedFile& damage);

}  // namespace hangman
