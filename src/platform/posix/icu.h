// What the files that talk to ICU share.
#pragma once

#include <unicode/errorcode.h>
#include <unicode/locid.h>
#include <unicode/ulocdata.h>
#include <unicode/unistr.h>

#include <string>

#include "text/message.h"

namespace hangman {

class Status : public icu::ErrorCode {
  void handleFailure() const override {
    throw Error(Message::verbatim(std::string("ICU failed: ") + errorName()));
  }
};

inline std::string from_icu(const icu::UnicodeString& text) {
  std::string result;
  return text.toUTF8String(result);
}

inline icu::Locale locale_of(const std::string& language) {
  Status status;
  return icu::Locale::forLanguageTag(language, status);
}

// ICU would answer for an unknown language with the environment's, so this has to be asked first.
inline bool has_data(const icu::Locale& locale) {
  Status status;
  const icu::LocalULocaleDataPointer data(ulocdata_open(locale.getName(), status));
  return status.isSuccess() != 0 && status.get() != U_USING_DEFAULT_WARNING;
}

}  // namespace hangman
