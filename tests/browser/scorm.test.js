// A package in an LMS, whose part is played by lms.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";
import { startLms } from "./lms.js";
import { list, makeList, onSite, playWords, press, secretOf, start } from "./school.js";

const ada = { "core.student_id": "17", "core.student_name": "Ada Lovelace" };
const namesake = { ...ada, "core.student_id": "18" };

// As in Moodle, the frame starts below some headings and is never less high than this.
const coursePage = `<link rel="icon" href="data:,">
  <iframe width=714 height=666 style="margin-top: 260px"></iframe>`;

function packageOf(desk) {
  const words = desk.file("words.txt", list);
  desk.hangman(["web", "-d", words, "--homework", "--scorm", "-o", "homework.zip"]);
  return desk.path("homework.zip");
}

/** Gives `use` a way to open the package as the pupil of whom the LMS has those data. */
function inLms(desk, zip, use) {
  execFileSync("/usr/bin/python3", ["-m", "zipfile", "-e", zip, desk.path("package")]);
  const manifest = readFileSync(desk.path("package/imsmanifest.xml"), "utf8");
  const [, page] = /adlcp:scormtype="sco" href="(.+?)"/.exec(manifest);
  const files = {
    course: coursePage,
    [page]: readFileSync(desk.path(`package/${page}`)),
  };
  return onSite(files, (site) =>
    use(async (stored, { refused = "", comesBack = false } = {}) => {
      const course = await desk.context.newPage();
      await course.goto(`${site}course`);
      if (comesBack) {
        await course.goto("about:blank");
        await course.goBack();
      }
      await course.evaluate(startLms, { stored, refused });
      await course.frames()[1].goto(site + page);
      return { tab: await desk.inFrame(course), course };
    }),
  );
}

async function keptBy(course) {
  assert.deepEqual(await course.evaluate(() => window.faults), []);
  return course.evaluate(() => window.stored);
}

const markIn = async (course) => (await keptBy(course))["core.score.raw"];
const callsTo = (course) => course.evaluate(() => window.calls);

test("the LMS names the pupil, keeps their place for another computer, and hears the mark at the end", () =>
  atDesk((desk) =>
    inLms(desk, packageOf(desk), async (open) => {
      const first = await open(ada);
      await first.tab.sees("#badges", "Ada Lovelace");
      assert.equal((await keptBy(first.course))["core.lesson_status"], "incomplete");
      await playWords(first.tab, "w");
      await first.tab.sees("#mark-news", "only when you have done every word");
      await first.tab.type("zx");
      const word = await secretOf(first.tab);
      assert.deepEqual(await first.tab.storage(), {});
      await first.tab.page.goto("about:blank");
      const kept = await keptBy(first.course);
      assert.deepEqual([kept["core.score.raw"], kept["core.exit"]], [undefined, "suspend"]);
      assert.match(kept["core.session_time"], /^\d\d:\d\d:\d\d$/);
      assert.equal((await callsTo(first.course)).at(-1), "Finish");

      const other = await open(namesake);
      await other.tab.sees("#badges", "Word 1 of 4.");

      const { tab, course } = await open(kept);
      await tab.sees("#badges", "Word 2 of 4.");
      assert.equal(await secretOf(tab), word);
      assert.equal((await tab.status()).at(-1), "You have 5 guesses left.");
      await playWords(tab, "gww");
      assert.deepEqual(await tab.status(), ["Homework done: 3 of 4 words, 75%."]);
      await tab.sees("#mark-news", "Your mark has been sent.");
      assert.equal(await tab.page.getByRole("button", { name: /^(?!Sound)/ }).count(), 0);
      await tab.page.goto("about:blank");
      const end = await keptBy(course);
      assert.deepEqual(
        [end["core.score.raw"], end["core.lesson_status"], end["core.exit"]],
        ["75", "completed", ""],
      );
      const calls = await callsTo(course);
      assert.equal(calls.indexOf("Finish"), calls.length - 1);
    }),
  ));

