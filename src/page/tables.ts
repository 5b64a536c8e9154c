// Laying out the core's reports.
import { aside, isolated, make, type Child } from "./dom";
import type { Cell, Table } from "./types";

/** How the cells of some columns are shown, by the columns' names. Any other is plain text. */
type Looks = Record<string, (cell: Cell, row: Cell[]) => Child>;

/** A cell that is coloured by its value, such as "win". */
export const tagCell = ({ text, value }: Cell) =>
  text && make("span", { class: `tag ${value}` }, text);

/** It scrolls sideways if it must, so a keyboard has to be able to reach it. */
function gridOf({ title, columns, rows, totals }: Table, looks: Looks): HTMLElement {
  const kind = (i: number) => ({ "data-column": columns[i]?.name ?? "" });
  const rowOf = (row: Cell[]) =>
    row.map((cell, i) => {
      const look = looks[columns[i]?.name ?? ""];
      return make("td", kind(i), look ? look(cell, row) : isolated(cell.text));
    });
  const headings = columns.map(({ label }, i) => make("th", { scope: "col", ...kind(i) }, label));
  const footings = totals.map((text, i) => make("td", kind(i), text));
  const grid = make(
    "table",
    {},
    columns.some(({ label }) => label) ? make("thead", {}, make("tr", {}, ...headings)) : "",
    make("tbody", {}, ...rows.map((row) => make("tr", {}, ...rowOf(row)))),
    footings.length > 0 ? make("tfoot", {}, make("tr", {}, ...footings)) : "",
  );
  return make("div", { class: "scrolls", role: "group", "aria-label": title, tabindex: "0" }, grid);
}

/** Fills the element with the table's rows and notes. Its title is for a screen reader. */
export function paintTable(element: HTMLElement, table: Table, looks: Looks = {}): void {
  const grid = table.rows.length > 0 ? gridOf(table, looks) : "";
  element.replaceChildren(grid, ...table.notes.map(aside));
}
