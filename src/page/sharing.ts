// Passing a game or a result on to somebody else: as a link, as a copy of this page, or as text.
import { pack } from "./core";
import { byId } from "./dom";
import { offerFile, offerText } from "./files";
import { tr } from "./messages";

// A link carries a whole game in its fragment, which a browser never sends to the site.

const marker = "#game=";
const longest = 8000; // Browsers take far more, but mail and chat programs may not.

export const isOnSite = /^https?:$/.test(location.protocol);

/**
 * Takes a packed game. Mail programs garble + and /, so those become - and _. They also leave a
 * final - or _ out of a link, so a suffix follows.
 */
function fragmentFor(code: string, suffix: string): string {
  return `${marker}${code.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}.${suffix}`;
}

export const ownAddress = () => location.href.replace(/#.*/, "");

export function linkTo(code: string): string {
  const link = ownAddress() + fragmentFor(code, "end");
  if (link.length <= longest) return link;
  throw new Error(tr("it is too long for a link; take out some words, or hand out the file"));
}

/** Opens the game in this tab. The suffix "now" makes it offer the way back to the maker. */
export function playNow(code: string): void {
  location.hash = fragmentFor(code, "now");
}

/** The maker's screen that the teacher has come back to, from a game or a reload. See `show`. */
export function makersScreen(): string | null {
  if (location.hash === "#maker") history.replaceState("list", "", ownAddress());
  if (history.state === "list" || history.state === "purpose") return "list";
  return history.state === "maker" || history.state === "table-step" ? "maker" : null;
}

/** The packed game in this page's own link, which may have been cut short. Null if it has none. */
export function codeInLink(): string | null {
  if (!location.hash || !marker.startsWith(location.hash.slice(0, marker.length))) return null;
  const [digits = ""] = location.hash.slice(marker.length).split(".");
  return digits.replace(/-/g, "+").replace(/_/g, "/");
}

/** A second link that is opened in this tab changes only the fragment. */
export function followLinks(): void {
  const code = codeInLink();
  addEventListener("hashchange", () => codeInLink() !== code && location.reload());
  byId("to-maker").hidden = !location.hash.endsWith(".now");
  byId("to-maker").onclick = () => (location.hash = "maker");
}

// This page as it was before any script changed it. Other games are made from that copy.
let pristine: Element;

export function keepPristineCopy(): void {
  pristine = document.documentElement.cloneNode(true) as Element;
  for (const unneeded of pristine.querySelectorAll("link.of-site, #list-parsers"))
    unneeded.remove();
}

/** The text of a page that carries that packed game. */
export function pageWith(code: string): string {
  pristine.querySelector("#data")?.replaceChildren(code);
  return `<!DOCTYPE html>\n${pristine.outerHTML}`;
}

/** Opens the device's share sheet. If there is none, it copies the text for pasting. */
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
export async function challengeFriend(game: string): Promise<void> {
  const code = await pack(game);
  if (isOnSite) share(tr("Can you guess my word?"), linkTo(code));
  else offerFile(`${tr("Can you guess my word?")}.html`, "text/html", pageWith(code));
}
