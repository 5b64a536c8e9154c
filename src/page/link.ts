// A link that carries a whole game in its fragment, which a browser never sends to the site.
import { byId } from "./dom";
import { tr } from "./messages";

const marker = "#game=";
const longest = 8000; // Browsers take far more, but mail and chat programs may not.

export const isOnSite = /^https?:$/.test(location.protocol);

/**
 * Takes a packed game. Mail programs garble + and /, and leave a last - or _ out of a link. So this
 * is the base64 that is safe in addresses, with a suffix after it.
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

/** Whether the teacher has come back from a game, or has reloaded the maker. See `show`. */
export function isBackInMaker(): boolean {
  if (location.hash === "#maker") history.replaceState("maker", "", ownAddress());
  return history.state === "maker";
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
