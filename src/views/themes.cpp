#include "views/themes.h"

namespace hangman {
namespace {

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

}  // namespace

const Artwork& freed_figure() { return freed; }

const Artwork& artwork(Theme theme) {
  if (theme == Theme::snowman) return snowman;
  return theme == Theme::flower ? flower : gallows;
}

}  // namespace hangman
