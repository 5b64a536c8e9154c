// The screen on which a teacher makes a game. classroom/maker.h holds the draft.
import { ask } from "./core";
import { all, byId, chips, make, reasonOf, say } from "./dom";
import { bytesOf, onChoose } from "./files";
import { paintOffers } from "./forms";
import { showTool } from "./homework";
import { setUpOutput } from "./maker_output";
import { fill, paintRows } from "./maker_rows";
import { tr } from "./messages";
import { unpack } from "./packing";
import { askPlayer } from "./question";
import { paintWith } from "./state";
import { paintTable } from "./tables";
import type { DraftChange, Fields } from "./types";

const commonChoices = ["mode", "games", "theme", "clues", "hints"];
const rowsAtOnce = 200;
let mostRows = rowsAtOnce;
let reading = 0; // A timer.

const box = () => byId("pasted", HTMLTextAreaElement);

function paintDraft(): void {
  const draft = ask("draft", { most: String(mostRows) });
  fill(box(), draft.text);
  fill(byId("game-title", HTMLInputElement), draft.title);
  box().classList.toggle("unused", Boolean(draft.file));
  byId("use-box").hidden = !draft.file || !draft.text.trim();
  byId("reading").replaceChildren(...chips([draft.source, ...draft.facts]));
  say(byId("unreadable"), draft.why_unread);
  byId("doubts").replaceChildren(...draft.doubts.map((it) => make("p", { class: "notice" }, it)));
  paintRows(draft.rows, draft.has_more, change);
  byId("more-rows").hidden = !draft.has_more;
  byId("passed-over").hidden = draft.passed_over.rows.length === 0;
  paintTable(byId("passed-over-rows"), draft.passed_over);
  byId("turn-round").hidden = !draft.can_turn_round;
  byId("download-package").hidden = !draft.is_homework;
  for (const button of all<HTMLButtonElement>("#outputs button, #add-pictures"))
    button.disabled = !draft.has_words;
}

function paintChoices(): void {
  const { reading, game, has_pictures, can_reopen, why_closed } = ask("maker_offers");
  paintOffers(byId("reading-choices"), reading);
  const common = commonChoices.flatMap((name) => game.filter((offer) => offer.name === name));
  paintOffers(byId("common-choices"), common);
  paintOffers(
    byId("other-choices"),
    game.filter((offer) => !common.includes(offer)),
  );
  byId("add-pictures").hidden = !has_pictures;
  byId("reopen").hidden = !can_reopen;
  say(byId("why-closed"), why_closed);
}

function paint(): void {
  for (const id of ["pictures-added", "unmade"]) say(byId(id), "");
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
  clearTimeout(reading);
  reading = setTimeout(() => change("take_text", {}, box().value));
}

/** A field that is typed in is not made anew, unless it has to go back to its last good value. */
function choose({ target }: Event): void {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const flag = target instanceof HTMLInputElement && target.checked ? "yes" : "no";
  const value = target.type === "checkbox" ? flag : target.value.trim();
  try {
    ask("set_up", { field: target.name, value });
    if (target.type === "text") say(byId("unmade"), "");
    else paint();
  } catch (error) {
    paint();
    say(byId("unmade"), reasonOf(error));
  }
}

/** A list, or a game to open again. The first release called a game's data its cargo. */
export async function takeListFile([file]: File[]): Promise<void> {
  if (!file) return;
  showTool("maker");
  const bytes = await bytesOf(file).catch(() => new Uint8Array());
  const [, id, code = ""] =
    /<script id="(data|cargo)" type="text\/plain">([^<]*)/.exec(new TextDecoder().decode(bytes)) ??
    [];
  box().blur(); // So that it takes the words of a game.
  if (!id) change("take_file", { file: file.name }, bytes);
  else if (id === "cargo") change("reopen", { file: file.name, first_release: "yes" }, code);
  else change("reopen", { file: file.name }, await unpack(code).catch(() => ""));
}

/** It asks first, since the draft of a homework may be the only copy of its words. */
function startAgain(): void {
  const question = { heading: tr("Start again"), detail: "", action: tr("Start again") };
  askPlayer(question, () => change("start_again"));
}

export function setUpMaker(pristine: Element): void {
  paintWith("maker", paint);
  setUpOutput(pristine);
  box().oninput = byId("use-box").onclick = takeText;
  onChoose(byId("list-file", HTMLInputElement), takeListFile);
  for (const id of ["reading-choices", "setting-up"]) byId(id).onchange = choose;
  byId("game-title").oninput = choose;
  byId("reopen").onclick = () => change("reopen");
  byId("start-again").onclick = startAgain;
  byId("turn-round").onclick = () => change("turn_round");
  byId("more-rows").onclick = () => {
    mostRows += rowsAtOnce;
    paintDraft();
  };
  byId("add-pictures").onclick = () => {
    const outcome = ask("add_pictures");
    paint();
    say(byId("pictures-added"), outcome);
  };
}
