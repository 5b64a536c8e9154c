// A copy of this page as it was before any script changed it, from which other games are made.

let pristine: Element;

export function keepPristineCopy(): void {
  pristine = document.documentElement.cloneNode(true) as Element;
  for (const link of pristine.querySelectorAll("link.of-site")) link.remove();
}

/** The text of a page that carries that packed game. */
export function pageWith(code: string): string {
  pristine.querySelector("#data")?.replaceChildren(code);
  return `<!DOCTYPE html>\n${pristine.outerHTML}`;
}
