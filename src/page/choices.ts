// The two screens on which a player chooses: the cards of all the games, and the options.
import type { AboutPage, Card, GameView } from "commands";

import { onSubmit, paintOffers, succeeds } from "./controls";
import { core } from "./core";
import { byId, make, reasonOf, say, whileBusy } from "./dom";
import { tr } from "./messages";
import { paintWith, show, update } from "./screens";

type Face = Pick<Card, "picture" | "label" | "note">;

export function cardOf({ picture, label, note }: Face, onclick: () => unknown) {
  const icon = make("span", { class: "picture", "aria-hidden": "true" }, picture);
  const words = [make("b", {}, label), " ", note && make("small", {}, note)];
  return make("button", { class: "game-card", onclick }, icon, ...words);
}

/** Gives false if that leaves no words to play. */
const choose = (command: () => GameView) => succeeds(byId("no-such-game"), () => update(command()));

function gameCard({ mode, list, progress, ...face }: Card): HTMLElement {
  const card = cardOf(face, () => choose(() => core.choose_card(mode, list)) && show("play"));
  if (!progress) return card;
  const { won, words, line, stars, best } = progress;
  const bar = make("i", { class: "bar", "--share": won / words });
  const rating = make("span", { class: "stars", "aria-hidden": "true" }, stars);
  card.append(bar, make("small", {}, line, " ", rating), " ", best && make("small", {}, best));
  return card;
}

const screenCard = (screen: string, picture: string, label: string, note: string) =>
  cardOf({ picture, label, note }, () => whileBusy(() => show(screen)));

function paintGames({ is_for_pupils }: AboutPage): void {
  const { ways, word_lists, picture_lists, picture_language, pictures_come_first } = core.games();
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

  byId("picture-cards").replaceChildren(...picture_lists.map(gameCard));
  byId("word-cards").replaceChildren(...word_lists.map(gameCard));
  paintOffers(byId("picture-language"), picture_language);
  byId("topics").hidden = word_lists.length === 0;

  const first = byId(pictures_come_first ? "picture-topics" : "word-topics");
  if (first.previousElementSibling) byId("topics").prepend(first);
}

export function setUpGames(page: AboutPage): void {
  paintWith("games", () => paintGames(page));
  byId("picture-language").onchange = ({ target }) =>
    choose(() => core.choose("language", (target as HTMLSelectElement).value));
}

function chooseOption({ name, value }: HTMLInputElement): void {
  try {
    update(core.choose(name, value));
  } catch (error) {
    update(core.look());
    say(byId("refusal"), reasonOf(error));
  }
}

export function setUpOptions(page: AboutPage): void {
  byId("notices").textContent = page.notices;
  byId("credits").hidden = !page.notices;

  const form = byId("choices", HTMLFormElement);
  form.onchange = ({ target }) => chooseOption(target as HTMLInputElement);
  onSubmit(form, () => show("play"));
  paintWith("options", () => {
    paintOffers(byId("offers"), core.options());
    say(byId("refusal"), "");
  });
}
