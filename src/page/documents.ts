// XML, HTML and Markdown for the core's readers: see platform/browser/parsers.cpp.
import { Marked } from "marked";

const encoded = (text: string) => new TextEncoder().encode(text);

function addSteps(node: Node, steps: string[]): void {
  if (node instanceof Text) steps.push(`'${node.data}`);
  if (!(node instanceof Element)) return;
  steps.push(`<${node.localName}`);
  if (node.ownerDocument.contentType !== "text/html")
    for (const { localName, value } of node.attributes) steps.push(`@${localName}=${value}`);
  for (const child of node.childNodes) addSteps(child, steps);
  steps.push(">");
}

/** A parsed document is inert: it runs no script and loads nothing. */
export function outline(bytes: Uint8Array, type: DOMParserSupportedType): Uint8Array {
  const parsed = new DOMParser().parseFromString(new TextDecoder().decode(bytes), type);
  const fault = type === "text/xml" && parsed.querySelector("parsererror");
  if (fault) return encoded(`!${/line\D*(\d+)/i.exec(fault.textContent)?.[1] ?? ""}`);
  const steps: string[] = [];
  addSteps(parsed.documentElement, steps);
  return encoded(steps.join("\0"));
}

/** As in the terminal, tildes stay: a vocabulary has them for the missing part of a phrase. */
export function markdownToHtml(bytes: Uint8Array): Uint8Array {
  const marked = new Marked({ tokenizer: { del: () => undefined, url: () => undefined } });
  return encoded(marked.parse(new TextDecoder().decode(bytes), { async: false }));
}
