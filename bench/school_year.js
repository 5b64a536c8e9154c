// Hands in a year's homework, to the page and to `import`, and prints the milliseconds as JSON for
// school_year.py. Each timed drop starts from a copy of its history, and the two weeks take turns.
import { cpSync, rmSync } from "node:fs";

import { atDesk } from "../tests/browser/harness.js";
import { filesOfWeek } from "../tests/browser/year.js";
import { timeCommand, timeDrop, timeOpening, watchStart } from "./timing.js";

const rounds = 7;
const weeksOfManyYears = 143; // 100,100 games.

async function handIn(tab, firstWeek, lastWeek) {
  const files = [];
  for (let week = firstWeek; week <= lastWeek; week++) files.push(...filesOfWeek(tab.desk, week));
  await timeDrop(tab, files);
  tab.desk.hangman(["import", ...files]);
}

async function before(week, tab) {
  cpSync(tab.desk.path("data"), tab.desk.path(`data-${week}`), { recursive: true });
  const files = filesOfWeek(tab.desk, week);
  return { week, files, storage: await tab.storage(), page: [], command: [] };
}

async function timeWeek({ week, files, storage, page, command }, tab) {
  await tab.page.evaluate(
    (items) => [localStorage.clear(), Object.assign(localStorage, items)],
    storage,
  );
  await tab.reload();
  await tab.click("For teachers", "Marks");
  page.push(await timeDrop(tab, files));
  rmSync(tab.desk.path("data"), { recursive: true });
  cpSync(tab.desk.path(`data-${week}`), tab.desk.path("data"), { recursive: true });
  command.push(timeCommand(tab.desk, "import", ...files));
}

async function measure(empty, desk) {
  for (const it of [empty, desk]) await it.context.addInitScript(watchStart);
  const tab = await desk.web();
  await tab.click("For teachers", "Marks");
  await handIn(tab, 1, 1);
  const early = await before(2, tab);
  await handIn(tab, 2, 39);
  const late = await before(40, tab);
  for (let round = 0; round < rounds; round++)
    for (const week of [early, late]) await timeWeek(week, tab);

  // An open tab would keep the storage in memory for the others.
  await tab.page.close();
  const times = { open_empty: [], open_full: [] };
  for (let round = 0; round < 2 * rounds; round++) {
    times.open_empty.push(await timeOpening(empty, desk.path("page0.html")));
    times.open_full.push(await timeOpening(desk, desk.path("page0.html")));
  }

  const later = await desk.visit("page0.html");
  await later.click("For teachers", "Marks");
  await handIn(later, 41, weeksOfManyYears);
  const characters = [
    Object.entries(await later.storage())
      .flat()
      .join("").length,
  ];
  const drops = { page_2: early.page, page_40: late.page };
  const imports = { import_2: early.command, import_40: late.command };
  console.log(JSON.stringify({ ...times, ...drops, ...imports, characters }));
}

await atDesk((empty) => atDesk((desk) => measure(empty, desk)));
