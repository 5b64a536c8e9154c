#include "ui/screen/keys_view.h"

#include <algorithm>
#include <array>

#include "messages/message.h"
#include "text/search.h"
#include "text/unicode.h"
#include "text/utf8.h"
#include "ui/screen/frame.h"

namespace hangman {
namespace {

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

}  // namespace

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

}  // namespace hangman
