// What comes before and after the words: typing a secret, the teams' scores, and the last screen.
import type { GameView } from "commands";

import { askPlayer, onSubmit, paintTable } from "./controls";
import { core } from "./core";
import { all, byId, isolated, make, say } from "./dom";
import { tr } from "./messages";
import {
  currentScreen,
  currentTab,
  currentView,
  onUpdate,
  paintWith,
  show,
  update,
} from "./screens";
import { challengeFriend, codeInLink, isOnSite, leaveLink, ownAddress, share } from "./sharing";

// The screen on which somebody types a word: for the other player, for the teams, or for a friend.

/** In a game for two, this screen appears by itself on the tab "Play". Otherwise it is chosen. */
const isForOtherPlayer = () => currentTab() === "play";
const isForFriend = () => !isForOtherPlayer() && !currentView().teams;

function heading(): string {
  if (isForOtherPlayer()) return tr("Set a word for the other player");
  return isForFriend() ? tr("Challenge a friend") : tr("Type a word for the teams");
}

function paintSecret(_: GameView, isNew: boolean): void {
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
  paintWith("secret", paintSecret);
  const form = byId("challenge", HTMLFormElement);
  onSubmit(form, async ({ word = "", again = "", clue = "" }) => {
    if (isForFriend()) {
      const isSent = await challengeFriend(core.challenge_friend(word, clue));
      byId("set-secret").classList.toggle("done", isSent);
      if (isSent) form.reset();
    } else {
      update(core.set_challenge(word, again, clue));
      form.reset();
      show("play");
    }
  });
  byId("no-secret").onclick = () => show("play");
}

// A lesson with teams: the scoreboard, and the teacher's buttons.

function paintTeams({ teams }: GameView): void {
  if (!teams) return;
  const scores = teams.scores.map(({ name, points, is_lit }) =>
    make("li", { class: is_lit && "lit" }, isolated(name), " ", make("b", {}, String(points))),
  );
  byId("scores").replaceChildren(...scores);
  byId("take-back", HTMLButtonElement).disabled = !teams.can_take_back;
  byId("own-word", HTMLButtonElement).disabled = !teams.can_add_word;
}

function startAgain(): void {
  const detail = tr("The scores go back to 0, and every word comes again.");
  askPlayer({ heading: tr("Start again"), detail, action: tr("Start again") }, () => {
    update(core.new_round());
    if (currentScreen() === "secret") show("play");
  });
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

export function setUpTeams(): void {
  document.body.classList.add("with-teams");
  onUpdate(paintTeams);
  byId("take-back").onclick = () => update(core.take_back());
  byId("own-word").onclick = () => show("secret");
  byId("restart-lesson").onclick = startAgain;
  byId("full-screen").onclick = toggleFullScreen;
  byId("full-screen").hidden = !document.fullscreenEnabled;
}

// The last screen of a round.

function paintRoundOver({ mode_line, round_over, is_set }: GameView): void {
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
  paintWith("round-over", paintRoundOver);
  byId("new-round").onclick = () => update(core.new_round());
  byId("send-result").onclick = () =>
    void share(currentView().round_over?.share ?? "", ownAddress());
  byId("send-word").onclick = () => show("secret");
  byId("other-games").onclick = () => (currentView().is_set ? leaveLink() : show("games"));
}
