// Starts the page. main.ts does that for pupils, and teacher.ts for the page with every tool.
import { setUpGames, setUpOptions } from "./choices";
import { core, loadCore, openPage, unpack } from "./core";
import { all, byId, reasonOf, withoutAids } from "./dom";
import { setUpHomework } from "./homework";
import { ignoreSlips } from "./input";
import { findStaticTexts } from "./messages";
import { setUpPlay } from "./play";
import { setUpReverse, setUpSolve } from "./puzzles";
import { setUpStatistics } from "./reports";
import { setUpRound, setUpSecret, setUpTeams } from "./rounds";
import { setUpSound } from "./scene";
import { followBackButton, keepUpToDate, onUpdate, show, update, watchForTrouble } from "./screens";
import {
  codeInLink,
  followLinks,
  isOnSite,
  keepPristineCopy,
  lastScreen,
  leaveLink,
} from "./sharing";

/** The data comes after this script, so that a file that was cut short still runs and says so. */
async function pageData(): Promise<Uint8Array | string> {
  if (document.readyState === "loading")
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  return unpack(codeInLink() ?? document.getElementById("data")?.textContent ?? "").catch(() => "");
}

function showOnlyTrouble(): void {
  byId("trouble-bar").classList.add("alone");
  byId("screens").hidden = true;
  byId("leave-link").hidden = false;
  byId("leave-link").onclick = leaveLink;
}

async function setUp(setUpTeachersTools?: () => void): Promise<void> {
  const [data] = await Promise.all([pageData(), loadCore()]);
  keepPristineCopy();
  findStaticTexts();
  openPage(data, codeInLink() !== null);
  watchForTrouble();
  const page = core.about_page();
  const view = core.look();
  onUpdate(({ title }) => (document.title = byId("title").textContent = title));

  all(".unaided").forEach(withoutAids);
  setUpPlay();
  setUpSecret();
  setUpRound();
  setUpGames(page);
  setUpSolve();
  setUpReverse();
  setUpSound();
  setUpOptions(page);
  setUpStatistics();
  byId("screens").hidden = view.is_set;
  for (const tab of all("nav [data-screen]"))
    tab.onclick = () => show(tab.dataset.screen ?? "play");
  if (page.is_for_pupils) document.body.classList.add("for-pupils");
  else setUpTeachersTools?.();
  for (const close of all("dialog .close")) close.onclick = () => close.closest("dialog")?.close();
  if (view.is_homework) setUpHomework(page);
  if (view.teams) setUpTeams();
  followLinks();
  followBackButton();
  ignoreSlips();
  keepUpToDate();

  byId("starting").hidden = true;
  update({ ...view, message: page.welcome });
  if (page.is_broken_link) showOnlyTrouble();
  const screen = lastScreen();
  if (screen && (screen === "games" ? !view.is_set : !page.is_for_pupils)) show(screen);
  // Only `hangman web --site` links to a manifest. A browser may refuse the worker, and plays on.
  if (isOnSite && all("link.of-site").length > 0 && "serviceWorker" in navigator)
    navigator.serviceWorker.register("service_worker.js").catch(() => undefined);
}

/** Without the core there is no catalogue, so these sentences are in English. */
function sayWhyNotStarted(sentence: string): void {
  byId("starting").hidden = true;
  byId("trouble").textContent = sentence;
}

const isNewEnough =
  "DecompressionStream" in window &&
  "WebAssembly" in window &&
  "Exception" in WebAssembly &&
  CSS.supports("selector(:has(a)) and (height: 1svh)");

export function start(setUpTeachersTools?: () => void): void {
  if (isNewEnough)
    setUp(setUpTeachersTools).catch((error: unknown) =>
      sayWhyNotStarted(`The game could not start: ${reasonOf(error)}`),
    );
  else
    sayWhyNotStarted(
      "This browser is too old for the game. It needs Safari 16.4, Chrome 108 or Firefox 121.",
    );
}
