// Homework in the page, as a pupil does it.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";
import { giveUp, list, playWords, start } from "./school.js";

const homework = (desk) => desk.play(list, "--homework");

test("a pupil gives a name, gets the game and nothing else, and ends on the mark", () =>
  atDesk(async (desk) => {
    const tab = await homework(desk);
    assert.deepEqual(await tab.page.getByRole("button", { name: /^(?!Sound)/ }).allInnerTexts(), [
      "Start",
    ]);
    await start(tab, "Ada");
    await tab.sees("#badges", "Word 1 of 4.");
    const buttons = await tab.page.getByRole("button", { name: /^(?!Sound)../ }).allInnerTexts();
    assert.deepEqual(buttons, [
      "Save my results",
      "Copy my results",
      "Change player",
      "Clue",
      "Whole word",
      "Give up",
    ]);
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

test("a homework from the built-in words carries only its own, and is the terminal's too", () =>
  atDesk(async (desk) => {
    const options = ["--homework", "--games", "3"];
    const tab = await desk.web(...options);
    assert.ok(statSync(desk.path("page0.html")).size < 1e6);
    await start(tab, "Bo");
    await giveUp(tab);
    desk.hangman(["import", await tab.download(() => tab.click("Save my results"))]);
    desk.hangman(options, "/giveup\n");
    const { homework } = JSON.parse(desk.hangman(["marks", "--json"]));
    assert.deepEqual(
      homework.map(({ pupils }) => pupils.length),
      [2],
    );
  }));

test("at a shared computer the next pupil gets an empty box, and no page of theirs has tools", () =>
  atDesk(async (desk) => {
    const tab = await homework(desk);
    await start(tab, "Ada");
    await playWords(tab, "w");
    await tab.type("z");
    const file = await tab.download(() => tab.click("Save my results"));
    assert.equal(file, desk.path("hangman-Ada-words.txt.json"));
    desk.hangman(["import", file]);
    assert.match(desk.hangman(["marks"]), /Ada +1 +1 +25%/);
    await tab.click("Change player");
    assert.equal(await tab.page.getByLabel("Your name").inputValue(), "");
    await tab.reload();
    assert.equal(await tab.page.getByLabel("Your name").inputValue(), "");
    await start(tab, "Bo");
    await tab.sees("#badges", "Word 1 of 4.");
    assert.equal(await (await homework(desk)).page.getByLabel("Your name").inputValue(), "");

    const practice = await desk.play(list, "--practice");
    const tabs = await practice.page.getByRole("navigation").getByRole("button").allInnerTexts();
    assert.deepEqual(tabs, ["Play", "All games", "Statistics", "Options"]);
    await practice.drop(desk.file("more.txt", "elk"));
    await practice.click("Statistics", "Change player");
    await practice.answer("Ada");
    assert.deepEqual(await practice.history(), []);
  }));

test("a test has keys for accents, which type where the caret is", () =>
  atDesk(async (desk) => {
    const options = ["--homework", "--spell-first", "--language", "fr"];
    const tab = await desk.play("word,clue\nélève,pupil", ...options);
    await tab.sees("#naming", "This is a spelling test.");
    await start(tab, "Ada");
    await tab.type("lve");
    await tab.page.keyboard.press("Home");
    await tab.click("é");
    await tab.page.keyboard.press("ArrowRight");
    await tab.click("è", "Check");
    await tab.sees("#badges", "Test done: 1 of 1 word, 100%.");
  }));
