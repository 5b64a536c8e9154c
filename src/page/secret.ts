// The screen on which somebody types a word: for the other player, for the teams, or for a friend.
import { all, byId, say } from "./dom";
import { onSubmit } from "./forms";
import { isOnSite } from "./link";
import { tr } from "./messages";
import { challengeFriend } from "./share";
import { currentTab, currentView, move, paintWith, show } from "./state";
import type { View } from "./types";

/** The other player's turn comes by itself, in place of the game. */
const isForOtherPlayer = () => currentTab() === "play";
const isForFriend = () => !isForOtherPlayer() && !currentView().teams;

function heading(): string {
  if (isForOtherPlayer()) return tr("Set a word for the other player");
  return isForFriend() ? tr("Challenge a friend") : tr("Type a word for the teams");
}

function paint(_: View, isNew: boolean): void {
  const form = byId("challenge", HTMLFormElement);
  say(byId("secret-heading"), heading());
  const sending = isOnSite ? tr("Share the link") : tr("Save a file to send");
  say(byId("set-secret"), isForFriend() ? sending : tr("Start the game"));
  // A friend is not looking, so their word can be seen, and need not be typed twice.
  form.classList.toggle("masked", !isForFriend());
  byId("once-more").hidden = byId("again-field", HTMLInputElement).disabled = isForFriend();
  byId("no-secret").hidden = isForOtherPlayer();
  byId("set-secret").classList.remove("done");
  if (!isNew) return;
  form.reset();
  all("input", form)[0]?.focus();
}

export function setUpSecret(): void {
  paintWith("secret", paint);
  const form = byId("challenge", HTMLFormElement);
  onSubmit(form, async (fields) => {
    if (isForFriend()) await challengeFriend(fields);
    else move("set_challenge", fields);
    form.reset();
    if (isForFriend()) byId("set-secret").classList.add("done");
    else show("play");
  });
  byId("no-secret").onclick = () => show("play");
}
