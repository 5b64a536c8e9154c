// Solving a board from another game, and letting the solver guess the player's word.
import type { ReverseView } from "commands";

import { keyOf } from "./board";
import { type Fields, onSubmit } from "./controls";
import { core } from "./core";
import { all, byId, chips, make, say, whileBusy } from "./dom";
import { tr } from "./messages";
import { platform } from "./platform";
import { paintWith } from "./screens";

const firstShape = "_____";

// A phone may reload the page when its owner comes back from another app, so the tab keeps both.
const kept = (name: string) => platform.stored("sessionStorage", `hangman.puzzle.${name}`);
const keep = (name: string, text: string) =>
  platform.store("sessionStorage", `hangman.puzzle.${name}`, text);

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
      value: place,
      "data-state": text === "_" ? "hidden" : "found",
      "aria-label": `${place + 1}: ${text === "_" ? tr("blank") : text}`,
      "aria-pressed": String(isChosen(place)),
      onclick: () => onTap(place),
    };
    return words.at(-1)?.append(make("button", attributes, text === "_" ? "" : text));
  });
  row.replaceChildren(...words);
  if (focused) row.querySelector<HTMLElement>(`[value="${focused}"]`)?.focus();
}

/** Words of one letter need slashes between them, or they would look like one word, spaced out. */
function patternOf(tiles: string[]): string {
  const words = tiles.join("").split(" ");
  return words.join(words.filter((word) => word.length === 1).length > 1 ? " / " : " ");
}

/** Hears the buttons of the row that change the number of tiles. */
function onReshape(row: HTMLElement, tiles: () => string[], take: (tiles: string[]) => void): void {
  const edits: Record<string, () => string[]> = {
    fewer: () => tiles().slice(0, tiles().at(-2) === " " ? -2 : Math.max(1, tiles().length - 1)),
    more: () => [...tiles(), "_"],
    word: () => [...tiles(), " ", "_"],
  };
  for (const [name, edit] of Object.entries(edits))
    for (const button of all(`[value=${name}]`, row)) button.onclick = () => take(edit());
}

// Solving. The two text fields hold the board, and tapping a tile or a key edits them.

const patternField = () => byId("pattern", HTMLInputElement);
const wrongField = () => byId("wrong-letters", HTMLInputElement);

let tiles: string[] = []; // As the core has read the pattern.
let chosen: number | null = null;

function paintSolve(): void {
  const [pattern, wrong] = [patternField().value, wrongField().value.toUpperCase()];
  keep("pattern", pattern);
  keep("wrong", wrong);
  const solution = core.solve(pattern, wrong);
  tiles = solution.tiles;
  say(byId("best-letter"), solution.line);
  byId("fitting").replaceChildren(...chips(solution.words));
  paintTiles(byId("solve-tiles"), tiles, (place) => place === chosen, tapTile);
  for (const key of all("#solve-keys button")) {
    key.dataset.state = key.textContent === solution.letter ? "hinted" : "unused";
    if (tiles.includes(key.textContent)) key.dataset.state = "right";
    if (wrong.includes(key.textContent)) key.dataset.state = "wrong";
  }
}

function setTiles(next: string[], toChoose: number | null = null): void {
  patternField().value = patternOf(next);
  chosen = toChoose;
  paintSolve();
}

const withTile = (place: number | null, text: string) =>
  tiles.map((old, i) => (i === place ? text : old));

/** Tapping a tile empties it, and chooses it for the next letter. */
const tapTile = (place: number) => setTiles(withTile(place, "_"), chosen === place ? null : place);

function tapKey(letter: string): void {
  const wrong = wrongField().value.toUpperCase();
  const isWrongNow = chosen === null && !wrong.includes(letter) && !tiles.includes(letter);
  wrongField().value = wrong.replaceAll(letter, "") + (isWrongNow ? letter : "");
  if (chosen === null) paintSolve();
  else setTiles(withTile(chosen, letter));
}

export function setUpSolve(): void {
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    byId("solve-keys").appendChild(keyOf(letter)).onclick = () => tapKey(letter);
  patternField().value = kept("pattern") || firstShape;
  wrongField().value = kept("wrong");
  patternField().oninput = wrongField().oninput = paintSolve;
  onReshape(byId("solve"), () => tiles, setTiles);
  byId("solve-again").onclick = () => {
    wrongField().value = "";
    setTiles(Array.from(firstShape));
  };
  paintWith("solve", paintSolve);
}

// The game in reverse. The player thinks of a word, and taps the tiles where each guess falls.

let shape = Array.from(kept("shape") || firstShape);
let answers = kept("answers").split("\n").filter(Boolean);
let places = kept("places").split(" ").filter(Boolean).map(Number); // Counted from 1.
let game: ReverseView | null = null; // Until the shape has been given.

const gameAfter = (lines: string[]) => (lines.length > 0 ? core.reverse(lines.join("\n")) : null);

function answerLabel(): string {
  if (!game) return tr("Start");
  if (game.is_over) return tr("Play again");
  return game.letter && places.length === 0 ? tr("It is not in my word") : tr("Done");
}

const isTapped = (place: number) => places.includes(place + 1);

function tap(place: number): void {
  if (!game?.letter || game.tiles[place] !== "_") return;
  places = isTapped(place) ? places.filter((it) => it !== place + 1) : [...places, place + 1];
  paintReverse();
}

function paintReverse(): void {
  keep("shape", shape.join(""));
  keep("answers", answers.join("\n"));
  keep("places", places.join(" "));
  game ??= gameAfter(answers);
  const { tiles = shape, letter = "", lines = [tr("How many letters?")] } = game ?? {};
  const letters = Array.from(game?.missed ?? "").join(" ");
  const missed = letters && tr("Not in it: {letters}", { letters });
  say(byId("reverse-line"), lines.join(" "));
  const state = game ? `${game.lives_line} ${missed}` : tr("Think of an English word.");
  say(byId("reverse-state"), state);
  const shown = tiles.map((text, place) => (isTapped(place) ? letter : text));
  paintTiles(byId("reverse-tiles"), shown, isTapped, tap);
  byId("reverse-shape").hidden = game !== null;
  byId("reverse-undo").hidden = game === null;
  byId("reverse-again").hidden = game?.is_over ?? true;
  byId("reverse-word").hidden = !game || game.is_over || letter !== "";
  say(byId("reverse-answer"), answerLabel());
}

/** If the core refuses the last answer, this throws and changes nothing. */
function goOn(next: string[]): void {
  game = gameAfter(next);
  [answers, places] = [next, []];
  byId("reversing", HTMLFormElement).reset();
  paintReverse();
}

function answer({ word = "" }: Fields): void {
  if (!game) goOn([`:${patternOf(shape)}`]);
  else if (game.is_over) goOn([]);
  else goOn([...answers, `${game.letter}:${game.letter ? places.join(" ") : word}`]);
}

export function setUpReverse(): void {
  // The first move is the slow one, since it reads the dictionary and has most to search.
  onSubmit(byId("reversing", HTMLFormElement), (fields) =>
    game ? answer(fields) : whileBusy(() => answer(fields)),
  );
  byId("reverse-undo").onclick = () => goOn(answers.slice(0, -1));
  byId("reverse-again").onclick = () => goOn([]);
  const setShape = (next: string[]) => {
    shape = next;
    paintReverse();
  };
  onReshape(byId("reverse"), () => shape, setShape);
  paintWith("reverse", paintReverse);
}
