// The parts of a zip archive, which is what office documents and Anki's packages are.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lists/formats/platform.h"
#include "lists/table.h"

namespace hangman {

// One part of an Office file names another by a relationship.
struct Relationship {
  std::string id;
  std::string type;  // The end of its URL, such as "worksheet".
  std::string part;
};

// Names match in any case. Damage, and more than `max_file_bytes` unpacked, throw an Error.
class Archive {
 public:
  // The bytes must outlive the archive.
  explicit Archive(std::string_view bytes);

  bool has(std::string_view start_of_name) const;
  std::string unpack(std::string_view name);
  Node xml(std::string_view name, std::size_t most_values = max_values);  // Its top element.

  std::vector<Relationship> relationships(std::string_view part);
  std::string main_part(std::string_view usual_name);

 private:
  std::string_view bytes_;
  std::vector<platform::ZipPart> parts_;
  std::uint64_t unpacked_ = 0;
};

// The first part that is related in that way, or else the usual one.
std::string related_part(const std::vector<Relationship>& relationships, std::string_view type,
                         std::string_view usual_name);

[[noreturn]] void refuse_damaged_archive();
[[noreturn]] void refuse_archive();

}  // namespace hangman
