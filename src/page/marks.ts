// The teacher's marks, of one homework or of the whole term, and taking in the class's results.
import { askPlayer, onSubmit, paintTable, setOptions, tagCell } from "./controls";
import { ask } from "./core";
import { button, byId, isolated, make, reasonOf, say } from "./dom";
import { bytesOf, offerFile, onChoose } from "./files";
import { tr } from "./messages";
import { rename } from "./reports";
import { currentScreen, move, paintWith, show } from "./screens";
import type { Cell, Fields, Stranger } from "./types";

/** The key of the homework in view, or "term". With neither, the core gives the latest. */
let homework = "";

function chooseHomework(key: string): void {
  homework = key;
}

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
  const separate = () => {
    ask("separate", { sender });
    move("catch_up");
  };
  return text && button(text, pupil?.text ?? "", () => attempt(separate));
}

function strangerRow({ player, nearest }: Stranger): HTMLElement {
  const offers = nearest.map((name) =>
    button(tr("Rename to {name}", { name }), `(${player})`, () =>
      attempt(() => move("rename", { player, name })),
    ),
  );
  return make("li", { class: "row" }, make("b", {}, isolated(player)), ...offers);
}

function paint(): void {
  const { choices, sheet, no_sheets, class_list, warning } = ask("marks", { homework });
  say(byId("storage-warning"), warning);
  say(byId("marks-error"), "");
  // This sets `textContent` and not `value`, so that what is being typed in the box stays.
  byId("class-names").textContent = class_list.join("\n");
  byId("no-clues").hidden = true;
  byId("sheet-tools").hidden = byId("sheet-actions").hidden = !sheet;
  byId("remove-homework").hidden = byId("who-sent-what").hidden = !sheet?.senders;
  byId("missed-game").hidden = !sheet?.has_missed_words;
  const strangers = sheet?.strangers.filter(({ nearest }) => nearest.length > 0) ?? [];
  byId("strangers").replaceChildren(...strangers.map(strangerRow));
  if (!sheet) return byId("mark-sheet").replaceChildren(no_sheets);

  const choice = byId("which-homework", HTMLSelectElement);
  setOptions(choice, choices);
  choice.value = homework = sheet.key;
  paintTable(byId("mark-sheet"), sheet.table, {
    player: pupilCell,
    progress: tagCell,
    word: tagCell,
  });
  if (sheet.senders) paintTable(byId("senders"), sheet.senders, { separate: separateCell });
}

/** A spreadsheet expects the marks of the computer's language, whatever the page's is. */
function saveCsv(): void {
  const decimal_mark = (0.5).toLocaleString(navigator.language).charAt(1);
  const { name, csv } = ask("marks_csv", { homework, decimal_mark });
  offerFile(name, "text/csv", csv);
}

function makeMissedGame(fields: Fields = {}, list: Uint8Array | string = ""): void {
  attempt(() => {
    const withoutClues = ask("make_missed_game", { homework, ...fields }, list);
    if (withoutClues.length === 0) return show("maker");
    byId("no-clues").hidden = false;
    say(byId("words-without-clues"), withoutClues.join(", "));
  });
}

function removeHomework(): void {
  const list = byId("which-homework", HTMLSelectElement).selectedOptions[0]?.text ?? "";
  const question = {
    heading: tr("Remove {list}?", { list }),
    detail: tr("All its results are deleted from this browser. This cannot be undone."),
    action: tr("Remove"),
  };
  const named = { homework }; // Another tab may change the one in view while the question is open.
  askPlayer(question, () => {
    ask("remove_homework", named);
    move("catch_up");
  });
}

export function setUpMarks(): void {
  paintWith("marks", paint);
  byId("which-homework").onchange = () => {
    homework = byId("which-homework", HTMLSelectElement).value;
    paint();
  };
  byId("save-marks").onclick = () => attempt(saveCsv);
  byId("remove-homework").onclick = removeHomework;
  byId("missed-game").onclick = () => makeMissedGame();
  byId("without-clues").onclick = () => makeMissedGame({ anyway: "yes" });
  onChoose(byId("clues-file", HTMLInputElement), async ([file]) => {
    if (file) makeMissedGame({ file: file.name }, await bytesOf(file));
  });
  const form = byId("class-form", HTMLFormElement);
  onSubmit(form, ({ names }) => {
    ask("set_class_list", {}, names);
    form.reset();
    paint();
  });
}

// Taking in results, as files or as pasted text.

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
