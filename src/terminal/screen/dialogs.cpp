#include "terminal/screen/dialogs.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "lists/pictures.h"
#include "platform/posix/streams.h"
#include "terminal/screen/canvas.h"
#include "text/message.h"
#include "text/search.h"
#include "text/tidy.h"
#include "text/utf8.h"
#include "views/cards.h"
#include "views/reports.h"

namespace hangman {
namespace {

constexpr std::size_t longest_text = 200;

// A line too long for the screen shows its end, where the typing is.
void draw_question(Canvas& canvas, const Draw& behind, const std::string& line,
                   const KeyHints& keys) {
  behind(canvas);
  const int row = canvas.rows() - 2;
  const Style style{.bold = true, .inverse = true};
  const int spare = canvas.columns() - width_of(line);
  canvas.put(row, 0, std::string(canvas.columns(), ' '), style);
  canvas.put(row, std::min(spare, spare / 2), line, style);
  draw_key_hints(canvas, keys);
}

std::string initial_of(std::string_view word) { return utf8(characters_of(folded(word)).front()); }

constexpr std::size_t most_games_listed = 500;

template <typename Values>
const auto& stepped(const Values& values, std::size_t from, int step) {
  return values[(from + values.size() + step) % values.size()];
}

class Menu {
 public:
  Menu(Display& display, App& app) : display_(display), app_(app) {}

  bool run() {
    for (std::size_t chosen = 0; !quit_;) {
      const std::vector<MenuRow> all = items();
      chosen = std::min(chosen, all.size() - 1);
      draw_ = [&](Canvas& canvas) { draw_menu(canvas, all, chosen); };

      Key typed = display_.show(draw_);
      if (typed >= key::first_row) chosen = std::exchange(typed, key::enter) - key::first_row;
      if (typed == key::escape || typed == key::tab || typed == key::closed) break;
      if (typed == key::up) chosen = (chosen + all.size() - 1) % all.size();
      if (typed == key::down) chosen = (chosen + 1) % all.size();
      const bool sideways =
          (typed == key::left || typed == key::right) && !all[chosen].value.empty();
      if (typed == key::enter || typed == ' ' || sideways)
        all[chosen].act(typed == key::left ? -1 : 1);
    }
    return !quit_;
  }

 private:
  std::vector<MenuRow> items() {
    std::vector<MenuRow> all = {{tr("Player"), app_.choices().player,
                                 tr("Each player has their own record and their own choices here."),
                                 [this](int step) { change_player(step); }}};
    auto offers = those_with(app_.offers(), [](const Offer& offer) { return !offer.fixed; });
    if (app_.choices().list != pictures_pack)
      std::erase_if(offers, [](const Offer& it) { return it.kind == Field::Kind::language; });
    std::vector<MenuRow> seldom_changed;
    for (const Offer& offer : offers)
      (offer.kind == Field::Kind::interface ? seldom_changed : all).push_back(item_for(offer));
    all.push_back({tr("Add a player"), "", "", [this](int /*step*/) { add_player(); }});

    const auto add_report = [&](const std::string& title, Lines (*lines)(const App&)) {
      const auto show = [=, this](int /*step*/) {
        show_page(display_, title, lines(app_), Fit::cut);
      };
      all.push_back({title, "", "", show});
    };
    add_report(tr("Statistics"), [](const App& app) {
      return statistics_lines(statistics_of(app.history(), app.own_games()), app.today(),
                              bar_block());
    });
    add_report(tr("History"), [](const App& app) {
      return lines_of(history_table(app.history(), app.own_games(), most_games_listed));
    });
    add_report(tr("Leaderboard"), [](const App& app) {
      return lines_of(leaderboard_table(app.history(), app.own_games()));
    });
    add_report(tr("Topics"), [](const App& app) { return lines_of(topics_table(app)); });
    all.insert(all.end(), seldom_changed.begin(), seldom_changed.end());
    all.push_back({tr("Quit"), "", "", [this](int /*step*/) { quit_ = true; }});
    return all;
  }

  MenuRow item_for(const Offer& offer) {
    const auto values = those_with(offer.values, std::mem_fn(&Offer::Value::enabled));
    const std::size_t now =
        linear_search(values, [&](const auto& it) { return it.name == offer.value; }).value_or(0);
    const Pack* pack = offer.kind == Field::Kind::list ? pack_named(offer.value) : nullptr;
    return {offer.label, values[now].label,
            pack != nullptr ? languages_line(*pack) : values[now].note,
            [=, this, name = offer.name](int step) {
              app_.choose(name, stepped(values, now, step).name);
            }};
  }

  void change_player(int step) {
    Lines players = app_.history().players();
    const auto is_current = [&](const auto& name) {
      return folded(name) == folded(app_.choices().player);
    };
    if (!any(players, is_current)) players.push_back(app_.choices().player);
    if (players.size() == 1) return add_player();
    app_.play_as(stepped(players, *linear_search(players, is_current), step));
  }

