#include "lists/answers.h"

#include <fmt/format.h>

#include <algorithm>

#include "lists/clue.h"
#include "lists/labels.h"
#include "lists/punctuation.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using Forms = std::vector<std::string>;

constexpr std::size_t most_forms = 24;

// What a vocabulary puts before a word, and what it may put after a verb.
constexpr std::string_view leading_words =
    "a an the to el la los las un una le les une des se der die das ein eine sich il lo o um uma";
constexpr std::string_view prepositions =
    "to of for on at in with about up a à de en con por avec sur an auf mit für um von über zu";

// What a vocabulary puts where a verb's object would go.
constexpr std::string_view placeholders = "sb sth sb/sth sth/sb qqn qqch qqn/qqch qn qc qch";

// With one of these a comma is likelier to be part of a phrase than to stand between two answers.
constexpr std::string_view phrase_words =
    "yes no please thanks sorry hello well sí gracias hola bien oui non merci bonjour ja nein "
    "danke bitte hallo gut";

// How the end of a word changes in its other form. The first that fits what was written is taken.
constexpr std::string_view word_endings =
    "o>a o>as o>i o>e os>as un>une n>nne l>lle t>tte s>sse >e >s >es e>a es>as és>esa án>ana "
    "ón>ona ín>ina or>ora ol>ola tor>triz un>una r>rse eur>euse teur>trice eux>euse eau>elle "
    "f>ve er>ère et>ète c>che c>que g>gue er>erin >ed >ing y>ies "
    "a>an e>en al>aux eux>eille";
constexpr std::string_view noun_endings = "e>in >in e>innen >innen e>er >en >er";  // German.
constexpr std::string_view feminine_articles = "el>la los>las le>la il>la der>die ein>eine un>un";

bool is_one_of(std::string_view word, std::string_view words) {
  return is_among(ascii_lower(word), words);
}

std::string_view first_word(std::string_view text) { return take_until(text, ' '); }
std::string_view last_word(std::string_view text) { return split(text, ' ').back(); }
bool is_led(std::string_view text) { return is_one_of(first_word(text), leading_words); }

// The pieces between those marks, each still with its mark in front. A bracket is never cut.
std::vector<std::string_view> cut_before(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> pieces;
  bool is_inside = false;
  std::size_t start = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i - 1] == '(' || text[i - 1] == ')') is_inside = text[i - 1] == '(';
    if (is_inside || !contains(marks, text[i])) continue;
    pieces.push_back(text.substr(start, i - start));
    start = i;
  }
  pieces.push_back(text.substr(start));
  return pieces;
}

// How many words it has, without any in brackets and without an article.
std::size_t main_words(std::string_view text) {
  const auto is_main = [](std::string_view word) {
    return !word.starts_with('(') && !is_led(word);
  };
  return count_with(mapped(cut_before(trimmed(text), " "), trimmed), is_main);
}

// "roja" for "rojo" and "a" or "-ja". It is empty if that is no ending of the word.
std::string with_ending(std::string_view word, std::string_view ending) {
  if (ending.starts_with('-')) ending.remove_prefix(1);
  if (ending.empty() || ((word.size() < 3 || word == "the") && word != "un")) return "";
  for (const std::string_view table :
       {word_endings, is_capitalised(word) ? noun_endings : word_endings})
    for (std::string_view change : split(table, ' ')) {
      const std::string_view old_end = take_until(change, '>');
      if (!word.ends_with(old_end)) continue;
      std::string form = fmt::format("{}{}", word.substr(0, word.size() - old_end.size()), change);
      const bool is_all_written = word.size() + ending.size() >= form.size();
      if (form.ends_with(ending) && is_all_written) return form;
    }
  return "";
}

// Whether a piece between slashes is no word, as in "km/h", "24/7" and "AC/DC".
bool is_sign(std::string_view piece) {
  return piece.empty() || any(piece, is_digit) ||
         (piece.size() == 1 && !is_one_of(piece, "a i o y")) ||
         (piece.size() < 4 && is_capitalised(piece.substr(1)));
}

