#include "lists/formats/encoding.h"

#include <array>

#include "lists/formats/platform.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

struct CodePage {
  std::string_view encoding;
  std::string_view languages;
};

constexpr std::array code_pages = {
    CodePage{"windows-1250", "bs cs hr hu pl ro sk sl sq sr-Latn"},
    CodePage{"windows-1251", "be bg kk ky mk mn ru sr tt uk"},
    CodePage{"windows-1253", "el"},
    CodePage{"windows-1254", "az tr uz"},
    CodePage{"windows-1255", "he yi"},
    CodePage{"windows-1256", "ar fa ur"},
    CodePage{"windows-1257", "et lt lv"},
    CodePage{"windows-1258", "vi"},
    CodePage{"windows-874", "th"},
    CodePage{"shift_jis", "ja"},
    CodePage{"windows-949", "ko"},
    CodePage{"big5", "zh-Hant zh-HK zh-TW"},
    CodePage{"gbk", "zh"},
};

std::string code_page_of(const std::string& language) {
  const auto covers = [&](std::string_view tag) {
    return (language + '-').starts_with(std::string(tag) + '-');
  };
  for (const CodePage& page : code_pages)
    if (any(split(page.languages, ' '), covers)) return std::string(page.encoding);
  return "windows-1252";
}

bool has_nul(std::string_view text) { return contains(text.substr(0, 4096), '\0'); }

std::string declared_by_xml(std::string_view bytes) {
  if (!bytes.starts_with("<?xml")) return "";
  bytes = bytes.substr(0, index_of(bytes, '>').value_or(0));
  const auto at = search_text(bytes, "encoding=");
  if (!at || *at + 10 > bytes.size()) return "";
  return std::string(split(bytes.substr(*at + 10), bytes[*at + 9]).front());
}

std::string encoding_of(std::string_view bytes, const ReadOptions& options, Findings& findings) {
  if (!options.encoding.empty()) return options.encoding;
  if (bytes.starts_with(utf8_bom) || (is_utf8(bytes) && !has_nul(bytes))) return "UTF-8";
  if (std::string declared = declared_by_xml(bytes); !declared.empty()) return declared;

  std::string encoding = platform::detect_encoding(bytes);
  if (encoding.starts_with("UTF-")) return encoding;
  if (!options.language.empty()) encoding = code_page_of(options.language);
  findings.warnings.push_back(
      msg("it is not UTF-8, so it was read as {encoding}", {{"encoding", encoding}})
          .detail("--encoding or --language chooses another"));
  return encoding;
}

}  // namespace

std::string_view decode_text(std::string_view bytes, const ReadOptions& options, std::string& spare,
                             Findings& findings) {
  findings.encoding = encoding_of(bytes, options, findings);
  std::string_view text = bytes;
  if (findings.encoding != "UTF-8") text = spare = unicode::decode(bytes, findings.encoding);
  if (text.starts_with(utf8_bom)) text.remove_prefix(utf8_bom.size());
  if (has_nul(text))
    throw Error(msg("it is not text; save the words as plain text (.txt), CSV or .xlsx"));
  return text;
}

std::string decode_text(std::string_view bytes) {
  std::string spare;
  Findings findings;
  return std::string(decode_text(bytes, {}, spare, findings));
}

}  // namespace hangman
