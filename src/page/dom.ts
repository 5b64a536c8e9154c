// Making and finding elements. Text only ever becomes text nodes, so it cannot turn into markup.

export type Child = Node | string;
type Attributes = Record<string, string | number | boolean | ((event: Event) => unknown)>;

export function byId(id: string): HTMLElement;
export function byId<T extends Element>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => Element = HTMLElement): Element {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

export function all<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

/**
 * An attribute that is true is there with no value, and one that is false is left out. There can
 * also be listeners, such as `onclick`, and variables for CSS, such as `--share`.
 */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/** A name, word or clue, whose direction of writing may differ from the page's. */
export const isolated = (text: string) => make("bdi", {}, text);

/** A sentence in which the part `own` is isolated. */
export function isolating(sentence: string, own: string): Child[] {
  const at = own ? sentence.lastIndexOf(own) : -1;
  if (at < 0) return [sentence];
  return [sentence.slice(0, at), isolated(own), sentence.slice(at + own.length)];
}

export const aside = (text: string) => make("p", { class: "aside" }, text);

export const chips = (texts: string[]) =>
  texts.flatMap((text) => [make("bdi", { class: "tag" }, text), " "]);

/** For a row of a list. A screen reader says the subject too, as in "Remove Ada". */
export function button(label: string, subject: string, onclick: () => void, style = "small") {
  const name = `${label} ${subject}`;
  return make("button", { type: "button", class: style, "aria-label": name, onclick }, label);
}

/** A phone must neither correct nor suggest a word that is being spelt, guessed or set. */
export function withoutAids<Field extends Element>(field: Field): Field {
  for (const aid of ["autocapitalize", "autocomplete", "autocorrect"])
    field.setAttribute(aid, "off");
  for (const aid of ["spellcheck", "writingsuggestions"]) field.setAttribute(aid, "false");
  return field;
}

/** For work that takes a phone a moment. The page first shows that it has heard the tap. */
export async function whileBusy(work: () => void): Promise<void> {
  document.body.ariaBusy = "true";
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  document.body.ariaBusy = null;
  work();
}

/** A live region speaks at every change, so the same text is not set twice. */
export function say(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export function orNull<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}