// The forms of one word of a phrase: "he/she", "rojo/a", "petit(e)" or "colo(u)r".
Forms forms_of_word(std::string_view word) {
  const auto open = index_of(word, '(');
  if (const auto close = index_of(word, ')'); open && close > open) {
    const std::string before(word.substr(0, *open));
    const std::string inside(word.substr(*open + 1, *close - *open - 1));
    const std::string after(word.substr(*close + 1));
    const std::string longer =
        after.empty() ? with_ending(before, inside) : before + inside + after;
    return longer.empty() ? Forms{before} : Forms{before + after, longer};
  }
  for (const std::string_view mark : {"·", "*"}) {  // As in "étudiant·e" and "Schüler*in".
    const auto at = search_text(word, mark);
    const std::string form =
        at ? with_ending(word.substr(0, *at), word.substr(*at + mark.size())) : "";
    if (!form.empty()) return {std::string(word.substr(0, *at)), form};
  }
  Forms forms;
  for (const std::string_view piece : split(word, '/')) {
    const std::string form = forms.empty() ? "" : with_ending(forms.front(), piece);
    if (form.empty() && is_sign(piece)) return {std::string(word)};
    if (!form.empty() || !piece.starts_with('-')) forms.emplace_back(form.empty() ? piece : form);
  }
  return forms.empty() ? Forms{std::string(word)} : forms;
}

// "el profesor/a" means "el/la profesor/a".
void add_feminine_article(Forms& article, const Forms& noun, std::string_view written) {
  if (article.size() > 1 || noun.size() != 2 || noun[1] == noun[0] + 's') return;
  if (noun[1] != with_ending(noun[0], noun[1]) || written.ends_with("(es)")) return;
  for (std::string_view change : split(feminine_articles, ' '))
    if (take_until(change, '>') == ascii_lower(article.front()))
      article.push_back(change == "un" ? std::string(noun[1].ends_with('a') ? "una" : "une")
                                       : std::string(change));
}

// The words' forms go together in order, so "el/la amigo/a" has no "el amiga".
void add_paired_forms(Forms& forms, std::string_view phrase) {
  const std::vector<std::string_view> written = split(phrase, ' ');
  std::vector<Forms> words = mapped(written, forms_of_word);
  std::size_t most = 1;
  for (const Forms& word : words) most = std::max(most, word.size());
  if (words.size() > 1) add_feminine_article(words[0], words[1], written[1]);
  // The plural in "das Kind(er)" would need another article.
  if (words.size() == 2 && words[0].size() == 1 && is_one_of(written[0], "der das") &&
      words[1].back().starts_with(words[1].front()))
    words[1].resize(1);
  for (std::size_t i = 0; i < most && forms.size() < most_forms; ++i) {
    std::string form;
    for (const Forms& word : words) form += word[std::min(i, word.size() - 1)] + ' ';
    forms.push_back(tidy(form));
  }
}

// A letter in brackets can be grammar instead, as in "der Hund (m)" and "cinema (n)".
bool is_ending_of(std::string_view word, std::string_view bracketed) {
  const bool is_grammar = bracketed == "n" || (bracketed.size() == 1 && is_capitalised(word));
  return !is_grammar && !with_ending(word, bracketed).empty();
}

// A word in brackets may be left out. At the end it is a note, unless it is an ending or such as
// the "to" of "listen (to)".
void add_forms(Forms& forms, std::string_view phrase) {
  Forms phrases = {""};
  const std::vector<std::string_view> words = cut_before(phrase, " ");
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = trimmed(words[i]);
    if (!word.starts_with('(') || !word.ends_with(')')) {
      for (std::string& it : phrases) it += fmt::format(" {}", word);
      continue;
    }
    const std::string_view inside = word.substr(1, word.size() - 2);
    if (is_ending_of(last_word(phrases.front()), inside)) {
      for (std::string& it : phrases) it += word;
    } else if ((i + 1 < words.size() || is_one_of(inside, prepositions)) &&
               phrases.size() < most_forms) {
      for (const std::string& it : Forms(phrases))
        phrases.push_back(fmt::format("{} {}", it, inside));
    }
  }
  // Some lists write "borrow (to)" for "to borrow", so that it sorts under B.
  if (phrase.ends_with(" (to)") && !is_led(phrase)) phrases.push_back("to" + phrases.front());
  if (const std::string_view last = last_word(phrases.front());
      words.size() > 1 && is_one_of(last, placeholders))
    phrases.push_back(phrases.front().substr(0, phrases.front().size() - last.size()));
  for (const std::string& it : phrases) add_paired_forms(forms, trimmed(it));
}

