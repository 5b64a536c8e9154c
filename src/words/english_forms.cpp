#include "words/english_forms.h"

#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

// With the letters that they replace, so that CITY and CITIES are both CIT.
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

using Affixes = std::vector<std::string_view>;
using Stems = std::vector<std::string>;

void add_stem(Stems& stems, const std::string& stem) {
  constexpr std::size_t most = 64;  // Only nonsense, such as UNUNUNUN..., has more.
  if (stems.size() < most && !contains(stems, stem)) stems.push_back(stem);
}

// Adds what is left of the word without each of the endings, if enough is.
void add_without_endings(Stems& stems, const std::string& word, const Affixes& endings,
                         std::size_t shortest) {
  for (const std::string_view ending : endings) {
    if (!word.ends_with(ending) || word.size() < ending.size() + shortest) continue;
    const std::string stem = word.substr(0, word.size() - ending.size());
    add_stem(stems, stem);
    if (stem.back() == stem[stem.size() - 2]) add_stem(stems, stem.substr(0, stem.size() - 1));
  }
}

Stems stems_of(std::string_view word) {
  static const Affixes all_inflections = split(inflections, ' ');
  static const Affixes all_prefixes = split(prefixes, ' ');
  static const Affixes all_suffixes = split(suffixes, ' ');
  Stems stems = {std::string(word)};
  add_without_endings(stems, std::string(word), all_inflections, 2);
  for (std::size_t i = 0; i < stems.size(); ++i) {  // It grows, so that stems lose affixes too.
    const std::string stem = stems[i];
    add_without_endings(stems, stem, all_suffixes, shortest_root);
    for (const std::string_view prefix : all_prefixes)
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

}  // namespace

EnglishForms::EnglishForms(std::string_view word) : irregular_(irregular_forms(word)) {
  // Two letters tell only if they are nearly the whole word: GO in GOING, USE in USING.
  for (const std::string& stem : stems_of(word))
    if (stem.size() > 2 || stem == word || stem + 'E' == word) stems_.push_back(stem);
}

bool EnglishForms::includes(std::string_view other) const {
  return contains(irregular_, other) ||
         any(stems_of(other), [&](const std::string& stem) { return contains(stems_, stem); });
}

}  // namespace hangman
