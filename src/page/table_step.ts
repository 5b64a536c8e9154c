// The step after a paste or a file, for words and for pupils alike: the teacher's own table, with a
// menu above each column and a tick beside each row.
import type { Grid, GridRow, Labelled, StepView } from "commands";

import { paintOffers, setOptions, succeeds } from "./controls";
import { core } from "./core";
import { all, byId, isolated, make, say } from "./dom";
import { tr, trPlural } from "./messages";
import { currentTab, paintWith, show } from "./screens";

const rowsAtOnce = 50;
let mostRows = rowsAtOnce;
let cameFrom = "maker";

let useNames: (() => void) | undefined;

/** The table is of words, unless something is given to do with its names. */
export function startTable(file: string, bytes: Uint8Array | string, withNames?: () => void): void {
  useNames = withNames;
  core.start_table(file, bytes, withNames ? "pupils" : "words");
  if (currentTab() !== "table-step") cameFrom = currentTab();
  mostRows = rowsAtOnce;
  show("table-step");
}

/** The controls are made anew, so the focus goes back to the one of the same name. */
function change(command: () => void): void {
  const name = document.activeElement?.getAttribute("name");
  const sideways = all("#grids .scrolls").map((it) => it.scrollLeft);
  command();
  paint();
  all("#grids .scrolls").forEach((it, i) => (it.scrollLeft = sideways[i] ?? 0));
  if (name) all(`#table-step [name=${name}]`)[0]?.focus({ preventScroll: true });
}

function roleMenu(part: number, column: number, role: string, roles: Labelled[]): HTMLElement {
  const label = tr("Column {number}", { number: column + 1 });
  const menu = make("select", { name: `column-${part}-${column}`, "aria-label": label });
  menu.onchange = () => change(() => core.set_column(part, column, menu.value));
  return make("th", { scope: "col", "data-role": role }, setOptions(menu, roles, role));
}

function rowOf(row: GridRow, roles: string[]): HTMLElement {
  const tick = make("input", {
    type: "checkbox",
    name: `row-${row.index}`,
    checked: row.is_ticked,
    "aria-label": tr("Row {number}", { number: row.number }),
    onchange: () => change(() => core.tick_row(row.index, !row.is_ticked)),
  });
  return make(
    "tr",
    { class: row.is_used ? "used" : "left-out" },
    make("th", { scope: "row" }, make("label", { class: "row" }, tick, String(row.number))),
    ...roles.map((role, i) => make("td", { "data-role": role }, isolated(row.cells[i] ?? ""))),
    make("td", { class: "outcome" }, row.note && make("bdi", { class: "tag" }, row.note)),
  );
}

function tableOf({ part, name, roles, rows }: Grid, offered: Labelled[]): HTMLElement {
  const menus = roles.map((role, i) => roleMenu(part, i, role, offered));
  const table = make(
    "table",
    {},
    name && make("caption", {}, isolated(name)),
    make("thead", {}, make("tr", {}, make("td"), ...menus, make("td"))),
    make("tbody", {}, ...rows.map((row) => rowOf(row, roles))),
  );
  return make("div", { class: "scrolls" }, table);
}

function paintButtons({ count, is_for_class, rows_left_out }: StepView): void {
  const canAdd = cameFrom === "list" && !is_for_class;
  const words = canAdd
    ? trPlural(count, "Add {count} word to this list", "Add these {count} words to this list")
    : trPlural(count, "Use {count} word", "Use these {count} words");
  const names = trPlural(count, "Use {count} name", "Use these {count} names");
  say(byId("use-table"), is_for_class ? names : words);
  say(byId("left-out"), rows_left_out ? tr("Rows left out: {rows}", { rows: rows_left_out }) : "");
  byId("use-table").hidden = count === 0;
  byId("as-new-list").hidden = count === 0 || !canAdd;
  byId("use-table").onclick = () => finish(useNames ?? (() => useWords(!canAdd)));
}

function useWords(isNewList: boolean): void {
  core.use_words(isNewList);
  show("list");
}

function paint(): void {
  const step = core.table(mostRows);
  if (!step) return show("maker");
  say(byId("step-heading"), step.is_for_class ? tr("Check the names") : tr("Check the words"));
  say(byId("step-file"), step.file);
  say(byId("step-advice"), step.advice);
  say(byId("unreadable"), step.why_unread);
  byId("doubts").replaceChildren(...step.doubts.map((it) => make("p", { class: "notice" }, it)));
  paintOffers(byId("step-choices"), step.offers);
  paintOffers(byId("other-step-choices"), step.more_offers);
  byId("other-ways").hidden = step.more_offers.length === 0;
  byId("grids").replaceChildren(...step.grids.map((it) => tableOf(it, step.roles)));
  byId("more-lines").hidden = !step.has_more;
  paintButtons(step);
}

function finish(command: () => void): void {
  if (!succeeds(byId("unreadable"), command)) return scrollTo(0, 0);
  for (const id of ["pasting-words", "class-form"]) byId(id, HTMLFormElement).reset();
  byId("grids").replaceChildren();
}

export function setUpTableStep(): void {
  paintWith("table-step", paint);
  for (const id of ["step-choices", "other-step-choices"])
    byId(id).onchange = ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      change(() => core.choose_for_table(name, value));
    };
  byId("more-lines").onclick = () => change(() => (mostRows *= 3));
  byId("as-new-list").onclick = () => finish(() => useWords(true));
  byId("cancel-table").onclick = () => {
    core.cancel_table();
    show(cameFrom);
  };
}
