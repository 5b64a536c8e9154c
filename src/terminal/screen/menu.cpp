#include "terminal/screen/menu.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "lists/pictures.h"
#include "platform/posix/streams.h"
#include "terminal/screen/dialogs.h"
#include "terminal/screen/frame.h"
#include "text/search.h"
#include "text/tidy.h"
#include "views/cards.h"
#include "views/reports.h"

namespace hangman {
namespace {

constexpr std::size_t most_games_listed = 500;

template <typename Values>
const auto& stepped(const Values& values, std::size_t from, int step) {
  return values[(from + values.size() + step) % values.size()];
}

}  // namespace

void draw_menu(Canvas& canvas, const std::vector<MenuRow>& rows, std::size_t chosen,
               std::string_view note) {
  const bool compact = is_compact(canvas);
  const int width = compact ? 38 : 46;
  int indent = 15;  // Of the values.
  for (const MenuRow& item : rows)
    if (!item.value.empty()) indent = std::max(indent, width_of(item.label) + 3);
  const Area area = body_of(canvas).below(compact ? 0 : 2);
  const int first = std::max(0, static_cast<int>(chosen) - area.rows + 1);
  int row = area.row;
  for (std::size_t i = first; i < rows.size() && row < area.row + area.rows; ++i, ++row) {
    const MenuRow& item = rows[i];
    if (!compact && i > 0 && item.value.empty() && !rows[i - 1].value.empty()) ++row;
    const Style style{
        .colour = i == chosen ? 'c' : '-', .bold = i == chosen, .inverse = i == chosen};
    const Key click = key::first_row + static_cast<Key>(i);
    const int left = area.centred(width);
    canvas.put(row, left, fmt::format("{} {:{}}", i == chosen ? '>' : ' ', item.label, width - 2),
               style, click);
    if (!item.value.empty())
      canvas.put(row, left + indent,
                 fmt::format("< {} >", wrapped(item.value, width - indent - 4).front()), style,
                 click);
  }
  canvas.paragraph(area.below(row - area.row + 1), note, {}, true);
  draw_bar(canvas, tr("Menu"));
  draw_key_hints(canvas, {{key::down, tr("Up/Down"), tr("move"), true},
                          {key::right, tr("Left/Right"), tr("change"), true},
                          {key::enter, tr("Enter"), tr("choose")},
                          {key::escape, "Esc", tr("back")}});
}

bool Menu::run() {
  for (std::size_t chosen = 0; !quit_;) {
    const std::vector<Item> all = items();
    chosen = std::min(chosen, all.size() - 1);
    std::vector<MenuRow> rows;
    rows.reserve(all.size());
    for (const Item& item : all) rows.push_back(item.row);
    draw_ = [&](Canvas& canvas) { draw_menu(canvas, rows, chosen, all[chosen].note); };

    Key typed = display_.show(draw_);
    if (typed >= key::first_row) chosen = std::exchange(typed, key::enter) - key::first_row;
    if (typed == key::escape || typed == key::tab || typed == key::closed) break;
    if (typed == key::up) chosen = (chosen + all.size() - 1) % all.size();
    if (typed == key::down) chosen = (chosen + 1) % all.size();
    const bool sideways =
        (typed == key::left || typed == key::right) && !rows[chosen].value.empty();
    if (typed == key::enter || typed == ' ' || sideways)
      all[chosen].act(typed == key::left ? -1 : 1);
  }
  return !quit_;
}

std::vector<Menu::Item> Menu::items() {
  std::vector<Item> all = {{{tr("Player"), app_.choices().player},
                            tr("Each player has their own record and their own choices here."),
                            [this](int step) { change_player(step); }}};
  std::vector<Offer> offers = app_.offers();
  std::erase_if(offers, [](const Offer& offer) { return offer.fixed; });
  if (app_.choices().list != pictures_pack)
    std::erase_if(offers, [](const Offer& it) { return it.field->kind == Field::Kind::language; });
  std::vector<Item> seldom_changed;
  for (const Offer& offer : offers)
    (offer.field->kind == Field::Kind::interface ? seldom_changed : all).push_back(item_for(offer));
  all.push_back({{tr("Add a player")}, "", [this](int /*step*/) { add_player(); }});

  const auto add_report = [&](const std::string& title, Lines (*lines)(const App&)) {
    all.push_back({{title}, "", [=, this](int /*step*/) {
                     show_page(display_, title, lines(app_), Fit::cut);
                   }});
  };
  add_report(tr("Statistics"), [](const App& app) {
    return statistics_lines(app.history().statistics(), app.today(), bar_block());
  });
  add_report(tr("History"), [](const App& app) {
    return lines_of(history_table(app.history(), most_games_listed));
  });
  add_report(tr("Leaderboard"),
             [](const App& app) { return lines_of(leaderboard_table(app.history())); });
  add_report(tr("Topics"), [](const App& app) { return lines_of(topics_table(app)); });
  all.insert(all.end(), seldom_changed.begin(), seldom_changed.end());
  all.push_back({{tr("Quit")}, "", [this](int /*step*/) { quit_ = true; }});
  return all;
}

Menu::Item Menu::item_for(const Offer& offer) {
  std::vector<Offer::Value> values = offer.values;
  std::erase_if(values, [](const Offer::Value& value) { return !value.enabled; });
  const std::size_t now =
      linear_search(values, [&](const auto& it) { return it.name == offer.value; }).value_or(0);
  const Pack* pack = offer.field->kind == Field::Kind::list ? pack_named(offer.value) : nullptr;
  return {{offer.label, values[now].label},
          pack != nullptr ? languages_line(*pack) : values[now].note,
          [=, this, name = offer.field->name](int step) {
            app_.choose(name, stepped(values, now, step).name);
          }};
}

void Menu::change_player(int step) {
  Lines players = app_.history().players();
  const auto is_current = [&](const auto& name) {
    return folded(name) == folded(app_.choices().player);
  };
  if (!any(players, is_current)) players.push_back(app_.choices().player);
  if (players.size() == 1) return add_player();
  app_.play_as(stepped(players, *linear_search(players, is_current), step));
}

void Menu::add_player() {
  const auto name = ask_text(display_, draw_, tr("New player's name:"));
  if (!name || tidy(*name).empty()) return;
  try {
    app_.play_as(*name);
  } catch (const UsageError& error) {
    show_page(display_, tr("Add a player"), {error.message().text()}, Fit::wrap);
  }
}

}  // namespace hangman
