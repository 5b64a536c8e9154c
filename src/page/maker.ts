// The screen on which a teacher makes a game. The core holds the draft.
import { generate } from "lean-qr";

import { askPlayer, paintOffers, paintTable } from "./controls";
import { ask, pack, unpack } from "./core";
import { all, button, byId, chips, isolated, make, reasonOf, say, withoutAids } from "./dom";
import { bytesOf, offerFile, offerText, onChoose } from "./files";
import { zipOf } from "./formats";
import { dateText, tr } from "./messages";
import { paintWith, show } from "./screens";
import { isOnSite, linkTo, pageWith, playNow } from "./sharing";
import type { Draft, DraftChange, DraftRow, Fields } from "./types";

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

// The table of words and clues. Its rows are changed in place, so that typing can go on.

type Change = (command: DraftChange, fields: Fields) => void;

const blank: DraftRow = {
  word: "",
  clue: "",
  picture: "",
  is_our_clue: false,
  shown: "",
  fault: "",
};

/** What is being typed is left as it is, or a space could never be added at its end. */
function fill(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (field !== document.activeElement || !document.hasFocus()) field.value = text;
}

/** The rows are made anew, so that input.ts sees the button go, and ignores a second click. */
function removeRow(index: number, change: Change): void {
  byId("draft-rows").replaceChildren();
  change("remove_row", { row: String(index) });
  byId("undo").focus({ preventScroll: true });
}

function newRow(index: number, change: Change): HTMLElement {
  const [row, number] = [String(index), String(index + 1)];
  const field = (label: string) =>
    withoutAids(make("input", { "aria-label": label, dir: "auto" }) as HTMLInputElement);
  const word = field(tr("Word {number}", { number }));
  const clue = field(tr("Clue {number}", { number }));
  word.oninput = clue.oninput = () =>
    change("edit_row", { row, word: word.value, clue: clue.value });
  const buttons = [
    button(tr("Remove picture"), number, () => change("remove_picture", { row })),
    button(tr("Remove"), number, () => removeRow(index, change)),
  ];
  const cells = [
    [word],
    [clue, make("small", { class: "tag ours" }, tr("Our clue: please read it"))],
    [make("span", { class: "picture" }), make("bdi")],
    buttons,
  ];
  return make("tr", {}, ...cells.map((content) => make("td", {}, ...content)));
}

function paintRow(element: Element, row: DraftRow): void {
  all<HTMLInputElement>("input", element).forEach((it, i) => fill(it, i ? row.clue : row.word));
  for (const tag of all(".ours", element)) tag.hidden = !row.is_our_clue;
  for (const picture of all(".picture", element)) say(picture, row.picture);
  for (const shown of all("bdi", element)) {
    say(shown, row.fault || row.shown);
    shown.className = row.fault && "error";
  }
  all("button", element).forEach((it, i) => (it.hidden = i ? row === blank : !row.picture));
}

/** After the last row comes a blank one, for another word. */
function paintRows(rows: DraftRow[], hasMore: boolean, change: Change): void {
  const body = byId("draft-rows");
  if (body.lang !== document.documentElement.lang) body.replaceChildren();
  body.lang = document.documentElement.lang;
  const shown = hasMore ? rows : [...rows, blank];
  while (body.children.length > shown.length) body.lastElementChild?.remove();
  shown.forEach((row, i) => paintRow(body.children[i] ?? body.appendChild(newRow(i, change)), row));
}

// The list of the games that the teacher has made.

function deleteGame(key: string, title: string): void {
  const question = {
    heading: tr("Remove {list}?", { list: title }),
    detail: tr("Its words are deleted from this browser. Its marks stay."),
    action: tr("Remove"),
  };
  askPlayer(question, () => {
    ask("delete_saved", { key });
    byId(key).remove();
  });
}

function paintSavedGames(change: (command: DraftChange, fields: Fields) => void): void {
  const rows = ask("saved_games").map(({ key, title, made, facts }) => {
    const open = (copy: string) => {
      change("open_saved", { key, copy });
      byId("own-games", HTMLDetailsElement).open = false;
    };
    return make(
      "li",
      { id: key, class: "row" },
      make(
        "span",
        {},
        make("b", {}, isolated(title)),
        " ",
        ...chips(facts),
        make("time", {}, dateText(made)),
      ),
      button(tr("Open"), title, () => open("no")),
      button(tr("Make a copy"), title, () => open("yes")),
      button(tr("Remove"), title, () => deleteGame(key, title)),
    );
  });
  byId("saved-games").replaceChildren(...rows);
  byId("own-games").hidden = rows.length === 0;
}

// Handing the game out: to play at once, as a file, a package or a link, or on paper.

// A longer link makes a code that is too fine for a phone to read from a projector.
const longestQrCode = 1000;

const packedGame = (for_lms = "no") => pack(ask("made_game", { for_lms }));

const fileName = (extension: string) =>
  `${byId("game-title", HTMLInputElement).value.trim() || "hangman"}.${extension}`;

function offerLink(link: string): void {
  if (link.length > longestQrCode)
    return offerText(tr("Give your class all of this link. It is too long for a QR code."), link);
  const code = generate(link).toDataURL({ off: [255, 255, 255, 255] });
  offerText(tr("Give your class all of this link."), link, code);
}

/** While #paper holds a sheet, that is all that gets printed. */
function printWorksheet(): void {
  const sheet = new DOMParser().parseFromString(ask("made_worksheet"), "text/html");
  byId("paper").replaceChildren(...sheet.body.children);
  print();
}

const outputs: Record<string, () => Promise<void> | void> = {
  play: async () => playNow(await packedGame()),
  download: async () => offerFile(fileName("html"), "text/html", pageWith(await packedGame())),
  link: async () => offerLink(linkTo(await packedGame())),
  print: printWorksheet,
  async package() {
    const files = ask("made_package", {}, pageWith(await packedGame("yes")));
    offerFile(fileName("zip"), "application/zip", zipOf(files));
  },
};

function paintOutputs(names: string[], isReady: boolean): void {
  byId("paper").replaceChildren(); // The last sheet may no longer match the words.
  for (const button of all<HTMLButtonElement>("#outputs button")) {
    button.hidden = !names.includes(button.value) || (button.value === "link" && !isOnSite);
    button.disabled = !isReady;
    button.classList.toggle("primary", button.value === names[0]);
  }
}

function setUpOutput(afterwards: () => void): void {
  for (const button of all<HTMLButtonElement>("#outputs button"))
    button.onclick = async () => {
      say(byId("unmade"), "");
      try {
        await outputs[button.value]?.();
        afterwards();
      } catch (error) {
        say(byId("unmade"), tr("The game cannot be made: {reason}.", { reason: reasonOf(error) }));
      }
    };
}
