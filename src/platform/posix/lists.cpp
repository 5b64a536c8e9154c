#include "platform/posix/lists.h"

#include <fmt/ranges.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <utility>

#include "algorithms/search.h"
#include "lists/lines.h"
#include "lists/pictures.h"
#include "platform/posix/embedded.h"
#include "platform/posix/files.h"
#include "platform/posix/local_history.h"
#include "platform/posix/streams.h"
#include "text/json.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

std::string_view content_of(std::span<const EmbeddedFile> files, std::string_view name) {
  const EmbeddedFile* file = first_with(files, [&](const auto& it) { return it.name == name; });
  return file != nullptr ? file->content : "";
}

namespace fs = std::filesystem;

std::string pack_or_path(const ListOptions& options) {
  return options.words.empty() ? std::string(default_pack) : options.words;
}

// Every pack has some comments, a row of labels, and then as many of these columns as it needs.
Reading reading_of_pack(std::string_view text) {
  using enum ColumnRole;
  Reading reading{.cut = {"tab"}, .parts = {{{word, clue, commonness, frequency}}}};
  text.remove_suffix(without_opening_comments(text).size());
  reading.set_role(split(text, '\n').size() - 1, RowRole::labels);
  return reading;
}

// A pipe's own name, such as /dev/fd/63, would mean nothing in the history.
std::string name_of_list(const fs::path& path) {
  const fs::path folder = path.parent_path();
  const bool is_pipe =
      is_standard_input(path.native()) || folder == "/dev/fd" || folder == "/proc/self/fd";
  return is_pipe ? "pipe" : path.filename().string();
}

std::string read_list_file(const std::string& path) {
  std::error_code unreadable;
  if (path != "-" && fs::status(path, unreadable).type() == fs::file_type::not_found)
    throw Error(
        Message::verbatim(path + ": no such file or built-in pack (see `hangman words list`)"));
  return read_file(path);
}

std::string pictures_in(const std::string& language) {
  std::string text = picture_pack_text(picture_table(), language.empty() ? "en" : language);
  if (text.empty())
    throw Error(
        Message::verbatim(fmt::format("there are no picture words in {}; there are in {}", language,
                                      fmt::join(picture_languages(picture_table()), " "))));
  return text;
}

// The options as text, with the path made absolute. Empty for a pipe, which cannot be read again.
std::string source_of(const ListOptions& options) {
  std::string words = pack_or_path(options);
  std::error_code gone;
  if (!contains(built_in_lists(), words)) {
    words = fs::canonical(words, gone).string();
    if (!fs::is_regular_file(words, gone)) return "";
  }
  const ReadOptions& read = options.read;
  Json fields = {{"words", words}};
  for (const auto& [name, value] : listed_options(read)) fields[name] = value;
  if (read.header) fields["header"] = *read.header;  // Histories hold it as true or false.
  if (read.min_length > 0) fields["min_length"] = read.min_length;
  if (read.max_length < SIZE_MAX) fields["max_length"] = read.max_length;
  if (read.lowercase_only) fields["lowercase_only"] = true;
  if (options.family_safe) fields["family_safe"] = true;
  if (options.difficulty) fields["difficulty"] = name_of(*options.difficulty);
  return json_text(fields);
}

// The reverse of `source_of`.
ListOptions options_in(const std::string& source) {
  const Json fields = parse_json(source);
  ListOptions options{.words = fields.value("words", ""),
                      .family_safe = fields.value("family_safe", false)};
  ReadOptions& read = options.read;
  for (const auto& [name, value] : fields.items())
    if (value.is_string()) set_read_option(read, name, value.get<std::string>());
  if (fields.contains("header")) read.header = fields.value("header", false);
  read.min_length = fields.value("min_length", read.min_length);
  read.max_length = fields.value("max_length", read.max_length);
  read.lowercase_only = fields.value("lowercase_only", false);
  if (fields.contains("difficulty"))
    options.difficulty = named<Difficulty>(fields.value("difficulty", ""));
  return options;
}

// An imported game has only the name of its list. That is enough to find a pack, but it is never
// opened as a path, since it came from somebody else's file.
ListOptions where_to_read(const Record& game, ListOptions given) {
  if (!given.words.empty()) return given;
  if (needs_dictionary(game)) return {std::string(dictionary_pack)};
  if (!game.source.empty()) return options_in(game.source);
  if (!contains(built_in_lists(), game.list))
    throw Error(Message::verbatim("its file is not known here"));
  given.words = game.list;
  return given;
}

void keep_only(WordList& list, Lexicon part) {
  list.findings.filtered += list.lexicon.size() - part.size();
  list.lexicon = std::move(part);
  std::erase_if(list.findings.first_words,
                [&](const std::string& word) { return !list.lexicon.lookup(word); });
}

}  // namespace

