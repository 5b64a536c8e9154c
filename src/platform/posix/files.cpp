#include "platform/posix/files.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "lists/table.h"
#include "text/message.h"

namespace hangman {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail_on(const std::string& path) {
  const char* cause = errno == EISDIR ? "it is a folder (directory)" : std::strerror(errno);
  throw Error(Message::verbatim(path + ": " + cause));
}

void check_size(const std::string& path, std::uintmax_t size) {
  if (size > max_file_bytes)
    throw Error(Message::verbatim(path + ": it is larger than the limit of 256 MiB"));
}

void write_in_place(const std::string& where, const std::string& path, std::string_view content) {
  const File file(std::fopen(where.c_str(), "wb"), std::fclose);
  if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fflush(file.get()) != 0)
    fail_on(path);
}

}  // namespace

std::string read_file(const std::string& path) {
  const File file(std::fopen(path == "-" ? "/dev/stdin" : path.c_str(), "rb"), std::fclose);
  if (!file) fail_on(path);
  std::string content;
  std::error_code no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
    check_size(path, size);
    content.reserve(size);
  }
  std::array<char, 1 << 16> chunk{};
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    check_size(path, content.size() + size);
    content.append(chunk.data(), size);
  }
  if (std::ferror(file.get()) != 0) fail_on(path);
  return content;
}

void write_file(const std::string& path, std::string_view content) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_in_place(path, path, content);
  if (fs::exists(old) && ::access(path.c_str(), W_OK) != 0) fail_on(path);

  const std::string target = fs::exists(old) ? fs::canonical(path).string() : path;  // Past a link.
  const std::string beside = fmt::format("{}.{}.part", target, ::getpid());
  try {
    write_in_place(beside, path, content);
    if (fs::exists(old)) fs::permissions(beside, old.permissions(), error);
    if (std::rename(beside.c_str(), target.c_str()) != 0) fail_on(path);
  } catch (const Error&) {
    fs::remove(beside, error);
    throw;
  }
}

bool is_same_file(const std::string& one, const std::string& other) {
  std::error_code no_such_file;
  return std::filesystem::equivalent(one, other, no_such_file);
}

}  // namespace hangman
