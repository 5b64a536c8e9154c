// Everybody's results.
import { ask } from "./core";
import { byId, make } from "./dom";
import { setOptions } from "./forms";
import { tr } from "./messages";
import { playerRow } from "./players";
import { paintWith } from "./state";
import { paintTable } from "./tables";
import type { Answers, Fields } from "./types";

/** Each option's value is its filter. Lists of one name are numbered as they were first played. */
function listOptions(lists: Answers["class_report"]["lists"]): [string, string][] {
  return lists.map((list) => {
    const namesakes = lists.filter(({ name }) => name === list.name);
    const number = namesakes.length > 1 ? ` (${namesakes.indexOf(list) + 1})` : "";
    return [JSON.stringify({ list: list.name, list_id: list.id }), list.label + number];
  });
}

function paint(): void {
  const filter = byId("class-list", HTMLSelectElement);
  const chosen = filter.value || "{}";
  const { players, lists, ranking, missed } = ask("class_report", JSON.parse(chosen) as Fields);
  setOptions(filter, [["{}", tr("All lists")], ...listOptions(lists)]);
  if (filter.value !== chosen) return paint(); // That list's last games have been forgotten.

  paintTable(byId("ranking"), ranking, {
    rank: ({ text }) => make("span", { class: "rank" }, text),
  });
  paintTable(byId("missed"), missed);
  byId("players").replaceChildren(...players.map(playerRow));
}

export function setUpLeaderboard(): void {
  paintWith("leaderboard", paint);
  byId("class-list").onchange = paint;
}
