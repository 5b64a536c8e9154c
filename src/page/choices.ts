// The two screens on which a player chooses: the cards of all the games, and the options.
import { onSubmit, paintOffers } from "./controls";
import { ask } from "./core";
import { byId, make, reasonOf, say } from "./dom";
import { tr } from "./messages";
import { move, paintWith, show } from "./screens";
import type { Card, Fields, Page, View } from "./types";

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

function paintGames({ is_for_pupils }: View): void {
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
  paintWith("games", paintGames);
  byId("picture-language").onchange = ({ target }) =>
    choose({ language: (target as HTMLSelectElement).value });
}

function chooseOption({ name, value }: HTMLInputElement): void {
  try {
    move("choose", { [name]: value });
  } catch (error) {
    move("look");
    say(byId("refusal"), reasonOf(error));
  }
}

export function setUpOptions(page: Page): void {
  byId("notices").textContent = page.notices;
  byId("credits").hidden = !page.notices;

  const form = byId("choices", HTMLFormElement);
  form.onchange = ({ target }) => chooseOption(target as HTMLInputElement);
  onSubmit(form, () => show("play"));
  paintWith("options", () => {
    // These are chosen by their cards.
    const offers = ask("offers").filter(({ name }) => !["list", "language", "mode"].includes(name));
    paintOffers(byId("offers"), offers);
    say(byId("refusal"), "");
  });
}
