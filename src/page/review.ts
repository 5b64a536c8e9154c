// A finished game, guess by guess.
import { ask } from "./core";
import { byId, make } from "./dom";
import { paintTable, tagCell } from "./tables";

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
