// What solving and the game in reverse share: a row of tiles to tap, and buttons for its shape.
import { make } from "./dom";
import { tr } from "./messages";

export const firstShape = "_____";
export const startAgain = () => firstShape;

/** Takes a text for each tile: a letter, "_" or a space. The focus stays on the tile that had it. */
export function paintTiles(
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
export function paintShapeButtons(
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
