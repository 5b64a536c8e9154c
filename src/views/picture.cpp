#include "views/picture.h"

#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// Each line of `small` and `large` is a row of the finished picture, then " # ", and then the same
// row with a letter in place of each character. The letter says which part the character belongs
// to: a to n in the order of board/game.h, or a dot or a comma for what always shows.
struct Artwork {
  std::string_view small;
  std::string_view large;
  std::string_view colours;  // Of the dots, the commas and each part, as in Mark.
  bool withers;              // The picture starts whole, and each miss takes a part away.
  std::string_view last_words;
};

Picture picture_of(const Artwork& art, int parts, PictureSize size) {
  const std::string_view lines = size == PictureSize::small ? art.small : art.large;
  const std::vector<std::u32string> sheet = mapped(split(lines.substr(1), '\n'), characters_of);

  const std::size_t divider = *index_of(sheet.front(), U'#');
  Picture result{static_cast<int>(sheet.size()), static_cast<int>(divider) - 1};
  for (int part = 0; part < 2 + parts; ++part) {
    const char32_t letter = U".,abcdefghijklmn"[part];
    for (int row = 0; row < result.rows; ++row) {
      const std::u32string_view letters = std::u32string_view(sheet[row]).substr(divider + 2);
      for (int column = 0; column < std::ssize(letters); ++column)
        if (letters[column] == letter)
          result.marks.push_back({row, column, sheet[row][column], art.colours[part]});
    }
  }
  return result;
}

constexpr Artwork gallows = {.small = R"(
  +-----+    #   bcccccc
  |/    |    #   bd    f
  |     O    #   b     g
  |    /|\   #   b    ihj
  |   _/ \_  #   b   mk ln
 /|\         #  ebe
============ # aaaaaaaaaaaa)",
                             .large = R"(
    ┏━━━━━━━━━━━━┯━       #     bcccccccccccccc
    ┃ ╱          │        #     b d          f
    ┃╱           │        #     bd           f
    ┃          ╭───╮      #     b          ggggg
    ┃          │• •│      #     b          gg gg
    ┃          ╰───╯      #     b          ggggg
    ┃           ╱┃╲       #     b           ihj
    ┃          ╱ ┃ ╲      #     b          i h j
    ┃           ╱ ╲       #     b           k l
   ╱┃╲       ▁▁╱   ╲▁▁    #    ebe       mmk   lnn
  ╱ ┃ ╲                   #   e b e
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀ # aaaaaaaaaaaaaaaaaaaaaaaaa)",
                             .colours = "--gyyyy---------",
                             .withers = false,
                             .last_words = translatable("You are completely hung.")};

// It takes the place of the gallows after a win.
constexpr Artwork freed = {.small = R"(
  +---+      #   bcccc
  |/         #   bd
  |          #   b
  |     \O/  #   b     ,,,
  |      |   #   b      ,
 /|\    / \  #  ebe    , ,
============ # aaaaaaaaaaaa)",
                           .large = R"(
    ┏━━━━━━━━━━━━━━       #     bcccccccccccccc
    ┃ ╱                   #     b d
    ┃╱                    #     bd
    ┃                     #     b
    ┃          ╭───╮      #     b          ,,,,,
    ┃          │^ ^│      #     b          ,, ,,
    ┃         ╲╰───╯╱     #     b         ,,,,,,,
    ┃          ╲─┃─╱      #     b          ,,,,,
    ┃            ┃        #     b            ,
   ╱┃╲          ╱ ╲       #    ebe          , ,
  ╱ ┃ ╲        ╱   ╲      #   e b e        ,   ,
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀ # aaaaaaaaaaaaaaaaaaaaaaaaa)",
                           .colours = "--gyyyy---------"};

constexpr Artwork snowman = {.small = R"(
*     _    * # b     l    b
  * _|_|_    #   e lllll
    (o,o)  * #     hkkkh  e
 ^ \( : )/   #  d ig m gj
/^\(  :  ) Y # dddf  m  f n
 |  '---'  | #  c  fffff  n
~~~~~~~~~~~~ # aaaaaaaaaaaa)",
                             .large = R"(
 *       *   ▄▄▄▄▄     *  #  b       e   lllll     b
     *      ▄█████▄       #      e      lllllll
            ▄▀▀▀▀▀▄   *   #             hhhhhhh   e
  *    ╲   █  •▸•  █   ╱  #   b    i   h  kkk  h   j
        ╲   ▀▄▄▄▄▄▀   ╱   #         i   hhhhhhh   j
    ▲    ╲ ▄▀     ▀▄ ╱    #     d    i gg     gg j
   ▲▲▲    █    o    █ ╲│╱ #    ddd    g    m    g nnn
  ▲▲▲▲▲    ▀▄▄▄▄▄▄▄▀   │  #   ddddd    ggggggggg   n
 ▲▲▲▲▲▲▲ ▄▀▀       ▀▀▄ │  #  ddddddd fff       fff n
    █   █      o      █│  #     c   f      m      fn
    █    ▀▄▄▄▄▄▄▄▄▄▄▄▀ │  #     c    fffffffffffff n
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀ # aaaaaaaaaaaaaaaaaaaaaaaaa)",
                             .colours = "--ccygc---yyrbry",
                             .withers = false,
                             .last_words = translatable("The snowman is complete.")};

