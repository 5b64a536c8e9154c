// The teacher's marks, of one homework or of the whole term, and taking in the class's results.
import type { Cell, HandedIn, Stranger } from "commands";

import { askPlayer, onSubmit, paintTable, setOptions, tagCell } from "./controls";
import { core } from "./core";
import { button, byId, isolated, make, reasonOf, say } from "./dom";
import { bytesOf, offerFile, onChoose } from "./files";
import { showList } from "./list";
import { tr } from "./messages";
import { rename } from "./reports";
import { currentScreen, paintWith, show, update } from "./screens";
import { startTable } from "./table_step";

/** The key of the homework in view, or "term". With neither, the core gives the latest. */
let homework = "";

/** For a button that has no dialog in which to say why it failed. */
function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    say(byId("marks-error"), reasonOf(error));
    byId("marks-error").scrollIntoView({ block: "nearest" });
  }
}

function pupilCell({ text: label, value: name }: Cell): HTMLElement {
  const renaming = name && button(tr("Rename"), label, () => rename({ name, label }));
  return make("span", { class: "pupil" }, isolated(label), renaming);
}

function separateCell({ text, value: sender }: Cell, [pupil]: Cell[]): HTMLElement | string {
  const separate = () => update(core.separate(sender));
  return text && button(text, pupil?.text ?? "", () => attempt(separate));
}

function strangerRow({ player, nearest }: Stranger): HTMLElement {
  const offers = nearest.map((name) =>
    button(tr("Rename to {name}", { name }), `(${player})`, () =>
      attempt(() => update(core.rename(player, name))),
    ),
  );
  return make("li", { class: "row" }, make("b", {}, isolated(player)), ...offers);
}

function paint(): void {
  const { choices, sheet, no_sheets, class_list } = core.marks(homework);
  say(byId("storage-warning"), core.storage_warning());
  say(byId("marks-error"), "");
  // This sets `textContent` and not `value`, so that what is being typed in the box stays.
  byId("class-names").textContent = class_list.join("\n");
  byId("no-clues").hidden = true;
  byId("sheet-tools").hidden = byId("sheet-actions").hidden = !sheet;
  byId("remove-homework").hidden = byId("who-sent-what").hidden = !sheet?.senders;
  byId("missed-game").hidden = !sheet?.has_missed_words;
  byId("strangers").replaceChildren(...(sheet?.misspelt_names ?? []).map(strangerRow));
  if (!sheet) return byId("mark-sheet").replaceChildren(no_sheets);

  homework = sheet.key;
  setOptions(byId("which-homework", HTMLSelectElement), choices, homework);
  paintTable(byId("mark-sheet"), sheet.table, {
    player: pupilCell,
    progress: tagCell,
    word: tagCell,
  });
  if (sheet.senders) paintTable(byId("senders"), sheet.senders, { separate: separateCell });
}

/** A spreadsheet expects the decimal mark of the computer's language, not of the page's. */
function saveCsv(): void {
  const decimalMark = (0.5).toLocaleString(navigator.language).charAt(1);
  const { name, csv } = core.marks_file(homework, decimalMark);
  offerFile(name, "text/csv", csv);
}

function makeMissedGame(evenWithoutClues: boolean): void {
  const withoutClues = core.make_missed_game(homework, evenWithoutClues);
  if (withoutClues.length === 0) return showList();
  byId("no-clues").hidden = false;
  say(byId("words-without-clues"), withoutClues.join(", "));
}

function removeHomework(): void {
  const list = byId("which-homework", HTMLSelectElement).selectedOptions[0]?.text ?? "";
  const question = {
    heading: tr("Remove {list}?", { list }),
    detail: tr("All its results are deleted from this browser. This cannot be undone."),
    action: tr("Remove"),
  };
  const key = homework; // Another tab may change the one in view while the question is open.
  askPlayer(question, () => {
    update(core.remove_homework(key));
  });
}

function removeClassList(): void {
  const heading = tr("Remove {list}?", { list: tr("the class list") });
  askPlayer({ heading, detail: "", action: tr("Remove") }, () => {
    core.remove_class_list();
    paint();
  });
}

/** A list that is dropped while the class list is open is of pupils, and not of words. */
export const wantsClassList = () =>
  currentScreen() === "marks" && byId("class-details", HTMLDetailsElement).open;

export async function takeClassFile([file]: File[]): Promise<void> {
  if (file) startTable(file.name, await bytesOf(file).catch(() => ""), "pupils");
}

export function setUpMarks(): void {
  paintWith("marks", paint);
  byId("which-homework").onchange = () => {
    homework = byId("which-homework", HTMLSelectElement).value;
    paint();
  };
  byId("save-marks").onclick = () => attempt(saveCsv);
  byId("remove-homework").onclick = removeHomework;
  byId("missed-game").onclick = () => attempt(() => makeMissedGame(false));
  byId("without-clues").onclick = () => attempt(() => makeMissedGame(true));
  onChoose(byId("clues-file", HTMLInputElement), async ([file]) => {
    if (!file) return;
    const bytes = await bytesOf(file);
    attempt(() => {
      core.take_clues(homework, file.name, bytes);
      makeMissedGame(false);
    });
  });
  onChoose(byId("class-file", HTMLInputElement), takeClassFile);
  onSubmit(byId("class-form", HTMLFormElement), ({ names = "" }) =>
    names.trim() ? startTable("", names, "pupils") : removeClassList(),
  );
}

// Taking in results, as files or as pasted text.

function showOutcome({ summary, is_all_read, notices, details, homework: key }: HandedIn): void {
  const lineOf = (text: string) => make("p", { dir: "auto" }, text);
  if (key) homework = key;
  show(key || currentScreen() === "marks" ? "marks" : "leaderboard");
  say(byId("import-summary"), [summary, ...notices].join(" "));
  byId("import-summary").classList.toggle("error", !is_all_read);
  byId("import-details").hidden = details.length === 0;
  byId("import-log").replaceChildren(...details.map(lineOf));
  scrollTo(0, 0);
}

export async function takeResultFiles(files: File[]): Promise<void> {
  let outcome: HandedIn | undefined;
  for (const file of files) {
    const bytes = await bytesOf(file).catch(() => ""); // A folder, say.
    outcome = core.hand_in_file(file.name, bytes, file === files[0]);
  }
  if (outcome) showOutcome(outcome);
}

export function setUpHandIn(): void {
  onChoose(byId("results-files", HTMLInputElement), takeResultFiles);
  const pasting = byId("pasting", HTMLFormElement);
  onSubmit(pasting, ({ results = "" }) => {
    showOutcome(core.hand_in_pasted(results));
    pasting.reset();
  });
}
