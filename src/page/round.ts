// The last screen of a round.
import { byId, say } from "./dom";
import { codeInLink, ownAddress } from "./link";
import { share } from "./share";
import { currentView, move, paintWith, show } from "./state";
import { paintTable } from "./tables";
import type { View } from "./types";

function paint({ mode_line, round_over, is_set }: View): void {
  if (!round_over) return;
  const isFromFriend = Boolean(round_over.share);
  say(byId("stars"), round_over.stars);
  say(byId("mark"), mode_line);
  say(byId("words-won"), round_over.detail);
  byId("new-round").hidden = !round_over.can_repeat;
  byId("send-result").hidden = byId("send-word").hidden = !isFromFriend;
  byId("other-games").hidden = is_set && !(isFromFriend && codeInLink());
  byId("to-look-at").hidden = round_over.to_look_at.rows.length === 0;
  paintTable(byId("words-to-look-at"), round_over.to_look_at);
}

export function setUpRound(): void {
  paintWith("round-over", paint);
  byId("new-round").onclick = () => move("new_round");
  byId("send-result").onclick = () => share(currentView().round_over?.share ?? "", ownAddress());
  byId("send-word").onclick = () => show("secret");
  // A friend's link holds only their word. The page that it leads to holds the rest.
  byId("other-games").onclick = () => (currentView().is_set ? (location.hash = "") : show("games"));
}
