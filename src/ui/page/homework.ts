// A homework page: the pupil's name, the game, the mark, and one small way to the teacher's tools.
import { ask } from "./core";
import { all, byId, say } from "./dom";
import { offerFile, offerText } from "./files";
import { onSubmit } from "./forms";
import { tr } from "./messages";
import { chooseScreenForPlay, currentView, move, onUpdate, paintWith, show } from "./state";
import { paintTable } from "./tables";
import type { View } from "./types";

/** Who is at the page. classroom.css shows and hides by it, and other pages have none. */
type User = "nobody" | "pupil" | "lms-pupil" | "teacher" | "trial";

const user = () => document.body.dataset.user as User | undefined;

function become(next: User, screen = "play"): void {
  const changesStore = next === "trial" || user() === "trial";
  document.body.dataset.user = next;
  if (changesStore) move("start_afresh", { trial: next === "trial" ? "yes" : "no" });
  show(screen);
}

/** Brings up a teacher's screen, on any page. */
export function showTool(screen: string): void {
  if (user()) become("teacher", screen);
  else show(screen);
}

function screenFor({ stage }: View): string {
  if (user() === "nobody" || user() === "teacher") return "naming";
  return stage === "homework_done" ? "homework-done" : "play";
}

/** The last name is offered, but selected, so that the next pupil's typing replaces it. */
function paintNaming({ is_guest, player }: View, isNew: boolean): void {
  const name = byId("pupil-name", HTMLInputElement);
  if (!isNew) return;
  name.value = is_guest ? "" : player;
  name.focus();
  name.select();
}

function paintDone({ mode_line, to_look_at }: View): void {
  say(byId("mark"), mode_line);
  byId("to-look-at").hidden = !to_look_at?.rows.length;
  if (to_look_at) paintTable(byId("words-to-look-at"), to_look_at);
}

function copyResults(): void {
  offerText(tr("Paste all of this into a message to your teacher."), ask("own_results").text);
  byId("copy-text").click();
}

function saveResults(): void {
  offerFile(`hangman-${currentView().player}.json`, "application/json", ask("own_results").file);
}

function keepLmsTold(): void {
  onUpdate(() => say(byId("platform-trouble"), ask("tell_lms")));
  addEventListener("pagehide", () => ask("leave_lms"));
  // A page that the Back button brings back has already taken its leave.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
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
  for (const button of all("#next-pupil, nav [data-screen=play]"))
    button.onclick = () => become("nobody");
  byId("try-homework").onclick = () => become("trial");
  byId("for-teachers").onclick = () => showTool("marks");
}
