#include "classroom/maker/worksheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "lists/answers.h"
#include "lists/clue.h"
#include "play/round.h"
#include "play/session.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t most_words_on_paper = 200;

std::string element(std::string_view style, std::string_view text) {
  return fmt::format(R"(<span class="{}" dir="auto">{}</span>)", style, escaped_markup(text));
}

// A line for each letter. What a game shows from the start, such as a hyphen, is printed.
std::string blanks_of(std::string_view secret, const Alphabet& alphabet) {
  std::string html;
  for (const std::string_view word : split(secret, ' ')) {
    html += "<span>";
    for (const Tile& tile : alphabet.tiles(word))
      html += tile.key == 0 ? element("given", tile.text) : "<i></i>";
    html += "</span>";
  }
  return html;
}

std::string task_for(const Lexicon& lexicon, std::size_t word, const Choices& choices) {
  const Alphabet& alphabet = lexicon.alphabet();
  const std::string clue = choices.clues ? shown_clue(lexicon.entry(word), alphabet) : "";
  const Keyboard keyboard(alphabet, lexicon.keys());
  std::string letters;
  for (const char32_t key : keyboard.keys()) letters += "<span>" + utf8(key) + "</span>";
  return fmt::format(R"(<li><div class="task"><p>{}{}</p><p class="blanks">{}</p>)"
                     R"(<p class="letters">{}</p></div><div class="drawing"></div></li>)",
                     element("picture", picture_in(clue)), element("clue", without_picture(clue)),
                     blanks_of(lexicon.word(word), alphabet), letters);
}

std::string worksheet_title(const PageData& data) {
  return data.title.empty() ? tr("Hangman") : data.title;
}

// While this lasts, sentences are in the language that was chosen for the sheet, or else in that of
// its words if there is a translation for it.
class SheetLanguage {
 public:
  explicit SheetLanguage(const PageData& data) {
    const std::string chosen = choices_with(data.choices).interface;
    const std::string_view tag = language_of(chosen.empty() ? data.lists.front().language : chosen);
    if (any(catalogues(), [&](const Catalogue& it) { return it.tag == tag; }))
      set_interface_language(tag);
  }
  SheetLanguage(const SheetLanguage&) = delete;
  SheetLanguage& operator=(const SheetLanguage&) = delete;
  ~SheetLanguage() { set_interface_language(before_); }

 private:
  std::string before_{interface_language()};
};

}  // namespace

std::string worksheet_html(const PageData& data) {
  const Choices choices = choices_with(data.choices);
  const Lexicon lexicon = narrowed(lexicon_of(data.lists.front()), choices);
  const std::size_t count = std::min<std::size_t>(lexicon.size(), choices.games.value_or(INT_MAX));
  if (count > most_words_on_paper)
    throw UsageError(
        msg("a worksheet can have at most {most} words", {{"most", most_words_on_paper}})
            .detail("--games sets fewer"));

  std::string tasks;
  std::string answers;
  // They come shuffled, as they should: the order of a list can give its words away.
  for (const std::size_t word : words_to_set(lexicon, count, choices.seed)) {
    tasks += task_for(lexicon, word, choices);
    answers += "<li>" + element("answer", lexicon.spelling(word)) + "</li>";
  }

  const SheetLanguage language(data);
  const std::string title = worksheet_title(data);
  const std::string instruction =
      tr("Find each word, one letter at a time. Cross out each letter that you try. For each wrong "
         "one, draw a line in the box.");
  return fmt::format(
      R"(<div class="worksheet" lang="{}" dir="{}"><div class="top">{}{}</div>{}<ol>{}</ol>)"
      R"(<div class="key"><div class="top">{}</div><ol>{}</ol></div></div>)",
      lexicon.alphabet().language(), direction_of(lexicon.keys().front()), element("title", title),
      element("name", tr("Name")), element("instruction", instruction), tasks,
      element("title", tr("{title}: answers", {{"title", title}})), answers);
}

std::string worksheet_page(const PageData& data, std::string_view style) {
  const SheetLanguage language(data);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}"><head><meta charset="utf-8"><title>{}</title><style>
{}</style></head><body>{}</body></html>
)",
                     interface_language(), escaped_markup(worksheet_title(data)), style,
                     worksheet_html(data));
}

}  // namespace hangman
