// One player's figures, chart and history.
import { ask } from "./core";
import { aside, button, byId, make } from "./dom";
import { dateText, tr } from "./messages";
import { showReview } from "./review";
import { paintWith } from "./state";
import { paintTable, tagCell } from "./tables";
import type { Table } from "./types";

const pairsOf = ({ rows }: Table) => rows.map((row) => row.map((cell) => cell.text));

function paintFigures(figures: Table): void {
  const boxes = pairsOf(figures)
    .slice(1) // The player's name is in the heading.
    .map(([name = "", figure = ""]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, figure)),
    );
  byId("figures").replaceChildren(...boxes);
}

function paintChart(chart: Table): void {
  const most = Math.max(...pairsOf(chart).map(([, wins]) => Number(wins)));
  const bars = pairsOf(chart).map(([misses = "", wins = ""]) => {
    const bar = make("b", { "data-count": wins }, wins);
    bar.style.setProperty("--share", String(Number(wins) / most));
    return make("li", {}, make("span", {}, misses), " ", bar);
  });
  byId("chart").replaceChildren(make("ul", {}, ...bars), ...chart.notes.map(aside));
}

/** Here a time is the player's own, and a game's id is a button. */
function paintHistory(history: Table, reviewable: string[]): void {
  for (const column of history.columns) {
    if (column.name === "started") column.label = tr("Started");
    if (column.name === "id") column.label = tr("Review");
  }
  paintTable(byId("history"), history, {
    outcome: tagCell,
    started: ({ value }) => make("time", {}, dateText(value)),
    id: ({ text: id }, [word]) =>
      reviewable.includes(id) ? button(tr("Review"), word?.text ?? "", () => showReview(id)) : "",
  });
}

export function setUpStatistics(): void {
  paintWith("statistics", ({ shown_player }) => {
    const { figures, chart, history, reviewable } = ask("player_report");
    byId("player").textContent = shown_player;
    paintFigures(figures);
    paintChart(chart);
    paintHistory(history, reviewable);
  });
}
