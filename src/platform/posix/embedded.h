// Files built into the program. scripts/embed writes these functions.
#pragma once

#include <span>
#include <string_view>

namespace hangman {

struct EmbeddedFile {
  std::string_view name;  // Without its extension.
  std::string_view content;
};

std::span<const EmbeddedFile> pack_files();
std::span<const EmbeddedFile> picture_files();
std::span<const EmbeddedFile> block_list_files();
std::span<const EmbeddedFile> alphabet_files();
std::span<const EmbeddedFile> notice_files();
std::span<const EmbeddedFile> worksheet_style_files();
std::span<const EmbeddedFile> site_files();
std::span<const EmbeddedFile> page_files();  // None in a build without the page.

}  // namespace hangman
