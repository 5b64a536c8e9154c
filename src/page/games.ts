// The screen of cards: today's word, the other ways to play, and the topics.
import { ask } from "./core";
import { byId, make, reasonOf, say } from "./dom";
import { paintOffers } from "./forms";
import { tr } from "./messages";
import { move, paintWith, show } from "./state";
import type { Card, Fields, View } from "./types";

function cardOf({ picture, label, note, progress }: Omit<Card, "choices">, action: () => void) {
  const element = make(
    "button",
    { class: "game-card" },
    make("span", { class: "picture", "aria-hidden": "true" }, picture),
    make("b", {}, label),
    " ",
    note && make("small", {}, note),
  );
  if (progress) {
    const { won, words, line, stars, best } = progress;
    const bar = make("i", { class: "bar" });
    bar.style.setProperty("--share", String(won / words));
    const rating = make("span", { class: "stars", "aria-hidden": "true" }, stars);
    element.append(bar, make("small", {}, line, " ", rating), " ", best && make("small", {}, best));
  }
  element.onclick = action;
  return element;
}

/** Gives false if that leaves no words to play. */
function choose(choices: Fields): boolean {
  try {
    move("choose", choices);
    return true;
  } catch (error) {
    say(byId("no-such-game"), reasonOf(error));
    return false;
  }
}

const gameCard = (card: Card) => cardOf(card, () => choose(card.choices) && show("play"));

const screenCard = (screen: string, picture: string, label: string, note: string) =>
  cardOf({ picture, label, note, progress: null }, () => show(screen));

function paint({ is_for_pupils }: View): void {
  const { ways, lists, home } = ask("games");
  const puzzles = [
    screenCard("solve", "🔎", tr("Solve a puzzle"), tr("The best letter, for any English word.")),
    screenCard("reverse", "🤖", tr("Let it guess"), tr("Think of an English word.")),
  ];
  byId("ways").replaceChildren(
    ...ways.map(gameCard),
    screenCard("secret", "💌", tr("Challenge a friend"), tr("Send a word of your own.")),
    ...(is_for_pupils ? [] : puzzles),
  );
  say(byId("no-such-game"), "");

  const hasPictures = ({ choices }: Card) => choices.list?.startsWith("pictures");
  byId("picture-cards").replaceChildren(...lists.filter(hasPictures).map(gameCard));
  byId("word-cards").replaceChildren(...lists.filter((it) => !hasPictures(it)).map(gameCard));
  paintOffers(
    byId("picture-language"),
    ask("offers").filter(({ name }) => name === "language"),
  );
  byId("topics").hidden = lists.length === 0;

  // Whoever starts with picture words may read no English, so theirs come first.
  const first = byId(home === "pictures" ? "picture-topics" : "word-topics");
  if (first.previousElementSibling) byId("topics").prepend(first);
}

export function setUpGames(): void {
  paintWith("games", paint);
  byId("picture-language").onchange = ({ target }) =>
    choose({ language: (target as HTMLSelectElement).value });
}
