#include "platform/posix/history_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "text/message.h"

namespace hangman {
namespace {

namespace fs = std::filesystem;

fs::path folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

fs::path data_folder() {
  if (const auto own = folder_in("HANGMAN_DATA_DIR"); !own.empty()) return fs::absolute(own);
  if (const auto data = folder_in("XDG_DATA_HOME"); data.is_absolute()) return data / "hangman";
  if (const auto home = folder_in("HOME"); !home.empty()) return home / ".local/share/hangman";
  throw Error(Message::verbatim(
      "there is no folder for the history, since neither HOME nor HANGMAN_DATA_DIR is set"));
}

void check(const std::error_code& error, const fs::path& path) {
  if (error) throw Error(Message::verbatim(path.string() + ": " + error.message()));
}

}  // namespace

fs::path history_file() { return data_folder() / "history.db"; }

void make_folder_for(const fs::path& file) {
  const fs::path folder = file.parent_path();
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (!error && ::access(folder.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
  check(error, folder);
}

std::optional<std::uintmax_t> size_if_there(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error == std::errc::no_such_file_or_directory) return std::nullopt;
  check(error, file);
  return size;
}

std::uint64_t identity_of(const fs::path& file) {
  struct stat status {};
  return ::stat(file.c_str(), &status) == 0 ? status.st_ino : 0;
}

std::string uri_of(const fs::path& file) {
  std::string uri = "file:";
  for (const char c : file.string()) uri += fmt::format("%{:02x}", static_cast<unsigned char>(c));
  return uri;
}

std::optional<fs::path> set_aside(const fs::path& file, std::uint64_t identity) {
  const FolderLock lock(file);
  if (identity_of(file) != identity) return std::nullopt;
  std::string aside = file.string() + ".damaged";
  for (int n = 2; identity_of(aside) != 0; ++n)
    aside = fmt::format("{}.damaged-{}", file.string(), n);

  for (const std::string suffix : {"", "-wal", "-shm", "-journal"}) {
    std::error_code error;
    if (size_if_there(file.string() + suffix))
      fs::rename(file.string() + suffix, aside + suffix, error);
    check(error, file);
  }
  return aside;
}

FolderLock::FolderLock(const fs::path& file)
    : folder_(::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (folder_ >= 0) ::flock(folder_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (folder_ >= 0) ::close(folder_);
}

}  // namespace hangman
