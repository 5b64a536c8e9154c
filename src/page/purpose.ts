// One thing to do with the open list: its few settings, and handing the game out. It can be played
// at once, or go as a file, a package or a link, or on paper.
import { generate } from "lean-qr";

import { paintOffers } from "./controls";
import { core, pack } from "./core";
import { all, byId, reasonOf, say } from "./dom";
import { offerFile, offerText } from "./files";
import { zipOf } from "./formats";
import { tr } from "./messages";
import { paintWith, show } from "./screens";
import { isOnSite, linkTo, pageWith, playNow } from "./sharing";

let purpose = "";

export function showPurpose(name: string): void {
  purpose = name;
  show("purpose");
}

// A longer link makes a code that is too fine for a phone to read from a projector.
const longestQrCode = 1000;
const longestForClassroom = 2024;

const packedGame = (isForLms = false) => pack(core.made_game(purpose, isForLms));

const fileName = (extension: string) =>
  `${byId("purpose-title").textContent || "hangman"} ${byId("purpose-label").textContent}.${extension}`;

function offerLink(link: string): void {
  if (link.length > longestForClassroom) {
    const advice = tr(
      "This link is too long for Google Classroom, which takes {most} characters, and for a QR code. Hand out the file instead, or send all of the link in a message.",
      { most: longestForClassroom },
    );
    offerText(advice, link);
    byId("file-instead").hidden = false;
    byId("file-instead").onclick = () => outputs.download?.();
    return;
  }
  if (link.length > longestQrCode)
    return offerText(tr("Give your class all of this link. It is too long for a QR code."), link);
  const code = generate(link).toDataURL({ off: [255, 255, 255, 255] });
  offerText(tr("Give your class all of this link."), link, code);
}

/** While #paper holds a sheet, that is all that gets printed. */
function printWorksheet(): void {
  const sheet = new DOMParser().parseFromString(core.made_worksheet(purpose), "text/html");
  byId("paper").replaceChildren(...sheet.body.children);
  print();
}

const outputs: Record<string, () => unknown> = {
  play: async () => playNow(await packedGame()),
  download: async () => offerFile(fileName("html"), "text/html", pageWith(await packedGame())),
  link: async () => offerLink(linkTo(await packedGame())),
  print: printWorksheet,
  async package() {
    const files = core.made_package(purpose, pageWith(await packedGame(true)));
    offerFile(fileName("zip"), "application/zip", zipOf(files));
  },
};

/** Painting the settings again would move a text field's caret, or take the focus from the next. */
function paint(withSettings: boolean): void {
  const view = core.purpose(purpose);
  if (!view) return show("maker");
  byId("paper").replaceChildren(); // The last sheet may no longer match the words.
  say(byId("purpose-label"), view.label);
  say(byId("purpose-title"), view.title);
  say(byId("purpose-note"), view.note);
  say(byId("words-set"), view.words);
  say(byId("settings-warning"), view.warning);
  say(byId("unmade"), "");
  for (const button of all<HTMLButtonElement>("#outputs button")) {
    button.hidden = !view.outputs.includes(button.value) || (button.value === "link" && !isOnSite);
    button.classList.toggle("primary", button.value === view.outputs[0]);
  }
  if (!withSettings) return;
  paintOffers(byId("common-choices"), view.settings);
  paintOffers(byId("other-choices"), view.more_settings);
}

/**
 * A text that is refused stays in its field to be mended, and nothing is handed out until it is.
 * This runs as a button is pressed, so what it says stands below the buttons, and cannot move them.
 */
function choose({ target }: Event): void {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  try {
    if (target.type === "checkbox") core.set_flag(purpose, target.name, target.checked);
    else core.set_setting(purpose, target.name, target.value.trim());
    target.setCustomValidity("");
    paint(target.type !== "text" && all("#purpose input:invalid").length === 0);
  } catch (error) {
    target.setCustomValidity(reasonOf(error));
    say(byId("unmade"), reasonOf(error));
  }
}

export function setUpPurpose(): void {
  paintWith("purpose", () => paint(true));
  byId("purpose").onchange = choose;
  byId("to-list").onclick = () => show("list");
  for (const button of all<HTMLButtonElement>("#outputs button"))
    button.onclick = async () => {
      if (!all<HTMLInputElement>("#purpose input").every((it) => it.reportValidity())) return;
      say(byId("unmade"), "");
      try {
        await outputs[button.value]?.();
      } catch (error) {
        say(byId("unmade"), tr("The game cannot be made: {reason}.", { reason: reasonOf(error) }));
      }
    };
}
