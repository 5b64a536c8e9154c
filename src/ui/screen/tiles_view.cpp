#include "ui/screen/tiles_view.h"

#include <algorithm>
#include <array>

#include "text/search.h"
#include "ui/screen/frame.h"
#include "views/alignment.h"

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

}  // namespace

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

  const Board board = game.board();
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

}  // namespace hangman
