// The last screen of a round.
import { byId, say } from "./dom";
import { move, paintWith } from "./state";
import { paintTable } from "./tables";
import type { View } from "./types";

function paint({ mode_line, round_over, is_homework }: View): void {
  if (!round_over) return;
  say(byId("mark"), mode_line);
  say(byId("words-won"), round_over.detail);
  byId("new-round").hidden = is_homework;
  byId("to-look-at").hidden = round_over.to_look_at.rows.length === 0;
  paintTable(byId("words-to-look-at"), round_over.to_look_at);
}

export function setUpRound(): void {
  paintWith("round-over", paint);
  byId("new-round").onclick = () => move("new_round");
}
