#include "platform/posix/packs.h"

#include "platform/posix/embedded.h"
#include "text/search.h"

namespace hangman {
namespace {

std::string_view content_of(std::span<const EmbeddedFile> files, std::string_view name) {
  const auto found = linear_search(files, [&](const auto& file) { return file.name == name; });
  return found ? files[*found].content : std::string_view();
}

}  // namespace

std::vector<std::string> pack_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : pack_files()) names.emplace_back(file.name);
  return names;
}

std::string_view pack_text(std::string_view name) { return content_of(pack_files(), name); }

std::string_view block_list_text(std::string_view language) {
  return content_of(block_list_files(), language);
}

std::string_view picture_table() { return picture_files().front().content; }

std::string_view pack_notices() { return notice_files().front().content; }

}  // namespace hangman
