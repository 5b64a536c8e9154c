// The game as it stands, the screen in view, and keeping both up to date.
import type { GameView } from "commands";

import { core, onCommands } from "./core";
import { all, byId, say } from "./dom";
import { setInterface } from "./messages";
import { platform } from "./platform";

/** `isNew` is true when the screen has just come into view. */
type Painter = (view: GameView, isNew: boolean) => void;

const painters = new Map<string, Painter>();
const listeners: ((view: GameView) => void)[] = [];
let tab = "play";
let view: GameView;

export const currentView = () => view;
export const currentTab = () => tab;
export const currentScreen = () => document.body.dataset.screen;

/** A screen is painted when it comes into view, and after every change while it is. */
export function paintWith(name: string, paint: Painter): void {
  painters.set(name, paint);
}

/** Hears of every change, whichever screen is in view. */
export function onUpdate(listener: (view: GameView) => void): void {
  listeners.push(listener);
}

/** The tab "Play" shows another screen while there is no word to guess. */
function screenForPlay({ stage }: GameView): string {
  if (document.body.dataset.user === "nobody") return "naming";
  if (stage === "awaiting_word") return "secret";
  return stage === "round_over" ? "round-over" : "play";
}

function bringIntoView(screen: string): void {
  document.body.dataset.screen = screen;
  for (const section of all("main > section")) section.hidden = section.id !== screen;
  for (const button of all("nav button")) {
    const screens = [button.dataset.screen, ...(button.dataset.also?.split(" ") ?? [])];
    button.setAttribute("aria-current", String(screens.includes(tab)));
  }
}

export function update(next: GameView): void {
  view = next;
  setInterface(view.interface, view.direction);
  for (const listener of listeners) listener(view);
  const screen = tab === "play" ? screenForPlay(view) : tab;
  const isNew = screen !== currentScreen();
  if (isNew) bringIntoView(screen);
  painters.get(screen)?.(view, isNew);
  if (!isNew) return;
  if (!byId(screen).contains(document.activeElement)) byId(screen).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Paints the game as it stands now, with the answer to the last move still on show. */
export function repaint(): void {
  update({ ...core.look(), message: view.message, hinted: view.hinted });
}

/** A phone's Back button leads from any other screen to the game, and only then out of the page. */
export function followBackButton(): void {
  addEventListener("popstate", () => {
    for (const dialog of all<HTMLDialogElement>("dialog[open]")) dialog.close();
    show(typeof history.state === "string" ? history.state : "play");
  });
}

export function show(screen: string): void {
  if (history.state) history.replaceState(screen, "");
  else if (screen !== "play") history.pushState(screen, "");
  tab = screen;
  repaint();
}

/** Takes in what happens while the page is open: moves in other tabs, and a new day. */
export function keepUpToDate(): void {
  let storageHasChanged = false;
  let day = platform.today();

  // A hidden tab waits until it is looked at, and then reads the storage once.
  const catchUp = () => {
    if (document.hidden) return;
    const hasNews = storageHasChanged || day !== platform.today();
    storageHasChanged = false;
    day = platform.today();
    const [before, now] = [currentView(), core.catch_up()];
    const same = { ...now, message: before.message, hinted: before.hinted };
    if (JSON.stringify(same) !== JSON.stringify({ ...before, sound: "none" })) update(now);
    else if (hasNews && currentScreen() !== "play") update(same);
  };

  document.addEventListener("visibilitychange", catchUp);
  addEventListener("focus", catchUp);
  addEventListener("storage", () => {
    storageHasChanged = true;
    setTimeout(() => storageHasChanged && catchUp());
  });
  // A timer set for midnight would run late on a computer that had slept.
  setInterval(() => platform.today() !== day && catchUp(), 1000);
}

/** The button that saves what is in view: a homework, the games played, or all with the lists. */
function savingButton(): string {
  if (view.is_homework) return ".save-homework";
  return document.body.classList.contains("for-pupils") ? ".save" : ".save-all";
}

/** Any command may find the storage full or damaged, on any screen. */
export function watchForTrouble(): void {
  const askFirst = (leaving: Event) => {
    if (core.trouble().has_unsaved) leaving.preventDefault();
  };
  onCommands(() => {
    const { notice, has_unsaved } = core.trouble();
    say(byId("trouble"), notice);
    byId("save-unsaved").hidden = !has_unsaved;
    // Firefox will not keep a page for its Back button while it has this listener.
    if (has_unsaved) addEventListener("beforeunload", askFirst);
    else removeEventListener("beforeunload", askFirst);
  });
  byId("save-unsaved").onclick = () => all(savingButton())[0]?.click();
  addEventListener("pagehide", () => core.trouble()); // A last try at saving.
}
