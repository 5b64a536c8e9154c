// The commands of a teacher: taking results in, the marks, and the maker.
#include "classroom/maker/worksheet.h"
#include "classroom/marks/class_list.h"
#include "page/bridge/commands.h"
#include "text/dates.h"

namespace hangman::commands {
namespace {

PageData make_game(Page& page) {
  PageData game = page.maker().game();
  save_game(page.history(), page.maker().draft(), format_time(page.environment().now()));
  return game;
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

void set_class_list(Page& page, std::string_view names) {
  keep_class_list(page.history(), read_class_list(names).names());
}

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
  page.maker().take_list(game.list());
  return {};
}

void take_clues(Page& page, std::string_view homework, std::string_view file, Bytes bytes) {
  missed_game(page, homework).take_clues(bytes, file);
}

DraftView draft(Page& page, std::size_t most_rows) { return draft_view(page.maker(), most_rows); }

MakerOffers maker_offers(Page& page) {
  const Maker& maker = page.maker();
  const Purpose& purpose = purpose_of(maker.draft());
  return {.purpose = offer_views({purpose_offer(maker)}),
          .list = offer_views(list_offers(maker)),
          .columns = offer_views(column_offers(maker.source())),
          .settings = offer_views(game_offers(maker, purpose.settings)),
          .more_settings = offer_views(game_offers(maker, purpose.more_settings))};
}

void take_text(Page& page, std::string_view text) { page.maker().take_text(text); }

void take_file(Page& page, std::string_view file, Bytes bytes) {
  page.maker().take_file(file, std::string(bytes));
}

void reopen(Page& page, std::string_view file, Bytes data, bool is_of_first_release) {
  page.maker().reopen(data_of_file(file, data, is_of_first_release));
}

void answer_new_words(Page& page, Maker::Answer answer) { page.maker().answer(answer); }
void choose_reading(Page& page, std::size_t index) { page.maker().choose_reading(index); }
void open_earlier(Page& page, std::size_t index) { page.maker().open_earlier(index); }

void set_draft_field(Page& page, std::string_view field, std::string_view value) {
  page.maker().choose(field, value);
}

// Choices are stored as text.
void set_draft_flag(Page& page, std::string_view field, bool is_on) {
  page.maker().choose(field, is_on ? "yes" : "no");
}

void edit_row(Page& page, std::size_t row, std::string_view word, std::string_view clue) {
  page.maker().edit(row, word, clue);
}

void remove_row(Page& page, std::size_t row) { page.maker().remove(row); }
void remove_picture(Page& page, std::size_t row) { page.maker().remove_picture(row); }
std::string add_pictures(Page& page) { return page.maker().add_pictures().text(); }
std::string add_clues(Page& page) { return page.maker().add_clues().text(); }
void swap_words_and_clues(Page& page) { page.maker().swap_words_and_clues(); }
void clear_draft(Page& page) { page.maker().start_again(); }
void undo(Page& page) { page.maker().undo(); }

std::string made_game(Page& page, bool is_for_lms) {
  const PageData game = make_game(page);
  return page_text(is_for_lms ? for_lms(game) : game);
}

std::string made_worksheet(Page& page) { return worksheet_html(make_game(page)); }

std::vector<PackageFile> made_package(Page& page, std::string_view html) {
  return package_files(page.maker().game(), std::string(html));
}

std::vector<SavedGameView> saved_games(Page& page) { return saved_game_views(page.history()); }

void open_saved(Page& page, std::string_view key, bool as_copy) {
  const std::vector<SavedGame> all = hangman::saved_games(page.history());
  for (const SavedGame& game : all)
    if (game.key == key) page.maker().open(game.draft, as_copy, all);
}

void delete_saved(Page& page, const std::string& key) { remove_made_game(page.history(), key); }

}  // namespace hangman::commands
