#include "lists/formats/archive.h"

#include "lists/formats/formats.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {

Archive::Archive(std::string_view bytes) : bytes_(bytes), parts_(platform::zip_parts(bytes)) {}

bool Archive::has(std::string_view start_of_name) const {
  const std::string start = ascii_lower(start_of_name);
  return any(parts_, [&](auto& part) { return ascii_lower(part.name).starts_with(start); });
}

std::string Archive::unpack(std::string_view name) {
  const std::string wanted = ascii_lower(name);
  const auto* part = first_with(parts_, [&](auto& it) { return ascii_lower(it.name) == wanted; });
  if (part == nullptr) refuse_damaged_archive();
  check_unpacked_size(part->size);  // By itself first, since a false size could overflow the sum.
  check_unpacked_size(unpacked_ += part->size);
  return platform::unzip(bytes_, *part);
}

Node Archive::xml(std::string_view name, std::size_t most_values) {
  const std::string text = decode_text(unpack(name));
  check_element_count(text, most_values);
  Node document = platform::parse_xml(text);
  return std::move(document.children.front());
}

std::vector<Relationship> Archive::relationships(std::string_view part) {
  const std::string_view file = split(part, '/').back();
  const std::string folder(part.substr(0, part.size() - file.size()));
  const std::string name = folder + "_rels/" + std::string(file) + ".rels";
  std::vector<Relationship> found;
  if (!has(name)) return found;

  const Node links = xml(name);
  for (const Node& link : links.each("Relationship")) {
    const std::string& target = link["@Target"].text;
    found.push_back({link["@Id"].text, std::string(split(link["@Type"].text, '/').back()),
                     target.starts_with('/') ? target.substr(1) : folder + target});
  }
  return found;
}

std::string Archive::main_part(std::string_view usual_name) {
  return related_part(relationships(""), "officeDocument", usual_name);
}

std::string related_part(const std::vector<Relationship>& relationships, std::string_view type,
                         std::string_view usual_name) {
  const auto found = linear_search(relationships, [&](auto& it) { return it.type == type; });
  return found ? relationships[*found].part : std::string(usual_name);
}

void refuse_damaged_archive() {
  throw Error(msg("it is a damaged or locked document or zip file"));
}

void refuse_archive() {
  throw Error(msg("it is not a kind of document that can be read; save it as .xlsx or .docx"));
}

}  // namespace hangman
