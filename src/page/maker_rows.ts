// The maker's table of words and clues. Its rows are changed in place, so that typing can go on.
import { all, button, byId, make, say, withoutAids } from "./dom";
import { tr } from "./messages";
import type { DraftChange, DraftRow, Fields } from "./types";

type Change = (command: DraftChange, fields: Fields) => void;

const blank: DraftRow = {
  word: "",
  clue: "",
  picture: "",
  is_our_clue: false,
  shown: "",
  fault: "",
};

/** What is being typed is left as it is, or a space could never be added at its end. */
export function fill(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (field !== document.activeElement || !document.hasFocus()) field.value = text;
}

/** The rows are made anew, so that slips.ts sees the button go, and ignores a second click. */
function removeRow(index: number, change: Change): void {
  byId("draft-rows").replaceChildren();
  change("remove_row", { row: String(index) });
  byId("undo").focus({ preventScroll: true });
}

function newRow(index: number, change: Change): HTMLElement {
  const [row, number] = [String(index), String(index + 1)];
  const field = (label: string) =>
    withoutAids(make("input", { "aria-label": label, dir: "auto" }) as HTMLInputElement);
  const word = field(tr("Word {number}", { number }));
  const clue = field(tr("Clue {number}", { number }));
  word.oninput = clue.oninput = () =>
    change("edit_row", { row, word: word.value, clue: clue.value });
  const buttons = [
    button(tr("Remove picture"), number, () => change("remove_picture", { row })),
    button(tr("Remove"), number, () => removeRow(index, change)),
  ];
  const cells = [
    [word],
    [clue, make("small", { class: "tag ours" }, tr("Our clue: please read it"))],
    [make("span", { class: "picture" }), make("bdi")],
    buttons,
  ];
  return make("tr", {}, ...cells.map((content) => make("td", {}, ...content)));
}

function paintRow(element: Element, row: DraftRow): void {
  all<HTMLInputElement>("input", element).forEach((it, i) => fill(it, i ? row.clue : row.word));
  for (const tag of all(".ours", element)) tag.hidden = !row.is_our_clue;
  for (const picture of all(".picture", element)) say(picture, row.picture);
  for (const shown of all("bdi", element)) {
    say(shown, row.fault || row.shown);
    shown.className = row.fault && "error";
  }
  all("button", element).forEach((it, i) => (it.hidden = i ? row === blank : !row.picture));
}

/** After the last row comes a blank one, for another word. */
export function paintRows(rows: DraftRow[], hasMore: boolean, change: Change): void {
  const body = byId("draft-rows");
  if (body.lang !== document.documentElement.lang) body.replaceChildren();
  body.lang = document.documentElement.lang;
  const shown = hasMore ? rows : [...rows, blank];
  while (body.children.length > shown.length) body.lastElementChild?.remove();
  shown.forEach((row, i) => paintRow(body.children[i] ?? body.appendChild(newRow(i, change)), row));
}
