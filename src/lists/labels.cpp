#include "lists/labels.h"

#include <array>

#include "algorithms/hash_table.h"
#include "lists/formats/platform.h"
#include "text/languages.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

struct Known {
  Role role;
  std::string_view labels;
  bool everyday = false;
};

constexpr std::array known_labels = {
    Known{Role::word,
          "WORD TERM VOCABULARY VOCAB SPELLING KEYWORD HEADWORD LEMMA MOT TERME VOCABULAIRE WORT "
          "WÖRTER BEGRIFF VOKABEL PALABRA TÉRMINO VOCABULARIO PAROLA PALAVRA WOORD SŁOWO SŁÓWKO "
          "SLOVO ORD SANA SZÓ KELIME KATA СЛОВО ΛΈΞΗ 単語 語句 单词 單字 단어 كلمة"},
    Known{Role::word,
          "ANSWER FRONT PHRASE EXPRESSION ENTRY SOLUTION SECRET RÉPONSE ANTWORT LÖSUNG RESPUESTA",
          true},
    Known{Role::clue,
          "CLUE HINT DEFINITION DEF MEANING TRANSLATION DESCRIPTION GLOSS EXPLANATION INDICE "
          "DÉFINITION TRADUCTION HINWEIS BEDEUTUNG ÜBERSETZUNG ERKLÄRUNG PISTA DEFINICIÓN "
          "SIGNIFICADO TRADUCCIÓN DEFINIZIONE TRADUZIONE SIGNIFICATO DICA DEFINIÇÃO TRADUÇÃO "
          "BETEKENIS VERTALING ZNACZENIE TŁUMACZENIE PŘEKLAD ANLAM ПОДСКАЗКА ПЕРЕВОД ЗНАЧЕНИЕ "
          "UEBERSETZUNG 意味 中文意思 释义 意思 뜻 معنى ARTI MAKNA NGHĨA"},
    Known{Role::clue, "BACK QUESTION PROMPT SENS FRAGE TIPP PREGUNTA", true},
    Known{Role::category,
          "CATEGORY TOPIC THEME GROUP LESSON UNIT CHAPTER SUBJECT DECK CATÉGORIE THÈME KATEGORIE "
          "THEMA LEKTION CATEGORÍA CATEGORIA TEMA"},
    Known{Role::example, "EXAMPLE SENTENCE EXEMPLE BEISPIEL EJEMPLO EXEMPLO 例句 例文", true},
    Known{Role::romanised,
          "PINYIN ROMAJI ROMANIZATION ROMANISATION TRANSLITERATION KANA HIRAGANA FURIGANA 拼音"},
    Known{Role::other,
          "NO NR NUM NUMBER ID GUID INDEX RANK COUNT FREQUENCY FREQ COMMONNESS LENGTH LEVEL CEFR "
          "DIFFICULTY GRADE WEEK DATE SCORE POINTS NOTE COMMENT TAG TYPE CLASS POS SPEECH GENDER "
          "ARTICLE PLURAL PRONUNCIATION PHONETIC TRANSCRIPTION READING IPA IMAGE AUDIO URL "
          "LANGUAGE 词性 品詞 音标"},
};

// Those most often taught. Their names are known in one another, and their tags are labels.
constexpr std::string_view school_languages =
    "en fr de es it pt nl pl ru tr sv cs uk ar ja ko zh th vi";

constexpr std::string_view articles = "A AN THE TO LE LA LES UN UNE EL LOS LAS UNA IL DER DIE DAS";
constexpr std::string_view section_words =
    "WEEK UNIT LESSON CHAPTER LIST SET LEVEL YEAR GRADE TERM PART SECTION MODULE TOPIC GROUP DAY "
    "PAGE VOCABULARY VOCABULARIO SESSION WORDS SEMAINE UNITÉ LEÇON CHAPITRE LISTE WOCHE LEKTION "
    "KAPITEL SEMANA UNIDAD LECCIÓN TEMA LISTA CAPÍTULO LEZIONE UNIDADE LES LEKCJA УРОК";
constexpr std::string_view list_words =
    "WORDS LIST WORDLIST VOCABULARY VOCAB SPELLING SPELLINGS GLOSSARY MOTS VOCABULAIRE WÖRTER "
    "VOKABELN WORTSCHATZ PALABRAS VOCABULARIO PAROLE PALAVRAS WOORDEN СЛОВА";
constexpr std::string_view form_words =
    "NAME DATE CLASS SCORE TOTAL NOM CLASSE DATUM KLASSE NOMBRE FECHA";
constexpr std::size_t longest_label = 60;

