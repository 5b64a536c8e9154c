// The screen on which the game is played.
import type { BoardView, EndingView, GameView } from "commands";

import { fitToWindow, paintBoard, spelledOut } from "./board";
import { askPlayer, onSubmit } from "./controls";
import { core } from "./core";
import { all, byId, chips, isolating, make, say } from "./dom";
import { inviteTyping, onTyping } from "./input";
import { tr } from "./messages";
import { showReview } from "./reports";
import { paintScene, setUpScene } from "./scene";
import { currentScreen, currentView, paintWith, repaint, update } from "./screens";
import { challengeFriend, ownAddress, share } from "./sharing";
import { onVoices, speak } from "./speech";

let lastDictated = "";
let lastSpelt = "";

const line = (style: string, text: string, own = "") =>
  make("p", { class: style }, ...isolating(text, own), " ");

function turnLines(board: BoardView, message: string): HTMLElement[] {
  if (board.awaits_spelling) return [line("message", message)];
  const spelling = { class: "unseen", role: "img", "aria-label": spelledOut(board) };
  return [
    // A clue is shown elsewhere, so here it is only for a screen reader.
    line(message && message === board.clue_line ? "unseen" : "message", message, board.clue),
    make("p", spelling, board.word_line),
    line("aside", board.lives_line),
    ...(board.turn_line ? [line("turn", board.turn_line)] : []),
  ];
}

function endingLines(ending: EndingView, message: string) {
  const { lines, meaning, meaning_line, share: squares } = ending;
  return [
    line("unseen", message),
    ...lines.map((text, i) => line(i === lines.length - 1 ? "result" : "story", text)),
    meaning_line && line("note", meaning_line, meaning),
    squares && line("note share", squares),
  ];
}

function paintDaily({ board }: GameView): void {
  const daily = board?.ending?.daily;
  byId("daily").hidden = !daily;
  if (!daily) return;
  say(byId("daily-line"), daily.line);
  const most = Math.max(1, ...daily.spread.map(({ days }) => days));
  const bars = daily.spread.map(({ mark, label, days, is_this_game }) => {
    const attributes = { "aria-label": `${label}: ${days}`, class: is_this_game && "lit" };
    const bar = make("b", { "--share": days / most }, days > 0 ? String(days) : "");
    return make("li", attributes, bar, mark);
  });
  byId("spread").replaceChildren(...bars);
}

function sayWord(): void {
  const { board } = currentView();
  if (board) speak(board.spoken, board.language);
}

function paintClue({ board, stage }: GameView): void {
  const { clue = "", clue_line = "", picture = "" } = board ?? {};
  for (const button of all(".say")) button.hidden = !board?.spoken;
  for (const button of all(".unheard")) button.hidden = !board?.is_dictated && !board?.lacks_voice;
  byId("no-voice").hidden = !board?.lacks_voice;
  byId("ask-clue").hidden = !board?.has_clues;
  // A screen reader says these two whenever they change, and so with each new word.
  say(byId("picture"), picture);
  if (byId("clue").textContent !== clue_line)
    byId("clue").replaceChildren(...isolating(clue_line, clue));
  byId("clue").hidden = !clue || stage !== "playing";

  if (!board?.is_dictated || board.id === lastDictated) return;
  lastDictated = board.id;
  sayWord();
}

/** A key for a letter that the pupil's own keyboard may lack. It types where the caret is. */
function accentKey(letter: string): HTMLElement {
  const key = make("button", { type: "button", translate: "no" }, letter);
  key.onmousedown = (event) => event.preventDefault(); // A phone's keyboard stays up.
  key.onclick = () => {
    const field = byId("spelt", HTMLInputElement);
    field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.focus();
  };
  return key;
}

function startSpelling({ accents, language }: BoardView): void {
  byId("spelling", HTMLFormElement).reset();
  byId("accents").replaceChildren(
    ...accents.map((it) => accentKey(it.toLocaleLowerCase(language))),
  );
  byId("accents").hidden = accents.length === 0;
}

