// A homework page: the pupil's name, the game and the mark.
import { ask } from "./core";
import { all, byId, say } from "./dom";
import { offerFile, offerText } from "./files";
import { onSubmit } from "./forms";
import { keepLmsTold } from "./lms";
import { tr } from "./messages";
import { chooseScreenForPlay, currentView, move, onUpdate, paintWith, show } from "./state";
import { paintTable } from "./tables";
import type { View } from "./types";

const [opening] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
let offersLastName = opening?.type === "reload";

/** Who is at the page. classroom.css shows and hides by it, and other pages have none. */
function become(user: "nobody" | "pupil"): void {
  document.body.dataset.user = user;
  show("play");
}

function screenFor({ stage }: View): string {
  if (document.body.dataset.user === "nobody") return "naming";
  return stage === "homework_done" ? "homework-done" : "play";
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

function paintDone({ mode_line, homework_done }: View): void {
  if (!homework_done) return;
  say(byId("mark"), mode_line);
  say(byId("words-won"), homework_done.won_line);
  byId("to-look-at").hidden = homework_done.to_look_at.rows.length === 0;
  paintTable(byId("words-to-look-at"), homework_done.to_look_at);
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
  chooseScreenForPlay(screenFor);
  paintWith("naming", paintNaming);
  paintWith("homework-done", paintDone);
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