// Whether a slash with no spaces stands between two whole phrases, as in "el coche/el carro", and
// not just between two words, as in "to go up/down" and "el/la estudiante".
bool parts_phrases(std::string_view left, std::string_view right) {
  if (is_led(last_word(left)) || !contains(right, ' ')) return false;
  return is_led(right) || contains(left, ' ') ||
         ascii_lower(left) == ascii_lower(first_word(right));
}

// An article can look like an ending, as in "el abuelo/la abuela" and "a bike/a bicycle". The "a"
// of "hermano/a mayor" is one.
bool starts_phrase(std::string_view left, std::string_view right) {
  if (!is_led(right) || !contains(right, ' ')) return false;
  return first_word(right) != "a" || is_one_of(first_word(left), "a an") || is_led(right.substr(2));
}

// After "voy al cine", "al parque" stands for "voy al parque".
std::string completed(std::string_view earlier, std::string_view next) {
  const std::string start = fmt::format(" {} ", first_word(next));
  const auto at = search_text(earlier, start);
  if (!at || !contains(next, ' ') || first_word(earlier) == first_word(next))
    return std::string(next);
  return fmt::format("{} {}", earlier.substr(0, *at), next);
}

// "grey, gray" and "el coche, el carro" list answers, and "yes, please" is one. A phrase has a
// translation that is longer than any of its parts.
bool commas_list_answers(std::string_view written, std::string_view clue) {
  if (has_any_of(written, "?!.") || any(written, is_digit)) return false;
  std::size_t longest = 0;
  for (std::string_view part : split(written, ',')) longest = std::max(longest, main_words(part));
  clue = without_picture(clue);
  if (!clue.empty() && !contains(clue, ',') && main_words(clue) <= longest) return true;
  return longest == 1 &&
         !any(words_in(written), [](std::string_view it) { return is_one_of(it, phrase_words); });
}

Forms phrases_in(std::string_view written, bool commas_list) {
  const std::vector<std::string_view> pieces = cut_before(written, ";,/");
  const bool is_verb =
      pieces.size() == 3 && is_one_of(first_word(written), "to");  // to go/went/gone
  Forms phrases = {std::string(trimmed(pieces.front()))};
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const char mark = pieces[i].front();
    const std::string_view next = trimmed(pieces[i].substr(1));
    std::string& last = phrases.back();
    const std::string_view word = split(last_word(last), '/').front();
    const bool has_dash = next.starts_with('-') || next.starts_with("–") || next.starts_with("¨");
    const bool is_ending =
        !starts_phrase(last, next) && !with_ending(word, first_word(next)).empty();
    const bool is_spaced = pieces[i].starts_with("/ ") || pieces[i - 1].ends_with(' ');
    const bool parts_words = mark == '/' && (is_ending || is_led(word) ||
                                             !(is_spaced || is_verb || parts_phrases(last, next)));

    if (parts_words || (is_ending && !contains(next, ' ') && !is_capitalised(word)))
      last += fmt::format("/{}", next);
    else if (has_dash || (is_ending && next.size() < 3))
      continue;  // A German noun's plural, which is not what was asked for.
    else if (mark == ',' && !commas_list)
      last += fmt::format(", {}", next);
    else
      phrases.push_back(mark == '/' && !is_spaced ? completed(last, next) : std::string(next));
  }
  return phrases;
}

Forms forms_of(std::string_view written, bool commas_list) {
  // Of the notes, only a bracket can be part of an answer.
  std::string_view bare = written;
  if (const std::string_view notes = take_notes(bare); notes.starts_with('('))
    bare = written.substr(0, notes.data() - written.data() + index_of(notes, ')').value_or(0) + 1);
  Forms forms;
  for (const std::string& phrase : phrases_in(bare, commas_list)) add_forms(forms, phrase);
  std::erase_if(forms, [](const std::string& form) { return words_in(form).empty(); });
  return forms;
}

// A teacher may write several in one under Also right too, as in "Schüler, Schülerin".
Forms all_answers(const Entry& entry) {
  Forms answers = split_answers(other_answers(entry));
  for (const std::string& given : split_answers(entry.answers))
    for (std::string& form : split_answers(proposed_answers(given, given, "")))
      answers.push_back(std::move(form));
  answers.emplace_back(entry.word);
  return answers;
}

}  // namespace

