// Taking in the results of a class, as files or as pasted text.
import { ask } from "./core";
import { byId, make, say } from "./dom";
import { bytesOf, onChoose } from "./files";
import { onSubmit } from "./forms";
import { chooseHomework } from "./marks";
import { currentScreen, show } from "./state";

function showOutcome(): void {
  const { summary, is_all_read, notices, details, homework } = ask("handed_in");
  const lineOf = (text: string) => make("p", { dir: "auto" }, text);
  if (homework) chooseHomework(homework);
  show(homework || currentScreen() === "marks" ? "marks" : "leaderboard");
  say(byId("import-summary"), [summary, ...notices].join(" "));
  byId("import-summary").classList.toggle("error", !is_all_read);
  byId("import-details").hidden = details.length === 0;
  byId("import-log").replaceChildren(...details.map(lineOf));
  scrollTo(0, 0);
}

export async function takeResultFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  for (const file of files) {
    const bytes = await bytesOf(file).catch(() => ""); // A folder, say.
    ask("hand_in_file", { file: file.name, first: file === files[0] ? "yes" : "no" }, bytes);
  }
  showOutcome();
}

export function setUpHandIn(): void {
  onChoose(byId("results-files", HTMLInputElement), takeResultFiles);
  const pasting = byId("pasting", HTMLFormElement);
  onSubmit(pasting, ({ results }) => {
    ask("hand_in_pasted", {}, results);
    pasting.reset();
    showOutcome();
  });
}
