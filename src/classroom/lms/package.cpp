#include "classroom/lms/package.h"

#include <fmt/format.h>

#include <utility>

#include "text/hashing.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// It has no mastery score, with which an LMS would overrule the status that the page sets.
constexpr std::string_view manifest = R"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-{id:016x}" version="1"
          xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
          xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="homework" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
)";

}  // namespace

std::string shortened(std::string_view text, std::size_t characters) {
  return utf8(characters_of(tidy(text)).substr(0, characters));
}

PageData for_lms(PageData data) {
  const Choices choices = choices_with(data.choices);
  if (!choices.traits().is_marked)
    throw UsageError(msg("only homework has a mark for a learning platform")
                         .detail("--scorm goes with --homework"));
  if (narrowed(lexicon_of(data.lists.front()), choices).size() > max_lms_words)
    throw UsageError(msg("a learning platform can keep track of at most {most} words",
                         {{"most", number_text(max_lms_words)}})
                         .detail("--games sets fewer"));
  data.is_for_lms = true;
  return data;
}

std::vector<PackageFile> package_files(const PageData& data, std::string page) {
  constexpr std::size_t longest_title = 200;  // By the manifest's schema.
  const std::string title = escaped_markup(
      shortened(data.title.empty() ? data.lists.front().name : data.title, longest_title));
  return {{"imsmanifest.xml", fmt::format(manifest, fmt::arg("id", hash_text(page_text(data))),
                                          fmt::arg("title", title))},
          {"index.html", std::move(page)}};
}

}  // namespace hangman
