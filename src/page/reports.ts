// The history on show: a game's review, a player's statistics, and everybody's leaderboard.
import { askPlayer, paintTable, setOptions, tagCell } from "./controls";
import { ask } from "./core";
import { all, aside, button, byId, isolated, make } from "./dom";
import { offerFile } from "./files";
import { dateText, tr } from "./messages";
import { currentView, move, paintWith, show } from "./screens";
import type { Answers, Fields, Table } from "./types";

export function showReview(id: string): void {
  const { word, verdict, turns } = ask("review", { id });
  byId("verdict").textContent = verdict;
  byId("reviewed").textContent = word;
  paintTable(byId("turns"), turns, {
    guess: tagCell,
    solver: ({ text }) => make("span", { class: "tag" }, text),
  });
  byId("review", HTMLDialogElement).showModal();
}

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

// Who is playing, and what can be done with a player's games.

interface Player {
  name: string;
  label: string;
}

const save = (name: string, games: string) => offerFile(`${name}.json`, "application/json", games);

function saveAs(name: string): void {
  try {
    move("rename", { player: currentView().player, name });
  } catch {
    move("look"); // A full storage cannot keep the new name, but the file can still have it.
  }
  save(`hangman-${name.trim()}`, ask("export", { player: currentView().player, name }));
}

function saveResults(): void {
  const { is_guest, player } = currentView();
  if (!is_guest) return save(`hangman-${player}`, ask("export", { player }));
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
  };
  askPlayer(question, (name) => move("play_as", { name }));
}

export function rename({ name: player, label }: Player): void {
  const question = {
    heading: tr("Rename {player}", { player: label }),
    detail: tr("If another player has the new name, the two become one."),
    field: tr("New name"),
    action: tr("Rename"),
  };
  askPlayer(question, (name) => move("rename", { player, name }));
}

function forget({ name: player, label }: Player): void {
  const question = {
    heading: tr("Forget {player}?", { player: label }),
    detail: tr("All their games are deleted from this browser. This cannot be undone."),
    action: tr("Forget"),
  };
  askPlayer(question, () => move("forget", { player }));
}

function playAs({ name }: Player): void {
  move("play_as", { name });
  show("play");
}

function playerRow(player: Player): HTMLElement {
  return make(
    "li",
    { class: "row" },
    make("b", {}, isolated(player.label)),
    button(tr("Play as"), player.label, () => playAs(player)),
    button(tr("Rename"), player.label, () => rename(player)),
    button(tr("Forget"), player.label, () => forget(player)),
  );
}

export function setUpPlayers(): void {
  for (const element of all(".save")) element.onclick = saveResults;
  for (const element of all(".switch-player")) element.onclick = changePlayer;
  for (const element of all(".save-all"))
    element.onclick = () => save("hangman-class", ask("export"));
}

/** Each option's value is its filter. Lists of one name are numbered as they were first played. */
function listOptions(lists: Answers["class_report"]["lists"]): [string, string][] {
  return lists.map((list) => {
    const namesakes = lists.filter(({ name }) => name === list.name);
    const number = namesakes.length > 1 ? ` (${namesakes.indexOf(list) + 1})` : "";
    return [JSON.stringify({ list: list.name, list_id: list.id }), list.label + number];
  });
}

function paintLeaderboard(): void {
  const filter = byId("class-list", HTMLSelectElement);
  const chosen = filter.value || "{}";
  const { players, lists, ranking, missed } = ask("class_report", JSON.parse(chosen) as Fields);
  setOptions(filter, [["{}", tr("All lists")], ...listOptions(lists)]);
  if (filter.value !== chosen) return paintLeaderboard(); // That list's last games have been forgotten.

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
