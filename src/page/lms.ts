// A page in an LMS: when the LMS is told of the pupil's work, and what the pupil sees of that.
import { ask } from "./core";
import { byId, say } from "./dom";
import { lmsWindow } from "./scorm";
import { onUpdate } from "./state";

const retryInterval = 10_000; // Milliseconds.

function tell(): void {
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
    tell();
  };
}

/** Moodle's frame starts below its headings, and is higher than a small laptop's whole window. */
function bringFrameIntoView(): void {
  const frame = frameElement as HTMLElement | null;
  if (!frame || frame.getBoundingClientRect().bottom <= parent.innerHeight) return;
  frame.style.maxHeight = "calc(100vh - 5rem)"; // The rest is for a bar at the top of the window.
  frame.scrollIntoView({ block: "nearest" });
}

export function keepLmsTold(): void {
  onUpdate(tell);
  if (!ask("has_lms")) return;
  if (wasOpenedByBackButton()) ask("lms_out_of_date");
  else takeOverFromOlderTabs();
  bringFrameIntoView();

  // A hidden tab's commit is never confirmed, so it would send its old progress again for ever.
  const tellIfInView = () => document.hidden || tell();
  setInterval(tellIfInView, retryInterval);
  document.addEventListener("visibilitychange", tellIfInView);
  addEventListener("online", tell);
  addEventListener("pagehide", () => ask("leave_lms"));
}
