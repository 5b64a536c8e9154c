// The history on show: a game's review, a player's statistics, and everybody's leaderboard.
import type { Join, Labelled, Table } from "commands";

import { askAndChange, askPlayer, paintTable, setOptions, tagCell } from "./controls";
import { core } from "./core";
import { all, aside, button, byId, isolated, make, whileBusy } from "./dom";
import { offerFile } from "./files";
import { dateText, tr } from "./messages";
import { currentView, paintWith, repaint, show, update } from "./screens";

export const showReview = (id: string) => void whileBusy(() => paintReview(id));

function paintReview(id: string): void {
  const { word, summary, turns } = core.review(id);
  byId("verdict").replaceChildren(...summary.map((line) => make("p", {}, line)));
  byId("reviewed").textContent = word;
  paintTable(byId("turns"), turns, {
    guess: tagCell,
    solver: ({ text }) => make("span", { class: "tag" }, text),
  });
  if (!history.state) history.pushState("play", ""); // So that Back closes it, and stays in the page.
  byId("review", HTMLDialogElement).showModal();
}

const pairsOf = ({ rows }: Table) => rows.map((row) => row.map((cell) => cell.text));

function paintFigures(figures: Table): void {
  const boxOf = ([name = "", figure = ""]: string[]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, figure));
  // The first is the player's name, which is in the heading.
  byId("figures").replaceChildren(...pairsOf(figures).slice(1).map(boxOf));
}

function paintChart(chart: Table): void {
  const most = Math.max(...pairsOf(chart).map(([, wins]) => Number(wins)));
  const bars = pairsOf(chart).map(([misses = "", wins = ""]) => {
    const bar = make("b", { "data-count": wins, "--share": Number(wins) / most }, wins);
    return make("li", {}, make("span", {}, misses), " ", bar);
  });
  byId("chart").replaceChildren(make("ul", {}, ...bars), ...chart.notes.map(aside));
}

/** The page shows times in the player's own zone, and a Review button in place of a game's id. */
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
    const { figures, chart, history, reviewable } = core.player_report();
    byId("player").textContent = shown_player;
    paintFigures(figures);
    paintChart(chart);
    paintHistory(history, reviewable);
  });
  for (const element of all(".save")) element.onclick = saveResults;
  for (const element of all(".switch-player")) element.onclick = changePlayer;
}

// Who is playing, and what can be done with a player's games.

const save = (name: string, games: string) => offerFile(`${name}.json`, "application/json", games);

function saveAs(name: string): void {
  save(`hangman-${name.trim()}`, core.sign_own_games(name));
  update(core.look());
}

function saveResults(): void {
  const { is_guest, player } = currentView();
  if (!is_guest) return void save(`hangman-${player}`, core.own_games());
  const question = {
    heading: tr("What is your name?"),
    detail: tr("It goes on the games that you have played here."),
    field: tr("Name"),
    action: tr("Save"),
  };
  askPlayer(question, saveAs);
}

function changePlayer(): void {
  const question = {
    heading: tr("Who is playing?"),
    detail: tr("Each player has a history of their own."),
    field: tr("Name"),
    action: tr("Change player"),
    suggestions: core.other_players(),
  };
  askPlayer(question, (name) => update(core.play_as(name)));
}

// A pupil is in the teacher's history, and any other player in everybody's.

export function askToJoin(player: Labelled, { other, warning }: Join, isPupil: boolean): void {
  const question = { heading: tr("Join these two?"), detail: warning, action: tr("Join") };
  askAndChange(question, () => core.join(player.name, other, isPupil));
}

export function rename(player: Labelled, isPupil = false): void {
  const heading = tr("Rename {player}", { player: player.label });
  askPlayer({ heading, field: tr("New name"), action: tr("Rename") }, (name) => {
    const join = core.rename(player.name, name, isPupil);
    if (join) askToJoin(player, join, isPupil);
    else repaint();
  });
}

export function forget({ name: player, label }: Labelled, isPupil = false): void {
  const question = {
    heading: tr("Forget {player}?", { player: label }),
    detail: tr("All their games are deleted from this browser. This cannot be undone."),
    action: tr("Forget"),
  };
  askAndChange(question, () => core.forget(player, isPupil));
}

function playAs({ name }: Labelled): void {
  update(core.play_as(name));
  show("play");
}

function playerRow(player: Labelled): HTMLElement {
  return make(
    "li",
    { class: "row" },
    make("b", {}, isolated(player.label)),
    button(tr("Play as"), player.label, () => playAs(player)),
    button(tr("Rename"), player.label, () => rename(player)),
    button(tr("Forget"), player.label, () => forget(player)),
  );
}

function paintLeaderboard(): void {
  const filter = byId("class-list", HTMLSelectElement);
  const { lists, list, players, ranking, missed } = core.class_report(filter.value);
  setOptions(filter, lists, list);
  paintTable(byId("ranking"), ranking, {
    rank: ({ text }) => make("span", { class: "rank" }, text),
  });
  paintTable(byId("missed"), missed);
  byId("players").replaceChildren(...players.map(playerRow));
}

export function setUpLeaderboard(): void {
  paintWith("leaderboard", paintLeaderboard);
  byId("class-list").onchange = paintLeaderboard;
}
