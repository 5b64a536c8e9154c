#include "lists/clue.h"

#include <vector>

#include "lists/lines.h"
#include "text/languages.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::string_view blank = "___";

// What vocabulary lists put before a word, in the languages that are most taught.
constexpr std::string_view leading_articles =
    "A AN THE TO EL LA LOS LAS UN UNA LE LES L UNE SE DER DIE DAS EIN EINE IL LO O UM UMA DE HET";
// A clue needs these, and they give nothing away: "not" is no form of NOTE, nor "but" of BUTTER.
constexpr std::string_view small_words =
    "AND ANY ARE AS AT BE BUT BY CAN FOR FROM HAS HE HER HIM HIS IN IS IT ITS ME NO NOT OF OFF ON "
    "ONE OR OUR OUT SHE SO THAT THEM THEN THEY THIS US WAS WE WHO WITH YOU";

bool is_small_word(std::string_view word) {
  return is_among(word, small_words) || is_among(word, leading_articles);
}

bool is_plain_ascii(std::string_view text) { return all(text, is_ascii_byte); }

bool is_emoji(char32_t c) {
  return (c >= 0x1F000 && c <= 0x1FAFF) || (c >= 0x2600 && c <= 0x27BF) ||
         (c >= 0x231A && c <= 0x23FA) || (c >= 0x2B05 && c <= 0x2B55);
}

// Whether a word of the clue may be a translation of the answer, and so should show even if it
// looks like the answer. It may if it is in plain letters, and its part of the clue, between commas
// or the like, has at most three words.
bool may_be_translation(std::string_view word, std::string_view clue) {
  constexpr std::string_view separators = ",;/()";
  auto start = static_cast<std::size_t>(word.data() - clue.data());
  std::size_t end = start;
  while (start > 0 && !contains(separators, clue[start - 1])) --start;
  while (end < clue.size() && !contains(separators, clue[end])) ++end;
  return is_plain_ascii(word) && words_in(clue.substr(start, end - start)).size() <= 3;
}

// In most languages, a longer word that differs only near its end is a form of it.
bool differs_near_the_end(std::u32string_view word, std::u32string_view part) {
  std::size_t shared = 0;
  while (shared < word.size() && shared < part.size() && word[shared] == part[shared]) ++shared;
  return shared >= 4 && shared + 1 + part.size() / 8 >= part.size();
}

// The endings of English forms, and the letters that those replace, so that CITY and CITIES both
// have the stem CIT.
constexpr std::string_view inflections =
    "S ES ED ING ER ERS EST LY EN IES IED IER IEST ILY VES YING E Y F FE IE";

// These make one word from another, and may pile up, as in UN-HELP-FUL-NESS and REAL-IZ-AT-ION.
constexpr std::string_view prefixes =
    "AB DIS EM EN IL IM IN INTER IR MAL MIS NON OVER PRE RE SEMI SUB SUPER UN UNDER";
constexpr std::string_view suffixes =
    "ABILITY ABLE ABLY AGE AL ANCE ANCY ANT ARY AT ATIC CY E EE EER EN ENCE ENCY ENT ER ERN ETTE "
    "FUL HOOD I IAN IBILITY IBLE IBLY IC IF ION ISH ISM IST IT IV IZ LESS LY MENT NESS OR OUS RY "
    "SHIP SOME TY UR Y";
constexpr std::size_t shortest_root = 4;  // Or else MOMENT would come from MO, and READ from AD.