  void add_player() {
    const auto name = ask_text(display_, draw_, tr("New player's name:"));
    if (!name || tidy(*name).empty()) return;
    try {
      app_.play_as(*name);
    } catch (const UsageError& error) {
      show_page(display_, tr("Add a player"), {error.message().text()});
    }
  }

  Display& display_;
  App& app_;
  Draw draw_;
  bool quit_ = false;
};

}  // namespace

int draw_page(Canvas& canvas, std::string_view title, const Lines& lines, Fit fit, int scrolled) {
  const Area area = body_of(canvas).below(is_compact(canvas) ? 0 : 1);
  Lines fitted;
  int width = 0;
  for (const std::string& line : lines) {
    const bool as_it_is = fit == Fit::cut || width_of(line) <= area.columns;
    for (const std::string& part : as_it_is ? Lines{line} : wrapped(line, area.columns)) {
      fitted.push_back(part);
      width = std::max(width, width_of(part));
    }
  }

  const int hidden = std::max(0, static_cast<int>(fitted.size()) - area.rows);
  const int first = std::clamp(scrolled, 0, hidden);
  const int left = std::max(0, (canvas.columns() - width) / 2);
  for (int i = 0; i < area.rows && first + i < std::ssize(fitted); ++i)
    canvas.put(area.row + i, left, fitted[first + i]);

  draw_bar(canvas, title);
  KeyHints keys = {{key::escape, "Esc", tr("back")}};
  if (first < hidden) keys.insert(keys.begin(), {key::page_down, tr("Down"), tr("more")});
  if (first > 0) keys.insert(keys.begin(), {key::page_up, tr("Up"), tr("earlier")});
  draw_key_hints(canvas, keys);
  return first;
}

void show_page(Display& display, std::string_view title, const Lines& lines, Fit fit) {
  int first = 0;
  int page = 0;
  const auto draw = [&](Canvas& canvas) {
    first = draw_page(canvas, title, lines, fit, first);
    page = canvas.rows() - 4;
  };
  while (true) {
    switch (display.show(draw)) {
      case key::up: --first; break;
      case key::down: ++first; break;
      case key::page_up: first -= page; break;
      case key::page_down:
      case ' ': first += page; break;
      case key::escape:
      case key::enter:
      case key::tab:
      case key::closed: return;
      default: break;
    }
  }
}

bool confirm(Display& display, const Draw& behind, std::string_view question) {
  const KeyHints keys = {{key::enter, initial_of(tr("yes")) + "/" + tr("Enter"), tr("yes")},
                         {key::escape, initial_of(tr("no")) + "/Esc", tr("no")}};
  const auto draw = [&](Canvas& canvas) {
    draw_question(canvas, behind, std::string(question), keys);
  };
  while (true) {
    const Key typed = display.show(draw);
    const std::string text = key::is_text(typed) ? utf8(typed) : "";
    if (typed == key::enter || typed == key::closed || means(text, msg("yes"))) return true;
    if (typed == key::escape || means(text, msg("no"))) return false;
  }
}

std::optional<std::string> ask_text(Display& display, const Draw& behind, std::string_view prompt,
                                    Echo echo) {
  std::u32string text;
  const KeyHints keys = {{key::enter, tr("Enter"), tr("done")}, {key::escape, "Esc", tr("cancel")}};
  const auto draw = [&](Canvas& canvas) {
    const std::string space = text.ends_with(' ') ? " " : "";
    const std::string shown =
        echo == Echo::shown ? tidy(utf8(text)) + space : std::string(text.size(), '*');
    draw_question(canvas, behind, std::string(prompt) + ' ' + shown + '_', keys);
  };
  while (true) {
    const Key typed = display.show(draw);
    if (typed == key::enter) return utf8(text);
    if (typed == key::escape || typed == key::closed) return std::nullopt;
    if (typed == key::backspace && !text.empty()) text.pop_back();
    if (typed == key::paste) text += characters_of(tidy(display.pasted()));
    if (key::is_text(typed)) text += typed;
    text.resize(std::min(text.size(), longest_text));
  }
}

void draw_menu(Canvas& canvas, const std::vector<MenuRow>& rows, std::size_t chosen) {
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
  canvas.paragraph(area.below(row - area.row + 1), rows[chosen].note, {}, true);
  draw_bar(canvas, tr("Menu"));
  draw_key_hints(canvas, {{key::down, tr("Up/Down"), tr("move"), true},
                          {key::right, tr("Left/Right"), tr("change"), true},
                          {key::enter, tr("Enter"), tr("choose")},
                          {key::escape, "Esc", tr("back")}});
}

bool show_menu(Display& display, App& app) { return Menu(display, app).run(); }

}  // namespace hangman
