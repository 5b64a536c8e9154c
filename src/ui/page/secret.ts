// The screen on which somebody types a word for others to guess.
import { all, byId } from "./dom";
import { onSubmit } from "./forms";
import { tr } from "./messages";
import { move, paintWith, show } from "./state";

export function setUpSecret(): void {
  const form = byId("challenge", HTMLFormElement);
  paintWith("secret", ({ teams }, isNew) => {
    const heading = teams ? tr("Type a word for the teams") : tr("Set a word for the other player");
    byId("secret-heading").textContent = heading;
    byId("no-secret").hidden = !teams;
    if (!isNew) return;
    form.reset();
    all("input", form)[0]?.focus();
  });
  onSubmit(form, (fields) => {
    move("set_challenge", fields);
    form.reset();
    show("play");
  });
  byId("no-secret").onclick = () => show("play");
}
