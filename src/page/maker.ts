// The screen on which a teacher makes a game. classroom/maker/maker.h holds the draft.
import { ask } from "./core";
import { all, button, byId, chips, isolated, make, reasonOf, say } from "./dom";
import { bytesOf, onChoose } from "./files";
import { paintOffers } from "./forms";
import { paintSavedGames } from "./maker_games";
import { paintOutputs, setUpOutput } from "./maker_output";
import { fill, paintRows } from "./maker_rows";
import { tr } from "./messages";
import { unpack } from "./packing";
import { askPlayer } from "./question";
import { paintWith, show } from "./state";
import { paintTable } from "./tables";
import type { Draft, DraftChange, Fields } from "./types";

const rowsAtOnce = 200;
let mostRows = rowsAtOnce;
let pendingRead = 0; // A timer.

const box = () => byId("pasted", HTMLTextAreaElement);

function paintOthers({ readings, earlier_drafts }: Draft["others"]): void {
  const previews = readings.map((entries, i) => {
    const lines = entries.map(({ word, clue }) =>
      make("span", {}, make("b", {}, isolated(word)), " ", isolated(clue)),
    );
    const preview = make("button", { class: "preview" }, ...lines);
    preview.onclick = () => change("choose_reading", { index: String(i) });
    return preview;
  });
  byId("previews").replaceChildren(...previews);
  byId("other-readings").hidden = previews.length === 0;

  const drafts = earlier_drafts.map((title, i) =>
    button(tr("Open your earlier list: {title}", { title }), "", () =>
      change("open_earlier", { index: String(i) }),
    ),
  );
  byId("earlier-drafts").replaceChildren(...drafts);
}

function paintDraft(): void {
  const draft = ask("draft", { most: String(mostRows) });
  fill(box(), draft.text);
  fill(byId("game-title", HTMLInputElement), draft.title);
  byId("reading").replaceChildren(...chips(draft.facts));
  say(byId("unreadable"), draft.why_unread);
  say(byId("new-words"), draft.question);
  byId("waiting").hidden = !draft.question;
  if (draft.question) byId("waiting").scrollIntoView({ block: "nearest" });
  byId("doubts").replaceChildren(...draft.doubts.map((it) => make("p", { class: "notice" }, it)));
  paintOthers(draft.others);
  paintRows(draft.rows, draft.has_more, change);
  byId("more-rows").hidden = !draft.has_more;
  byId("passed-over").hidden = draft.passed_over.rows.length === 0;
  paintTable(byId("passed-over-rows"), draft.passed_over);
  say(byId("settings-warning"), draft.settings_warning);
  byId("undo", HTMLButtonElement).disabled = !draft.can_undo;
  byId("swap").hidden = !draft.can_swap;
  byId("add-pictures", HTMLButtonElement).disabled = !draft.is_ready;
  byId("add-clues").hidden = !draft.can_add_clues;
  paintOutputs(draft.outputs, draft.is_ready);
}

function paintChoices(): void {
  const offers = ask("maker_offers");
  paintOffers(byId("purpose"), offers.purpose);
  paintOffers(byId("list-choices"), offers.list);
  paintOffers(byId("column-choices"), offers.columns);
  byId("columns").hidden = offers.columns.length === 0;
  paintOffers(byId("common-choices"), offers.settings);
  paintOffers(byId("other-choices"), offers.more_settings);
}

function paint(): void {
  for (const id of ["added", "unmade"]) say(byId(id), "");
  paintDraft();
  paintChoices();
}

function change(command: DraftChange, fields: Fields = {}, bytes: Uint8Array | string = ""): void {
  try {
    ask(command, fields, bytes);
    paint();
  } catch (error) {
    say(byId("unreadable"), reasonOf(error));
  }
}

/** Text that is inserted can make an event for each of its lines, so this waits for the last. */
function takeText(): void {
  clearTimeout(pendingRead);
  pendingRead = setTimeout(() => change("take_text", {}, box().value));
}

/** A text field is not built again, so that it keeps its caret, unless its value is refused. */
function choose({ target }: Event): void {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const flag = target instanceof HTMLInputElement && target.checked ? "yes" : "no";
  const value = target.type === "checkbox" ? flag : target.value.trim();
  try {
    ask("set_up", { field: target.name, value });
    say(byId("unmade"), "");
    if (target.type === "text") paintDraft();
    else paint();
  } catch (error) {
    paint();
    say(byId("unmade"), reasonOf(error));
  }
}

/** A list, or a game to open again. The first release called a game's data its cargo. */
export async function takeListFile([file, ...others]: File[]): Promise<void> {
  if (!file) return;
  show("maker");
  const bytes = await bytesOf(file).catch(() => new Uint8Array());
  const [, id, code = ""] =
    /<script id="(data|cargo)" type="text\/plain">([^<]*)/.exec(new TextDecoder().decode(bytes)) ??
    [];
  if (!id) change("take_file", { file: file.name }, bytes);
  else if (id === "cargo") change("reopen", { file: file.name, first_release: "yes" }, code);
  else change("reopen", { file: file.name }, await unpack(code).catch(() => ""));
  if (others.length > 0)
    byId("unreadable").append(
      " ",
      tr("Only {file} was read. Drop one list at a time.", { file: file.name }),
    );
  scrollTo(0, 0);
}

/** It asks first, since the draft of a homework may be the only copy of its words. */
function startAgain(): void {
  const detail = tr("The words, the title and the settings are cleared.");
  askPlayer({ heading: tr("Start again"), detail, action: tr("Start again") }, () =>
    change("start_again"),
  );
}

export function setUpMaker(): void {
  paintWith("maker", () => {
    // A drop or another tab is changing the draft, and a field with the focus would not follow.
    for (const field of all("#draft-rows :focus, #pasted:focus, #game-title:focus")) field.blur();
    paint();
    paintSavedGames(change);
  });
  setUpOutput(() => paintSavedGames(change));
  box().oninput = takeText;
  onChoose(byId("list-file", HTMLInputElement), takeListFile);
  for (const id of ["purpose", "list-choices", "column-choices", "setting-up"])
    byId(id).onchange = choose;
  byId("game-title").oninput = choose;
  byId("undo").onclick = () => change("undo");
  byId("start-again").onclick = startAgain;
  byId("swap").onclick = () => change("swap");
  for (const choice of all<HTMLButtonElement>("#waiting button"))
    choice.onclick = () => change("answer", { answer: choice.value });
  byId("more-rows").onclick = () => {
    mostRows += rowsAtOnce;
    paintDraft();
  };
  for (const command of ["add_pictures", "add_clues"] as const)
    byId(command.replace("_", "-")).onclick = () => {
      const outcome = ask(command);
      paint();
      say(byId("added"), outcome);
    };
}
