// What the C++ core asks of the browser: see platform/browser/browser.h.
import { compressed, expanded } from "./compress";
import { markdownToHtml, outline, unzip, zipParts } from "./formats";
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

function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}

type Members = Record<string, unknown> | null | undefined;

// See table_row in history/key_values.h. This runs for every stored game as the page opens.
function tableRow(key: string, json: string, paths: string[][]) {
  const object = attempt(() => JSON.parse(json) as Members);
  const hasEscapes = json.includes("\\");
  const cells: unknown[] = [key];
  for (const path of paths) {
    let value = object?.[path[0] ?? ""];
    if (path[1]) value = (value as Members)?.[path[1]];
    if (typeof value === "object") value = Array.isArray(value) ? value.length : "";
    cells.push(hasEscapes && typeof value === "string" ? value.replace(/[\t\n]/g, " ") : value);
  }
  return cells.join("\t");
}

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
      attempt(() => new RegExp(`\\p{Script=${script}}`, "u").test(String.fromCodePoint(code)));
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
  decode: (bytes: Int8Array, encoding: string) =>
    attempt(() => new TextDecoder(encoding).decode(bytes)),
  outline,
  markdownToHtml: (bytes: Uint8Array) => attempt(() => markdownToHtml(bytes)),
  zipParts: (zip: Uint8Array) => attempt(() => zipParts(zip)),
  unzip: (zip: Uint8Array, name: string) => attempt(() => unzip(zip, name)),
  nameOfLanguage: (tag: string, speaker: string) =>
    new Intl.DisplayNames(speaker, { type: "language" }).of(tag) ?? tag,
  languageTag: (text: string) =>
    attempt(() => {
      const { language, baseName } = new Intl.Locale(text);
      const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
      return names.of(language) ? baseName : null;
    }),

  stored: (area: Area, key: string) => attempt(() => window[area].getItem(key)) ?? "",
  /** See KeyValues::table in history/key_values.h. */
  storedTable: (area: Area, prefix: string, columns: string) =>
    attempt(() => {
      const paths = columns.split(" ").map((column) => column.split("."));
      const storage = window[area];
      const rows = Object.keys(storage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => tableRow(key, storage.getItem(key) ?? "", paths));
      return new TextEncoder().encode(rows.join("\n"));
    }),
  compressed,
  expanded: (text: string) => attempt(() => expanded(text)) ?? "",
  isNearlyFull(area: Area) {
    const items = attempt(() => Object.entries<string>(window[area])) ?? [];
    return items.reduce((sum, [key, text]) => sum + key.length + text.length, 0) > 0.8 * leastRoom;
  },
  /** Empty text removes the key. The answer is why it failed, if it did. */
  store(area: Area, key: string, text: string) {
    try {
      if (text) window[area].setItem(key, text);
      else window[area].removeItem(key);
      return "";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? "full"
        : "refused";
    }
  },
};
