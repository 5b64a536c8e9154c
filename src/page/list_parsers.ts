// The libraries that read a list's encoding, Markdown and YAML. Only a teacher reads lists, so this
// is a script of its own, which the pages that are made for pupils go without.
import { detect } from "chardet";
import { FAILSAFE_SCHEMA, loadAll, types, YAMLException } from "js-yaml";
import { Marked } from "marked";

const decoded = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const encoded = (text: string) => new TextEncoder().encode(text);

/** Tildes do not strike text out, since word lists use them for the missing part of a phrase. */
function markdownToHtml(bytes: Uint8Array): Uint8Array {
  const marked = new Marked({ tokenizer: { del: () => undefined, url: () => undefined } });
  return encoded(marked.parse(decoded(bytes), { async: false }));
}

// An object would merge two keys that are the same, and put keys such as "12" first. So each text
// is given its place in the file, after a NUL, while it is being parsed.
function addPlace(_event: string, state: { result: unknown; position: number }): void {
  if (typeof state.result === "string") state.result += `\0${state.position}`;
}
const withoutPlace = (text: string) => text.split("\0")[0] ?? "";

/** The steps that platform/browser/parsers.cpp describes. */
function yamlOutline(bytes: Uint8Array): Uint8Array {
  const steps: string[] = [];
  const seen = new Set<unknown>(); // A value that comes again is an alias.
  function add(name: string, value: unknown): void {
    steps.push(`:${withoutPlace(name)}`);
    if (!value || seen.has(value)) {
      steps.push(value ? "~*" : "~");
    } else if (typeof value === "string") {
      steps.push(`"${withoutPlace(value)}`);
    } else {
      seen.add(value);
      const isList = Array.isArray(value);
      steps.push(isList ? "[" : "{");
      for (const [key, item] of Object.entries(value)) add(isList ? "" : key, item);
      steps.push(">");
    }
  }
  try {
    const schema = FAILSAFE_SCHEMA.extend({ implicit: [types.null] });
    for (const it of loadAll(decoded(bytes), { schema, listener: addPlace })) add("", it);
  } catch (error) {
    return encoded(`!${error instanceof YAMLException ? (error.mark?.line ?? 0) + 1 : ""}`);
  }
  return encoded(steps.join("\0"));
}

const listParsers = { detect, markdownToHtml, yamlOutline };

declare global {
  interface Window {
    listParsers?: typeof listParsers;
  }
}

window.listParsers = listParsers;
