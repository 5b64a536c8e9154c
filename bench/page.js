// Times a page in Chromium, with and without a history, and prints the milliseconds as JSON for page.py.
import { atDesk } from "../tests/browser/harness.js";
import { timeOpening, watchStart } from "./timing.js";

const [file, teachersPage, history] = process.argv.slice(2);

// This runs in the page.
async function followHints() {
  const times = { guess: [], guessShown: [], hintShown: [] };
  const press = async (selector) => {
    await new Promise((done) => setTimeout(done, 50));
    const started = performance.now();
    document.querySelector(selector).click();
    const laidOut = performance.now() - started;
    await window.drawn();
    return { laidOut, shown: performance.now() - started };
  };
  while (!document.querySelector("#moves").hidden) {
    times.hintShown.push((await press("#ask-hint")).shown);
    const { laidOut, shown } = await press("#keyboard [data-state=hinted]");
    times.guess.push(laidOut);
    times.guessShown.push(shown);
  }
  await press("#again");
  return times;
}

async function importHistory(desk) {
  const tab = await desk.visit(teachersPage);
  await tab.click("For teachers", "Leaderboard");
  await tab.page.getByLabel("Import results").setInputFiles(history);
  await tab.button("Play as Ada").click({ timeout: 120_000 });
  await tab.page.close();
}

/** The desks take turns, so that a slow spell of the machine falls on both alike. */
async function measure(desks) {
  const bare = desks[0].file("bare.html", "<p id=play hidden>A</p><script>play.hidden=0</script>");
  const times = desks.map(() => ({ bare: [], open: [], guess: [], guessShown: [], hintShown: [] }));
  for (const desk of desks) await desk.context.addInitScript(watchStart);
  await importHistory(desks[1]);

  for (let round = 0; round < 15; round++)
    for (const [i, desk] of desks.entries()) {
      times[i].bare.push(await timeOpening(desk, bare));
      times[i].open.push(await timeOpening(desk, file));
    }
  const tabs = [await desks[0].visit(file), await desks[1].visit(file)];
  for (let game = 0; game < 10; game++)
    for (const [i, { page }] of tabs.entries())
      for (const [name, taken] of Object.entries(await page.evaluate(followHints)))
        times[i][name].push(...taken);
  console.log(JSON.stringify(times));
}

const withMotion = { reducedMotion: "no-preference" };
await atDesk((empty) => atDesk((full) => measure([empty, full]), withMotion), withMotion);
