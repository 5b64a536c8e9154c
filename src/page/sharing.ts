// Passing a game or a result on to somebody else: as a link, as a copy of this page, or as text.
import type { Invitation } from "commands";

import { pack } from "./core";
import { byId } from "./dom";
import { offerFile, offerText } from "./files";
import { tr } from "./messages";

// A link carries a whole game in its fragment, which a browser never sends to the site.

// Mail and chat programs may encode its "#" and "=", even twice, or cut it short anywhere.
const gameInAddress = /(?:#|%(?:25)*23)+game(?:=|%(?:25)*3D)(.*)|#(?:g|ga|gam|game(?:%.*)?)$/i;
const longest = 8000; // Browsers take far more, but mail and chat programs may not.

export const isOnSite = /^https?:$/.test(location.protocol);

/**
 * Takes a packed game. Mail programs garble + and /, so those become - and _. They also leave a
 * final - or _ out of a link, so a suffix follows.
 */
function fragmentFor(code: string, suffix: string): string {
  return `#game=${code.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}.${suffix}`;
}

const addressWithoutGame = () => location.href.replace(gameInAddress, "").replace(/#.*/, "");

/** For other people, so it has no query, which may hold the sender's own token. */
export const ownAddress = () => addressWithoutGame().replace(/\?.*/, "");

/** A link holds only one game. Without it, the page has all of its own. */
export const leaveLink = () => location.assign(`${addressWithoutGame()}#games`);

export function linkTo(code: string): string {
  const link = ownAddress() + fragmentFor(code, "end");
  if (link.length <= longest) return link;
  throw new Error(tr("it is too long for a link; take out some words, or hand out the file"));
}

/** Opens the game in this tab. The suffix "now" makes it offer the way back to the maker. */
export function playNow(code: string): void {
  location.hash = fragmentFor(code, "now");
}

/** The screen to come back to, after a reload or a link's game. See `show`. */
export function lastScreen(): string | null {
  if (location.hash === "#games") {
    history.replaceState("games", "", addressWithoutGame());
    return "games";
  }
  if (location.hash === "#maker") history.replaceState("list", "", addressWithoutGame());
  if (history.state === "solve" || history.state === "reverse") return history.state as string;
  if (history.state === "list" || history.state === "purpose") return "list";
  return history.state === "maker" || history.state === "table-step" ? "maker" : null;
}

/** The packed game in this page's own link, which may have been cut short. Null if it has none. */
export function codeInLink(): string | null {
  const found = gameInAddress.exec(location.href);
  if (!found) return null;
  const decoded = (_: string, code: string) => String.fromCharCode(parseInt(code, 16));
  const [digits = ""] = (found[1] ?? "").replace(/%(?:25)*(\w\w)/g, decoded).split(".");
  return digits.replace(/-/g, "+").replace(/_/g, "/");
}

/** A second link that is opened in this tab changes only the fragment. */
export function followLinks(): void {
  const code = codeInLink();
  const follow = (event: Event) => {
    if (codeInLink() === code) return;
    event.stopImmediatePropagation(); // The screen that Back leads to belongs to the other game.
    location.reload();
  };
  addEventListener("popstate", follow);
  byId("to-maker").hidden = !location.hash.endsWith(".now");
  byId("to-maker").onclick = () => (location.hash = "maker");
}

// This page as it was before any script changed it. Other games are made from that copy.
let pristine: Element;

export function keepPristineCopy(): void {
  pristine = document.documentElement.cloneNode(true) as Element;
  for (const unneeded of pristine.querySelectorAll("link.of-site, #teachers-script"))
    unneeded.remove();
}

/** The text of a page that carries that packed game. */
export function pageWith(code: string): string {
  pristine.querySelector("#data")?.replaceChildren(code);
  return `<!DOCTYPE html>\n${pristine.outerHTML}`;
}

/** Opens the device's share sheet, or else copies the text. False if the player cancels. */
export async function share(lines: string, address: string): Promise<boolean> {
  const text = isOnSite ? `${lines}\n${address}` : lines;
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    offerText(tr("Paste this into a message to a friend."), text);
    byId("copy-text").click();
  }
  return true;
}

/** A link to a file on this computer would be of no use, so then the friend gets a file. */
export async function challengeFriend({ line, game }: Invitation): Promise<boolean> {
  const code = await pack(game);
  if (isOnSite) return share(line, linkTo(code));
  offerFile(`${line}.html`, "text/html", pageWith(code));
  return true;
}
