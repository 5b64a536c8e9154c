#include "text/front_coding.h"

#include <algorithm>

#include "text/strings.h"

namespace hangman {

std::string front_coded(std::span<const std::string> lines) {
  constexpr std::size_t max_shared = '~' - '0';
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 128; };

  std::string coded;
  std::string_view last;
  for (const std::string_view line : lines) {
    // Sharing only ASCII splits no character.
    const std::size_t most = std::min({line.size(), last.size(), max_shared});
    std::size_t shared = 0;
    while (shared < most && line[shared] == last[shared] && is_ascii(line[shared])) ++shared;
    coded.append(1, static_cast<char>('0' + shared)).append(line.substr(shared)) += '\n';
    last = line;
  }
  return coded;
}

std::string front_decoded(std::string_view coded) {
  std::string lines;
  std::string line;
  for (const std::string_view code : split(coded, '\n')) {
    if (code.empty()) continue;
    line.erase(std::min<std::size_t>(code.front() - '0', line.size())).append(code.substr(1));
    lines.append(line) += '\n';
  }
  return lines;
}

}  // namespace hangman
