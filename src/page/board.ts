// The tiles, the keys and the lives. They are made once a game, so that their changes can move.
import { all, byId, make } from "./dom";
import { tr } from "./messages";
import type { Board, Tile } from "./types";

let laidFor = "";

function wordsOf(tiles: Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === " ") words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words;
}

/** For a screen reader, which would skip the dashes of a pattern. */
export function spelledOut(board: Board): string {
  const blank = tr("blank");
  const [first = "", ...others] = wordsOf(board.tiles).map((word) =>
    word.map((tile) => tile.text || blank).join(", "),
  );
  const next = others.map((letters) => tr("next word: {letters}", { letters }));
  return [tr("The word: {letters}", { letters: first }), ...next].join("; ");
}

/** The style sheet writes the forms under the letter, and they are no part of the key's name. */
export const keyOf = ({ letter, forms }: { letter: string; forms: string }) =>
  make("button", { translate: "no", "aria-label": letter, "data-forms": forms || false }, letter);

function layOut(board: Board): void {
  const words = wordsOf(board.tiles);
  const rows = words.map((tiles) => {
    // Numbers read from the left in every script.
    const isNumber = tiles.every((tile) => /\d/.test(tile.text));
    return make(
      "span",
      isNumber ? { dir: "ltr" } : {},
      ...tiles.map(() => make("span", { class: "tile" })),
    );
  });
  const word = byId("word");
  word.replaceChildren(...rows);
  const longest = Math.max(...words.map((tiles) => tiles.length));
  word.style.setProperty("--across", String(Math.max(longest, Math.sqrt(board.tiles.length * 4))));

  const keyboard = byId("keyboard");
  keyboard.replaceChildren(...board.keys.map(keyOf));
  for (const element of [word, keyboard]) {
    element.lang = board.language;
    element.dir = board.direction;
  }
  byId("lives").replaceChildren(...Array.from({ length: board.lives }, () => make("i")));
}

export function paintBoard(board: Board, hinted: string): void {
  const shape = `${board.id} ${board.tiles.length} ${board.keys.length}`;
  if (laidFor !== shape) layOut(board);
  laidFor = shape;

  const faces = all(".tile");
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
