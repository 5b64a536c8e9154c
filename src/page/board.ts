// The tiles, the keys and the lives, and fitting them into the window.
import type { BoardView, TileView } from "commands";

import { all, byId, make } from "./dom";
import { tr } from "./messages";

// The elements are made once for each game, and then changed, so that CSS can animate them.
let laidFor = "";

function wordsOf(tiles: TileView[]): TileView[][] {
  const words: TileView[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === " ") words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words;
}

/** For a screen reader, which would skip the dashes of a pattern. */
export function spelledOut(board: BoardView): string {
  const blank = tr("blank");
  const [first = "", ...others] = wordsOf(board.tiles).map((word) =>
    word.map((tile) => tile.text || blank).join(", "),
  );
  const next = others.map((letters) => tr("next word: {letters}", { letters }));
  return [tr("The word: {letters}", { letters: first }), ...next].join("; ");
}

/** `forms` are the other letters that the key turns over. CSS writes them under its own. */
export const keyOf = (letter: string, forms = "") =>
  make("button", { translate: "no", "aria-label": letter, "data-forms": forms || false }, letter);

function layOut(board: BoardView): void {
  const words = wordsOf(board.tiles);
  const rows = words.map((tiles) => {
    // Numbers read from the left in every script.
    const isNumber = tiles.every((tile) => /\d/.test(tile.text));
    const faces = tiles.map(() => make("span", { class: "tile" }));
    return make("span", { dir: isNumber && "ltr" }, ...faces);
  });
  const word = byId("word");
  word.replaceChildren(...rows);
  const longest = Math.max(...words.map((tiles) => tiles.length));
  word.style.setProperty("--across", String(Math.max(longest, Math.sqrt(board.tiles.length * 4))));

  const keyboard = byId("keyboard");
  keyboard.replaceChildren(...board.keys.map(({ letter, forms }) => keyOf(letter, forms)));
  for (const element of [word, keyboard]) {
    element.lang = board.language;
    element.dir = board.direction;
  }
  byId("lives").replaceChildren(...Array.from({ length: board.lives }, () => make("i")));
}

export function paintBoard(board: BoardView, hinted: string): void {
  const shape = `${board.id} ${board.tiles.length} ${board.keys.length}`;
  if (laidFor !== shape) layOut(board);
  laidFor = shape;

  const faces = all("#word .tile");
  wordsOf(board.tiles)
    .flat()
    .forEach((tile, i) => {
      faces[i]?.setAttribute("data-state", tile.state);
      faces[i]?.replaceChildren(tile.text);
    });
  byId("word").setAttribute("aria-label", spelledOut(board));

  const keys = all("#keyboard button");
  board.keys.forEach(({ letter, state }, i) => {
    const look = letter === hinted ? "hinted" : state;
    keys[i]?.setAttribute("data-state", look);
    keys[i]?.setAttribute("aria-describedby", look === "unused" ? "" : look);
    keys[i]?.toggleAttribute("disabled", board.ending !== null);
  });
  all("#lives i").forEach((heart, i) => heart.classList.toggle("lost", i >= board.lives_left));
}

const smallestKey = 28; // Pixels, with its gap.

/** The keys' size depends only on their number and the window, so they never move in a game. */
function fitKeys(): void {
  const keyboard = byId("keyboard");
  const [keys, width] = [keyboard.childElementCount, keyboard.clientWidth];
  const tallest = 4 * parseFloat(getComputedStyle(keyboard).fontSize);
  let best = { across: Math.floor(width / smallestKey), size: smallestKey };
  for (let rows = 2; rows <= keys; rows++) {
    const across = Math.ceil(keys / rows);
    const size = Math.min(width / across, (0.28 * innerHeight) / rows, tallest);
    if (size > best.size) best = { across, size };
  }
  keyboard.style.setProperty("--across", String(best.across));
  keyboard.style.setProperty("--size", `${best.size}px`);
}

/** Keeps the word and every key in view. The drawing shrinks first, and then the text. */
export function fitToWindow(): void {
  fitKeys();
  const table = byId("table");
  table.classList.remove("crowded");
  const overflows = () => table.scrollHeight > table.clientHeight + 1;
  for (let tenths = 10; tenths >= 5; tenths--) {
    byId("play").style.setProperty("--room", String(tenths / 10));
    if (!overflows()) break;
  }
  table.classList.toggle("crowded", overflows());
  // A word that is too long for one row gets a frame, or it would look like two words.
  for (const word of all("#word > span")) {
    const tiles = all(".tile", word);
    word.classList.toggle("wrapped", tiles.at(-1)?.offsetTop !== tiles[0]?.offsetTop);
  }
}
