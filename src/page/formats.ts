// The file formats that the browser reads for the core: XML, HTML and zip.
// platform/browser is the other end.
import { strToU8, unzipSync, ZipPassThrough, zipSync } from "fflate";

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
export function outline(bytes: Uint8Array, type: DOMParserSupportedType): Uint8Array {
  const parsed = new DOMParser().parseFromString(new TextDecoder().decode(bytes), type);
  const fault = type === "text/xml" && parsed.querySelector("parsererror");
  if (fault) return encoded(`!${/line\D*(\d+)/i.exec(fault.textContent)?.[1] ?? ""}`);
  const steps: string[] = [];
  addSteps(parsed.documentElement, steps);
  return encoded(steps.join("\0"));
}

/** The files are stored as they are, since a page is packed already. */
export function zipOf(files: { name: string; content: string }[]): BlobPart {
  const contents = files.map(({ name, content }) => [name, strToU8(content)] as const);
  return zipSync(Object.fromEntries(contents), { level: 0 });
}

/** Lists the parts without unpacking any. Throws if the zip is damaged. */
export function zipParts(zip: Uint8Array): { name: string; size: number }[] {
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
export function unzip(zip: Uint8Array, name: string): Uint8Array | null {
  let found = 0;
  const content = unzipSync(zip, { filter: (part) => part.name === name && found++ === 0 })[name];
  return content && holdsChecksum(zip, content) ? content : null;
}
