// The screen on which a teacher makes a game. The core holds the draft.
import type { DraftRowView, DraftView } from "commands";
import { generate } from "lean-qr";

import { askPlayer, paintOffers, paintTable } from "./controls";
import { core, pack, unpack } from "./core";
import { all, button, byId, chips, isolated, make, reasonOf, say, withoutAids } from "./dom";
import { bytesOf, offerFile, offerText, onChoose } from "./files";
import { zipOf } from "./formats";
import { dateText, tr } from "./messages";
import { paintWith, show } from "./screens";
import { isOnSite, linkTo, pageWith, playNow } from "./sharing";

const rowsAtOnce = 200;
let mostRows = rowsAtOnce;
let pendingRead = 0; // A timer.

const box = () => byId("pasted", HTMLTextAreaElement);

function paintOthers({ other_readings, earlier_drafts }: DraftView): void {
  const previews = other_readings.map((entries, i) => {
    const lines = entries.map(({ word, clue }) =>
      make("span", {}, make("b", {}, isolated(word)), " ", isolated(clue)),
    );
    const preview = make("button", { class: "preview" }, ...lines);
    preview.onclick = () => change(() => core.choose_reading(i));
    return preview;
  });
  byId("previews").replaceChildren(...previews);
  byId("other-readings").hidden = previews.length === 0;

  const drafts = earlier_drafts.map((title, i) =>
    button(tr("Open your earlier list: {title}", { title }), "", () =>
      change(() => core.open_earlier(i)),
    ),
  );
  byId("earlier-drafts").replaceChildren(...drafts);
}

function paintDraft(): void {
  const draft = core.draft(mostRows);
  fill(box(), draft.text);
  fill(byId("game-title", HTMLInputElement), draft.title);
  byId("reading").replaceChildren(...chips(draft.facts));
  say(byId("unreadable"), draft.why_unread);
  say(byId("new-words"), draft.question);
  byId("waiting").hidden = !draft.question;
  if (draft.question) byId("waiting").scrollIntoView({ block: "nearest" });
  byId("doubts").replaceChildren(...draft.doubts.map((it) => make("p", { class: "notice" }, it)));
  paintOthers(draft);
  paintRows(draft.rows, draft.has_more);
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
  const offers = core.maker_offers();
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

/** Runs a command that changes the draft, and shows the result or the refusal. */
function change(command: () => void): void {
  try {
    command();
    paint();
  } catch (error) {
    say(byId("unreadable"), reasonOf(error));
  }
}

/** Inserting text can fire an event for each of its lines, so we read it after the last. */
function takeText(): void {
  clearTimeout(pendingRead);
  pendingRead = setTimeout(() => change(() => core.take_text(box().value)));
}

/** Painting the choices again would move a text field's caret, so only a refusal does that. */
function choose({ target }: Event): void {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  try {
    if (target.type === "checkbox") core.set_draft_flag(target.name, target.checked);
    else core.set_draft_field(target.name, target.value.trim());
    say(byId("unmade"), "");
    if (target.type === "text") paintDraft();
    else paint();
  } catch (error) {
    paint();
    say(byId("unmade"), reasonOf(error));
  }
}

/** Takes a list, or a game to open again. In the first release, "data" was called "cargo". */
export async function takeListFile([file, ...others]: File[]): Promise<void> {
  if (!file) return;
  show("maker");
  const bytes = await bytesOf(file).catch(() => new Uint8Array());
  const [, id, code = ""] =
    /<script id="(data|cargo)" type="text\/plain">([^<]*)/.exec(new TextDecoder().decode(bytes)) ??
    [];
  const data = id === "data" ? await unpack(code).catch(() => "") : code;
  if (id) change(() => core.reopen(file.name, data, id === "cargo"));
  else change(() => core.take_file(file.name, bytes));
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
    change(core.clear_draft),
  );
}

export function setUpMaker(): void {
  paintWith("maker", () => {
    // A drop or another tab has changed the draft, and `fill` skips a field that has the focus.
    for (const field of all("#draft-rows :focus, #pasted:focus, #game-title:focus")) field.blur();
    paint();
    paintSavedGames();
  });
  setUpOutput();
  box().oninput = takeText;
  onChoose(byId("list-file", HTMLInputElement), takeListFile);
  for (const id of ["purpose", "list-choices", "column-choices", "setting-up"])
    byId(id).onchange = choose;
  byId("game-title").oninput = choose;
  byId("undo").onclick = () => change(core.undo);
  byId("start-again").onclick = startAgain;
  byId("swap").onclick = () => change(core.swap_words_and_clues);
  for (const answer of ["replace", "add", "cancel"] as const)
    byId(`${answer}-words`).onclick = () => change(() => core.answer_new_words(answer));
  byId("more-rows").onclick = () => {
    mostRows += rowsAtOnce;
    paintDraft();
  };
  for (const command of ["add_pictures", "add_clues"] as const)
    byId(command.replace("_", "-")).onclick = () => {
      const outcome = core[command]();
      paint();
      say(byId("added"), outcome);
    };
}

