#include "ui/cli/page_file.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

#include "classroom/scorm.h"
#include "classroom/worksheet.h"
#include "messages/catalogue.h"
#include "platform/posix/embedded.h"
#include "platform/posix/language_table.h"
#include "text/base64.h"
#include "text/hashing.h"
#include "text/search.h"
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

void replace_first(std::string& text, std::string_view part, std::string_view replacement) {
  text.replace(search_text(text, part).value(), part.size(), replacement);
}

}  // namespace

std::string page_with(const PageData& data) {
  std::string page(page_files().front().content);
  replace_first(page, "@languages@", packed(language_table()));
  replace_first(page, "@data@", packed(page_text(data)));
  return page;
}

// A browser takes a new version of the site when its service worker has changed, so that holds a
// hash of the page. The worker is written last, so that it never names a page that is not there
// yet.
std::vector<PackageFile> site_with(std::string page) {
  const auto file = [](std::string_view name) {
    const auto is_it = [&](const EmbeddedFile& it) { return it.name == name; };
    return std::string(site_files()[linear_search(site_files(), is_it).value()].content);
  };
  replace_first(page,
                "img-src data:", "img-src data: 'self'; manifest-src 'self'; worker-src 'self'");
  replace_first(page, "</head>", file("head") + "</head>");
  std::string worker = file("service_worker");
  replace_first(worker, "@version@", hex_text(hash_text(page)));
  return {{"index.html", std::move(page)},
          {"manifest.webmanifest", file("manifest")},
          {"icon-192.png", file("icon-192")},
          {"icon-512.png", file("icon-512")},
          {"service_worker.js", std::move(worker)}};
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
