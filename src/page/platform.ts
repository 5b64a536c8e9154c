// What the C++ core asks of the browser: see platform/browser/browser.h. A teacher's page adds
// the parsers of formats.ts.
import { compressed, expanded } from "./compress";
import { orNull } from "./dom";
import { callLms } from "./scorm";
import { voiceFor } from "./speech";

type Area = "localStorage" | "sessionStorage";

// In characters. No browser says how much its storage holds, and Safari's holds the least.
const leastRoom = 2_600_000;

// In the order of unicode::Kind. The last that matches decides, and with none it is `other`.
const kinds = [
  /[\p{Ll}\p{Lo}]/u,
  /[\p{Lu}\p{Lt}]/u,
  /\p{M}/u,
  /\p{White_Space}/u,
  /(?!\p{White_Space})[\p{Cc}\p{Default_Ignorable_Code_Point}]/u,
];
const zeroWidth = /[\p{Mn}\p{Me}\p{Cf}]/u;
const wide =
  /[\p{Ideo}\p{Emoji_Presentation}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Bopo}\p{sc=Yiii}]/u;

let table: Record<string, string | undefined> = {};

/** See language_table in text/languages.h. */
export function setLanguageTable(json: Uint8Array): void {
  table = JSON.parse(new TextDecoder().decode(json)) as typeof table;
}

const languageTable = (name: string) => table[name] ?? "";

export const platform = {
  languageTable,
  callLms,
  hasVoice: (tag: string) => Boolean(voiceFor(tag)),

  locale: () => navigator.language,
  now: () => Date.now(),
  midnight: () => new Date().setHours(24, 0, 0, 0),
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },

  kind(code: number) {
    const index = kinds.map((kind) => kind.test(String.fromCodePoint(code))).lastIndexOf(true);
    return index < 0 ? kinds.length : index;
  },
  script(code: number) {
    // An older browser does not know the newest scripts.
    const hasIt = (script: string) =>
      orNull(() => new RegExp(`\\p{Script=${script}}`, "u").test(String.fromCodePoint(code)));
    return languageTable("scripts").split("|").find(hasIt) ?? "Zyyy";
  },
  width(code: number) {
    if (zeroWidth.test(String.fromCodePoint(code))) return 0;
    return wide.test(String.fromCodePoint(code)) ? 2 : 1;
  },
  composed: (text: string) => text.normalize("NFC"),
  decomposed: (text: string) => text.normalize("NFD"),
  compatible: (text: string) => text.normalize("NFKC"),
  upper: (text: string, language: string) => text.toLocaleUpperCase(language),
  precedes: (a: string, b: string, language: string) => a.localeCompare(b, language) < 0,
  decode: (bytes: Uint8Array, encoding: string) =>
    orNull(() => new TextDecoder(encoding).decode(bytes)),
  nameOfLanguage: (tag: string, speaker: string) =>
    new Intl.DisplayNames(speaker, { type: "language" }).of(tag) ?? tag,
  languageTag: (text: string) =>
    orNull(() => {
      const { language, baseName } = new Intl.Locale(text);
      const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
      return names.of(language) ? baseName : null;
    }),

  hasLocalStorage: () => orNull(() => localStorage.length) !== null,
  stored: (area: Area, key: string) => orNull(() => window[area].getItem(key)) ?? "",

  /** Each key and each text ends in a zero byte. Only a damaged one has such a byte of its own. */
  storedItems(area: Area, prefix: string) {
    const keys = orNull(() => Object.keys(window[area]))?.filter((key) => key.startsWith(prefix));
    const texts = keys?.flatMap((key) => [key, window[area].getItem(key) ?? ""]) ?? [];
    return new TextEncoder().encode(texts.map((it) => it.replaceAll("\0", "?") + "\0").join(""));
  },

  compressed,
  expanded: (text: string) => orNull(() => expanded(text)) ?? new Uint8Array(),
  isNearlyFull(area: Area) {
    const items = orNull(() => Object.entries<string>(window[area])) ?? [];
    return items.reduce((sum, [key, text]) => sum + key.length + text.length, 0) > 0.8 * leastRoom;
  },
  /** Empty text removes the key. The answer is false if it failed. */
  store: (area: Area, key: string, text: string) =>
    orNull(() => (text ? window[area].setItem(key, text) : window[area].removeItem(key))) !== null,
};
