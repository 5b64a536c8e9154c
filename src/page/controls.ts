// What several screens are built from: forms, the dialog that asks a question, and tables.
import type { Cell, Labelled, Offer, Table } from "commands";

import { all, aside, byId, type Child, isolated, make, reasonOf, say } from "./dom";
import { repaint } from "./screens";

function radioButtons({ name, label, value, values, fixed }: Offer): HTMLElement {
  const choices = values.map((it) => {
    const state = { checked: it.name === value, disabled: !it.enabled };
    const input = make("input", { type: "radio", name, value: it.name, ...state });
    return make("label", {}, input, make("b", {}, it.label), " ", it.note);
  });
  return make("fieldset", { disabled: fixed }, make("legend", {}, label), ...choices);
}

function controlFor(offer: Offer): HTMLElement {
  const { kind, name, label, value, values, fixed } = offer;
  const input = (attributes: object) => make("input", { name, disabled: fixed, ...attributes });
  if (kind === "one_of") return radioButtons(offer);
  if (kind === "number") return make("label", {}, label, input({ inputmode: "numeric", value }));
  if (kind === "text") return make("label", {}, label, input({ dir: "auto", value }));
  if (kind === "flag") {
    const box = input({ type: "checkbox", checked: offer.value === "yes" });
    return make("label", { class: "row" }, box, label);
  }
  return make(
    "label",
    {},
    label,
    setOptions(make("select", { name, disabled: fixed }), values, value),
  );
}

/** Fills the element with a control for each offer. The focus stays on the field that had it. */
export function paintOffers(element: HTMLElement, offers: Offer[]): void {
  const focused = element.querySelector(":focus")?.getAttribute("name");
  element.replaceChildren(...offers.map(controlFor));
  if (focused) all(`[name=${focused}]:is(:checked, :not([type=radio]))`, element)[0]?.focus();
}

export function setOptions(select: HTMLSelectElement, options: Labelled[], chosen: string) {
  const optionFor = ({ name, label }: Labelled) => new Option(label, name, false, name === chosen);
  select.replaceChildren(...options.map(optionFor));
  return select;
}

/** For a control that has no form or dialog in which to say why it failed. */
export function succeeds(errorLine: HTMLElement, action: () => void): boolean {
  try {
    say(errorLine, "");
    action();
    return true;
  } catch (error) {
    say(errorLine, reasonOf(error));
    return false;
  }
}

export type Fields = Record<string, string>;

/**
 * What the action throws is shown in the form's `.error`. A sandboxed frame never submits a form,
 * so this waits for the click on its button, which Enter in a field makes too.
 */
export function onSubmit(form: HTMLFormElement, action: (fields: Fields) => unknown): void {
  const complain = (text: string) => all(".error", form).forEach((line) => say(line, text));
  form.onreset = () => complain("");
  form.onclick = async (event) => {
    if ((event.target as Element).closest("button")?.type !== "submit") return;
    event.preventDefault();
    try {
      if (form.reportValidity()) await action(Object.fromEntries(new FormData(form)) as Fields);
    } catch (error) {
      complain(reasonOf(error));
    }
  };
}

/** For the one dialog in which the page asks for a name, a word or a yes. */
export interface Question {
  heading: string;
  detail?: string;
  /** The label of the text to type or, with `choices`, of the menu to choose from. */
  field?: string;
  choices?: Labelled[];
  action: string;
  /** Answers that can be given with one tap. */
  suggestions?: Labelled[];
}

let asked: Question | undefined;

/** The dialog stays open, with the reason, if `act` throws. `act` may ask a further question. */
export function askPlayer(question: Question, act: (answer: string) => void): void {
  const dialog = byId("question", HTMLDialogElement);
  const form = byId("answering", HTMLFormElement);
  const answer = byId("answer", HTMLInputElement);
  byId("question-heading").textContent = question.heading;
  byId("question-detail").textContent = question.detail ?? "";
  byId("answer-label").textContent = question.field ?? "";
  byId("agree").textContent = question.action;
  byId("answer-field").hidden = !question.field;
  const suggestions = (question.suggestions ?? []).map(({ name, label }) => {
    const onclick = () => {
      answer.value = name;
      byId("agree").click();
    };
    return make("button", { type: "button", onclick }, isolated(label));
  });
  byId("suggestions").replaceChildren(...suggestions);
  byId("suggestions").hidden = suggestions.length === 0;
  const menu = byId("answer-menu", HTMLSelectElement);
  answer.hidden = Boolean(question.choices);
  menu.hidden = !answer.hidden;
  answer.required = Boolean(question.field) && !answer.hidden;
  byId("answer-field").setAttribute("for", answer.hidden ? menu.id : answer.id);
  setOptions(menu, question.choices ?? [], "");
  asked = question;
  onSubmit(form, () => {
    act(answer.hidden ? menu.value : answer.value);
    if (asked === question) dialog.close();
  });
  form.reset();
  if (dialog.open) byId("agree").focus();
  else dialog.showModal();
}

/** For a command that does not answer with the game, after which the screen is out of date. */
export function askAndChange(question: Question, command: (answer: string) => void): void {
  askPlayer(question, (answer) => {
    command(answer);
    repaint();
  });
}

/** How the cells of some columns are shown, by the columns' names. Any other is plain text. */
type Looks = Record<string, (cell: Cell, row: Cell[], heading: string) => Child>;

/** A cell that is coloured by its value, such as "win". */
export const tagCell = ({ text, value }: Cell) =>
  text && make("span", { class: `tag ${value}` }, text);

/** A wide table scrolls sideways, so it takes the focus to let a keyboard scroll it. */
function gridOf({ title, columns, rows, totals }: Table, looks: Looks): HTMLElement {
  const kind = (i: number) => ({ "data-column": columns[i]?.name ?? "" });
  const cellOf = (cell: Cell, i: number, row: Cell[]) => {
    const { name = "", label = "" } = columns[i] ?? {};
    return make("td", kind(i), looks[name]?.(cell, row, label) ?? isolated(cell.text));
  };
  const headings = columns.map(({ label }, i) => make("th", { scope: "col", ...kind(i) }, label));
  const footings = totals.map(({ text }, i) => make("td", kind(i), text));
  const grid = make(
    "table",
    {},
    columns.some(({ label }) => label) ? make("thead", {}, make("tr", {}, ...headings)) : "",
    make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row.map(cellOf)))),
    footings.length > 0 ? make("tfoot", {}, make("tr", {}, ...footings)) : "",
  );
  return make("div", { class: "scrolls", role: "group", "aria-label": title, tabindex: 0 }, grid);
}

/** Fills the element with the table's rows and notes. Its title is for a screen reader. */
export function paintTable(element: HTMLElement, table: Table, looks: Looks = {}): void {
  const grid = table.rows.length > 0 ? gridOf(table, looks) : "";
  element.replaceChildren(grid, ...table.notes.map(aside));
}
