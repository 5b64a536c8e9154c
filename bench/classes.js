// One class of 35 and ten of them, in the page and in a terminal. Prints the milliseconds as JSON
// for school_year.py.
import { readFileSync, rmSync } from "node:fs";

import { atDesk } from "../tests/browser/harness.js";
import { filesOfWeek, resultsOf } from "../tests/browser/year.js";
import { timeAction, timeCommand, timeDrop, watchStart } from "./timing.js";

const rounds = 3;
const times = {};
const note = (name, taken) => (times[name] ??= []).push(taken);
const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const pupilsOf = (number) => upTo(35).map((i) => `Pupil ${i} of ${number}`);
const asOneFile = (texts) =>
  JSON.stringify({ format: 1, games: texts.flatMap((text) => JSON.parse(text).games) });

async function timeReading(desk) {
  const files = (classes) => filesOfWeek(desk, 1, upTo(classes).flatMap(pupilsOf));
  const whole = desk.file("all.json", asOneFile(files(10).map((it) => readFileSync(it, "utf8"))));
  const tab = await desk.web();
  for (let round = 0; round < rounds; round++)
    for (const [name, some] of Object.entries({ 35: files(1), 350: files(10), one: [whole] })) {
      await tab.page.evaluate(() => localStorage.clear());
      await tab.reload();
      await tab.click("For teachers", "Marks");
      note(`page_read_${name}`, await timeDrop(tab, some));
      rmSync(desk.path("data"), { recursive: true, force: true });
      note(`command_read_${name}`, timeCommand(desk, "import", ...some));
    }
}

/** Every class has done the same 40 homeworks, and each pupil used a new device for each. */
async function handInYears(tab, classes) {
  const { desk } = tab;
  const rows = upTo(classes).flatMap((it) => pupilsOf(it).map((name) => `${name},Class ${it}\n`));
  const register = desk.file("register.csv", `Name,Class\n${rows.join("")}`);
  const years = upTo(classes).map((number) => {
    const results = pupilsOf(number).flatMap((name) => upTo(40).map((it) => resultsOf(name, it)));
    return desk.file(`year-${number}.json`, asOneFile(results));
  });
  desk.hangman(["players", "class", register]);
  desk.hangman(["import", ...years]);
  await tab.click("For teachers", "Classes");
  await tab.page.locator("#class-file").setInputFiles(register);
  await tab.page.click("#use-table");
  await tab.click("Marks");
  await timeDrop(tab, years);
}

async function timeYear(desk, classes) {
  const tab = await desk.web();
  await handInYears(tab, classes);
  const afterReload = async (...buttons) => {
    await tab.reload();
    await tab.click("For teachers", ...buttons);
  };
  const time = async (name, event, action) =>
    note(`page_${name}_${classes}`, (await timeAction(tab, event, action)).done);

  for (let round = 1; round <= rounds; round++) {
    const pupil = `Pupil ${round} of 1`;
    await afterReload();
    await time("marks", "click", () => tab.click("Marks"));
    await time("term", "change", () => tab.page.selectOption("#which-homework", "term"));
    await afterReload("Classes", `Rename ${pupil}`);
    await tab.page.locator("#answer").fill(`Renamed ${round}`);
    await time("rename", "click", () => tab.page.click("#agree"));
    await afterReload();
    await time("leaderboard", "click", () => tab.click("Leaderboard"));

    const commands = {
      term: ["marks", "--term", "--class-name", "Class 1"],
      rename: ["players", "rename", pupil, `Renamed ${round}`],
      leaderboard: ["leaderboard"],
    };
    for (const [name, args] of Object.entries(commands))
      note(`command_${name}_${classes}`, timeCommand(desk, ...args));
  }
}

for (const work of [timeReading, (desk) => timeYear(desk, 1), (desk) => timeYear(desk, 10)])
  await atDesk(async (desk) => {
    desk.context.setDefaultTimeout(120_000);
    await desk.context.addInitScript(watchStart);
    await work(desk);
  });
console.log(JSON.stringify(times));
