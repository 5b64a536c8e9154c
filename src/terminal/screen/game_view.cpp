#include "terminal/screen/game_view.h"

#include <algorithm>
#include <array>

#include "text/hashing.h"
#include "text/message.h"
#include "text/search.h"
#include "text/unicode.h"
#include "text/utf8.h"
#include "views/picture.h"
#include "views/reports.h"
#include "views/sentences.h"
#include "views/table.h"

namespace hangman {
namespace {

struct TileSize {
  int rows;
  int margin;  // Columns on each side of the letter, a box's edge included.
  int gap;
};
constexpr std::array tile_sizes = {TileSize{5, 4, 1}, TileSize{3, 2, 1}, TileSize{3, 2, 0},
                                   TileSize{3, 1, 1}, TileSize{1, 0, 1}, TileSize{1, 0, 0}};

struct Run {
  std::size_t first = 0;
  std::size_t end = 0;
};

// Each row ends at its last space, if it has one.
std::vector<Run> rows_of(const std::vector<Tile>& tiles, std::size_t per_row) {
  std::vector<Run> rows;
  for (std::size_t first = 0; first < tiles.size();) {
    std::size_t end = std::min(first + per_row, tiles.size());
    std::size_t space = end;
    while (space > first && space < tiles.size() && tiles[space].text != " ") --space;
    if (space > first) end = space;
    rows.push_back({first, end});
    first = space > first ? end + 1 : end;
  }
  return rows;
}

void draw_tile(Canvas& canvas, int row, int column, int width, TileSize size, const Tile& tile,
               bool turned, bool reveal) {
  const Style ink{.colour = turned ? '-' : 'r', .bold = true, .inverse = reveal && !turned};
  if (size.rows == 1 || tile.key == 0) {
    const bool shows = turned || reveal;
    canvas.put(row + size.rows / 2, column + size.margin, shows ? tile.text : "_",
               shows ? ink : Style());
  } else if (turned) {
    draw_box(canvas, {row, column, size.rows, width}, tile.text, Border::heavy, {'g'}, ink);
  } else {
    const Style edge = reveal ? Style{'r'} : Style();
    draw_box(canvas, {row, column, size.rows, width}, reveal ? tile.text : "_", Border::light, edge,
             reveal ? Style{.colour = 'r', .bold = true} : Style{.dim = true});
  }
}

struct KeySize {
  int rows;
  int margin;  // Columns beside the letter.
};
constexpr std::array key_sizes = {KeySize{5, 8}, KeySize{3, 6}, KeySize{3, 4}, KeySize{2, 3},
                                  KeySize{1, 3}, KeySize{1, 2}, KeySize{1, 1}};

void draw_key(Canvas& canvas, int row, int column, KeySize size, char32_t key, bool right,
              bool wrong) {
  const std::string letter = utf8(key);
  const std::string mark(right ? canvas.either("✓", "+") : canvas.either("✗", "x"));
  const Style ink{.colour = right ? 'g' : 'r', .bold = right};
  const Area box{row, column, size.rows, unicode::width(key) + size.margin};
  if (!right && !wrong && size.rows >= 3)
    draw_box(canvas, box, letter, Border::light, {.dim = true}, {}, key);
  else if (!right && !wrong)
    canvas.put(row, column, letter + ' ', {}, key);
  else if (size.rows < 3)
    canvas.put(row, column, letter + mark, ink, key);
  else if (right)
    draw_box(canvas, box, ' ' + letter + mark, Border::heavy, {'g'}, ink, key);
  else
    canvas.put(row + size.rows / 2, column + size.margin / 2, letter + mark, ink, key);
}

// Part of the way from the drawing before the last miss to the drawing after it.
Picture picture_of(const Scene& scene, PictureSize size) {
  const Game& game = scene.session.game();
  if (game.outcome() == Outcome::win) return picture_after_win(scene.theme, game.drawing(), size);
  Picture now = picture(scene.theme, game.drawing(), size);
  if (scene.stroke >= 1 || game.misses() == 0) return now;
  const Picture before = picture(scene.theme, Drawing(game.rules(), game.misses() - 1), size);
  const auto change = static_cast<double>(std::ssize(now.marks) - std::ssize(before.marks));
  if (change < 0) now = before;
  now.marks.resize(std::ssize(before.marks) + static_cast<int>(change * scene.stroke));
  return now;
}

void draw_picture(Canvas& canvas, Area area, const Scene& scene) {
  const bool large = !is_compact(canvas) && canvas.unicode();
  Picture shown = picture_of(scene, large ? PictureSize::large : PictureSize::small);
  if (is_huge(canvas)) shown = doubled(shown);
  const bool lost = scene.session.game().outcome() == Outcome::loss && scene.stroke >= 1;
  const std::array shudder = {0, 1, 0, -1};
  const int left = area.centred(shown.columns) + (lost ? shudder[int(scene.ending * 12) % 4] : 0);
  const int top = area.row + (area.rows - shown.rows) / 2;
  for (const Mark& mark : shown.marks) {
    const bool eye = mark.glyph == U'•' && lost && scene.theme != Theme::snowman;
    canvas.put(top + mark.row, left + mark.column, eye ? "×" : utf8(mark.glyph), {mark.colour});
  }
}

void draw_confetti(Canvas& canvas, Area area, double time) {
  Random random(1);
  for (int i = 0; i < area.columns / 2; ++i) {
    const int column = area.column + static_cast<int>(random.below(area.columns));
    const int start = -static_cast<int>(random.below(area.rows));
    const int row = start + static_cast<int>(time * 2 * area.rows);
    if (row >= 0 && row < area.rows && canvas.at(area.row + row, column).text == " ")
      canvas.put(area.row + row, column, i % 2 == 0 ? "*" : "o", {"rgymc"[i % 5]});
  }
}

void draw_lives(Canvas& canvas, Area area, const Game& game) {
  const std::string label = tr_plural(game.lives_left(), "{count} life", "{count} lives");
  const int lives = game.rules().lives();
  const int pitch = 2 * lives + width_of(label) < area.columns ? 2 : 1;
  const int hearts = lives * pitch + width_of(label) < area.columns ? lives : 0;
  int column = area.centred(hearts * pitch + 1 + width_of(label));
  for (int i = 0; i < hearts; ++i, column += pitch) {
    if (i < game.lives_left())
      canvas.put(area.row, column, canvas.either("♥", "#"), {'r'});
    else
      canvas.put(area.row, column, canvas.either("·", "."), {.dim = true});
  }
  canvas.put(area.row, column + 1, label, {.bold = true});
}

// The verdict as a banner, above the rest of the ending.
void draw_ending(Canvas& canvas, Area area, const Scene& scene) {
  const Session& session = scene.session;
  Lines lines = ending_lines(session, scene.theme);
  const char colour = "gry"[static_cast<int>(*session.game().outcome())];
  const Style banner{.colour = colour, .bold = true};
  const bool roomy = !is_compact(canvas);
  if (roomy)
    draw_box(canvas, {area.row + 1, area.centred(26), 3, 26}, lines.back(), Border::heavy, {colour},
             banner);
  else
    canvas.paragraph(area, lines.back(), banner, true);
  area = area.below(roomy ? 5 : 1);

  lines.pop_back();
  Lines standing = daily_lines(session);
  if (roomy && standing.empty()) lines.emplace_back(" ");
  if (standing.empty())
    standing = {session.scoreboard() ? scores_line(session) : totals_line(session.totals())};
  lines.insert(lines.end(), {no_mark_line(session), points_line(session), mode_line(session)});
  lines.insert(lines.end(), standing.begin(), standing.end());
  for (const std::string& line : lines) area = area.below(canvas.paragraph(area, line, {}, true));
}

void draw_text(Canvas& canvas, Area area, const Scene& scene) {
  const Session& session = scene.session;
  const Style style{.colour = scene.message_colour, .bold = true};
  const std::string clue = session.is_open() ? clue_line(session.visible_clue()) : "";
  const std::string teams = scores_line(session) + ' ' + turn_line(session);
  if (session.is_open() && session.scoreboard())
    area = area.below(canvas.paragraph(area, teams, {.colour = 'y', .bold = true}, true));
  const Lines rest =
      session.is_open() ? Lines{clue} : Lines{share_line(session), meaning_line(session)};
  // On a small screen the message gives way to the clue.
  Area for_message = area;
  if (!clue.empty())
    for_message.rows -=
        static_cast<int>(std::min<std::size_t>(wrapped(clue, area.columns).size(), 2));
  area = area.below(canvas.paragraph(for_message, scene.message, style, true));
  for (const std::string& line : rest) area = area.below(canvas.paragraph(area, line, {}, true));
}

// The player, and how they are getting on.
std::string standing_of(const Session& session, bool compact) {
  const Statistics& totals = session.totals();
  std::string goal = goal_line(session);
  if (session.scoreboard()) return goal;
  return wrapped(totals.player, compact ? 10 : 20).front() + ", " +
         (goal.empty() ? tr("streak {streak}", {{"streak", totals.current_streak}}) : goal);
}

// Draws the word in the largest tiles that fit, wrapping between its words, and gives the rows
// used. With `reveal`, the tiles that were never turned show too.
int draw_tiles(Canvas& canvas, Area area, const Game& game, bool reveal, bool centre_vertically) {
  // All tiles are as wide as the widest, so that a hidden one does not tell what it holds.
  const std::vector<Tile>& tiles = game.tiles();
  int widest = 1;
  for (const Tile& tile : tiles) widest = std::max(widest, width_of(tile.text));

  const auto pitch = [&](TileSize size) { return widest + 2 * size.margin + size.gap; };
  const auto wrap = [&](TileSize size) {
    return rows_of(tiles, std::max(1, (area.columns + size.gap) / pitch(size)));
  };
  const auto fits = [&](TileSize size) {
    const std::vector<Run> rows = wrap(size);
    const bool splits_a_word =
        any(rows, [&](Run run) { return run.end < tiles.size() && tiles[run.end].text != " "; });
    return std::ssize(rows) * size.rows <= area.rows && (size.rows == 1 || !splits_a_word);
  };
  const TileSize size = tile_sizes[linear_search(tile_sizes, fits, is_huge(canvas) ? 0 : 1)
                                       .value_or(tile_sizes.size() - 1)];

  const Board& board = game.board();
  const std::vector<Run> rows = wrap(size);
  const int height = static_cast<int>(rows.size()) * size.rows;
  int row = area.row + (centre_vertically ? std::max(0, area.rows - height) / 2 : 0);
  for (const Run run : rows) {
    int column = area.centred(static_cast<int>(run.end - run.first) * pitch(size) - size.gap);
    for (std::size_t i = run.first; i < run.end; ++i, column += pitch(size))
      draw_tile(canvas, row, column, pitch(size) - size.gap, size, tiles[i],
                !is_hidden(board.tiles[i]), reveal);
    row += size.rows;
  }
  return height;
}

// The keyboard, in the largest keys that fit. Right and wrong differ in shape as well as colour.
void draw_keys(Canvas& canvas, Area area, std::u32string_view keys, const Game& game) {
  const std::u32string missed = game.board().missed;
  const bool wide = any(keys, [](char32_t key) { return unicode::width(key) == 2; });
  const auto pitch = [&](KeySize size) { return (wide ? 2 : 1) + size.margin; };
  const auto room = [&](KeySize size) {
    return area.columns / pitch(size) * (area.rows / size.rows);
  };
  const auto fits = [&](KeySize size) { return room(size) >= std::ssize(keys); };
  const std::size_t largest =
      canvas.unicode() ? (is_huge(canvas) ? 0 : 2) : 3;  // ASCII boxes are clutter.
  const KeySize size =
      key_sizes[linear_search(key_sizes, fits, largest).value_or(key_sizes.size() - 1)];

  // Of an alphabet that is too large, as Chinese is, the keys that were tried matter most.
  const std::u32string shown = fits(size) ? std::u32string(keys) : game.hits() + missed;
  if (shown.empty())
    canvas.paragraph(area, tr("Too many keys to show: type yours."), {.dim = true});
  const int count = std::min(static_cast<int>(shown.size()), room(size));
  const int most_in_row = area.columns / pitch(size);
  const int rows = (count + most_in_row - 1) / most_in_row;
  for (int i = 0; i < count; ++i) {
    const int in_row = (count + rows - 1) / rows;
    const int column = area.centred(in_row * pitch(size)) + i % in_row * pitch(size);
    draw_key(canvas, area.row + i / in_row * size.rows, column, size, shown[i],
             contains(game.hits(), shown[i]), contains(missed, shown[i]));
  }
}

}  // namespace

KeyHints key_hints(const App& app) {
  const Choices& choices = app.session().choices();
  KeyHints keys;
  if (app.stage() == App::Stage::playing) {
    if (app.session().offers_clue()) keys.push_back({key::clue, "1", tr("clue")});
    if (choices.allows_hints()) keys.push_back({key::hint, "2", tr("hint")});
    keys.push_back({key::word, "3", tr("word")});
    if (choices.traits().is_set) keys.push_back({key::give_up, "5", tr("give up"), true});
  } else {
    keys.push_back({key::enter, tr("Enter"), app.has_next_game() ? tr("next") : tr("finish")});
    if (app.can_review(app.session().record())) keys.push_back({key::review, "4", tr("review")});
  }
  if (app.can_add_word()) keys.push_back({key::own_word, "6", tr("own word"), true});
  if (app.can_take_back()) keys.push_back({key::take_back, "7", tr("take back"), true});
  keys.insert(keys.end(), {{key::tab, "Tab", tr("menu"), true},
                           {key::help, "?", tr("help")},
                           {key::escape, "Esc", tr("quit")}});
  return keys;
}

void draw_game(Canvas& canvas, const Scene& scene) {
  const Session& session = scene.session;
  const Game& game = session.game();
  const bool compact = is_compact(canvas);
  const int scale = is_huge(canvas) ? 2 : 1;
  draw_bar(canvas, scene.title, standing_of(session, compact));
  draw_key_hints(canvas, scene.keys);

  Area body = body_of(canvas);
  if (!compact) body = body.below(1 + (canvas.rows() - (scale == 2 ? huge_rows : full_rows)) / 2);
  const Area drawing{body.row, body.column, compact ? 7 : 12 * scale, compact ? 13 : 29 * scale};
  const Area side{body.row, body.column + drawing.columns, drawing.rows,
                  body.columns - drawing.columns};
  draw_picture(canvas, drawing, scene);
  if (session.is_open()) {
    // A longer alphabet needs a fourth row of keys, and the lives move up to make room.
    const std::u32string& keys = session.keyboard().keys();
    const bool crowded = !compact && scale == 1 && keys.size() > 30;
    draw_lives(canvas, side.below(crowded ? -1 : 2 * (scale - 1)), game);
    draw_keys(canvas, crowded ? side : side.below(compact ? 1 : 2 * scale), keys, game);
  } else {
    draw_ending(canvas, side.below(6 * (scale - 1)), scene);
  }

  const Area rest = body.below(drawing.rows);
  const Area word{rest.row, rest.column, std::clamp(rest.rows - 3, 2, 5 + scale), rest.columns};
  const int used = draw_tiles(canvas, word, game, session.reveals_word(), !compact);
  draw_text(canvas, rest.below(compact ? used : word.rows), scene);
  if (game.outcome() == Outcome::win && scene.ending < 1)
    draw_confetti(canvas, body_of(canvas), scene.ending);
}

}  // namespace hangman
