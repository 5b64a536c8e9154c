// Timing a page from the inside. A change counts as shown once the frame after it has been drawn.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

// This runs in the page.
export function watchStart() {
  window.drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.until = (isDone) =>
    new Promise((done) => {
      const check = () => isDone() && done();
      const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
      new MutationObserver(check).observe(document, changes);
      check();
    }).then(window.drawn);
  window.playable = window
    .until(() => document.querySelector("#play:not([hidden])"))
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

/**
 * From the first such event that the action causes, in milliseconds: `answered` to the next frame,
 * and `done` to the one that shows an element which fits the selector and holds that text.
 */
export async function timeAction(tab, event, action, selector = "body", text = "") {
  await tab.page.evaluate(
    ([event, selector, text]) => {
      const isDone = () => document.querySelector(selector)?.textContent.includes(text);
      window.timed = new Promise((done) =>
        addEventListener(event, () => done(performance.now()), { capture: true, once: true }),
      ).then(async (started) => {
        await window.drawn();
        const answered = performance.now() - started;
        if (isDone()) return { answered, done: answered };
        await window.until(isDone);
        return { answered, done: performance.now() - started };
      });
    },
    [event, selector, text],
  );
  await action();
  return tab.page.evaluate(() => window.timed);
}

/** To the moment at which the marks show and the teacher's record has been saved. */
export async function timeDrop(tab, files) {
  await tab.page.evaluate(() => document.getElementById("import-summary").replaceChildren());
  const choose = () => tab.page.getByLabel("Import results").setInputFiles(files, { timeout: 0 });
  const { done } = await timeAction(tab, "change", choose, "#import-summary", "has been saved");
  assert.match(await tab.text("#import-summary"), /^Read (\S+) of \1 file/);
  return done;
}

export function timeCommand(desk, ...args) {
  const started = performance.now();
  desk.hangman(args);
  return performance.now() - started;
}
