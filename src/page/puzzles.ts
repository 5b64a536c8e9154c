// Solving a board from another game, and letting the solver guess the player's word.
import type { ReverseView } from "commands";

import { keyOf } from "./board";
import { type Fields, onSubmit } from "./controls";
import { core } from "./core";
import { all, byId, chips, make, reasonOf, say } from "./dom";
import { tr } from "./messages";
import { paintWith } from "./screens";

const firstShape = "_____";
const startAgain = () => firstShape;

/** Takes a text for each tile: a letter, "_" or a space. The focus stays on the tile that had it. */
function paintTiles(
  row: HTMLElement,
  tiles: string[],
  isChosen: (place: number) => boolean,
  onTap: (place: number) => void,
): void {
  const focused = row.querySelector(":focus")?.getAttribute("value");
  const words = [make("span")];
  tiles.forEach((text, place) => {
    if (text === " ") return words.push(make("span"));
    const attributes = {
      type: "button",
      class: "tile",
      value: String(place),
      "data-state": text === "_" ? "hidden" : "found",
      "aria-label": `${place + 1}: ${text === "_" ? tr("blank") : text}`,
      "aria-pressed": String(isChosen(place)),
    };
    const tile = make("button", attributes, text === "_" ? "" : text);
    tile.onclick = () => onTap(place);
    return words.at(-1)?.append(tile);
  });
  row.replaceChildren(...words);
  if (focused) row.querySelector<HTMLElement>(`[value="${focused}"]`)?.focus();
}

/** Each button hands `change` a function from one pattern to the next. */
function paintShapeButtons(
  row: HTMLElement,
  change: (edit: (pattern: string) => string) => void,
): void {
  const edits: [string, (pattern: string) => string][] = [
    [tr("One fewer"), (pattern) => pattern.slice(0, -1).trimEnd() || "_"],
    [tr("One more"), (pattern) => `${pattern}_`],
    [tr("Add a word"), (pattern) => `${pattern} _`],
    [tr("Start again"), startAgain],
  ];
  const buttons = edits.map(([label, edit]) => {
    const button = make("button", { type: "button", class: "small" }, label);
    button.onclick = () => change(edit);
    return button;
  });
  row.replaceChildren(...buttons);
}

// Solving. The two text fields hold the board, and tapping a tile or a key edits them.

const patternField = () => byId("pattern", HTMLInputElement);
const wrongField = () => byId("wrong-letters", HTMLInputElement);
const tiles = () => Array.from(patternField().value.toUpperCase().replace(/[.?]/g, "_"));

let chosen: number | null = null;

function solution() {
  try {
    return core.solve(patternField().value, wrongField().value);
  } catch (error) {
    return { letter: "", line: reasonOf(error), words: [] };
  }
}

function paintSolve(): void {
  const { letter, line, words } = solution();
  say(byId("best-letter"), line);
  byId("fitting").replaceChildren(...chips(words));
  paintTiles(byId("solve-tiles"), tiles(), (place) => place === chosen, tapTile);
  for (const key of all("#solve-keys button")) {
    const has = (field: HTMLInputElement) => field.value.toUpperCase().includes(key.textContent);
    key.dataset.state = key.textContent === letter ? "hinted" : "unused";
    if (has(patternField())) key.dataset.state = "right";
    if (has(wrongField())) key.dataset.state = "wrong";
  }
}

function setTile(place: number, text: string): void {
  patternField().value = tiles()
    .map((old, i) => (i === place ? text : old))
    .join("");
}

/** Tapping a tile empties it, and chooses it for the next letter. */
function tapTile(place: number): void {
  chosen = chosen === place ? null : place;
  setTile(place, "_");
  paintSolve();
}

function tapKey(letter: string): void {
  const wrong = wrongField().value.toUpperCase();
  const isWrongNow = chosen === null && !wrong.includes(letter) && !tiles().includes(letter);
  wrongField().value = wrong.replaceAll(letter, "") + (isWrongNow ? letter : "");
  if (chosen !== null) setTile(chosen, letter);
  chosen = null;
  paintSolve();
}

function reshape(edit: (pattern: string) => string): void {
  patternField().value = edit(patternField().value);
  if (edit === startAgain) wrongField().value = "";
  chosen = null;
  paintSolve();
}

export function setUpSolve(): void {
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    byId("solve-keys").appendChild(keyOf(letter)).onclick = () => tapKey(letter);
  patternField().value = firstShape;
  patternField().oninput = wrongField().oninput = paintSolve;
  paintWith("solve", () => {
    paintShapeButtons(byId("solve-shape"), reshape);
    paintSolve();
  });
}

// The game in reverse. The player thinks of a word, and taps the tiles where each guess falls.

let shape = firstShape;
let game: ReverseView | null = null; // Until the shape has been given.
const places = new Set<number>();

function answerLabel(): string {
  if (!game) return tr("Start");
  if (game.is_over) return tr("Play again");
  return game.letter && places.size === 0 ? tr("It is not in my word") : tr("Done");
}

function tap(place: number): void {
  if (!game?.letter || game.tiles[place] !== "_") return;
  if (!places.delete(place)) places.add(place);
  paintReverse();
}

function paintReverse(): void {
  const { tiles = Array.from(shape), letter = "", lines = [tr("How many letters?")] } = game ?? {};
  const missed = game?.missed
    ? tr("Not in it: {letters}", { letters: Array.from(game.missed).join(" ") })
    : "";
  say(byId("reverse-line"), lines.join(" "));
  say(
    byId("reverse-state"),
    game ? `${game.lives_line} ${missed}` : tr("Think of an English word."),
  );
  const shown = tiles.map((text, place) => (places.has(place) ? letter : text));
  paintTiles(byId("reverse-tiles"), shown, (place) => places.has(place), tap);
  byId("reverse-shape").hidden = game !== null;
  byId("reverse-undo").hidden = game === null;
  byId("reverse-word").hidden = !game || game.is_over || letter !== "";
  say(byId("reverse-answer"), answerLabel());
}

function goOn(next: ReverseView | null): void {
  game = next;
  places.clear();
  byId("reversing", HTMLFormElement).reset();
  paintReverse();
}

function answer({ word = "" }: Fields): void {
  if (!game) return goOn(core.start_reverse(shape));
  if (game.is_over) return goOn(null);
  const text = game.letter ? [...places].map((place) => place + 1).join(" ") : word;
  goOn(core.answer_reverse(text));
}

export function setUpReverse(): void {
  onSubmit(byId("reversing", HTMLFormElement), answer);
  byId("reverse-undo").onclick = () => goOn(core.undo_reverse());
  paintWith("reverse", () => {
    paintShapeButtons(byId("reverse-shape"), (edit) => {
      shape = edit(shape);
      paintReverse();
    });
    paintReverse();
  });
}
