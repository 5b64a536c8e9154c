// The formats of a teacher's files, which the browser and its libraries read for the core.
// platform/browser/parsers.cpp is the other end.
import { detect } from "chardet";
import { strToU8, unzipSync, ZipPassThrough, zipSync } from "fflate";
import { FAILSAFE_SCHEMA, loadAll, types, YAMLException } from "js-yaml";
import { Marked } from "marked";

import { orNull } from "./dom";

const decoded = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const encoded = (text: string) => new TextEncoder().encode(text);

function addSteps(node: Node, steps: string[]): void {
  if (node instanceof Text) steps.push(`'${node.data}`);
  if (!(node instanceof Element)) return;
  steps.push(`:${node.localName}`, "{");
  if (node.ownerDocument.contentType !== "text/html")
    for (const { localName, value } of node.attributes) steps.push(`:@${localName}`, `"${value}`);
  for (const child of node.childNodes) addSteps(child, steps);
  steps.push(">");
}

/** The document as a list of steps. Parsing it runs no script and loads nothing. */
function outline(bytes: Uint8Array, type: DOMParserSupportedType): Uint8Array {
  const parsed = new DOMParser().parseFromString(decoded(bytes), type);
  const fault = type === "text/xml" && parsed.querySelector("parsererror");
  if (fault) return encoded(`!${/line\D*(\d+)/i.exec(fault.textContent)?.[1] ?? ""}`);
  const steps: string[] = [];
  addSteps(parsed.documentElement, steps);
  return encoded(steps.join("\0"));
}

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

/** The files are stored as they are, since a page is packed already. */
export function zipOf(files: { name: string; content: string }[]): BlobPart {
  const contents = files.map(({ name, content }) => [name, strToU8(content)] as const);
  return zipSync(Object.fromEntries(contents), { level: 0 });
}

/** Lists the parts without unpacking any. Throws if the zip is damaged. */
function zipParts(zip: Uint8Array): { name: string; size: number }[] {
  const parts: { name: string; size: number }[] = [];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      parts.push({ name, size: originalSize });
      return false;
    },
  });
  return parts;
}

// fflate computes a checksum when it writes a zip, but neither compares nor shows the one that it
// reads. So we compute the content's, and look for those four bytes in the zip.
function holdsChecksum(zip: Uint8Array, content: Uint8Array): boolean {
  const written = new ZipPassThrough("");
  written.ondata = () => undefined;
  written.push(content, true);
  const numbers = new DataView(zip.buffer, zip.byteOffset, zip.length);
  for (let at = zip.length - 4; at >= 0; at--)
    if (numbers.getInt32(at, true) === written.crc) return true;
  return false;
}

/** Unpacks the first part of that name, to no more than its listed size. Null if it is damaged. */
function unzip(zip: Uint8Array, name: string): Uint8Array | null {
  let found = 0;
  const content = unzipSync(zip, { filter: (part) => part.name === name && found++ === 0 })[name];
  return content && holdsChecksum(zip, content) ? content : null;
}

export const listParsers = {
  detectEncoding: (bytes: Uint8Array) => detect(bytes) ?? "",
  outline,
  yamlOutline,
  markdownToHtml: (bytes: Uint8Array) => orNull(() => markdownToHtml(bytes)),
  zipParts: (zip: Uint8Array) => orNull(() => zipParts(zip)),
  unzip: (zip: Uint8Array, name: string) => orNull(() => unzip(zip, name)),
};
