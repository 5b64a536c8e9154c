// text/unicode.h natively, by ICU.
#include <unicode/casemap.h>
#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uscript.h>

#include "platform/posix/icu.h"
#include "text/unicode.h"

namespace hangman::unicode {
namespace {

std::string normalised(std::string_view text, const char* name, UNormalization2Mode mode) {
  Status status;
  std::string result;
  icu::StringByteSink sink(&result);
  icu::Normalizer2::getInstance(nullptr, name, mode, status)
      ->normalizeUTF8(0, text, sink, nullptr, status);
  status.assertSuccess();
  return result;
}

}  // namespace

Kind kind(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  const auto category = U_GET_GC_MASK(code);
  if (u_isUWhiteSpace(code) != 0) return Kind::space;
  if ((category & U_GC_CC_MASK) != 0 ||
      u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0)
    return Kind::invisible;
  if ((category & (U_GC_LU_MASK | U_GC_LT_MASK)) != 0) return Kind::capital;
  if ((category & (U_GC_LL_MASK | U_GC_LO_MASK)) != 0) return Kind::letter;
  return (category & U_GC_M_MASK) != 0 ? Kind::mark : Kind::other;
}

std::string script(char32_t character) {
  Status status;
  return uscript_getShortName(uscript_getScript(static_cast<UChar32>(character), status));
}

std::string composed(std::string_view text) { return normalised(text, "nfc", UNORM2_COMPOSE); }

std::string decomposed(std::string_view text) { return normalised(text, "nfc", UNORM2_DECOMPOSE); }

std::string compatible(std::string_view text) { return normalised(text, "nfkc", UNORM2_COMPOSE); }

std::string upper(std::string_view text, const std::string& language) {
  Status status;
  std::string result;
  icu::StringByteSink sink(&result);
  icu::CaseMap::utf8ToUpper(language.c_str(), 0, text, sink, nullptr, status);
  return result;
}

bool precedes(std::string_view a, std::string_view b, const std::string& language) {
  Status status;
  const icu::LocalPointer<icu::Collator> order(
      icu::Collator::createInstance(locale_of(language), status));
  status.assertSuccess();
  return order->compareUTF8(a, b, status) == UCOL_LESS;
}

std::string decode(std::string_view bytes, const std::string& encoding) {
  Status status;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), status));
  if (status.isFailure() != 0)
    throw Error(msg("\"{name}\" is not a known encoding", {{"name", encoding}}));
  return from_icu({bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status});
}

int width(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const auto width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace hangman::unicode