const Known* known_label(std::string_view word) {
  const std::string_view singular = word.substr(0, word.size() - (word.ends_with('S') ? 1 : 0));
  for (const Known& known : known_labels)
    if (is_among(word, known.labels) || is_among(singular, known.labels)) return &known;
  return nullptr;
}

HashTable<std::string, std::string> index_languages() {
  HashTable<std::string, std::string> tags;
  for (const Language& language : languages()) {
    tags.insert(folded(language.name), language.tag);
    tags.insert(folded(language.own_name), language.tag);
  }
  for (const std::string_view speaker : split(school_languages, ' '))
    for (const std::string_view tag : split(school_languages, ' '))
      tags.insert(folded(platform::language_name(std::string(tag), std::string(speaker))),
                  std::string(tag));
  for (const char* name : {"ENG", "英文"}) tags.insert(name, "en");
  return tags;
}

// Where the word ends, "3" follows in "Week 3", "Unit #3" or "Lesson3".
bool has_number_after(std::string_view word, std::string_view text) {
  const std::string_view rest = text.substr(word.data() + word.size() - text.data());
  const auto next = linear_search(rest, [](char c) { return c != ' ' && c != '#'; });
  return next && is_digit(rest[*next]);
}

}  // namespace

std::string language_named(std::string_view name) {
  static const HashTable<std::string, std::string> tags = index_languages();
  const std::string* tag = tags.lookup(folded(name));
  return tag != nullptr ? *tag : "";
}

// In a label of a few words the last known one decides: "Spelling word", "Word meaning". But an
// "Example translation" is still an example.
Label read_label(std::string_view text) {
  if (text.size() > longest_label) return {};
  const std::string upper = folded(text);
  const std::vector<std::string_view> words = words_in(upper);
  if (upper == "#") return {Role::other};
  if (words.empty() || words.size() > 3) return {};
  if (upper.size() == 5 && upper[2] == '-' && is_among(ascii_lower(words[0]), school_languages))
    return {Role::language, std::string(text)};  // "pt-BR"
  if (words.size() > 1 && is_among(words.front(), articles)) return {};

  Label label;
  std::size_t unknown = 0;
  for (const std::string_view word : words) {
    if (const Known* known = known_label(word)) {
      if (label.role == Role::example && known->role == Role::clue) continue;
      label.role = known->role;
      label.everyday = known->everyday;
    } else if (is_among(ascii_lower(word), school_languages)) {
      label.language = ascii_lower(word);
    } else if (std::string tag = language_named(word); !tag.empty()) {
      label.language = std::move(tag);
    } else {
      ++unknown;
    }
  }
  if (label.role == Role::unknown && unknown == 0) label.role = Role::language;
  return label.role == Role::unknown ? Label() : label;
}

std::string_view without_frame(std::string_view text) {
  if (text.size() < 5 || !contains(std::string_view("[=-"), text.front())) return text;
  const bool is_framed =
      text.front() == '[' ? index_of(text, ']') == text.size() - 1 && is_capitalised(text.substr(1))
                          : text[1] == text.front() && text.ends_with(text.substr(0, 2));
  while (is_framed && text.size() > 1 && contains(std::string_view("[=- "), text.front()))
    text.remove_prefix(1);
  while (is_framed && text.size() > 1 && contains(std::string_view("]=- "), text.back()))
    text.remove_suffix(1);
  return text;
}

bool is_heading(std::string_view text) {
  if (text.ends_with(':') || text.ends_with("：") || without_frame(text) != text) return true;
  if (!any(text, [](char c) { return is_digit(c) || c == '_'; })) return false;

  const std::string upper = folded(text.substr(0, longest_label));
  const std::vector<std::string_view> words = words_in(upper);
  if (words.empty()) return false;
  if (is_among(words.front(), form_words) && search_text(upper, "___")) return true;
  const auto is_numbered = [&](std::size_t i) {
    return i < words.size() && has_number_after(words[i], upper) &&
           is_among(words[i], section_words);
  };
  return is_numbered(0) || (is_numbered(1) && is_among(words.front(), list_words));
}

bool names_section(std::string_view text) { return any(text, is_digit) && is_heading(text); }

bool is_form_field(std::string_view text) {
  return is_capitalised(text) && is_among(folded(text.substr(0, longest_label)), form_words);
}

bool names_a_list(std::string_view text) {
  const std::string upper = folded(text.substr(0, longest_label));
  return any(words_in(upper), [](std::string_view word) { return is_among(word, list_words); });
}

bool is_capitalised(std::string_view text) {
  if (text.empty() || (text.front() >= 'a' && text.front() <= 'z')) return false;
  return unicode::kind(take_character(text)) == unicode::Kind::capital;
}

}  // namespace hangman
