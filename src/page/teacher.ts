// The teacher's side of the page: where their work is kept, its saved copy, and what they hand it.
// This file starts the page that has those tools.
import type { Login } from "commands";

import { setUpClasses, takeClassFile } from "./classes";
import { onSubmit, setOptions, succeeds } from "./controls";
import { core } from "./core";
import { all, byId, make, reasonOf, say } from "./dom";
import { bytesOf, offerFile, onChoose, onDrop } from "./files";
import { listParsers } from "./formats";
import { setUpMaker, takeListFile } from "./maker";
import { setUpMarks, showMarks } from "./marks";
import { tr } from "./messages";
import { platform } from "./platform";
import { setUpLeaderboard } from "./reports";
import { currentScreen, currentTab, onUpdate, repaint, show } from "./screens";
import { start } from "./start";

/** The answer is false if the teacher closes the question instead. */
function askAboutLogin(): Promise<boolean> {
  const dialog = byId("login", HTMLDialogElement);
  for (const answer of all<HTMLButtonElement>("button", dialog))
    answer.onclick = () =>
      succeeds(byId("login-error"), () => {
        core.set_login(answer.value as Login);
        // What was kept until now would go with the tab.
        if (answer.value === "shared" && !core.keeping().is_saved) saveRecord();
        if (answer.value === "own" && "storage" in navigator) void navigator.storage.persist();
        dialog.close(answer.value);
      });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((done) => (dialog.onclose = () => done(dialog.returnValue !== "")));
}

const knowsLogin = async () => core.keeping().login !== "unknown" || askAboutLogin();

function saveRecord(): string {
  const name = `hangman-class-${platform.today()}.json`;
  const file = offerFile(name, "application/json", core.teachers_record());
  paintKeeping();
  return file;
}

function paintKeeping(): void {
  const { login, is_saved, warning } = core.keeping();
  byId("not-saved").hidden = is_saved;
  byId("tab-only").hidden = login !== "shared";
  say(byId("storage-warning"), warning);
}

function paintTools(): void {
  if (!["maker", "marks", "classes"].includes(currentTab())) return;
  paintKeeping();
  const menu = byId("results-class", HTMLSelectElement);
  const classes = core.class_names().map((name) => ({ name, label: name }));
  setOptions(menu, [{ name: "", label: tr("Any class") }, ...classes], menu.value);
  menu.closest("label")?.toggleAttribute("hidden", classes.length === 0);
}

/** Lets the browser paint. */
const nextTurn = () => new Promise((done) => setTimeout(done));

/** The results are of the class that the menu names only this once, since the next may not be. */
async function handIn(): Promise<void> {
  const menu = byId("results-class", HTMLSelectElement);
  const summary = byId("import-summary");
  try {
    const outcome = core.hand_in(menu.value);
    menu.value = "";
    if (outcome.homework) showMarks(outcome.class_name, outcome.homework);
    else show(outcome.has_games ? "leaderboard" : "marks");
    say(summary, [outcome.summary, ...outcome.notices].join(" "));
    summary.classList.toggle("error", !outcome.is_all_read);
    const details = outcome.details.map((it) => make("p", { dir: "auto" }, it));
    byId("import-details").hidden = details.length === 0;
    byId("import-log").replaceChildren(...details);
  } catch (error) {
    say(summary, tr("Not read: {which}.", { which: reasonOf(error) }));
    summary.classList.add("error");
  }
  scrollTo(0, 0);
  await nextTurn();
  if (!core.keeping().is_saved)
    summary.append(" ", tr("Your copy has been saved as {file}.", { file: saveRecord() }));
}

async function takeResultFiles(files: File[]): Promise<void> {
  if (currentScreen() !== "leaderboard") show("marks");
  const summary = byId("import-summary");
  summary.classList.remove("error");
  // They are all fetched at once, since each takes the browser a moment.
  const contents = files.map(bytesOf);
  let lastPainted = 0;
  for (const [i, file] of files.entries()) {
    core.add_to_pile(file.name, (await contents[i]) ?? "");
    if (performance.now() - lastPainted < 100) continue;
    say(summary, tr("Reading {number} of {all}…", { number: i + 1, all: files.length }));
    await nextTurn();
    lastPainted = performance.now();
  }
  await handIn();
}

/** What the files hold decides where they go. A list is of pupils if their class is in view. */
async function takeDropped(files: File[]): Promise<void> {
  if (!(await knowsLogin())) return;
  for (const file of files)
    if (core.holds_games(await bytesOf(file))) return takeResultFiles(files);
  await (currentScreen() === "classes" ? takeClassFile(files) : takeListFile(files));
}

/** On a shared login, closing the tab is the end of all that is not in the saved copy. */
function guardUnsavedRecord(): void {
  let isStaying = false; // The maker reloads the tab to play a game, and to come back.
  addEventListener("hashchange", () => (isStaying = true), { capture: true });
  addEventListener("beforeunload", (leaving) => {
    if (!isStaying && core.keeping().is_at_risk) leaving.preventDefault();
  });
}

function setUpTeachersTools(): void {
  setUpLeaderboard();
  setUpMarks();
  setUpClasses();
  setUpMaker();
  onUpdate(paintTools);
  onDrop(takeDropped);
  onChoose(byId("results-files", HTMLInputElement), takeResultFiles);
  const pasting = byId("pasting", HTMLFormElement);
  onSubmit(pasting, async ({ results = "" }) => {
    core.add_to_pile("", results);
    pasting.reset();
    await handIn();
  });
  for (const button of all(".save-all")) button.onclick = saveRecord;
  byId("change-login").onclick = async () => (await askAboutLogin()) && repaint();
  for (const tab of all("nav .for-teachers"))
    tab.onclick = async () => (await knowsLogin()) && show("maker");
}

Object.assign(platform, listParsers);
guardUnsavedRecord();
start(setUpTeachersTools);
