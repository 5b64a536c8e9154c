// The longest waits that are left in the page: on a phone, with the exact solver, and in the maker.
// Prints the milliseconds as JSON for page.py.
import { atDesk } from "../tests/browser/harness.js";
import { timeAction, watchStart } from "./timing.js";

const rounds = 7;
const times = {};
const note = (name, taken) => (times[name] ??= []).push(taken);
const lostGame = "zqxjvkwybfgpmhcudlrsnitoae";

async function timeTap(name, tab, button, ...shown) {
  const { answered, done } = await timeAction(tab, "click", () => button.click(), ...shown);
  note(`${name}_answered`, answered);
  note(name, done);
}

async function afresh(tab) {
  await tab.page.evaluate(() => [
    localStorage.clear(),
    sessionStorage.clear(),
    history.replaceState(null, ""),
  ]);
  await tab.reload();
}

async function onPhone(desk) {
  const tab = await desk.web("--seed", "1");
  const chromium = await desk.context.newCDPSession(tab.page);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let round = 0; round < rounds; round++) {
    await afresh(tab);
    await tab.type(lostGame);
    await timeTap("review", tab, tab.button("Review"), "#review[open]");
    await afresh(tab);
    await tab.click("All games");
    await timeTap("solve", tab, tab.card("Solve a puzzle"), "#solve:not([hidden]) #fitting .tag");
    await afresh(tab);
    await tab.pick("Let it guess");
    await timeTap("reverse", tab, tab.button("Start"), "#reverse-undo:not([hidden])");
  }
}

async function withExactSolver(desk) {
  const tab = await desk.web("-d", "dictionary", "--strategy", "exact");
  for (let round = 0; round < rounds; round++) {
    await afresh(tab);
    await timeTap("exact_hint", tab, tab.button("Hint"));
    await tab.type(lostGame);
    await timeTap("exact_review", tab, tab.button("Review"), "#review[open]");
  }
}

// A key's own work, and the layout that it causes.
async function inMaker(desk) {
  const tab = await desk.web();
  const wordFor = (number) => String(1e4 + number).replace(/\d/g, (it) => "abcdefghij"[it]);
  for (const rows of [30, 3000]) {
    const lines = Array.from({ length: rows }, (_, i) => `${wordFor(i)} - a clue\n`);
    await tab.click("For teachers");
    await tab.drop(desk.file("list.txt", lines.join("")));
    await tab.page.click("#use-table");
    const field = tab.page.getByLabel("Clue 3", { exact: true });
    await field.click();
    for (const letter of "the quick brown fox jumps over the lazy dog")
      note(
        `key_${rows}`,
        await field.evaluate(async (_, key) => {
          await window.drawn();
          const started = performance.now();
          document.execCommand("insertText", false, key);
          document.body.getBoundingClientRect();
          return performance.now() - started;
        }, letter),
      );
  }
}

for (const work of [onPhone, withExactSolver, inMaker])
  await atDesk(async (desk) => {
    await desk.context.addInitScript(watchStart);
    await work(desk);
  });
console.log(JSON.stringify(times));
