// readers/formats/platform.h natively: zip by minizip, and Anki's collections by zstd and SQLite.
#include <sqlite3.h>
#include <unzip.h>
#include <zstd.h>

#include <array>
#include <cstdio>
#include <memory>

#include "readers/formats/archive.h"
#include "readers/formats/platform.h"

namespace hangman::platform {
namespace {

template <typename T, typename Result>
auto owned(T* pointer, Result (*release)(T*)) {
  if (pointer == nullptr) refuse_damaged_archive();
  return std::unique_ptr<T, Result (*)(T*)>(pointer, release);
}

// minizip reads through stdio, so memory that is opened as a file will do.
auto open_zip(std::string_view bytes) {
  zlib_filefunc64_def files{};
  fill_fopen64_filefunc(&files);
  files.zopen64_file = [](void* /*opaque*/, const void* name, int /*mode*/) -> void* {
    const auto* memory = static_cast<const std::string_view*>(name);
    return ::fmemopen(const_cast<char*>(memory->data()), memory->size(), "rb");
  };
  return owned(unzOpen2_64(&bytes, &files), unzClose);
}

std::string unzstd(std::string_view packed) {
  const auto stream = owned(ZSTD_createDStream(), ZSTD_freeDStream);
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  std::string content;
  std::array<char, 1 << 16> chunk{};
  for (std::size_t to_come = 1; to_come != 0;) {
    ZSTD_outBuffer out{chunk.data(), chunk.size(), 0};
    to_come = ZSTD_decompressStream(stream.get(), &out, &in);
    if (ZSTD_isError(to_come) != 0 || (to_come != 0 && out.pos == 0 && in.pos == in.size))
      refuse_damaged_archive();
    check_unpacked_size(content.append(chunk.data(), out.pos).size());
  }
  return content;
}

}  // namespace

std::vector<ZipPart> zip_parts(std::string_view zip) {
  const auto file = open_zip(zip);
  std::vector<ZipPart> parts;
  for (int result = unzGoToFirstFile(file.get()); result != UNZ_END_OF_LIST_OF_FILE;
       result = unzGoToNextFile(file.get())) {
    if (result != UNZ_OK) refuse_damaged_archive();
    std::array<char, 256> name{};
    unz_file_info64 facts{};
    unzGetCurrentFileInfo64(file.get(), &facts, name.data(), name.size() - 1, nullptr, 0, nullptr,
                            0);
    parts.push_back({name.data(), facts.uncompressed_size});
  }
  return parts;
}

std::string unzip(std::string_view zip, const ZipPart& part) {
  const auto file = open_zip(zip);
  std::string content(part.size, '\0');
  const int size = static_cast<int>(content.size());
  // Closing compares the checksum, but only of a part that has been read to its end.
  if (unzLocateFile(file.get(), part.name.c_str(), 1) != UNZ_OK ||
      unzOpenCurrentFile(file.get()) != UNZ_OK ||
      unzReadCurrentFile(file.get(), content.data(), size) != size ||
      unzCloseCurrentFile(file.get()) != UNZ_OK)
    refuse_damaged_archive();
  return content;
}

std::vector<std::string> anki_notes(std::string collection, bool compressed) {
  if (compressed) collection = unzstd(collection);
  if (collection.size() < 100) refuse_damaged_archive();
  collection[18] = collection[19] = 1;  // A database in memory cannot have a write-ahead log.

  sqlite3* opened = nullptr;
  sqlite3_open(":memory:", &opened);
  const auto database = owned(opened, sqlite3_close);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);  // One could run for ever.
  const auto size = static_cast<sqlite3_int64>(collection.size());
  sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, static_cast<int>(size));
  sqlite3_deserialize(opened, "main", reinterpret_cast<unsigned char*>(collection.data()), size,
                      size, SQLITE_DESERIALIZE_READONLY);
  sqlite3_stmt* prepared = nullptr;
  sqlite3_prepare_v2(opened, "SELECT flds FROM notes ORDER BY id", -1, &prepared, nullptr);
  const auto query = owned(prepared, sqlite3_finalize);

  std::vector<std::string> notes;
  std::size_t bytes = 0;
  for (int result = sqlite3_step(prepared); result != SQLITE_DONE;
       result = sqlite3_step(prepared)) {
    const auto* fields = reinterpret_cast<const char*>(sqlite3_column_text(prepared, 0));
    if (result != SQLITE_ROW) refuse_damaged_archive();
    check_unpacked_size(bytes += 1 + notes.emplace_back(fields != nullptr ? fields : "").size());
  }
  return notes;
}

}  // namespace hangman::platform
