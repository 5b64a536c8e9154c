// What the maker gives: the game at once, a copy of this page with other data, the same as a
// package or a link, or a sheet of paper.
import { generate } from "lean-qr";

import { ask } from "./core";
import { all, byId, reasonOf, say } from "./dom";
import { offerFile, offerText } from "./files";
import { isOnSite, linkTo, playNow } from "./link";
import { tr } from "./messages";
import { pack } from "./packing";
import { pageWith } from "./pristine";
import { zipOf } from "./zip";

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

export function paintOutputs(names: string[], isReady: boolean): void {
  byId("paper").replaceChildren(); // The last sheet may no longer match the words.
  for (const button of all<HTMLButtonElement>("#outputs button")) {
    button.hidden = !names.includes(button.value) || (button.value === "link" && !isOnSite);
    button.disabled = !isReady;
    button.classList.toggle("primary", button.value === names[0]);
  }
}

export function setUpOutput(afterwards: () => void): void {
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
