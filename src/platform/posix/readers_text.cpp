// readers/formats/platform.h natively: encodings, and the names of languages and characters, by
// ICU.
#include <unicode/uchar.h>
#include <unicode/ucsdet.h>

#include "platform/posix/icu.h"
#include "readers/formats/platform.h"
#include "text/utf8.h"

namespace hangman::platform {

std::string detect_encoding(std::string_view bytes) {
  Status status;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), status);
  constexpr int no_evidence = 15;  // The confidence that ICU has in whatever is merely possible.
  const bool found = match != nullptr && ucsdet_getConfidence(match, status) > no_evidence;
  const std::string name = found ? ucsdet_getName(match, status) : "ISO-8859-1";
  return name == "ISO-8859-1" ? "windows-1252" : name;  // Its superset, as browsers take it.
}

std::string language_name(const std::string& tag, const std::string& in_language) {
  icu::UnicodeString name;
  return from_icu(locale_of(tag).getDisplayLanguage(locale_of(in_language), name));
}

char32_t character_named(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  const UChar32 character = u_charFromName(U_UNICODE_CHAR_NAME, name.c_str(), &status);
  return status == U_ZERO_ERROR ? static_cast<char32_t>(character) : replacement_character;
}

}  // namespace hangman::platform