std::vector<std::string> pack_names() {
  return mapped(pack_files(), [](const EmbeddedFile& file) { return std::string(file.name); });
}

std::string_view picture_table() { return picture_files().front().content; }

std::string_view pack_notices() { return notice_files().front().content; }

std::vector<std::string> built_in_lists() {
  std::vector<std::string> names = pack_names();
  names.emplace_back(pictures_pack);
  return names;
}

WordList load_list(const ListOptions& options) {
  if (options.read.min_length > options.read.max_length)
    throw UsageError(Message::verbatim("--min-length cannot be more than --max-length"));
  const std::string words = pack_or_path(options);
  const std::string_view pack = content_of(pack_files(), words);
  Progress progress;
  std::string text;
  if (pack.empty())
    text = words == pictures_pack ? pictures_in(options.read.language) : read_list_file(words);

  ReadOptions read = options.read;
  if (!pack.empty() && listed_options(read).empty()) read.reading = reading_of_pack(pack);
  if (options.family_safe)
    read.block_list = [](auto language) { return content_of(block_list_files(), language); };
  read.progress = [&](std::size_t entries) {
    progress.show(
        tr_plural(entries, "Reading the list: {count} entry", "Reading the list: {count} entries"));
  };
  read.sibling = [&](std::string_view extension) {
    const fs::path beside = fs::path(words).replace_extension(extension);
    std::error_code missing;
    return fs::is_regular_file(beside, missing) ? read_file(beside) : "";
  };
  try {
    WordList list = read_list(pack.empty() ? text : pack, name_of_list(words), read);
    if (options.missed) {
      LocalHistory history(Access::read);
      keep_only(list, missed_part(list.lexicon, history));
    }
    if (options.difficulty || options.strict_accents)
      keep_only(list, narrowed(list.lexicon, {.difficulty = options.difficulty,
                                              .strict_accents = options.strict_accents}));
    return list;
  } catch (const Error& error) {
    throw Error(msg("{name}: {reason}", {{"name", words}, {"reason", error.message()}}));
  }
}

WordList load_list_and_warn(const ListOptions& options) {
  WordList list = load_list(options);
  std::vector<Message> warnings = list.findings.warnings;
  if (const std::size_t skipped = list.findings.unplayable; skipped > 0)
    warnings.push_back(msg_plural(skipped, "{count} entry skipped", "{count} entries skipped")
                           .detail("`hangman words check` says why"));
  for (const Message& warning : warnings) warn(list.name + ": " + warning.with_detail());
  return list;
}

WordList load_list_of(const Record& game, const ListOptions& given) try {
  ListOptions options = where_to_read(game, given);
  options.read.language = game.language;
  options.strict_accents = game.strict_accents;
  WordList list = load_list(options);
  if (!options.difficulty || list.lexicon.lookup(game.word)) return list;
  options.difficulty.reset();  // The word may have moved to another difficulty since.
  return load_list(options);
} catch (const Error& error) {
  if (!given.words.empty()) throw;
  throw Error(Message::verbatim(fmt::format(
      "the game's list, {}, is gone ({}); name it with --words", game.list, error.what())));
}

LocalLibrary::LocalLibrary(const ListOptions& given) : given_(given.unnarrowed()) {
  if (!given_.words.empty() && given_.words != pictures_pack) named_ = load_list_and_warn(given_);
}

std::vector<ListOnOffer> LocalLibrary::lists() {
  std::vector<ListOnOffer> offers;
  for (const std::string& name : pack_names()) offers.push_back({name});
  offers.push_back({std::string(pictures_pack), "", picture_languages(picture_table())});
  if (named_ && !contains(pack_names(), given_.words))
    offers.push_back({given_.words, named_->name});
  return offers;
}

ListInPlay LocalLibrary::load(const Choices& choices) {
  ListOptions options = given_;
  options.words = choices.list;
  // What was said about one list, such as its columns, does not carry over. The filters do.
  if (!given_.words.empty() && choices.list != given_.words)
    options.read = {.min_length = given_.read.min_length,
                    .max_length = given_.read.max_length,
                    .lowercase_only = given_.read.lowercase_only};
  if (choices.list != given_.words) options.missed = false;
  if (choices.list == pictures_pack) options.read.language = choices.language;

  WordList list = named_ && choices.list == given_.words ? *named_ : load_list(options);
  options.difficulty = choices.difficulty;
  return {std::move(list.name), std::move(list.lexicon), source_of(options)};
}

std::optional<Lexicon> LocalLibrary::words_of(const std::string& language) {
  if (language_of(language) == "en") return load_list({std::string(dictionary_pack)}).lexicon;
  if (picture_pack_text(picture_table(), language).empty()) return std::nullopt;
  return load_list({std::string(pictures_pack), {.language = language}}).lexicon;
}

}  // namespace hangman