constexpr std::string_view irregular_families =
    "MAN/MEN CHILD/CHILDREN PERSON/PEOPLE FOOT/FEET TOOTH/TEETH GOOSE/GEESE MOUSE/MICE LOUSE/LICE "
    "DIE/DICE PENNY/PENCE CACTUS/CACTI FUNGUS/FUNGI RADIUS/RADII NUCLEUS/NUCLEI AXIS/AXES "
    "CRISIS/CRISES OASIS/OASES DATUM/DATA INDEX/INDICES GOOD/BETTER/BEST BAD/WORSE/WORST "
    "FAR/FARTHER/FURTHER/FARTHEST/FURTHEST BE/AM/IS/ARE/WAS/WERE/BEEN BEAR/BORE/BORN/BORNE "
    "BEGIN/BEGAN/BEGUN BEND/BENT BIND/BOUND BITE/BIT/BITTEN BLEED/BLED BLOW/BLEW/BLOWN "
    "BREAK/BROKE/BROKEN BREED/BRED BRING/BROUGHT BUY/BOUGHT CATCH/CAUGHT CHOOSE/CHOSE/CHOSEN "
    "CLING/CLUNG COME/CAME CREEP/CREPT DIG/DUG DO/DID/DONE DRAW/DREW/DRAWN DRINK/DRANK/DRUNK "
    "DRIVE/DROVE/DRIVEN EAT/ATE/EATEN FALL/FELL/FALLEN FEED/FED FEEL/FELT FIGHT/FOUGHT FIND/FOUND "
    "FLEE/FLED FLING/FLUNG FLY/FLEW/FLOWN FREEZE/FROZE/FROZEN GET/GOT/GOTTEN GIVE/GAVE/GIVEN "
    "GO/WENT/GONE GRIND/GROUND GROW/GREW/GROWN HANG/HUNG HAVE/HAS/HAD HIDE/HID/HIDDEN HOLD/HELD "
    "KEEP/KEPT KNEEL/KNELT KNOW/KNEW/KNOWN LAY/LAID LEAD/LED LEAVE/LEFT LEND/LENT LIE/LAY/LAIN "
    "LIGHT/LIT LOSE/LOST MAKE/MADE MEET/MET PAY/PAID RIDE/RODE/RIDDEN RING/RANG/RUNG "
    "RISE/ROSE/RISEN RUN/RAN SAY/SAID SEE/SAW/SEEN SEEK/SOUGHT SELL/SOLD SEND/SENT "
    "SHAKE/SHOOK/SHAKEN SHINE/SHONE SHOOT/SHOT SING/SANG/SUNG SINK/SANK/SUNK SIT/SAT "
    "SLAY/SLEW/SLAIN SLEEP/SLEPT SLING/SLUNG SPEAK/SPOKE/SPOKEN SPEED/SPED SPIN/SPUN SPIT/SPAT "
    "STAND/STOOD STEAL/STOLE/STOLEN STICK/STUCK STING/STUNG STINK/STANK/STUNK "
    "STRIKE/STRUCK/STRICKEN SWEAR/SWORE/SWORN SWEEP/SWEPT SWIM/SWAM/SWUM SWING/SWUNG "
    "TAKE/TOOK/TAKEN TEACH/TAUGHT TEAR/TORE/TORN TELL/TOLD THINK/THOUGHT THROW/THREW/THROWN "
    "TREAD/TROD/TRODDEN WAKE/WOKE/WOKEN WEAR/WORE/WORN WEAVE/WOVE/WOVEN WEEP/WEPT WIN/WON "
    "WIND/WOUND WRITE/WROTE/WRITTEN";

using Stems = std::vector<std::string>;

void add_stem(Stems& stems, const std::string& stem) {
  constexpr std::size_t most = 64;  // Only nonsense, such as UNUNUNUN..., has more.
  if (stems.size() < most && !contains(stems, stem)) stems.push_back(stem);
}

// Adds what is left of the word without each of the endings, if enough is.
void add_without_endings(Stems& stems, const std::string& word, std::string_view endings,
                         std::size_t shortest) {
  for (const std::string_view ending : split(endings, ' ')) {
    if (!word.ends_with(ending) || word.size() < ending.size() + shortest) continue;
    const std::string stem = word.substr(0, word.size() - ending.size());
    add_stem(stems, stem);
    if (stem.back() == stem[stem.size() - 2]) add_stem(stems, stem.substr(0, stem.size() - 1));
  }
}

Stems stems_of(std::string_view word) {
  Stems stems = {std::string(word)};
  add_without_endings(stems, std::string(word), inflections, 2);
  for (std::size_t i = 0; i < stems.size(); ++i) {  // It grows, so that stems lose affixes too.
    const std::string stem = stems[i];
    add_without_endings(stems, stem, suffixes, shortest_root);
    for (const std::string_view prefix : split(prefixes, ' '))
      if (stem.starts_with(prefix) && stem.size() >= prefix.size() + shortest_root)
        add_stem(stems, stem.substr(prefix.size()));
  }
  return stems;
}

// MOUSE and MICE for either of them, and likewise FIREMAN and FIREMEN.
std::vector<std::string> irregular_forms(std::string_view word) {
  std::vector<std::string> found;
  for (const std::string_view family : split(irregular_families, ' ')) {
    const std::vector<std::string_view> forms = split(family, '/');
    for (const std::string_view form : forms) {
      // One letter before it is chance, not a compound: HEAT does not give HATE.
      if (!word.ends_with(form) || word.size() == form.size() + 1) continue;
      for (const std::string_view other : forms)
        found.emplace_back(word.substr(0, word.size() - form.size())).append(other);
    }
  }
  return found;
}

// Something to look for in the clue. In English it has stems, by which its forms are known: CITIES
// for CITY, TREATMENT for TREATED, FORMAL for INFORMAL. That goes by spelling, so a few strangers
// get in, as CORNER for CORN.
struct AnswerPart {
  std::u32string keys;
  bool is_english = false;
  Stems stems;
  std::vector<std::string> irregular_forms;
};

AnswerPart part_with(const std::u32string& keys, const Alphabet& alphabet) {
  const std::string word = utf8(keys);
  // A list that does not name its language counts as English, whatever its letters.
  if (language_of(alphabet.language()) != "en" || !is_plain_ascii(word)) return {keys};
  Stems stems = stems_of(word);
  // A stem of two letters counts only if it is nearly the whole word: GO in GOING, USE in USING.
  std::erase_if(stems, [&](auto& it) { return it.size() <= 2 && it != word && it + 'E' != word; });
  return {keys, true, stems, irregular_forms(word)};
}

