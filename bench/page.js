// Times a page in Chromium, and prints the milliseconds as JSON for page.py.
import { pathToFileURL } from "node:url";

import { atDesk } from "../tests/web/harness.js";

const [file, history] = process.argv.slice(2);

// These two run in the page. A change counts as shown once the frame after it has been drawn.
function watchStart() {
  window.drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.playable = new Promise((done) => {
    const check = () => document.querySelector("#play:not([hidden])") && done();
    new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  })
    .then(window.drawn)
    .then(() => performance.now());
}

async function followHints(games) {
  const times = { guess: [], hint: [] };
  const press = async (selector) => {
    await new Promise((done) => setTimeout(done, 50));
    const started = performance.now();
    document.querySelector(selector).click();
    await window.drawn();
    return performance.now() - started;
  };
  for (let game = 0; game < games; game++) {
    while (!document.querySelector("#moves").hidden) {
      times.hint.push(await press("#ask-hint"));
      times.guess.push(await press("#keyboard [data-state=hinted]"));
    }
    await press("#again");
  }
  return times;
}

// Not `desk.visit`, whose waiting runs a large script of Playwright's in the page as it loads.
async function timeOpening(desk, path) {
  const page = await desk.context.newPage();
  await page.goto(pathToFileURL(path).href);
  const taken = await page.evaluate(() => window.playable);
  await page.close();
  return taken;
}

await atDesk(
  async (desk) => {
    await desk.context.addInitScript(watchStart);
    if (history) {
      const tab = await desk.visit(file);
      await tab.click("Leaderboard");
      await tab.page.getByLabel("Import results").setInputFiles(history);
      await tab.click("Play as Ada");
      await tab.page.close();
    }
    const bare = desk.file(
      "bare.html",
      '<p id="play" hidden>A</p><script>play.hidden = false</script>',
    );
    const times = { open: [], baseline: [] };
    for (let round = 0; round < 9; round++) {
      times.open.push(await timeOpening(desk, file));
      times.baseline.push(await timeOpening(desk, bare));
    }
    const { page } = await desk.visit(file);
    console.log(JSON.stringify({ ...times, ...(await page.evaluate(followHints, 10)) }));
  },
  { reducedMotion: "no-preference" },
);