std::string proposed_answers(std::string_view written, std::string_view word,
                             std::string_view clue) {
  constexpr std::size_t longest = 300;  // In bytes. More is no word with its forms.
  const bool has_forms = has_any_of(written, "/,;(*") || search_text(written, "·") ||
                         (contains(written, ' ') && is_one_of(last_word(written), placeholders));
  if (written.size() > longest || !has_forms) return "";
  Forms others;
  for (const std::string& form : forms_of(written, commas_list_answers(written, clue)))
    if (form != word && !contains(others, form)) others.push_back(form);
  return joined_with("; ", others);
}

std::string other_answers(const Entry& entry) {
  if (entry.answers.empty()) return proposed_answers(entry.word, entry.word, entry.clue);
  return std::string(entry.answers == no_other_answers ? "" : entry.answers);
}

std::vector<std::string> split_answers(std::string_view answers) {
  Forms each;
  for (const std::string_view it : split(answers, ';'))
    if (!words_in(it).empty()) each.emplace_back(trimmed(it));
  return each;
}

bool accepts(const Entry& entry, std::string_view typed, const Alphabet& alphabet) {
  const Forms answers = all_answers(entry);
  const auto is_answer = [&](std::string_view text) {
    return any(answers, [&](const std::string& it) { return alphabet.same_spelling(it, text); });
  };
  if (is_answer(typed)) return true;
  const Forms forms = forms_of(typed, true);
  return !forms.empty() && all(forms, is_answer);
}

std::string shown_clue(const Entry& entry, const Alphabet& alphabet) {
  std::string clue(entry.clue);
  for (const std::string& it : all_answers(entry))
    clue = masked(clue, alphabet.upper(it), alphabet);
  return clue;
}

bool clue_is_answer(const Entry& entry, const Alphabet& alphabet) {
  constexpr std::size_t room_for_article = 16;
  if (entry.clue.empty() ||
      entry.clue.size() > entry.word.size() + entry.answers.size() + room_for_article)
    return false;
  const std::string clue = fmt::format(" {} ", alphabet.upper(entry.clue));
  return any(all_answers(entry), [&](const std::string& answer) {
    const std::string word = fmt::format(" {} ", alphabet.upper(answer));
    return search_text(clue, word) &&
           search_text(' ' + alphabet.upper(shown_clue(entry, alphabet)) + ' ', word);
  });
}

bool must_be_typed_whole(const Entry& entry) {
  return contains(entry.word, ',') && entry.answers.empty() && other_answers(entry).empty();
}

std::string first_words_where(const Lexicon& lexicon,
                              const std::function<bool(const Entry&)>& fits) {
  constexpr std::size_t most = 5;
  std::vector<std::string_view> words;
  for (std::size_t i = 0; i < lexicon.size() && words.size() <= most; ++i)
    if (fits(lexicon.entry(i))) words.push_back(words.size() < most ? lexicon.spelling(i) : "...");
  const bool has_commas = any(words, [](std::string_view word) { return contains(word, ','); });
  return joined_with(has_commas ? "; " : ", ", words);
}

Message clue_doubt(const Lexicon& lexicon) {
  const std::string words = first_words_where(
      lexicon, [&](const Entry& entry) { return clue_is_answer(entry, lexicon.alphabet()); });
  return words.empty() ? Message()
                       : msg("the clue is the answer itself: {words}", {{"words", words}});
}

std::vector<Message> test_doubts(const Lexicon& lexicon) {
  std::vector<Message> doubts;
  if (Message doubt = clue_doubt(lexicon); !doubt.empty()) doubts.push_back(doubt);
  const auto has_others = [](const Entry& entry) { return !other_answers(entry).empty(); };
  if (const std::string words = first_words_where(lexicon, has_others); !words.empty())
    doubts.push_back(msg("these have several right answers: {words}", {{"words", words}}));
  if (const std::string words = first_words_where(lexicon, must_be_typed_whole); !words.empty())
    doubts.push_back(msg("these must be typed whole: {words}", {{"words", words}}));
  return doubts;
}

}  // namespace hangman
