#pragma once

#include <zip.h>
#include <cstdio>
#include <string>

#include "lists/lines.h"

namespace hangman {

// The input is the parts, with form feeds between them. A part's first line is its name.
inline std::string zip_of(std::string_view input) {
  const std::vector<std::string_view> parts = split(input, '\f');
  std::string bytes(2 * input.size() + 100 * (parts.size() + 1), '\0');
  zlib_filefunc64_def files{};
  fill_fopen64_filefunc(&files);
  files.opaque = ::fmemopen(bytes.data(), bytes.size(), "r+b");
  files.zopen64_file = [](void* memory, const void* /*name*/, int /*mode*/) { return memory; };

  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &files);
  for (std::string_view part : parts) {
    const std::string name(take_line(part));
    zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
    zipWriteInFileInZip(zip, part.data(), static_cast<unsigned>(part.size()));
  }
  zipClose(zip, nullptr);
  return bytes;
}

}  // namespace hangman
