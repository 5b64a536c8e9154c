// The ways in which hangman programs in Python and JavaScript hold their words.
#include "support/reading.h"

namespace hangman {
namespace {

std::string in_python(std::string_view code) { return entries(code, "a.py"); }
std::string in_javascript(std::string_view code) { return entries(code, "a.js"); }

TEST(Python, EachWayOfWritingAList) {
  for (const char* code : {
           "words = ('ant bat '\n  'cow').split()",
           "words = 'ant bat ' \\\n  'cow' .split()\n'A docstring.'",
           "words = ('ant b' + 'at cow').upper().split(' ')",
           "words = '''\nant\nbat\ncow\n'''.strip().splitlines()",
           "text = \"\"\"ant bat\ncow\"\"\"\nword = random.choice(text.split())",
           "words = 'ant', 'bat', \\\n  'cow'",
           "words = [w.strip() for w in 'ant ; bat ; cow'.split(sep=';') if w]",
           "words: list[str] = ['ant'] + [u'bat', r'cow']",
           "words = {'ant', 'bat', 'cow'}",
           "words = []\nwords.append('ant')\nwords.extend(['bat', 'cow'])",
           "half = [n // 2]\ndef pick():\n  return random.choice(['ant', 'bat', 'cow'])",
       })
    EXPECT_EQ(in_python(code), "ANT|BAT|COW") << code;
}

TEST(JavaScript, EachWayOfWritingAList) {
  for (const char* code : {
           "var words = new Array('ant', 'bat', 'cow'), i = 0;",
           "var words = [];\nwords[0] = 'ant';\nwords[1] = 'bat';\nwords.push('cow');",
           "const words = `ant\nbat  cow`.split(/\\s+/).map((w) => w.trim());",
           "const quote = /['\"(]/;\nexport default Object.freeze(['ant', 'bat', 'cow']);",
           "const game = new Game(['ant', 'bat'].concat(['cow']));",
           "const game = { first() { show(all[0]); }, words: ['ant', 'bat', 'cow'] };",
           "const game = { start() {\n  const words = ['ant', 'bat', 'cow'];\n} };",
           "const words = ['ant', 'bat', 'cow'];\nbox.innerHTML = `\n\t<span>a</span>\n\t<br>`;",
       })
    EXPECT_EQ(in_javascript(code), "ANT|BAT|COW") << code;
}

TEST(Program, SplitCutsAtItsArgumentOnly) {
  for (const char* code :
       {"w = 'red fox,sea cow'.split(',')", "w = 'red fox\\nsea cow'.split('\\n')",
        "w = 'red fox, sea cow'.split(/,\\s*/)", "w = `red fox\nsea cow`.split(/\\r?\\n/)"})
    EXPECT_EQ(entries(code), "RED FOX|SEA COW") << code;
}

TEST(Program, EveryEscape) {
  EXPECT_EQ(in_python(R"(w = {'caf\xe9': '\U0001F436 \N{HOT BEVERAGE}', 'b\141t': 'a\tb \d',
                              'cow': r'\n', 'el\
k': "\"\\"})"),
            R"(BAT=a b \d|COW=\n|ELK="\|CAFÉ=🐶 ☕)");
  EXPECT_EQ(in_javascript(R"(w = {dog: '\ud83d\udc36', 'caf\u00e9': '\u{2615} \a\d'})"),
            "DOG=🐶|CAFÉ=☕ ad");
}

TEST(Program, CategoriesAndClues) {
  const char* code = "words = {'Pets': 'cat dog'.split(), 'Wild': 'elk fox'.split()}";
  EXPECT_EQ(entries(code, "a.py", {.category = "wild"}), "ELK|FOX");
  EXPECT_EQ(entries("const pets: string[] = ['cat'];\nconst wild: string[] = ['elk'];", "a.ts",
                    {.category = "wild"}),
            "ELK");
  for (const char* cards :
       {"words = ['cat', 'dog']\nhints = ['purrs', 'barks']",
        "cards = [Card('cat', 'purrs'), Card('dog', 'barks')]",
        "cards = [dict(hint='purrs', word='cat'), dict(word='dog', hint='barks')]"})
    EXPECT_EQ(in_python(cards), "CAT=purrs|DOG=barks") << cards;
}

TEST(Program, ItsWorkingsAreNoWords) {
  EXPECT_EQ(in_python("STAGES = ['''\n O\n/|\\\\\n''', '''\n O\n |\n''']\nletters = ['a', 'b']\n"
                      "pictures = ['one.png']\nname = input('Who')\nwords = ['cat', 'dog']"),
            "CAT|DOG");
}

TEST(Program, WhatIsNotReadIsReported) {
  const char* code =
      "def f():\n  ok = ['yes', 'no']\nwords = ['cat', 'dog', f'{x}s', other,\n 'elk']";
  const WordList list = read_list(code, "a.py", {});
  std::string skipped;
  for (const LeftOut& skip : list.findings.skipped)
    skipped += std::to_string(skip.line) + ' ' + skip.text + '|';
  EXPECT_EQ(list.lexicon.size(), 3);
  EXPECT_EQ(skipped, "2 yes|2 no|3 {x}s|3 other|");
}

}  // namespace
}  // namespace hangman
