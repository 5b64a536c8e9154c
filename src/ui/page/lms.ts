// When the LMS is told of the pupil's work, and what the pupil is shown of its answer.
import { ask } from "./core";
import { byId, say } from "./dom";
import { onUpdate } from "./state";

export function keepLmsTold(): void {
  onUpdate(() => say(byId("platform-trouble"), ask("tell_lms")));
  addEventListener("pagehide", () => ask("leave_lms"));
  // A page that the Back button brings back has already taken its leave.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
