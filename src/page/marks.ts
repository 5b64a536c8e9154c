// The teacher's marks, of one homework or of the whole term, for one class at a time.
import type { AcceptedAnswer, Cell, Labelled, SheetView } from "commands";

import { chooseClass, chosenClass, paintClassMenu, paintStrangers } from "./classes";
import { askAndChange, paintTable, setOptions, succeeds, tagCell } from "./controls";
import { core } from "./core";
import { button, byId, isolated, make, say } from "./dom";
import { bytesOf, offerFile, onChoose } from "./files";
import { showList } from "./list";
import { tr } from "./messages";
import { paintWith, repaint, show } from "./screens";

/** The key of the homework in view, or "term". With neither, the core gives the latest. */
let homework = "";

export function showMarks(className: string, key: string): void {
  chooseClass(className);
  homework = key;
  show("marks");
}

function attempt(action: () => void): void {
  if (!succeeds(byId("marks-error"), action))
    byId("marks-error").scrollIntoView({ block: "nearest" });
}

const change = (command: () => void) => () =>
  attempt(() => {
    command();
    repaint();
  });

const nameCell = ({ text, value }: Cell) =>
  make("span", {}, isolated(text), " ", value && make("small", {}, tr("Whose is this?")));

/** In a spelling test, what a pupil typed is a button. */
function answerCell(cell: Cell, word: string, key: string): HTMLElement | string {
  if (cell.value !== "misspelt") return tagCell(cell);
  const typed = cell.text;
  const question = {
    heading: tr("Accept {typed} for {word}?", { typed, word }),
    detail: tr("It then counts as right for every pupil, in results that come later too."),
    action: tr("Accept"),
  };
  const ask = () => askAndChange(question, () => core.accept(key, word, typed, true));
  return button(typed, question.heading, ask, "tag loss");
}

function separateCell({ text, value: sender }: Cell, [pupil]: Cell[]): HTMLElement | string {
  const separate = change(() => core.separate(sender));
  return text && button(text, pupil?.text ?? "", separate);
}

const withTakeBack = (label: string, takeBack: () => void) =>
  make("li", { class: "row" }, isolated(label), button(tr("Take back"), label, change(takeBack)));

const acceptedRow = ({ word, typed }: AcceptedAnswer) =>
  withTakeBack(`${word}: ${typed}`, () => core.accept(homework, word, typed, false));

const removedRow = ({ name, label }: Labelled) =>
  withTakeBack(label, () => {
    core.take_back_removal(name);
    say(
      byId("import-summary"),
      tr("Now read that homework's files again, or a copy that you saved before removing it."),
    );
    scrollTo(0, 0);
  });

function paintSheet({ key, table, senders }: SheetView): void {
  say(byId("sheet-title"), table.title);
  byId("mark-sheet").style.setProperty("--columns", String(table.columns.length));
  paintTable(byId("mark-sheet"), table, {
    player: nameCell,
    progress: tagCell,
    homework: (cell) => (cell.value ? tagCell(cell) : cell.text),
    word: (cell, _, word) => answerCell(cell, word, key),
  });
  if (senders) paintTable(byId("senders"), senders, { separate: separateCell });
}

function paint(): void {
  const view = core.marks(chosenClass(), homework);
  const { sheet, removed } = view;
  paintClassMenu(byId("marked-class", HTMLSelectElement), view.classes, view.class_name);
  paintStrangers(view.strangers);
  say(byId("marks-error"), "");
  byId("no-clues").hidden = true;
  byId("sheet-tools").hidden = byId("sheet-actions").hidden = byId("sheet-title").hidden = !sheet;
  byId("remove-homework").hidden = byId("who-sent-what").hidden = !sheet?.senders;
  byId("missed-game").hidden = !sheet?.has_missed_words;
  byId("answers").hidden = !sheet?.takes_answers;
  byId("accepted").replaceChildren(...(sheet?.accepted ?? []).map(acceptedRow));
  byId("removed").hidden = removed.length === 0;
  byId("removed-homework").replaceChildren(...removed.map(removedRow));
  if (!sheet) return byId("mark-sheet").replaceChildren(view.no_sheets);

  homework = sheet.key;
  setOptions(byId("which-homework", HTMLSelectElement), view.choices, homework);
  paintSheet(sheet);
}

/** A spreadsheet expects the decimal mark of the computer's language, not of the page's. */
function saveCsv(): void {
  const decimalMark = (0.5).toLocaleString(navigator.language).charAt(1);
  const { name, csv } = core.marks_file(chosenClass(), homework, decimalMark);
  offerFile(name, "text/csv", csv);
}

function makeMissedGame(evenWithoutClues: boolean): void {
  const withoutClues = core.make_missed_game(chosenClass(), homework, evenWithoutClues);
  if (withoutClues.length === 0) return showList();
  byId("no-clues").hidden = false;
  say(byId("words-without-clues"), withoutClues.join(", "));
}

function removeHomework(): void {
  const question = {
    heading: tr("Remove {list}?", { list: byId("sheet-title").textContent }),
    detail: tr("Its results are deleted from this browser, and are not read again."),
    action: tr("Remove"),
  };
  // Another tab may change the one in view while the question is open.
  const [className, key] = [chosenClass(), homework];
  askAndChange(question, () => core.remove_homework(className, key));
}

export function setUpMarks(): void {
  paintWith("marks", paint);
  byId("which-homework").onchange = () => {
    homework = byId("which-homework", HTMLSelectElement).value;
    paint();
  };
  byId("save-marks").onclick = () => attempt(saveCsv);
  byId("print-marks").onclick = () => print();
  byId("remove-homework").onclick = removeHomework;
  byId("missed-game").onclick = () => attempt(() => makeMissedGame(false));
  byId("without-clues").onclick = () => attempt(() => makeMissedGame(true));
  onChoose(byId("clues-file", HTMLInputElement), async ([file]) => {
    if (!file) return;
    const bytes = await bytesOf(file);
    attempt(() => {
      core.take_clues(chosenClass(), homework, file.name, bytes);
      makeMissedGame(false);
    });
  });
}