/** What had the focus may just have been hidden or disabled. */
function keepFocus({ board }: GameView): void {
  const usable = "#play :is(button, input):enabled:not([hidden], [hidden] *), dialog[open] *";
  if (document.activeElement?.matches(usable)) return;
  if (board?.awaits_spelling) byId("spelt").focus();
  else if (board?.ending) byId("again").focus({ preventScroll: true });
  else inviteTyping();
}

function paint(view: GameView): void {
  const { board, stage, message } = view;
  const ending = board?.ending;
  byId("play").dataset.outcome = ending?.outcome ?? "open";
  const awaitsSpelling = board?.awaits_spelling ?? false;
  for (const id of ["word", "lives", "keyboard"]) byId(id).hidden = awaitsSpelling;
  byId("spelling").hidden = !awaitsSpelling;
  // What was typed for one word must not show with the next, which may be another pupil's.
  if (board && board.id !== lastSpelt) startSpelling(board);
  lastSpelt = board?.id ?? "";
  byId("moves").hidden = stage !== "playing" || awaitsSpelling;
  byId("give-up-label").textContent = view.teams ? tr("Skip") : tr("Give up");
  byId("ask-hint").hidden = !board?.has_hints;
  byId("afterwards").hidden = !ending;
  byId("review-last").hidden = !ending?.has_review;
  byId("share").hidden = !ending?.share;
  byId("pass-on").hidden = !ending?.can_pass_on;
  byId("again-label").textContent = ending?.next_label ?? "";

  const badges = [...view.badges, view.mode_line, ending?.points ?? ""];
  byId("badges").replaceChildren(...chips(badges.filter(Boolean)));
  const lines = ending ? endingLines(ending, message) : board ? turnLines(board, message) : [];
  byId("status").replaceChildren(...lines);
  if (board) paintBoard(board, view.hinted);
  paintScene(view);
  paintClue(view);
  paintDaily(view);
  fitToWindow();
  keepFocus(view);
}

function guessWholeWord(): void {
  const question = {
    heading: tr("Guess the whole word"),
    detail: tr("A wrong word is a miss."),
    field: tr("Your guess"),
    action: tr("Guess"),
  };
  askPlayer(question, (text) => update(core.guess_word(text)));
}

function giveUp(): void {
  const detail = currentView().board?.give_up_warning;
  const act = () => update(core.give_up());
  if (detail) askPlayer({ heading: tr("Give up this word?"), detail, action: tr("Give up") }, act);
  else act();
}

export function setUpPlay(): void {
  setUpScene();
  paintWith("play", paint);
  addEventListener("resize", fitToWindow);
  // The time to the next word counts down.
  setInterval(() => byId("daily").offsetParent && paintDaily(core.look()), 10_000);
  onVoices((hasFailed) => {
    if (hasFailed) lastDictated = ""; // Another voice may do better.
    if (currentScreen() === "play") repaint();
  });

  const guess = (text: string) => update(core.guess(text));
  const wantsLetters = () =>
    currentScreen() === "play" && !byId("moves").hidden && all("dialog[open]").length === 0;
  onTyping(wantsLetters, guess);
  byId("keyboard").onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) guess(target.textContent);
  };

  for (const button of all(".say")) button.onclick = sayWord;
  for (const button of all(".unheard")) button.onclick = () => update(core.cannot_hear());
  byId("ask-clue").onclick = () => update(core.ask_clue());
  byId("ask-hint").onclick = () => update(core.ask_hint());
  byId("whole-word").onclick = guessWholeWord;
  byId("give-up").onclick = giveUp;
  byId("again").onclick = () => update(core.next_game());
  byId("review-last").onclick = () => showReview(currentView().board?.id ?? "");
  byId("share").onclick = () =>
    void share(currentView().board?.ending?.share ?? "", ownAddress() + location.hash);
  byId("pass-on").onclick = () => void challengeFriend(core.pass_word_on());
  byId("question").addEventListener("close", () => {
    if (currentScreen() === "play") keepFocus(currentView());
  });

  const spelling = byId("spelling", HTMLFormElement);
  const spell = ({ text = "" }) => {
    spelling.reset();
    update(core.guess_word(text));
  };
  onSubmit(spelling, spell);
  byId("pass").onclick = () => spell({});
}
