// Timing how soon a page can be played.
import { pathToFileURL } from "node:url";

// This runs in the page. A change counts as shown once the frame after it has been drawn.
export function watchStart() {
  window.drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.playable = new Promise((done) => {
    const check = () => document.querySelector("#play:not([hidden])") && done();
    new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  })
    .then(window.drawn)
    .then(() => performance.now());
}

// Not `desk.visit`, whose waiting runs a large script of Playwright's in the page as it loads.
export async function timeOpening(desk, path) {
  const page = await desk.context.newPage();
  await page.goto(pathToFileURL(path).href);
  const taken = await page.evaluate(() => window.playable);
  await page.close();
  return taken;
}
