// The best letter for a board from another game. The two fields hold the board, and taps edit them.
import { keyOf } from "./board";
import { ask } from "./core";
import { all, byId, chips, reasonOf, say } from "./dom";
import { firstShape, paintShapeButtons, paintTiles, startAgain } from "./puzzle";
import { paintWith } from "./state";

const patternField = () => byId("pattern", HTMLInputElement);
const wrongField = () => byId("wrong-letters", HTMLInputElement);
const tiles = () => Array.from(patternField().value.toUpperCase().replace(/[.?]/g, "_"));

let chosen: number | null = null;

function solution() {
  try {
    return ask("solve", { pattern: patternField().value, wrong: wrongField().value });
  } catch (error) {
    return { letter: "", line: reasonOf(error), words: [] };
  }
}

function paint(): void {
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

/** A tile that is tapped gives up its letter, and waits for another. */
function tapTile(place: number): void {
  chosen = chosen === place ? null : place;
  setTile(place, "_");
  paint();
}

function tapKey(letter: string): void {
  const wrong = wrongField().value.toUpperCase();
  const isWrongNow = chosen === null && !wrong.includes(letter) && !tiles().includes(letter);
  wrongField().value = wrong.replaceAll(letter, "") + (isWrongNow ? letter : "");
  if (chosen !== null) setTile(chosen, letter);
  chosen = null;
  paint();
}

function reshape(edit: (pattern: string) => string): void {
  patternField().value = edit(patternField().value);
  if (edit === startAgain) wrongField().value = "";
  chosen = null;
  paint();
}

export function setUpSolve(): void {
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    byId("solve-keys").appendChild(keyOf({ letter, forms: "" })).onclick = () => tapKey(letter);
  patternField().value = firstShape;
  patternField().oninput = wrongField().oninput = paint;
  paintWith("solve", () => {
    paintShapeButtons(byId("solve-shape"), reshape);
    paint();
  });
}
