#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <utility>

#include "algorithms/search.h"
#include "classroom/page_data.h"
#include "platform/posix/embedded.h"
#include "platform/posix/files.h"
#include "platform/posix/output.h"
#include "platform/posix/packs.h"
#include "text/tidy.h"
#include "ui/cli/commands.h"
#include "ui/cli/page_file.h"
#include "words/pictures.h"

namespace hangman {
namespace {

// The default pack comes first, and a pack that the filters leave empty is left out.
std::vector<CarriedList> lists_to_carry(const ListOptions& given, const Choices& choices) {
  // No difficulty or strict accents, since the page narrows a list itself.
  ListOptions options{given.words, given.read, given.family_safe, given.missed};
  WordList first = load_list_and_warn(options);
  // A homework needs only the words that are set. The page would narrow a difficulty a second time.
  if (choices.way().is_marked && !choices.difficulty)
    first.lexicon = narrowed(first.lexicon, choices);
  std::vector<CarriedList> lists = {carried(first)};
  if (!options.words.empty() || choices.way().is_set) return lists;
  const auto carry = [&](std::string_view name) {
    options.words = name;
    try {
      lists.push_back(carried(load_list(options)));
    } catch (const Error& error) {
      warn(fmt::format("{}, so the page goes without it", error.what()));
    }
  };
  for (const std::string& name : pack_names())
    if (name != default_pack) carry(name);
  options = {};
  for (const std::string& language : picture_languages(picture_table())) {
    options.read.language = language;
    carry(pictures_pack);
  }
  return lists;
}

PageData page_data_of(const Options& options) {
  PageData data{.title = tidy(options.title),
                .player = options.filter.player,
                .choices = options.given,
                .lists = lists_to_carry(options.list, options.choices())};
  CarriedList& first = data.lists.front();
  const bool one_list = !options.list.words.empty();
  if (contains(std::array{default_pack, dictionary_pack, pictures_pack}, first.name))
    data.notices = pack_notices();
  // As in the maker, a homework's title is its name, so that a retest gets a sheet of its own.
  if (options.choices().way().is_marked && !data.title.empty())
    first.file = std::exchange(first.name, data.title);
  if (one_list && data.title.empty()) data.title = first.title;
  if (data.lists.size() == 1) set_field(data.choices, "list", first.name);
  if (data.lists.size() > 1) data.picture_categories = picture_categories(picture_table());
  return data;
}

std::string worksheet_for(const Options& options) {
  if (options.scorm) throw UsageError(english("--worksheet and --scorm cannot go together"));
  Options of_one_list = options;
  if (of_one_list.list.words.empty()) of_one_list.list.words = default_pack;
  return worksheet_file(page_data_of(of_one_list));
}

std::string game_for(const Options& options) {
  if (page_files().empty())
    throw Error(
        english("this build has no page; `scripts/play web` installs Emscripten and builds it"));
  if (options.choices().games && !deals(options.choices().mode, Dealing::each_once))
    throw UsageError(english("in a page, --games goes with --homework, --teams or --worksheet"));
  const PageData data = page_data_of(options);
  if (const Choices choices = options.choices(); choices.spell_first)
    check_spellable(narrowed(lexicon_of(data.lists.front()), choices), choices);
  return options.scorm ? package_with(data) : page_with(data);
}

void write_site(const Options& options) {
  if (!options.output.empty() || options.scorm || options.worksheet)
    throw UsageError(
        english("--site writes a folder, and goes without -o, --scorm and --worksheet"));
  const std::vector<PackageFile> files = site_with(game_for(options));
  std::error_code shown_by_writing;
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
