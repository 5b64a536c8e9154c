// Marking: pupils hand in from their pages, and the teacher is on the page with every pack.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";

import { atDesk } from "./harness.js";
import { list, makeList, playWords, press, secretOf, start } from "./school.js";
import { filesOfWeek } from "./year.js";

const released = (name) =>
  fileURLToPath(new URL(`../fixtures/release-1.1/${name}`, import.meta.url));
const save = (tab) => tab.download(() => press(tab, "Save my results"));

async function copy(tab) {
  await press(tab, "Copy my results");
  const text = await tab.page.locator("#text-to-copy").inputValue();
  await press(tab, "Close");
  return text;
}

async function atAnotherComputer(tab) {
  await tab.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await tab.reload();
}

/** The first cells of each row: of a homework, the pupil, done, won, the mark and the progress. */
async function marksOf(tab, title) {
  const rows = await tab.rows(title);
  return rows.map((row) => row.slice(0, 5).join(" ").replace(/\s+/g, " ").trim());
}

async function dropAll(tab, files) {
  await tab.page.evaluate(() => document.getElementById("import-summary").replaceChildren());
  await tab.drop(...files);
  await tab.sees("#import-summary", `Read ${files.length} of ${files.length} file`);
  await tab.page.evaluate(() => new Promise((done) => setTimeout(done))); // The record is saved.
}

async function addClass(tab, name, pupils) {
  await tab.click("Classes", "Add a class");
  await tab.answer(name);
  await tab.page.getByLabel("Paste the names").fill(pupils.join("\n"));
  await tab.click("Next", `Use these ${pupils.length} names`);
}

const recordIn = (file) => JSON.parse(readFileSync(file, "utf8"));

