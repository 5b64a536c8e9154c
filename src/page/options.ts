// The screen of choices. Each takes effect at once.
import { ask } from "./core";
import { byId, reasonOf, say } from "./dom";
import { onSubmit, paintOffers } from "./forms";
import { move, paintWith, show } from "./state";
import type { Page } from "./types";

function choose({ name, value }: HTMLInputElement): void {
  try {
    move("choose", { [name]: value });
  } catch (error) {
    move("look");
    say(byId("refusal"), reasonOf(error));
  }
}

export function setUpOptions(page: Page): void {
  byId("notices").textContent = page.notices;
  byId("credits").hidden = !page.notices;

  const form = byId("choices", HTMLFormElement);
  form.onchange = ({ target }) => choose(target as HTMLInputElement);
  onSubmit(form, () => show("play"));
  paintWith("options", () => {
    // These are chosen by their cards: see games.ts.
    const offers = ask("offers").filter(({ name }) => !["list", "language", "mode"].includes(name));
    paintOffers(byId("offers"), offers);
    say(byId("refusal"), "");
  });
}
