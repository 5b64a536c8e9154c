// The game in reverse: the player thinks of a word, and taps the tiles where each guess falls.
import { ask } from "./core";
import { byId, say } from "./dom";
import { onSubmit } from "./forms";
import { tr } from "./messages";
import { firstShape, paintShapeButtons, paintTiles } from "./puzzle";
import { paintWith } from "./state";
import type { Fields, Reverse } from "./types";

let shape = firstShape;
let game: Reverse | null = null; // Until the shape has been given.
const places = new Set<number>();

function answerLabel(): string {
  if (!game) return tr("Start");
  if (game.is_over) return tr("Play again");
  return game.letter && places.size === 0 ? tr("It is not in my word") : tr("Done");
}

function tap(place: number): void {
  if (!game?.letter || game.tiles[place] !== "_") return;
  if (!places.delete(place)) places.add(place);
  paint();
}

function paint(): void {
  const { tiles = Array.from(shape), letter = "", lines = [tr("How many letters?")] } = game ?? {};
  const missed = game?.missed
    ? tr("Not in it: {letters}", { letters: Array.from(game.missed).join(" ") })
    : "";
  say(byId("reverse-line"), lines.join(" "));
  say(
    byId("reverse-state"),
    game ? `${game.lives_line} ${missed}` : tr("Think of an English word."),
  );
  const shown = tiles.map((text, place) => (places.has(place) ? letter : text));
  paintTiles(byId("reverse-tiles"), shown, (place) => places.has(place), tap);
  byId("reverse-shape").hidden = game !== null;
  byId("reverse-undo").hidden = game === null;
  byId("reverse-word").hidden = !game || game.is_over || letter !== "";
  say(byId("reverse-answer"), answerLabel());
}

function goOn(next: Reverse | null): void {
  game = next;
  places.clear();
  byId("reversing", HTMLFormElement).reset();
  paint();
}

function answer({ word = "" }: Fields): void {
  if (!game) return goOn(ask("start_reverse", { text: shape }));
  if (game.is_over) return goOn(null);
  const text = game.letter ? [...places].map((place) => place + 1).join(" ") : word;
  goOn(ask("answer_reverse", { text }));
}

export function setUpReverse(): void {
  onSubmit(byId("reversing", HTMLFormElement), answer);
  byId("reverse-undo").onclick = () => goOn(ask("undo_reverse"));
  paintWith("reverse", () => {
    paintShapeButtons(byId("reverse-shape"), (edit) => {
      shape = edit(shape);
      paint();
    });
    paint();
  });
}
