// The list that is open. Its rows work like a spreadsheet's, and are changed in place so that
// typing can go on.
import type { ListColumn, ListViewRow } from "commands";

import { cardOf } from "./choices";
import { paintOffers, succeeds } from "./controls";
import { core } from "./core";
import { all, button, byId, make, say, withoutAids } from "./dom";
import { tr } from "./messages";
import { showPurpose } from "./purpose";
import { currentScreen, paintWith, show } from "./screens";
import { startTable } from "./table_step";

const rowsAtOnce = 100;
let mostRows = rowsAtOnce;

const blank: ListViewRow = {
  word: "",
  clue: "",
  picture: "",
  is_our_clue: false,
  shown: "",
  fault: "",
  answers: "",
  question: "",
  can_confirm: false,
};

export function showList(): void {
  mostRows = rowsAtOnce;
  show("list");
}

// Saving and checking a long list take longer than a key should, so they wait for a pause.

const pause = 300; // Milliseconds.
let timer = 0; // It is 0 while nothing waits.

function saveNow(): void {
  clearTimeout(timer);
  timer = 0;
  removeEventListener("beforeunload", saveBeforeLeaving);
  core.save_list();
}

function saveBeforeLeaving(leaving: Event): void {
  saveNow();
  if (core.trouble().has_unsaved) leaving.preventDefault();
}

let typedIn: Element | null = null;

function type(command: () => void): void {
  typedIn = document.activeElement;
  clearTimeout(timer);
  addEventListener("beforeunload", saveBeforeLeaving);
  timer = setTimeout(() => {
    if (currentScreen() === "list") paint();
    saveNow();
  }, pause);
  attempt(command);
}

function attempt(command: () => void): void {
  say(byId("added"), "");
  succeeds(byId("unchanged"), command);
}

function change(command: () => void): void {
  typedIn = null;
  attempt(command);
  paint();
}

function focusCell(row: number, column: ListColumn): void {
  if (row >= mostRows) showMoreRows();
  all<HTMLInputElement>(`#rows tr:nth-child(${row + 1}) [name=${column}]`)[0]?.focus();
}

function showMoreRows(): void {
  mostRows += rowsAtOnce;
  paint();
}

function cellField(index: number, column: ListColumn, label: string): HTMLInputElement {
  const attributes = { name: column, dir: "auto", "aria-label": label, enterkeyhint: "next" };
  const field = withoutAids(make("input", attributes));
  field.oninput = () => {
    type(() => core.type_cell(index, column, field.value));
    if (field.closest("tr")?.matches(".blank")) {
      field.closest("tr")?.classList.remove("blank");
      paintRow(byId("rows").appendChild(newRow(index + 1)), blank);
    }
  };
  field.onkeydown = (event) => {
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing || index + step < 0) return;
    event.preventDefault();
    // From a clue to a row that has no word yet, the word comes first.
    const isNew = event.key === "Enter" && field.closest("tr")?.matches(":has(+ .blank)");
    focusCell(index + step, isNew && step > 0 ? "word" : column);
  };
  field.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isWholeWord =
      column === "word" && field.selectionStart === 0 && field.selectionEnd === field.value.length;
    if (!text.trim() || !(isWholeWord || /[\t\n]/.test(text.trim()))) return;
    event.preventDefault();
    change(() => {
      const outcome = core.paste_cells(index, column, text);
      if (outcome === null) startTable("", text);
      else say(byId("added"), outcome);
    });
  };
  return field;
}

/** The rows are made anew, so that input.ts sees the button go, and ignores a second click. */
function removeRow(index: number): void {
  const top = scrollY;
  byId("rows").replaceChildren();
  change(() => core.remove_row(index));
  byId("undo").focus({ preventScroll: true });
  scrollTo(0, top);
}