test("when the LMS refuses, the pupil is told and can hand in another way", () =>
  atDesk((desk) =>
    inLms(desk, packageOf(desk), async (open) => {
      const { tab, course } = await open(ada, { refused: "Commit" });
      await tab.sees("#platform-trouble", "has not saved your work");
      await tab.type(await secretOf(tab));
      await press(tab, "Copy my results");
      const results = await tab.page.locator("#text-to-copy").inputValue();
      desk.hangman(["import", desk.file("results.txt", results)]);
      assert.match(desk.hangman(["marks"]), /Ada Lovelace +1 +1 +25%/);
      await course.evaluate(() => (window.refused = ""));
      await press(tab, "Close");
      await press(tab, "Next word");
      assert.equal(await tab.text("#platform-trouble"), "");
      await playWords(tab, "ggg");
      assert.equal(await markIn(course), "25");

      const deaf = await open(ada, { refused: "Initialize" });
      await deaf.tab.sees("#platform-trouble", "does not answer");
      await start(deaf.tab, "Ada");
      await playWords(deaf.tab, "w");
      assert.deepEqual(await callsTo(deaf.course), ["Initialize", "GetValue"]); // Is it a preview?
    }),
  ));

test("work that Moodle only claims to have sent is called unsaved, and is sent again unasked", () =>
  atDesk((desk) =>
    inLms(desk, packageOf(desk), async (open) => {
      await desk.context.clock.install();
      const { tab, course } = await open(ada);
      await playWords(tab, "w");
      await course.evaluate(() => (window.isCutOff = true));
      await playWords(tab, "www");
      await desk.context.clock.fastForward(10_000);
      await tab.sees("#platform-trouble", "has not saved your work");
      assert.equal(await markIn(course), undefined);

      await course.evaluate(() => (window.isCutOff = false));
      await desk.context.clock.fastForward(10_000);
      assert.equal(await tab.text("#platform-trouble"), "");
      assert.equal(await markIn(course), "100");
      assert.equal((await keptBy(course))["core.lesson_status"], "completed");
    }),
  ));

test("a preview, an older tab and a page from the Back button show no game and send nothing", () =>
  atDesk((desk) =>
    inLms(desk, packageOf(desk), async (open) => {
      const older = await open(ada);
      const classmate = await open(namesake);
      const newer = await open(ada);
      const preview = await open({ ...ada, "core.lesson_mode": "browse" });
      assert.equal(await preview.tab.page.locator("#word .tile").count(), 0);
      const cached = await open(ada, { comesBack: true });
      for (const [{ tab, course }, notice] of [
        [older, "may be out of date"],
        [preview, "A preview"],
        [cached, "may be out of date"],
      ]) {
        await tab.sees("#platform-trouble", notice);
        assert.equal(await tab.page.locator("#play").isVisible(), false);
        const before = await callsTo(course);
        for (const button of ["#give-up", "#question[open] #agree"])
          await tab.page.evaluate((it) => document.querySelector(it)?.click(), button);
        await tab.page.goto("about:blank");
        assert.deepEqual(await callsTo(course), before);
      }
      for (const { tab, course } of [classmate, newer]) {
        await playWords(tab, "wggg");
        assert.equal(await markIn(course), "25");
      }
    }),
  ));

test("on a small laptop the word and every key are in view", () =>
  atDesk(
    (desk) =>
      inLms(desk, packageOf(desk), async (open) => {
        const { tab } = await open(ada);
        for (const part of ["#word", "#keyboard"]) {
          const { y, height } = await tab.page.locator(part).boundingBox();
          assert.ok(y >= 0 && y + height <= 657, part);
        }
      }),
    { viewport: { width: 1366, height: 657 } },
  ));

test("the maker's package works as the command line's does", () =>
  atDesk(async (desk) => {
    const maker = await desk.web();
    await makeList(maker, list);
    await maker.card("Homework").click();
    const zip = await maker.download(() => maker.click("Download for a learning platform (SCORM)"));
    await inLms(desk, zip, async (open) => {
      const { tab, course } = await open(ada);
      await playWords(tab, "wwgg");
      assert.equal(await markIn(course), "50");
    });
  }));