bool is_english_form(std::string_view word, const AnswerPart& part) {
  return contains(part.irregular_forms, word) ||
         any(stems_of(word), [&](const std::string& stem) { return contains(part.stems, stem); });
}

// The answer as one word and, in a phrase, each word but the small ones.
std::vector<AnswerPart> parts_of(std::string_view answer, const Alphabet& alphabet) {
  std::vector<AnswerPart> parts = {part_with(alphabet.keys(answer), alphabet)};
  for (const std::string_view word : words_in(answer)) {
    const std::u32string keys = alphabet.keys(word);
    if (keys.size() >= 3 && keys != parts.front().keys && !is_small_word(utf8(keys)))
      parts.push_back(part_with(keys, alphabet));
  }
  return parts;
}

// Whether the word, a view of the clue, is a form of the part.
bool is_form(std::string_view word, std::string_view clue, const AnswerPart& part,
             const Alphabet& alphabet) {
  const std::u32string keys = alphabet.keys(word);
  if (keys == part.keys) return true;
  const bool related =
      part.is_english ? is_english_form(utf8(keys), part) ||
                            (part.keys.size() >= 4 && keys.starts_with(part.keys))
                      : differs_near_the_end(keys, part.keys) && !may_be_translation(word, clue);
  return related && !is_small_word(utf8(keys));
}

// Masks the part wherever it stands inside the word: "water___", or in text without spaces.
std::string masked_within(std::string_view word, const std::u32string& part,
                          const Alphabet& alphabet) {
  const bool by_chance = part.size() < 4 && unicode::width(part.front()) == 1;
  if (by_chance) return std::string(word);
  std::string result;
  while (!word.empty()) {
    std::string_view rest = word;
    std::u32string read;
    while (read != part && part.starts_with(read) && !rest.empty()) {
      const std::u32string next = alphabet.keys(utf8(take_character(rest)));
      if (next.empty()) break;
      read += next;
    }
    if (read == part) {
      result += blank;
      word = rest;
    } else {
      append(result, take_character(word));
    }
  }
  return result;
}

// Whether a word still helps once it is masked. Scraps such as "the", "T-" and "___o" do not, but
// the rest of a sentence in a script without spaces does.
bool tells_something(std::string_view word, std::string_view shown, const Alphabet& alphabet) {
  if (shown != word) return !is_plain_ascii(shown);
  return word.size() > 1 && !is_among(alphabet.upper(word), leading_articles);
}

}  // namespace

std::string masked(std::string_view clue, std::string_view answer, const Alphabet& alphabet) {
  const std::vector<AnswerPart> parts = parts_of(answer, alphabet);
  std::string result;
  bool still_tells = any(characters_of(clue), is_emoji);
  const char* copied_to = clue.data();
  for (const std::string_view word : words_in(clue)) {
    std::string shown(alphabet.same_word(word, answer) ? blank : word);
    for (const AnswerPart& part : parts)
      shown =
          is_form(word, clue, part, alphabet) ? blank : masked_within(shown, part.keys, alphabet);
    still_tells = still_tells || tells_something(word, shown, alphabet);
    result.append(copied_to, word.data()).append(shown);
    copied_to = word.data() + word.size();
  }
  return still_tells ? result.append(copied_to, clue.data() + clue.size()) : std::string(clue);
}

bool is_picture(std::string_view clue) {
  constexpr char32_t joiner = 0x200D;
  constexpr char32_t emoji_style = 0xFE0F;  // It makes an emoji of the character before it.
  constexpr int most_emoji = 6;             // A country's flag counts as two.
  if (clue.empty() || (clue.front() >= 'A' && clue.front() <= 'z')) return false;  // As most are.
  const std::u32string text = characters_of(clue);
  int count = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char32_t c = text[i];
    const bool skin_tone = c >= 0x1F3FB && c <= 0x1F3FF;
    const bool flag_tag = c >= 0xE0020 && c <= 0xE007F;
    const bool keycap = c == 0x20E3;
    if (c == ' ' || c == joiner || c == emoji_style || skin_tone || flag_tag || keycap) continue;
    if (!is_emoji(c) && text[i + 1] != emoji_style) return false;
    if (i == 0 || text[i - 1] != joiner) ++count;
  }
  return count > 0 && count <= most_emoji;
}

std::string_view picture_in(std::string_view clue) {
  std::string_view picture;
  for (const std::string_view part : split(clue, ' ')) {
    const std::string_view longer = clue.substr(0, part.data() + part.size() - clue.data());
    if (!is_picture(longer)) break;
    picture = longer;
  }
  return picture;
}

std::string_view without_picture(std::string_view clue) {
  return trimmed(clue.substr(picture_in(clue).size()));
}

}  // namespace hangman
