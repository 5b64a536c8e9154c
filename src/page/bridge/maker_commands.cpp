// The commands of the maker, and of the step that brings words or names to it.
#include "classroom/maker/worksheet.h"
#include "history/who_is_who.h"
#include "page/bridge/commands.h"

namespace hangman::commands {
namespace {

PageData game_for(Page& page, std::string_view purpose) {
  return game_of(page.maker().list(), purpose_named(purpose));
}

}  // namespace

void start_table(Page& page, std::string_view file, Bytes bytes, TableStep::Kind kind) {
  page.table_step.emplace(file, std::string(bytes), kind);
}

std::optional<StepView> table(Page& page, std::size_t most_rows) {
  if (!page.table_step) return std::nullopt;
  return page.table_step.value().view(most_rows);
}

void choose_for_table(Page& page, std::string_view option, std::string_view value) {
  page.table_step.value().choose(option, value);
}

void set_column(Page& page, std::size_t part, std::size_t column, std::string_view role) {
  page.table_step.value().set_column(part, column, role);
}

void tick_row(Page& page, std::size_t row, bool is_ticked) {
  page.table_step.value().tick_row(row, is_ticked);
}

void use_words(Page& page, bool is_new_list) {
  const SavedList& words = page.table_step.value().list();
  is_new_list ? page.maker().start(words) : page.maker().add(words);
  cancel_table(page);
}

std::string use_names(Page& page, const std::string& class_name) {
  const auto listed = classes_listed(page.table_step.value().pupils(), class_name);
  if (listed.empty()) throw Error(why_unusable("", msg("it holds no names")));
  History& history = page.teachers.history();
  correct(history, [&](WhoIsWho& who) {
    for (const ListedClass& it : listed) who.set_list(it.name, it.pupils);
  });
  cancel_table(page);
  return classes_in(history).named(listed.front().name)->name;
}

void cancel_table(Page& page) { page.table_step.reset(); }

ListsView lists(Page& page) {
  page.maker().save();
  return lists_view(page.teachers.history(), page.library);
}

void start_list(Page& page) { page.maker().start({}); }

void start_from_topic(Page& page, const std::string& topic, const std::string& language) {
  ListInPlay words = page.library.load({.list = topic, .language = language});
  page.maker().start(list_from(carried(WordList{label_of({topic}), std::move(words.lexicon)})));
}

void reopen(Page& page, std::string_view file, Bytes data, bool is_of_first_release) {
  page.maker().start(list_from(data_of_file(file, data, is_of_first_release)));
}

void open_list(Page& page, const std::string& id) { page.maker().open(id); }
void copy_list(Page& page, const std::string& id) { page.maker().copy(id); }
void remove_list(Page& page, const std::string& id) { page.maker().remove_list(id); }

std::optional<ListView> list(Page& page, std::size_t most_rows) {
  page.maker().catch_up();
  if (!page.maker().is_open()) return std::nullopt;
  return list_view(page.maker(), most_rows);
}

void type_title(Page& page, std::string_view title) { page.maker().type_title(title); }

void type_cell(Page& page, std::size_t row, ListColumn column, std::string_view text) {
  page.maker().type(row, column, text);
}

void save_list(Page& page) { page.maker().save(); }
void remove_row(Page& page, std::size_t row) { page.maker().remove_row(row); }
void remove_picture(Page& page, std::size_t row) { page.maker().remove_picture(row); }
std::string add_pictures(Page& page) { return page.maker().add_pictures().text(); }
std::string add_clues(Page& page) { return page.maker().add_clues().text(); }
void swap_words_and_clues(Page& page) { page.maker().swap_words_and_clues(); }
void choose_language(Page& page, std::string_view tag) { page.maker().choose_language(tag); }
void undo(Page& page) { page.maker().undo(); }

std::optional<std::string> paste_cells(Page& page, std::size_t row, ListColumn column,
                                       std::string_view text) {
  const auto lines = column == ListColumn::word ? pasted_words(text) : pasted_rows(text);
  if (!lines) return std::nullopt;
  return page.maker().paste(row, column, *lines);
}

std::optional<PurposeView> purpose(Page& page, std::string_view purpose) {
  page.maker().catch_up();
  if (!page.maker().is_open()) return std::nullopt;
  return purpose_view(page.maker().list(), purpose_named(purpose));
}

void set_setting(Page& page, std::string_view purpose, std::string_view field,
                 std::string_view value) {
  page.maker().choose(purpose_named(purpose), field, value);
}

// Choices are stored as text.
void set_flag(Page& page, std::string_view purpose, std::string_view field, bool is_on) {
  set_setting(page, purpose, field, is_on ? "yes" : "no");
}

std::string made_game(Page& page, std::string_view purpose, bool is_for_lms) {
  const PageData game = game_for(page, purpose);
  return page_text(is_for_lms ? for_lms(game) : game);
}

std::string made_worksheet(Page& page, std::string_view purpose) {
  return worksheet_html(game_for(page, purpose));
}

std::vector<PackageFile> made_package(Page& page, std::string_view purpose, std::string_view html) {
  return package_files(game_for(page, purpose), std::string(html));
}

}  // namespace hangman::commands