constexpr Artwork flower = {.small = R"(
*    (_)   v # m    ggg   n
  (_)   (_)  #   aaa   fff
 (_)  @  (_) #  bbb  ,  eee
   (_)|(_)   #    ccc.ddd
}{ <>_|_<> o # ll ....hhh k
 \|/  |  \_| #  iii  .  jjj
^^^^^^^^^^^^ # ............)",
                            .large = R"(
╲│╱       ▄███▄     ▄██▄  # mmm       ggggg     nnnn
─O─  ▄██▄ ▀███▀ ▄██▄ ▀▀▀▀ # mmm  aaaa ggggg ffff nnnn
╱│╲  ▀███ ▄▄▄▄▄ ███▀      # mmm  aaaa ,,,,, ffff
   ▄███▄ ███████ ▄███▄    #    bbbbb ,,,,,,, eeeee
   ▀███▀  ▀▀▀▀▀  ▀███▀    #    bbbbb  ,,,,,  eeeee
      ▄███▄ ┃ ▄███▄       #       ccccc . ddddd
      ▀██▀  ┃  ▀██▀   }{  #       cccc  .  dddd   ll
            ┃ ▄██▀        #             . hhhh
       ▀██▄ ┃╱            #        .... .h
           ╲┃        ●    #            ..        k
  ╲│╱       ┃       ╲│╱   #   iii       .       jjj
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀ # .........................)",
                            .colours = "gymmmmmmmgggrbyc",
                            .withers = true,
                            .last_words = translatable("The last petal has fallen.")};

const Artwork& artwork(Theme theme) {
  if (theme == Theme::snowman) return snowman;
  return theme == Theme::flower ? flower : gallows;
}

}  // namespace

int parts_shown(Theme theme, const Drawing& drawing) {
  return artwork(theme).withers ? drawing.parts_in_all - drawing.parts_drawn : drawing.parts_drawn;
}

Picture picture(Theme theme, const Drawing& drawing, PictureSize size) {
  return picture_of(artwork(theme), parts_shown(theme, drawing), size);
}

Picture picture_after_win(Theme theme, const Drawing& drawing, PictureSize size) {
  return theme == Theme::gallows ? picture_of(freed, scaffold_parts(RuleSet::classic), size)
                                 : picture(theme, drawing, size);
}

Picture doubled(const Picture& large) {
  // Each line is a glyph, and then the four that stand for it in a block of two by two, the upper
  // pair first. A glyph that is not here goes unchanged into the top left of its block.
  constexpr std::u32string_view blocks =
      U"━━━  "
      U"┃┃ ┃ "
      U"┏┏━┃ "
      U"┯┯━│ "
      U"───  "
      U"││ │ "
      U"╭╭─│ "
      U"╮╮ │ "
      U"╰╰─  "
      U"╱ ╱╱ "
      U"╲╲  ╲"
      U"▁  ▁▁"
      U"█████"
      U"▀██  "
      U"▄  ██"
      U"▲▲▲▲▲";
  Picture result{2 * large.rows, 2 * large.columns};
  for (const Mark& mark : large.marks) {
    std::u32string block = {mark.glyph, ' ', ' ', ' '};
    for (std::size_t at = 0; at < blocks.size(); at += 5)
      if (blocks[at] == mark.glyph) block = blocks.substr(at + 1, 4);
    // Upright lines lie in the left half of their block, and level ones in the top half. So that
    // the lines still meet, ╲ moves one column to the left, and ┃ reaches one row higher.
    const int left = 2 * mark.column - (mark.glyph == U'╲' ? 1 : 0);
    if (mark.glyph == U'┃') result.marks.push_back({2 * mark.row - 1, left, U'┃', mark.colour});
    for (int i = 0; i < 4; ++i)
      if (block[i] != ' ')
        result.marks.push_back({2 * mark.row + i / 2, left + i % 2, block[i], mark.colour});
  }
  return result;
}

Lines picture_lines(Theme theme, const Drawing& drawing) {
  const Picture small = picture(theme, drawing, PictureSize::small);
  Lines lines(small.rows);
  for (const Mark& mark : small.marks) {
    std::string& line = lines[mark.row];
    if (std::ssize(line) <= mark.column) line.resize(mark.column + 1, ' ');
    line[mark.column] = static_cast<char>(mark.glyph);
  }
  return lines;
}

std::string_view last_words(Theme theme) { return artwork(theme).last_words; }

}  // namespace hangman
