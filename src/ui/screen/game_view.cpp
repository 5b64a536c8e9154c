#include "ui/screen/game_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "text/hashing.h"
#include "text/utf8.h"
#include "ui/screen/keys_view.h"
#include "ui/screen/tiles_view.h"
#include "views/round_sentences.h"
#include "views/sentences.h"

namespace hangman {
namespace {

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
  if (roomy) lines.emplace_back(" ");
  lines.insert(lines.end(),
               {points_line(session), mode_line(session),
                session.scoreboard() ? scores_line(session) : totals_line(session.totals())});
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

}  // namespace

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
