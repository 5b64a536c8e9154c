// A homework page: the pupil's name, and handing in by file, by message or through an LMS.
import { onSubmit } from "./controls";
import { ask } from "./core";
import { all, byId, say } from "./dom";
import { offerFile, offerText } from "./files";
import { tr } from "./messages";
import { lmsWindow } from "./scorm";
import { currentView, move, onUpdate, paintWith, show } from "./screens";
import type { View } from "./types";

const [opening] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let offersLastName = opening?.type === "reload";

/** Sets `data-user`, by which classroom.css shows and hides. Only a homework page has it. */
function become(user: "nobody" | "pupil"): void {
  document.body.dataset.user = user;
  show("play");
}

/** Only a reload offers the last name, since whoever comes next may be another pupil. */
function paintNaming({ is_guest, player }: View, isNew: boolean): void {
  if (!isNew) return;
  const name = byId("pupil-name", HTMLInputElement);
  name.value = offersLastName && !is_guest ? player : "";
  offersLastName = false;
  name.focus();
  name.select();
}

function copyResults(): void {
  offerText(tr("Paste all of this into a message to your teacher."), ask("own_results").text);
  byId("copy-text").click();
}

function saveResults(): void {
  offerFile(`hangman-${currentView().player}.json`, "application/json", ask("own_results").file);
}

export function setUpHomework(): void {
  document.body.dataset.user = ask("has_lms") ? "lms-pupil" : "nobody";
  paintWith("naming", paintNaming);
  let wasGuest = true;
  onUpdate(({ shown_player, is_guest }) => {
    say(byId("pupil"), shown_player);
    // Another tab has deleted this pupil's games, and their name has gone with them.
    if (is_guest && !wasGuest) document.body.dataset.user = "nobody";
    wasGuest = is_guest;
  });
  keepLmsTold();

  onSubmit(byId("starting-homework", HTMLFormElement), ({ name = "" }) => {
    move("play_as", { name });
    become("pupil");
  });
  for (const button of all(".save-homework")) button.onclick = saveResults;
  for (const button of all(".copy-results")) button.onclick = copyResults;
  byId("next-pupil").onclick = () => become("nobody");
}

// In an LMS, which is a learning platform such as Moodle.

const retryInterval = 10_000; // Milliseconds.

function tellLms(): void {
  const { notice, hides_game } = ask("tell_lms");
  say(byId("platform-trouble"), notice);
  byId("platform-trouble").classList.toggle("alone", hides_game);
}

/**
 * The Back button takes Moodle's page from the cache, with the progress that it had then. If that
 * page is over a minute old, the pupil has since opened the homework from it, so its data is fresh.
 */
function wasOpenedByBackButton(): boolean {
  const { performance } = lmsWindow() ?? window;
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "back_forward" && performance.now() < 60_000;
}

/** Of the tabs that have one pupil's homework open, only the newest goes on. */
function takeOverFromOlderTabs(): void {
  const tabs = new BroadcastChannel(`hangman ${ask("lms_work_id")}`);
  tabs.postMessage("opened");
  tabs.onmessage = () => {
    ask("lms_out_of_date");
    tellLms();
  };
}

/** Moodle's frame starts below its headings, and is higher than a small laptop's whole window. */
function bringFrameIntoView(): void {
  const frame = frameElement as HTMLElement | null;
  if (!frame || frame.getBoundingClientRect().bottom <= parent.innerHeight) return;
  frame.style.maxHeight = "calc(100vh - 5rem)"; // The rest is for a bar at the top of the window.
  frame.scrollIntoView({ block: "nearest" });
}

function keepLmsTold(): void {
  onUpdate(tellLms);
  if (!ask("has_lms")) return;
  if (wasOpenedByBackButton()) ask("lms_out_of_date");
  else takeOverFromOlderTabs();
  bringFrameIntoView();

  // A hidden tab's commit is never confirmed, so it would send its old progress again for ever.
  const tellIfInView = () => document.hidden || tellLms();
  setInterval(tellIfInView, retryInterval);
  document.addEventListener("visibilitychange", tellIfInView);
  addEventListener("online", tellLms);
  addEventListener("pagehide", () => ask("leave_lms"));
}
