// A homework page: the pupil's name, and handing in by file, by message or through an LMS.
import type { AboutPage, GameView } from "commands";

import { onSubmit } from "./controls";
import { core } from "./core";
import { all, byId, say } from "./dom";
import { offerFile, offerText } from "./files";
import { tr } from "./messages";
import { lmsWindow } from "./scorm";
import { onUpdate, paintWith, show, update } from "./screens";

const [opening] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let offersLastName = opening?.type === "reload";

/** Sets `data-user`, by which classroom.css shows and hides. Only a homework page has it. */
function become(user: "nobody" | "pupil"): void {
  document.body.dataset.user = user;
  show("play");
}

/** Only a reload offers the name. A closed tab that is brought back may have another pupil at it. */
function paintNaming({ is_guest, player, test_line }: GameView, isNew: boolean): void {
  say(byId("test-line"), test_line);
  if (!isNew) return;
  const name = byId("pupil-name", HTMLInputElement);
  name.value = offersLastName && !is_guest ? player : "";
  offersLastName = false;
  name.focus();
  name.select();
}

function copyResults(): void {
  offerText(tr("Paste all of this into a message to your teacher."), core.homework_text());
  byId("copy-text").click();
}

function saveResults(): void {
  offerFile(core.homework_file_name(), "application/json", core.homework_file());
}

export function setUpHomework({ lms_work_id }: AboutPage): void {
  document.body.dataset.user = lms_work_id === null ? "nobody" : "lms-pupil";
  paintWith("naming", paintNaming);
  let wasGuest = true;
  onUpdate(({ shown_player, is_guest, can_hand_in }) => {
    say(byId("pupil"), shown_player);
    for (const button of all<HTMLButtonElement>(".for-homework")) button.disabled = !can_hand_in;
    // Another tab has deleted this pupil's games, and their name has gone with them.
    if (is_guest && !wasGuest) document.body.dataset.user = "nobody";
    wasGuest = is_guest;
  });
  onUpdate(tellLms);
  if (lms_work_id !== null) keepLmsTold(lms_work_id);

  onSubmit(byId("starting-homework", HTMLFormElement), ({ name = "" }) => {
    update(core.play_as(name));
    become("pupil");
  });
  for (const button of all(".save-homework")) button.onclick = saveResults;
  for (const button of all(".copy-results")) button.onclick = copyResults;
  byId("next-pupil").onclick = () => {
    update(core.sign_out());
    become("nobody");
  };
}

// In an LMS, which is a learning platform such as Moodle.

const retryInterval = 10_000; // Milliseconds.

function tellLms(): void {
  const { notice, hides_game, of_mark } = core.tell_lms();
  say(byId("mark-news"), of_mark);
  say(byId("platform-trouble"), notice);
  byId("platform-trouble").classList.toggle("alone", hides_game);
}

/**
 * The Back button restores Moodle's page from the cache, with progress that may be out of date.
 * Only a page that was restored in the last minute counts. If it was earlier, the pupil has since
 * opened the homework from that page, and Moodle has fetched the progress anew.
 */
function wasOpenedByBackButton(): boolean {
  const { performance } = lmsWindow() ?? window;
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "back_forward" && performance.now() < 60_000;
}

/** Of the tabs that have one pupil's homework open, only the newest goes on. */
function takeOverFromOlderTabs(workId: string): void {
  const tabs = new BroadcastChannel(`hangman ${workId}`);
  tabs.postMessage("opened");
  tabs.onmessage = () => {
    core.lms_out_of_date();
    tellLms();
  };
}

/** Moodle's frame starts below its headings, and is taller than a small laptop's window. */
function bringFrameIntoView(): void {
  const frame = frameElement as HTMLElement | null;
  if (!frame || frame.getBoundingClientRect().bottom <= parent.innerHeight) return;
  frame.style.maxHeight = "calc(100vh - 5rem)"; // The rest is for a bar at the top of the window.
  frame.scrollIntoView({ block: "nearest" });
}

function keepLmsTold(workId: string): void {
  if (wasOpenedByBackButton()) core.lms_out_of_date();
  else takeOverFromOlderTabs(workId);
  bringFrameIntoView();

  // A hidden tab's commit is never confirmed, so it would send its old progress again for ever.
  const tellIfInView = () => document.hidden || tellLms();
  setInterval(tellIfInView, retryInterval);
  document.addEventListener("visibilitychange", tellIfInView);
  addEventListener("online", tellLms);
  addEventListener("pagehide", () => core.leave_lms());
}
