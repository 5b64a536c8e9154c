// Homework in the page: doing it, handing it in, and marking it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";
import { list, playWords, press, secretOf, start } from "./school.js";

const homework = (desk) => desk.play(list, "--homework");
const save = (tab) => tab.download(() => press(tab, "Save my results"));

async function copy(tab) {
  await press(tab, "Copy my results");
  const text = await tab.page.locator("#text-to-copy").inputValue();
  await press(tab, "Close");
  return text;
}

/** The pupil, done, won, the mark and the progress. */
async function marksOf(tab) {
  const rows = await tab.rows("words.txt");
  return rows.map((row) =>
    row
      .slice(0, 5)
      .join(" ")
      .replace(/\s*Rename/, ""),
  );
}

test("a pupil gives a name, gets the game and nothing else, and ends on the mark", () =>
  atDesk(async (desk) => {
    const tab = await homework(desk);
    assert.deepEqual(await tab.page.getByRole("button").allInnerTexts(), ["Start"]);
    await start(tab, "Ada");
    await tab.sees("#badges", "Word 1 of 4.");
    const buttons = await tab.page.getByRole("button", { name: /../ }).allInnerTexts();
    assert.deepEqual(buttons, ["Change player", "Clue", "Whole word", "Give up"]);
    const [, givenUp] = await playWords(tab, "wg");
    await tab.type("z");

    await tab.reload();
    assert.equal(await tab.page.getByLabel("Your name").inputValue(), "Ada");
    await tab.click("Start");
    await tab.sees("#badges", "Word 3 of 4.");
    assert.equal((await tab.status()).at(-1), "You have 6 guesses left.");
    await playWords(tab, "ww");
    assert.deepEqual(await tab.status(), ["Homework done: 3 of 4 words, 75%."]);
    assert.match(await tab.text("#words-won"), /Won: 3. Not won: 1./);
    assert.deepEqual(
      (await tab.rows("Words to look at again")).map(([word]) => word),
      [givenUp],
    );

    await tab.reload();
    await tab.type("Bo\n");
    await tab.sees("#badges", "Word 1 of 4.");
    await tab.reload();
    await start(tab, "ada");
    assert.deepEqual(await tab.status(), ["Homework done: 3 of 4 words, 75%."]);
  }));

test("at a shared computer the next pupil gets an empty box, and no page of theirs has tools", () =>
  atDesk(async (desk) => {
    const tab = await homework(desk);
    await start(tab, "Ada");
    await playWords(tab, "w");
    await tab.click("Change player");
    assert.equal(await tab.page.getByLabel("Your name").inputValue(), "");
    await start(tab, "Bo");
    await tab.sees("#badges", "Word 1 of 4.");
    assert.equal(await (await homework(desk)).page.getByLabel("Your name").inputValue(), "");

    const practice = await desk.play(list, "--practice");
    const tabs = await practice.page.getByRole("navigation").getByRole("button").allInnerTexts();
    assert.deepEqual(tabs, ["Play", "Options", "Statistics"]);
    await practice.drop(desk.file("more.txt", "elk"));
    await practice.click("Statistics", "Change player");
    await practice.answer("Ada");
    assert.deepEqual(await practice.history(), []);
  }));

test("a class of 28 hands in files and pasted results, and is marked", () =>
  atDesk(async (desk) => {
    const tab = await homework(desk);
    const names = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Pupil ${letter}`);
    const [files, expected] = [[], []];
    let pasted = "";
    for (const [i, name] of [...names, "Sam", "Sam"].entries()) {
      const how = ["www", "wgw", "ggg", "w"][i % 4];
      await start(tab, name);
      await playWords(tab, how);
      await tab.type(await secretOf(tab));
      if (i < 20) files.push(await save(tab));
      else pasted += `Hello!\n${await copy(tab)}`.replace(/^/gm, "> ");
      const [done, won] = [how.length + 1, how.split("w").length];
      const progress = done < 4 ? "unfinished" : "finished";
      expected.push(`${i === 27 ? "Sam (2)" : name} ${done} ${won} ${25 * won}% ${progress}`);

      // The next pupil is at another computer, and so is the teacher.
      await tab.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
      await tab.reload();
    }

    await tab.drop(...files, desk.file("cut.json", '{"format": 1'), desk.path("page0.html"));
    await tab.sees("#import-summary", /^Read 20 of 22 files. Not read: cut.json .*; page0.html /);
    await tab.page.getByLabel("Or paste").fill(pasted);
    await tab.click("Read them");
    await tab.sees("#import-summary", /^Read 8 of 8 pasted results. Another pupil is called Sam/);
    assert.deepEqual(await marksOf(tab), expected);

    desk.hangman(["import", ...files, desk.file("pasted.txt", pasted)]);
    const csv = await tab.download(() => tab.click("Save as CSV"));
    assert.equal(readFileSync(csv, "utf8"), desk.hangman(["marks", "--csv"]));

    await tab.click("Rename Sam (2)");
    await tab.answer("Sam B");
    await tab.page.getByLabel("Or paste").fill(pasted);
    await press(tab, "Read them");
    assert.deepEqual((await marksOf(tab)).slice(26), [expected[26], "Sam B 2 2 50% unfinished"]);
  }));