test("a class of 28 hands in files and pasted results, and is marked", () =>
  atDesk(async (desk) => {
    const pupil = await desk.play(list, "--homework");
    const names = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Pupil ${letter}`);
    const [files, expected] = [[], []];
    let pasted = "";
    for (const [i, name] of [...names, "Sam", "Sam"].entries()) {
      const how = ["www", "wgw", "ggg", "w"][i % 4];
      await start(pupil, name);
      await playWords(pupil, how);
      await pupil.type(await secretOf(pupil));
      if (i < 20) files.push(await save(pupil));
      else pasted += `Hello!\n${await copy(pupil)}`.replace(/^/gm, "> ");
      const [done, won] = [how.length + 1, how.split("w").length];
      const progress = done < 4 ? "unfinished" : "finished";
      expected.push(`${i === 27 ? "Sam (2)" : name} ${done} ${won} ${25 * won}% ${progress}`);
      await atAnotherComputer(pupil);
    }

    const tab = await desk.web();
    await tab.drop(...files, desk.file("cut.json", '{"format": 1'), desk.path("page0.html"));
    await tab.sees("#import-summary", /^Read 20 of 22 files. Not read: cut.json .*; page0.html /);
    await tab.page.getByLabel("Or paste").fill(pasted);
    await tab.click("Read them");
    await tab.sees("#import-summary", /^Read 8 of 8 pasted results. Another pupil is called Sam/);
    assert.deepEqual(await marksOf(tab, "words.txt"), expected);

    desk.hangman(["import", ...files, desk.file("pasted.txt", pasted)]);
    const csv = await tab.download(() => tab.click("Save as CSV"));
    assert.equal(readFileSync(csv, "utf8"), desk.hangman(["marks", "--csv"]));

    await tab.click("A new pupil Sam (2)");
    await tab.answer("Sam B");
    await tab.page.getByLabel("Or paste").fill(pasted);
    await press(tab, "Read them");
    const sams = (await marksOf(tab, "words.txt")).slice(26);
    assert.deepEqual(sams, [expected[26], "Sam B 2 2 50% unfinished"]);
  }));

test("a title names the homework, its file finds it, and its missed words keep their clues", () =>
  atDesk(async (desk) => {
    const pupil = await desk.play(list, "--homework", "--title", "Retest");
    await start(pupil, "Ada");
    const [, missed] = await playWords(pupil, "wgww");
    const [file, text] = [await save(pupil), await copy(pupil)];
    desk.hangman(["import", desk.file("pasted.txt", text)]);
    assert.match(desk.hangman(["marks", "--list", "words"]), /^Retest, 4 words/);
    await atAnotherComputer(pupil);

    const tab = await desk.web();
    await dropAll(tab, [desk.path("pasted.txt")]);
    await tab.click("Make a game of the missed words");
    await tab.sees("#no-clues", missed.toUpperCase());
    await dropAll(tab, [file]);
    await tab.click("Make a game of the missed words");
    const values = (inputs) =>
      inputs
        .map(({ value }) => value)
        .join(" ")
        .trim();
    const rows = await tab.page.locator("#rows input").evaluateAll(values);
    assert.match(rows, new RegExp(`^${missed} animal \\d$`));
  }));

test("who is who is settled on a phone, and a record takes it to another browser", () =>
  atDesk(
    async (desk) => {
      const long = "Ann Featherstonehaughcholmondeleywoolfardisworthy";
      const tab = await desk.web();
      await dropAll(tab, filesOfWeek(desk, 2, ["Evie", long]));
      await dropAll(tab, filesOfWeek(desk, 1, ["Eve", long]));
      assert.equal(await tab.text("#which-homework :checked"), "Week 1");
      await tab.click("Classes");
      await tab.page.getByLabel("Paste the names").fill(`1. ${long}\n2. Ben\n3. Eve`);
      await tab.click("Next", "Use these 3 names", "Marks");
      await tab.sees("#mark-sheet", /Finished: 2 of 3.*Nothing handed in: Ben\./);
      const names = await tab.page.locator("#mark-sheet td").first().boundingBox();
      assert.ok(names.width < 360 / 2, `the names take ${names.width}px`);

      await tab.page.locator("#which-homework").selectOption({ label: "Week 2" });
      await tab.page.getByText("Who sent what").click();
      await tab.page.evaluate(axe.source);
      assert.deepEqual(
        (await tab.page.evaluate(() => window.axe.run({ preload: false }))).violations,
        [],
      );
      await tab.click("It is Eve (Evie)", "Join");
      const record = await tab.download(() => tab.click("Save everyone's results"));
      await atAnotherComputer(tab);
      await dropAll(tab, [record, ...filesOfWeek(desk, 3, ["Evie"])]);

      await tab.page.locator("#which-homework").selectOption({ label: "The whole term" });
      const csv = await tab.download(() => tab.click("Save as CSV"));
      const lines = /^.player;Week 1;Week 2;Week 3;average\s+Ann.*\s+Ben;;;;\s+Eve(;\d+){4}\s+$/;
      assert.match(readFileSync(csv, "utf8"), lines);

      await tab.page.locator("#which-homework").selectOption({ label: "Week 2" });
      await tab.page.getByText("Who sent what").click();
      await tab.click("Undo the join Eve");
      await tab.sees("#mark-sheet", "Evie is not on the class list");
      await tab.click("Remove this homework", "Remove");
      assert.deepEqual(await tab.page.locator("#which-homework option").allTextContents(), [
        "Week 1",
        "Week 3",
        "The whole term",
      ]);
    },
    { viewport: { width: 360, height: 640 }, locale: "en-DE" },
  ));

test("two classes have their own sheets, and a namesake is asked about", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers");
    await addClass(tab, "4A", ["Zed", "Sam Low"]);
    await addClass(tab, "4B", ["Sam Low", "Ada"]);
    const files = filesOfWeek(desk, 1, ["Zed", "Sam Low", "Ada"]);
    const record = await tab.download(() => dropAll(tab, files));
    assert.equal(recordIn(record).games.length, 60);
    assert.ok(await tab.page.locator("#not-saved").isHidden());

    await tab.click("It is Sam Low (4A) (Sam Low (2))", "Join");
    await tab.sees("#not-saved:visible", "not in your saved copy");
    await tab.page.getByLabel("Whose results are these?").selectOption("4B");
    await dropAll(tab, filesOfWeek(desk, 2, ["Sam Low"]));
    await tab.sees("#sheet-title", "4B: Week 2");
    await tab.page.locator("#marked-class").selectOption("4A");
    const names = (await tab.rows("4A: Week 1")).map(([name]) => name.trim());
    assert.deepEqual(names, ["Zed", "Sam Low"]);

    await tab.page.emulateMedia({ media: "print" });
    await tab.page.setViewportSize({ width: 718, height: 1000 }); // Even A4 upright.
    const last = await tab.page.locator("#mark-sheet th").last().boundingBox();
    assert.ok(last.x + last.width <= 718, `the sheet ends at ${last.x + last.width}px`);
    await tab.page.emulateMedia({ media: "screen" });

    await tab.click("Classes");
    const putAway = await tab.download(() => tab.click("Put away"));
    await tab.page.click("#agree");
    assert.deepEqual(await tab.page.locator("#which-class option").allTextContents(), ["4B"]);
    await dropAll(tab, [putAway]);
    await tab.sees("#sheet-title", "4A: Week 1");
  }));

test("an answer is accepted from a test's sheet, and taken back", () =>
  atDesk(async (desk) => {
    const words = desk.file("test.txt", "colour - red or blue");
    desk.hangman(["-d", words, "--homework", "--spell-first"], "color\n");
    const tab = await desk.web();
    await dropAll(tab, [desk.file("ada.json", desk.hangman(["history", "--json"]))]);
    await tab.click("COLOR Accept COLOR for COLOUR?", "Accept");
    assert.deepEqual(await marksOf(tab, "test.txt"), ["Ada 1 1 100% finished"]);
    await tab.click("Take back COLOUR: COLOR");
    assert.deepEqual(await marksOf(tab, "test.txt"), ["Ada 1 0 0% finished"]);
  }));

test("on a login that pupils share, the teacher's work is only in the tab and the file", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.button("For teachers").click();
    await tab.click("Yes, pupils use it");
    await makeList(tab, "otter\nheron");
    const record = await tab.download(() => dropAll(tab, filesOfWeek(desk, 1, ["Ada"])));
    assert.equal(recordIn(record).lists.length, 1);
    assert.deepEqual(Object.keys(await tab.storage()), ["hangman.1.login"]);
    await tab.reload();
    await tab.click("For teachers", "Marks");
    await tab.sees("#mark-sheet", "Ada");

    const pupils = await desk.visit("page0.html");
    await pupils.click("For teachers", "Marks");
    await pupils.sees("#mark-sheet", "No homework has been handed in yet.");
  }));

test("two tabs import one homework at once, and lose nothing", () =>
  atDesk(async (desk) => {
    const tabs = [await desk.web(), await desk.visit("page0.html")];
    const files = filesOfWeek(desk, 1);
    await Promise.all([dropAll(tabs[0], files.slice(0, 17)), dropAll(tabs[1], files.slice(17))]);
    await tabs[0].reload();
    await tabs[0].click("For teachers", "Marks");
    await tabs[0].sees("#mark-sheet", "Finished: 35 of 35.");
  }));

test("a week takes so little room that 100,000 games fit before Safari's warning", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    for (const week of [1, 2, 3, 4]) await dropAll(tab, filesOfWeek(desk, week));
    const perGame = Object.entries(await tab.storage()).join("").length / (4 * 35 * 20);
    assert.ok(perGame * 100_000 < 0.8 * 2_600_000, `${perGame} characters a game`);
    assert.equal(await tab.text("#storage-warning"), "");
    await tab.page.evaluate(() => localStorage.setItem("other", "x".repeat(2_100_000)));
    await tab.click("For teachers", "Marks");
    await tab.sees("#storage-warning", "running out");
  }));

test("what version 1.1 stored, exported and linked opens whole", () =>
  atDesk(async (desk) => {
    const pupil = await desk.web("-d", released("week3.tsv"), "--no-header", "--homework");
    const stored = JSON.parse(readFileSync(released("page-storage.json"), "utf8"));
    await pupil.page.evaluate((items) => Object.assign(localStorage, items), stored);
    await pupil.reload();
    await start(pupil, "Ben");
    assert.equal(await pupil.pattern(), "T--");

    const tab = await desk.web();
    await dropAll(tab, [released("export.json"), released("results.txt")]);
    assert.deepEqual(await marksOf(tab, "week3.tsv"), [
      "Ada 3 2 67% finished",
      "Ben 2 1 33% unfinished",
      "Sam 3 2 67% finished",
      "Sam (2) 1 1 33% unfinished",
    ]);

    const fragment = readFileSync(released("link-fragment.txt"), "utf8");
    const linked = await desk.open(pathToFileURL(desk.path("page1.html")).href + fragment);
    await linked.type("oter");
    assert.equal(await linked.pattern(), "OTTER");
  }));
