// `hangman web`: fills the built-in page with its data, and writes it as a file, a site or a zip.
#define ZLIB_CONST
#include <fmt/format.h>
#include <zip.h>
#include <zlib.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <new>
#include <utility>

#include "classroom/lms/package.h"
#include "classroom/maker/worksheet.h"
#include "classroom/page_data.h"
#include "lists/answers.h"
#include "lists/pictures.h"
#include "platform/posix/embedded.h"
#include "platform/posix/files.h"
#include "platform/posix/lists.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"
#include "text/languages.h"
#include "text/packing.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// Gzip, then base64, as page/core.ts unpacks it.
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

std::string page_with(const PageData& data) {
  std::string page(page_files().front().content);
  replace_first(page, "@languages@", packed(language_table()));
  replace_first(page, "@data@", packed(page_text(data)));
  if (is_for_pupils(data)) {
    const std::size_t start = search_text(page, R"(<script id="teachers-script">)").value();
    page.erase(start, search_text(page, "<script>", start).value() - start);
  }
  return page;
}

// The files of a site that can be installed and works offline.
std::vector<PackageFile> site_with(std::string page) {
  const auto file = [](std::string_view name) {
    const auto is_it = [&](const EmbeddedFile& it) { return it.name == name; };
    return std::string(site_files()[linear_search(site_files(), is_it).value()].content);
  };
  replace_first(page,
                "img-src data:", "img-src data: 'self'; manifest-src 'self'; worker-src 'self'");
  replace_first(page, "</head>", file("head") + "</head>");
  return {{"index.html", std::move(page)},
          {"manifest.webmanifest", file("manifest")},
          {"icon-192.png", file("icon-192")},
          {"icon-512.png", file("icon-512")},
          {"service_worker.js", file("service_worker")}};
}

// Adds the other packs, with the same filters as the default one, and then the picture words.
void add_packs(std::vector<CarriedList>& lists, ListOptions options) {
  const auto add = [&](std::string_view name) {
    options.words = name;
    try {
      lists.push_back(carried(load_list(options)));
    } catch (const Error& error) {  // The filters may leave a pack empty.
      warn(fmt::format("{}, so the page goes without it", error.what()));
    }
  };
  for (const std::string& name : pack_names())
    if (name != default_pack) add(name);
  options = {};
  for (const std::string& language : picture_languages(picture_table())) {
    options.read.language = language;
    add(pictures_pack);
  }
}

PageData page_data_of(const Options& options) {
  const ListOptions whole = options.list.unnarrowed();
  std::vector<CarriedList> lists = {carried(load_list_and_warn(whole), options.choices())};
  if (offers_every_pack(options.given)) add_packs(lists, whole);
  return completed({.title = tidy(options.title),
                    .player = options.filter.player,
                    .choices = options.given,
                    .lists = std::move(lists)},
                   pack_notices(), picture_table());
}

std::string worksheet_for(Options options) {
  if (options.scorm) throw UsageError(english("--worksheet and --scorm cannot go together"));
  if (options.list.words.empty()) set_field(options.given, "list", default_pack);
  return worksheet_page(page_data_of(options), worksheet_style_files().front().content);
}

std::string game_for(const Options& options) {
  if (page_files().empty())
    throw Error(
        english("this build has no page; `scripts/play web` installs Emscripten and builds it"));
  if (options.choices().games && !deals(options.choices().mode, Dealing::each_once))
    throw UsageError(english("in a page, --games goes with --homework, --teams or --worksheet"));
  const PageData data = page_data_of(options);
  check_spellable(data);
  if (options.choices().spell_first && pack_named(options.list.words) == nullptr &&
      !options.list.words.empty())
    for (Message& doubt : test_doubts(lexicon_of(data.lists.front())))
      warn(std::move(doubt).detail("`hangman words check` tells more").with_detail());
  if (!options.scorm) return page_with(data);
  const PageData homework = for_lms(data);
  return zipped(package_files(homework, page_with(homework)));
}

void write_site(const Options& options) {
  if (!options.output.empty() || options.scorm || options.worksheet)
    throw UsageError(
        english("--site writes a folder, and goes without -o, --scorm and --worksheet"));
  const std::string home = options.site + "/index.html";
  std::error_code shown_by_writing;
  if (std::filesystem::exists(home, shown_by_writing) &&
      !search_text(read_file(home), R"(<script id="data" type="text/plain">)"))
    throw Error(english("{} is some other page; give --site a folder of its own", home));
  const std::vector<PackageFile> files = site_with(game_for(options));
  std::filesystem::create_directories(options.site, shown_by_writing);
  for (const auto& [name, content] : files) write_file(options.site + '/' + name, content);
  print_line(fmt::format("The site is in {}", tidy(options.site)));
}

}  // namespace

void run_web(const Options& options) {
  if (!options.site.empty()) return write_site(options);
  if (is_same_file(options.output, options.list.words))
    throw UsageError(english("{} is the word list; give -o another name", options.output));
  if (options.scorm && options.output.empty())
    throw UsageError(english("--scorm writes a zip to upload; name it with -o FILE.zip"));
  if (options.worksheet && options.output.empty())
    throw UsageError(english("--worksheet writes a page to print; name it with -o FILE.html"));
  const std::string page = options.worksheet ? worksheet_for(options) : game_for(options);
  if (options.output == "-") return print(page);
  const std::string path = options.output.empty() ? own_page_path() : options.output;
  write_file(path, page);
  print_line(fmt::format("The {} is in {}", options.worksheet ? "worksheet" : "game", tidy(path)));
  flush_output();
  if (options.output.empty() && !open_in_browser(path))
    warn("no browser could be started; open that file in one");
}

}  // namespace hangman
