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