// The table of words and clues. Its rows are changed in place, so that typing can go on.

const blank: DraftRowView = {
  word: "",
  clue: "",
  picture: "",
  is_our_clue: false,
  shown: "",
  fault: "",
};

/** Skips the field that is being typed in, or the core would trim each space as it was typed. */
function fill(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (field !== document.activeElement || !document.hasFocus()) field.value = text;
}

/** The rows are made anew, so that input.ts sees the button go, and ignores a second click. */
function removeRow(index: number): void {
  byId("draft-rows").replaceChildren();
  change(() => core.remove_row(index));
  byId("undo").focus({ preventScroll: true });
}

function newRow(index: number): HTMLElement {
  const number = String(index + 1);
  const field = (label: string) =>
    withoutAids(make("input", { "aria-label": label, dir: "auto" }) as HTMLInputElement);
  const word = field(tr("Word {number}", { number }));
  const clue = field(tr("Clue {number}", { number }));
  word.oninput = clue.oninput = () => change(() => core.edit_row(index, word.value, clue.value));
  const buttons = [
    button(tr("Remove picture"), number, () => change(() => core.remove_picture(index))),
    button(tr("Remove"), number, () => removeRow(index)),
  ];
  const cells = [
    [word],
    [clue, make("small", { class: "tag ours" }, tr("Our clue: please read it"))],
    [make("span", { class: "picture" }), make("bdi")],
    buttons,
  ];
  return make("tr", {}, ...cells.map((content) => make("td", {}, ...content)));
}

function paintRow(element: Element, row: DraftRowView): void {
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
function paintRows(rows: DraftRowView[], hasMore: boolean): void {
  const body = byId("draft-rows");
  if (body.lang !== document.documentElement.lang) body.replaceChildren();
  body.lang = document.documentElement.lang;
  const shown = hasMore ? rows : [...rows, blank];
  while (body.children.length > shown.length) body.lastElementChild?.remove();
  shown.forEach((row, i) => paintRow(body.children[i] ?? body.appendChild(newRow(i)), row));
}

// The list of the games that the teacher has made.

function deleteGame(key: string, title: string): void {
  const question = {
    heading: tr("Remove {list}?", { list: title }),
    detail: tr("Its words are deleted from this browser. Its marks stay."),
    action: tr("Remove"),
  };
  askPlayer(question, () => {
    core.delete_saved(key);
    byId(key).remove();
  });
}

function paintSavedGames(): void {
  const rows = core.saved_games().map(({ key, title, made, facts }) => {
    const open = (asCopy: boolean) => {
      change(() => core.open_saved(key, asCopy));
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
      button(tr("Open"), title, () => open(false)),
      button(tr("Make a copy"), title, () => open(true)),
      button(tr("Remove"), title, () => deleteGame(key, title)),
    );
  });
  byId("saved-games").replaceChildren(...rows);
  byId("own-games").hidden = rows.length === 0;
}

// Handing the game out: to play at once, as a file, a package or a link, or on paper.

// A longer link makes a code that is too fine for a phone to read from a projector.
const longestQrCode = 1000;

const packedGame = (isForLms = false) => pack(core.made_game(isForLms));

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
  const sheet = new DOMParser().parseFromString(core.made_worksheet(), "text/html");
  byId("paper").replaceChildren(...sheet.body.children);
  print();
}

const outputs: Record<string, () => Promise<void> | void> = {
  play: async () => playNow(await packedGame()),
  download: async () => offerFile(fileName("html"), "text/html", pageWith(await packedGame())),
  link: async () => offerLink(linkTo(await packedGame())),
  print: printWorksheet,
  async package() {
    const files = core.made_package(pageWith(await packedGame(true)));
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

function setUpOutput(): void {
  for (const button of all<HTMLButtonElement>("#outputs button"))
    button.onclick = async () => {
      say(byId("unmade"), "");
      try {
        await outputs[button.value]?.();
        paintSavedGames();
      } catch (error) {
        say(byId("unmade"), tr("The game cannot be made: {reason}.", { reason: reasonOf(error) }));
      }
    };
}