function newRow(index: number): HTMLElement {
  const number = String(index + 1);
  const removePicture = () => change(() => core.remove_picture(index));
  const picture = button(tr("Remove picture"), number, removePicture, "picture bare");
  picture.title = tr("Remove picture");
  const remove = button(tr("Remove"), number, () => removeRow(index), "bare");
  remove.textContent = "×";
  const word = cellField(index, "word", tr("Word {number}", { number }));
  const clue = cellField(index, "clue", tr("Clue {number}", { number }));
  const answers = cellField(index, "answers", tr("Also right {number}", { number }));
  const keepAnswers = () => change(() => core.type_cell(index, "answers", answers.value));
  const confirm = button(tr("Accept"), number, keepAnswers, "small confirm");
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, number),
    make("td", {}, word, make("small", { class: "fault" })),
    make(
      "td",
      {},
      make("div", { class: "with-picture" }, picture, clue),
      make("small", { class: "shown" }),
      make("small", { class: "tag ours" }, tr("Our clue: please read it")),
    ),
    make("td", {}, answers, make("small", { class: "question" }), confirm),
    make("td", {}, remove),
  );
}

/** It skips the field that is being typed in, or each space would be trimmed as it was typed. */
function fill(field: HTMLInputElement, text: string): void {
  if (field !== typedIn || field !== document.activeElement) field.value = text;
}

function paintRow(element: Element, row: ListViewRow): void {
  element.classList.toggle("blank", row === blank);
  for (const field of all<HTMLInputElement>("input", element))
    fill(field, row[field.name as ListColumn]);
  for (const part of ["picture", "shown", "fault", "question"] as const)
    for (const it of all(`.${part}`, element)) {
      say(it, row[part]);
      it.hidden = !row[part];
    }
  for (const tag of all(".ours", element)) tag.hidden = !row.is_our_clue;
  for (const confirm of all(".confirm", element)) confirm.hidden = !row.can_confirm;
}

/** After the last row comes a blank one, for another word. */
function paintRows(rows: ListViewRow[], hasMore: boolean): void {
  const body = byId("rows");
  const shown = hasMore ? rows : [...rows, blank];
  while (body.children.length > shown.length) body.lastElementChild?.remove();
  shown.forEach((row, i) => paintRow(body.children[i] ?? body.appendChild(newRow(i)), row));
}

function paint(): void {
  const list = core.list(mostRows);
  if (!list) return show("maker");
  fill(byId("list-title", HTMLInputElement), list.title);
  // A menu that has just been opened would close if it were made anew.
  if (!typedIn || all("#list-language :focus").length === 0)
    paintOffers(byId("list-language"), list.language);
  say(byId("word-count"), tr("Words: {words}", { words: list.words }));
  say(byId("list-doubt"), list.doubt);
  paintRows(list.rows, list.has_more);
  if (!byId("uses").hasChildNodes())
    byId("uses").append(...list.uses.map((use) => cardOf(use, () => showPurpose(use.name))));
  byId("more-rows").hidden = !list.has_more;
  byId("undo", HTMLButtonElement).disabled = !list.can_undo;
  byId("swap").hidden = !list.can_swap;
  byId("add-pictures").hidden = list.words === 0;
  byId("add-clues").hidden = !list.can_add_clues;
}

export function setUpList(): void {
  paintWith("list", (_, isNew) => {
    // The interface's language may have changed since these were made.
    if (isNew) for (const id of ["rows", "uses", "added", "unchanged"]) byId(id).replaceChildren();
    if (!timer) typedIn = null; // Another tab may have changed that field.
    paint();
  });
  addEventListener("blur", () => timer && saveNow());
  document.addEventListener("visibilitychange", () => timer && saveNow());
  // The browser's own undoing knows only of what was typed in one field.
  addEventListener("keydown", (event) => {
    const isZ = /^[ -~]$/.test(event.key) ? /z/i.test(event.key) : event.code === "KeyZ";
    const isUndo = isZ && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    if (!isUndo || currentScreen() !== "list") return;
    event.preventDefault();
    change(core.undo);
  });

  const title = byId("list-title", HTMLInputElement);
  title.oninput = () => type(() => core.type_title(title.value));
  title.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) focusCell(0, "word");
  };
  byId("list-language").onchange = ({ target }) =>
    change(() => core.choose_language((target as HTMLSelectElement).value));
  byId("to-lists").onclick = () => show("maker");
  byId("undo").onclick = () => change(core.undo);
  byId("swap").onclick = () => change(core.swap_words_and_clues);
  byId("more-rows").onclick = showMoreRows;
  byId("add-pictures").onclick = () => change(() => say(byId("added"), core.add_pictures()));
  byId("add-clues").onclick = () => change(() => say(byId("added"), core.add_clues()));
}
