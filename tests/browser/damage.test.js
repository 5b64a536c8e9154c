// A storage that is full or damaged: the page says so, and nothing is lost unseen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";
import { list, playWords, rowsOfList, start } from "./school.js";
import { filesOfWeek } from "./year.js";

const jsonIn = (file) => JSON.parse(readFileSync(file, "utf8"));

/** Tries to reload, answers the browser's question with "Stay", and gives the question's type. */
async function tryToLeave(tab) {
  const asking = tab.page.waitForEvent("dialog");
  await tab.page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asking;
  await dialog.dismiss();
  return dialog.type();
}

test("marks and the saved copy tell of a damaged week, and its files mend it", () =>
  atDesk(async (desk) => {
    const weeks = [1, 2].map((week) => filesOfWeek(desk, week));
    const tab = await desk.web();
    const read = async (files) => {
      await tab.drop(...files);
      await tab.sees("#import-summary", `Read ${files.length} of`);
      await tab.sees("#import-summary", "Your copy has been saved");
    };
    const saved = async () =>
      jsonIn(await tab.download(() => tab.click("Save everyone's results")));
    await read(weeks.flat());
    const whole = await saved();

    const [key, text] = Object.entries(await tab.storage()).find(
      ([key, text]) => key.includes(".bundle.") && JSON.parse(text).list.includes("1"),
    );
    const at = text.length - 200;
    const flipped =
      text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ 1) + text.slice(at + 1);
    await tab.page.evaluate((item) => localStorage.setItem(...item), [key, flipped]);
    await tab.reload();
    await tab.click("For teachers", "Marks");
    const notice = `${JSON.parse(text).list}: these pupils' results are damaged`;
    await tab.sees("#trouble", notice);
    assert.ok((await saved()).damage[0].startsWith(notice));

    await read(weeks[0].slice(2));
    await tab.sees("#trouble", /files again: Pupil [12] Surname, Pupil [12] Surname\.$/);
    await read(weeks[0].slice(0, 2));
    assert.equal(await tab.text("#trouble"), "");
    const ids = ({ games }) => games.map((game) => game.id).sort();
    assert.deepEqual(ids(await saved()), ids(whole));
  }));

test("a class list that is typed again in place of a damaged one is kept", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    const typeClass = async (names) => {
      await tab.click("For teachers", "Classes");
      await tab.page.locator("#class-names").fill(names);
      await tab.click("Next", "Use these 2 names");
    };
    await typeClass("Ada\nBen");
    const cut = (await tab.storage())["hangman.1.note.class"].slice(0, 15);
    await tab.page.evaluate((text) => localStorage.setItem("hangman.1.note.class", text), cut);
    await tab.reload();
    await tab.click("For teachers", "Marks");
    await tab.sees("#trouble", "Damaged, and not in use: the class list.");

    await typeClass("Ada\nCy");
    await tab.reload();
    await tab.click("For teachers", "Classes");
    assert.equal(await tab.page.locator("#class-names").inputValue(), "Ada\nCy");
    assert.equal(await tab.text("#trouble"), "");
    assert.equal((await tab.storage())["hangman.1.damaged.note.class"], cut);
  }));

test("with storage full the maker says so at once, and asks before it is left", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers", "Type a new list");
    await tab.fillStorage();
    await tab.type("Rivers\notter\nheron");
    await tab.sees("#trouble", "storage is full");
    assert.equal(await tryToLeave(tab), "beforeunload");
    const { lists } = jsonIn(await tab.download(() => tab.click("Save a copy now")));
    assert.equal(lists[0].rows[1].word, "heron");

    await tab.page.evaluate(() => localStorage.removeItem("other"));
    await tab.reload(); // Leaving makes a last try, and so has nothing to ask.
    assert.deepEqual((await rowsOfList(tab)).flat(), ["otter", "", "heron", ""]);
  }));

test("with storage full a pupil can save in the middle of a word, and is asked before leaving", () =>
  atDesk(async (desk) => {
    const tab = await desk.play(list, "--homework");
    await tab.page.setViewportSize({ width: 375, height: 667 });
    await start(tab, "Ada");
    await playWords(tab, "w");
    await tab.fillStorage();
    await playWords(tab, "wg");
    await tab.type("z");
    await tab.sees("#trouble", "storage is full");
    const [keys, moves] = [tab.page.locator("#keyboard"), tab.page.locator("#moves")];
    const [above, below] = [await moves.boundingBox(), await keys.boundingBox()];
    assert.ok(above.y + above.height <= below.y, "the notice has pushed the buttons over the keys");
    assert.equal(await tryToLeave(tab), "beforeunload");
    const { games } = jsonIn(await tab.download(() => tab.click("Save a copy now")));
    assert.deepEqual(
      games.map((game) => [game.outcome, game.player_id]),
      ["draw", "win", "win"].map((outcome) => [outcome, games[2].id]),
    );
  }));

test("what a teacher kept in version 1.2 opens whole", () =>
  atDesk(async (desk) => {
    const released = (name) => jsonIn(new URL(`../fixtures/release-1.2/${name}`, import.meta.url));
    const tab = await desk.web();
    await tab.page.evaluate(
      (all) => Object.entries(all).forEach((item) => localStorage.setItem(...item)),
      released("teacher-storage.json"),
    );
    await tab.reload();
    await tab.click("For teachers");
    await tab.sees("#saved-lists", "Rivers");
    await tab.sees("#saved-lists", "badger, heron");
    assert.doesNotMatch(Object.keys(await tab.storage()).join(), /draft|made/);
    await tab.click("Marks");
    const record = jsonIn(await tab.download(() => tab.click("Save everyone's results")));
    const byId = ({ games }) => games.toSorted((a, b) => a.id.localeCompare(b.id));
    assert.deepEqual(byId(record), byId(released("export.json")));
    assert.deepEqual(record.class, released("export.json").class);
    assert.equal(await tab.text("#trouble"), "");
  }));
