// What the maker gives: a copy of this page with other data, the same as a package, or a link.
import { ask } from "./core";
import { byId, reasonOf, say } from "./dom";
import { offerFile, offerText } from "./files";
import { isOnSite, linkTo } from "./link";
import { tr } from "./messages";
import { pack } from "./packing";
import { zipOf } from "./zip";

const packedGame = (for_lms: string) => pack(ask("made_game", { for_lms }));
const fileName = (extension: string) =>
  `${byId("game-title", HTMLInputElement).value.trim() || "hangman"}.${extension}`;

function onAsk(id: string, give: () => Promise<void>): void {
  byId(id).onclick = () => {
    say(byId("unmade"), "");
    give().catch((error: unknown) =>
      say(byId("unmade"), tr("The game cannot be made: {reason}.", { reason: reasonOf(error) })),
    );
  };
}

/** Takes a copy of the page as it was before any script changed it. */
export function setUpOutput(pristine: Element): void {
  const pageWith = (code: string) => {
    pristine.querySelector("#data")?.replaceChildren(code);
    return `<!DOCTYPE html>\n${pristine.outerHTML}`;
  };
  onAsk("download", async () => {
    offerFile(fileName("html"), "text/html", pageWith(await packedGame("no")));
  });
  onAsk("download-package", async () => {
    const files = ask("made_package", {}, pageWith(await packedGame("yes")));
    offerFile(fileName("zip"), "application/zip", zipOf(files));
  });
  onAsk("make-link", async () => {
    offerText(tr("Give your class all of this link."), linkTo(await packedGame("no")));
  });
  byId("make-link").hidden = !isOnSite;
}
