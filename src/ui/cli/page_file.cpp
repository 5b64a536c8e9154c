#include "ui/cli/page_file.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

#include "algorithms/search.h"
#include "classroom/scorm.h"
#include "classroom/worksheet.h"
#include "messages/catalogue.h"
#include "platform/posix/embedded.h"
#include "platform/posix/language_table.h"
#include "text/base64.h"
#include "text/strings.h"

namespace hangman {
namespace {

// Gzip, then base64, as ui/page/packing.ts unpacks it.
std::string packed(std::string_view text) {
  constexpr int with_gzip_header = 16;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(text.data()),
                  .avail_in = static_cast<uInt>(text.size())};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + with_gzip_header,
                   MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  std::string gzip(deflateBound(&stream, text.size()), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(gzip.data());
  stream.avail_out = static_cast<uInt>(gzip.size());
  deflate(&stream, Z_FINISH);
  gzip.resize(stream.total_out);
  deflateEnd(&stream);
  return to_base64(gzip);
}

// minizip writes through stdio, so memory that is opened as a file will do.
std::string zipped(const std::vector<PackageFile>& files) {
  char* bytes = nullptr;
  std::size_t size = 0;
  zlib_filefunc64_def stdio{};
  fill_fopen64_filefunc(&stdio);
  stdio.opaque = ::open_memstream(&bytes, &size);
  stdio.zopen64_file = [](void* stream, const void* /*name*/, int /*mode*/) { return stream; };
  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &stdio);
  const zip_fileinfo dated{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};  // The earliest there is.
  int fault = ZIP_OK;
  for (const auto& [name, content] : files) {
    fault |= zipOpenNewFileInZip(zip, name.c_str(), &dated, nullptr, 0, nullptr, 0, nullptr,
                                 Z_DEFLATED, Z_DEFAULT_COMPRESSION);
    fault |= zipWriteInFileInZip(zip, content.data(), static_cast<unsigned>(content.size()));
  }
  fault |= zipClose(zip, nullptr);
  const std::unique_ptr<char, void (*)(void*)> owner(bytes, std::free);
  if (fault != ZIP_OK) throw std::bad_alloc();
  return {bytes, size};
}

}  // namespace

std::string page_with(const PageData& data) {
  std::string page(page_files().front().content);
  const auto fill = [&](std::string_view gap, std::string_view text) {
    page.replace(search_text(page, gap).value(), gap.size(), packed(text));
  };
  fill("@languages@", language_table());
  fill("@data@", page_text(data));
  return page;
}

std::string worksheet_file(const PageData& data) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}"><head><meta charset="utf-8"><title>{}</title><style>
{}</style></head><body>{}</body></html>
)",
                     interface_language(), escaped_markup(worksheet_title(data)),
                     worksheet_style_files().front().content, worksheet_html(data));
}

std::string package_with(PageData data) {
  data = for_lms(std::move(data));
  return zipped(package_files(data, page_with(data)));
}

}  // namespace hangman
