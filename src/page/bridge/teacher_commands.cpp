// The commands of a teacher: taking results in, the marks, and the maker.
#include "classroom/maker/worksheet.h"
#include "page/bridge/commands.h"

namespace hangman::commands {
namespace {

PageData game_for(Page& page, std::string_view purpose) {
  return game_of(page.maker().list(), purpose_named(purpose));
}

MissedGame missed_game(Page& page, std::string_view homework) {
  return {page.history(), homework_with_key(page.history(), homework)};
}

}  // namespace

bool holds_games(Page& /*page*/, Bytes bytes) { return hangman::holds_games(bytes); }

HandedIn hand_in_file(Page& page, std::string_view file, Bytes bytes, bool is_first) {
  Pile& pile = is_first ? page.pile().emplace(page.history()) : page.pile().value();
  pile.take_file(file, bytes);
  return pile.outcome();
}

HandedIn hand_in_pasted(Page& page, std::string_view text) {
  Pile pile(page.history());
  pile.take_pasted(text);
  return pile.outcome();
}

MarksView marks(Page& page, std::string_view homework) {
  return marks_view(page.history(), homework);
}

MarksFile marks_file(Page& page, std::string_view homework, std::string_view decimal_mark) {
  return marks_to_save(page.history(), homework, decimal_mark);
}

std::string storage_warning(Page& page) { return page.storage_warning().text(); }

void remove_class_list(Page& page) { keep_class_list(page.history(), {}); }

GameView separate(Page& page, const std::string& sender) {
  separate_sender(page.history(), sender);
  return catch_up(page);
}

GameView remove_homework(Page& page, std::string_view homework) {
  hangman::remove_homework(page.history(), homework_with_key(page.history(), homework));
  return catch_up(page);
}

Lines make_missed_game(Page& page, std::string_view homework, bool even_without_clues) {
  const MissedGame game = missed_game(page, homework);
  if (!even_without_clues && !game.without_clues().empty()) return game.without_clues();
  page.maker().start(list_from(game.list()));
  return {};
}

void take_clues(Page& page, std::string_view homework, std::string_view file, Bytes bytes) {
  missed_game(page, homework).take_clues(bytes, file);
}

void start_table(Page& page, std::string_view file, Bytes bytes, TableStep::Kind kind) {
  page.table_step().emplace(file, std::string(bytes), kind);
}

std::optional<StepView> table(Page& page, std::size_t most_rows) {
  if (!page.table_step()) return std::nullopt;
  return page.table_step().value().view(most_rows);
}

void choose_for_table(Page& page, std::string_view option, std::string_view value) {
  page.table_step().value().choose(option, value);
}

void set_column(Page& page, std::size_t part, std::size_t column, std::string_view role) {
  page.table_step().value().set_column(part, column, role);
}

void tick_row(Page& page, std::size_t row, bool is_ticked) {
  page.table_step().value().tick_row(row, is_ticked);
}

void use_words(Page& page, bool is_new_list) {
  const SavedList& words = page.table_step().value().list();
  is_new_list ? page.maker().start(words) : page.maker().add(words);
  cancel_table(page);
}

void use_names(Page& page) {
  const std::vector<std::string>& names = page.table_step().value().names();
  if (names.empty()) throw Error(why_unusable("", msg("it holds no names")));
  keep_class_list(page.history(), names);
  cancel_table(page);
}

void cancel_table(Page& page) { page.table_step().reset(); }

ListsView lists(Page& page) {
  page.maker().save();
  return lists_view(page.history(), page.library());
}

void start_list(Page& page) { page.maker().start({}); }

void start_from_topic(Page& page, const std::string& topic, const std::string& language) {
  ListInPlay words = page.library().load({.list = topic, .language = language});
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
