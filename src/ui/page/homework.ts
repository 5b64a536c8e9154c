// A homework page: the pupil's name, and handing in.
import { ask } from "./core";
import { all, byId, say } from "./dom";
import { offerFile, offerText } from "./files";
import { onSubmit } from "./forms";
import { keepLmsTold } from "./lms";
import { tr } from "./messages";
import { currentView, move, onUpdate, paintWith, show } from "./state";
import type { View } from "./types";

const [opening] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let offersLastName = opening?.type === "reload";

/** Who is at the page. classroom.css shows and hides by it, and other pages have none. */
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
  onUpdate(({ shown_player }) => say(byId("pupil"), shown_player));
  keepLmsTold();

  onSubmit(byId("starting-homework", HTMLFormElement), ({ name = "" }) => {
    move("play_as", { name });
    become("pupil");
  });
  for (const button of all(".save")) button.onclick = saveResults;
  for (const button of all(".copy-results")) button.onclick = copyResults;
  byId("next-pupil").onclick = () => become("nobody");
}
