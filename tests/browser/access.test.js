import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { atDesk } from "./harness.js";
import { list, playWords, start } from "./school.js";

async function assertUsable({ page }, screen) {
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, [], screen);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${screen} is ${overflow}px too wide`);
}

const displays = [
  ["light", 320, 568],
  ["dark", 1920, 1080],
];

for (const [colorScheme, width, height] of displays)
  test(`every screen passes axe and fits: ${colorScheme}, ${width}px`, () =>
    atDesk(
      async (desk) => {
        const phrase = "the antidisestablishmentarianism of a well-read 21st century";
        const tab = await desk.play(`word,clue\n${phrase},a mouthful`);
        await tab.page.evaluate(axe.source);
        const steps = {
          "a game": () => tab.click("E", "Z", "Clue", "Hint"),
          "a question": () => tab.click("Whole word"),
          "a win": () => tab.answer(phrase),
          "a review": () => tab.click("Review"),
          "a loss": () => tab.click("Close", "Play again", ..."ZXQJKVP"),
          statistics: () => tab.click("Statistics"),
          options: () => tab.click("Options"),
          "a friend's word": () => tab.pick("Challenge a friend"),
          "a challenge": () => tab.pick("Two-player"),
        };
        for (const [screen, reach] of Object.entries(steps)) {
          await reach();
          await assertUsable(tab, screen);
        }
      },
      { colorScheme, viewport: { width, height } },
    ));

for (const [colorScheme, width, height] of displays)
  test(`so does every screen of homework: ${colorScheme}, ${width}px`, () =>
    atDesk(
      async (desk) => {
        const tab = await desk.play(list, "--homework");
        await tab.page.evaluate(axe.source);
        const steps = {
          "the name": () => {},
          "a word": () => start(tab, "Ada"),
          "the mark": () => playWords(tab, "wgwg"),
          "results to copy": () => tab.click("Copy my results"),
        };
        for (const [screen, reach] of Object.entries(steps)) {
          await reach();
          await assertUsable(tab, screen);
        }
        for (const options of [
          ["--teams", "Red,Blue"],
          ["--practice", "--spell-first"],
        ]) {
          const other = await desk.play(list, ...options);
          await other.page.evaluate(axe.source);
          await assertUsable(other, options[0]);
        }
      },
      { colorScheme, viewport: { width, height } },
    ));

for (const [colorScheme, width, height] of displays)
  test(`and so do the puzzles and the teacher's tools: ${colorScheme}, ${width}px`, () =>
    atDesk(
      async (desk) => {
        const pupil = await desk.play(list, "--homework");
        await start(pupil, "Ada");
        await playWords(pupil, "wgwg");
        const results = await pupil.download(() => pupil.click("Save my results"));
        const tab = await desk.web();
        await tab.page.evaluate(axe.source);
        const steps = {
          games: () => tab.click("All games"),
          solving: () => tab.pick("Solve a puzzle"),
          reverse: () => tab.pick("Let it guess"),
          "the leaderboard": () => tab.click("For teachers", "Leaderboard"),
          "the marks": () => tab.click("For teachers", "Marks"),
          "a refused file": () => tab.drop(results, desk.file("a.json", "{")),
          "the classes": () => tab.click("For teachers", "Classes"),
          "no lists": () => tab.click("For teachers"),
          "the table": () => tab.drop(desk.file("b.txt", "cat\ta pet\n12\t34\ndog\tdogs bark")),
          "a list": () => tab.click("Use these 2 words", "Add pictures"),
          homework: () => tab.card("Homework").click(),
          "the lists": () => tab.click("For teachers"),
        };
        for (const [screen, reach] of Object.entries(steps)) {
          await reach();
          await assertUsable(tab, screen);
        }
      },
      { colorScheme, viewport: { width, height } },
    ));

test("the keyboard alone reaches every control, and the focus is never lost", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("word,clue\na,the first letter");
    const { keyboard } = tab.page;
    const focused = () => tab.page.evaluate(() => document.activeElement.textContent.trim());
    const reached = [];
    for (let i = 0; i < 5; i++) {
      await keyboard.press("Tab");
      reached.push(await focused());
    }
    assert.deepEqual(reached, ["Clue", "Hint", "Whole word", "Give up", "A"]);
    await keyboard.press("Space");
    assert.equal(await focused(), "Play again");
    for (const key of ["Tab", "Tab", "Enter"]) await keyboard.press(key);
    await tab.sees("#review[open]", "Review");
    await keyboard.press("Escape");
    assert.equal(await focused(), "Review");
  }));

test("in high contrast the blanks and hearts show, and right and wrong keys differ in shape", () =>
  atDesk(
    async (desk) => {
      const tab = await desk.play("cat");
      await tab.type("ax");
      const style = (selector) =>
        tab.page
          .locator(selector)
          .first()
          .evaluate((it) => ({ ...getComputedStyle(it) }));
      assert.equal((await style("[data-state=hidden]")).borderTopStyle, "solid");
      assert.notEqual(
        (await style("#lives i")).backgroundColor,
        (await style("body")).backgroundColor,
      );
      assert.equal((await style("[data-state=wrong]")).textDecorationLine, "line-through");
      assert.equal((await style("[data-state=right]")).textDecorationLine, "none");
    },
    { forcedColors: "active" },
  ));

test("a screen reader hears each blank, and whether a key was right", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("a cat");
    await tab.click("A", "X");
    assert.equal(
      await tab.page.locator("#word").getAttribute("aria-label"),
      "The word: A; next word: blank, A, blank",
    );
    const description = async (key) =>
      tab.text(`#${await tab.button(key).getAttribute("aria-describedby")}`);
    assert.deepEqual(
      [await description("A"), await description("X")],
      ["in the word", "not in the word"],
    );
  }));

for (const [reducedMotion, moves] of [
  ["reduce", false],
  ["no-preference", true],
])
  test(`strokes and tiles move only if motion is welcome: ${reducedMotion}`, () =>
    atDesk(
      async (desk) => {
        const tab = await desk.play("cat");
        const moving = await tab.page.evaluate(() => {
          document.getAnimations(); // Settles the styles that the guesses are about to change.
          for (const key of [0, 1]) document.querySelectorAll("#keyboard button")[key].click();
          return document.getAnimations().map((it) => it.animationName ?? it.transitionProperty);
        });
        assert.equal(moving.length > 0, moves);
        assert.equal(moving.includes("turn") && moving.includes("stroke-dashoffset"), moves);
      },
      { reducedMotion },
    ));
