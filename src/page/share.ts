// Sending a result or a word to a friend.
import { ask } from "./core";
import { byId } from "./dom";
import { offerFile, offerText } from "./files";
import { isOnSite, linkTo } from "./link";
import { tr } from "./messages";
import { pack } from "./packing";
import { pageWith } from "./pristine";
import type { Fields } from "./types";

/** By the device's share sheet if there is one, and otherwise as text that has been copied. */
export function share(lines: string, address: string): void {
  const text = isOnSite ? `${lines}\n${address}` : lines;
  const copy = () => {
    offerText(tr("Paste this into a message to a friend."), text);
    byId("copy-text").click();
  };
  if (!("share" in navigator)) return copy();
  navigator.share({ text }).catch((error: unknown) => {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) copy();
  });
}

/** A link to a file on this computer would be of no use, so then the friend gets a file. */
export async function challengeFriend(word: Fields = {}): Promise<void> {
  const code = await pack(ask("challenge_friend", word));
  if (isOnSite) share(tr("Can you guess my word?"), linkTo(code));
  else offerFile(`${tr("Can you guess my word?")}.html`, "text/html", pageWith(code));
}
