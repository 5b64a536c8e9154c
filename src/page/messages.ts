// The page's words, in the interface's language. They come from the core's catalogue.
import { core } from "./core";
import { all } from "./dom";

type Arguments = Record<string, string | number>;

/** The interface's language, with the digits that the core writes. */
const locale = () => `${document.documentElement.lang}-u-nu-latn`;

function filled(sentence: string, values: Arguments): string {
  return sentence.replace(/{(\w+)}/g, (_, name: string) => {
    const value = values[name] ?? "";
    // Loading a locale is slow, and numbers below 1,000 are written alike in all of them.
    return typeof value === "number" && value >= 1000
      ? value.toLocaleString(locale())
      : String(value);
  });
}

export function tr(sentence: string, values: Arguments = {}): string {
  return filled(core.translate(sentence, sentence, 1), values);
}

/** Both sentences take the number as {count}. */
export function trPlural(count: number, one: string, many: string): string {
  return filled(core.translate(one, many, count), { count });
}

export const dateText = (time: string) =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** Each text and label of the HTML, with its English. scripts/html_messages.py finds the same. */
const staticTexts = new Map<Node, string>();

/** To be called before any script has added text of its own. */
export function findStaticTexts(): void {
  for (const element of all("body *:not(script, [translate=no])")) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const labels = ["aria-label", "placeholder"].map((name) => element.getAttributeNode(name));
    for (const node of [...texts, ...labels])
      if (node?.nodeValue?.trim()) staticTexts.set(node, node.nodeValue.replace(/\s+/g, " "));
  }
}

export function setInterface(language: string, direction: string): void {
  const page = document.documentElement;
  if (page.lang === language) return;
  page.lang = language;
  page.dir = direction;
  for (const [node, english] of staticTexts)
    node.nodeValue = english.replace(english.trim(), (sentence) => tr(sentence));
}
