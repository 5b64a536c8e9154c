import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";

const fill = (tab, items) =>
  tab.page.evaluate(
    (all) => Object.entries(all).forEach((item) => localStorage.setItem(...item)),
    items,
  );

test("a reload continues the game, which no report or export sees until it ends", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.type("cat");
    await tab.click("Play again", "A", "X");
    await tab.reload();
    assert.deepEqual((await tab.status()).slice(1), [
      "The word now looks like this: -A-",
      "You have 6 guesses left.",
    ]);
    assert.deepEqual(await tab.history(), ["CAT win"]);
    const { games } = JSON.parse(readFileSync(await tab.saveAs("Bo"), "utf8"));
    assert.deepEqual(
      games.map((game) => [game.player, game.outcome]),
      [["Bo", "win"]],
    );

    await tab.page.close();
    assert.equal(await (await desk.play("cat")).pattern(), "-A-");
  }));

test("neither a reload nor a new name loses the place in a seed's words", () =>
  atDesk(async (desk) => {
    const args = ["-d", "animals", "--seed", "5"];
    const tab = await desk.web(...args, "--lives", "1");
    for (const interrupt of [() => {}, () => tab.reload(), () => {}]) {
      await interrupt();
      await tab.click("Whole word");
      await tab.answer("no");
      if ((await tab.history()).length === 2) await tab.saveAs("Bo");
      await tab.click("Play", "Play again");
    }
    desk.hangman([...args, "--lives", "1", "--games", "3"], "/word no\n".repeat(3));
    const { games } = JSON.parse(desk.hangman(["history", "--json"]));
    assert.deepEqual(
      await tab.history(),
      games.map((game) => `${game.word} loss`),
    );
  }));

test("other options put a game aside, and it is there on coming back", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.type("a");
    await tab.choose("Stanford");
    assert.equal(await tab.pattern(), "---");
    await tab.choose("Classic", "Flower");
    assert.equal(await tab.pattern(), "-A-");
    assert.deepEqual(await tab.history(), []);
  }));

test("two tabs and another page lose nothing of each other's", () =>
  atDesk(async (desk) => {
    const tabs = [await desk.play("cat"), await desk.play("cat"), await desk.play("cot")];
    for (const letters of ["c", "ao", "t"]) for (const tab of tabs) await tab.type(letters);
    await tabs[0].click("Statistics");
    await tabs[0].sees("#history", "COT");
    assert.deepEqual(await tabs[0].history(), ["COT win", "CAT win", "CAT win"]);
  }));

test("two tabs with the same game play it together, and it counts once", () =>
  atDesk(async (desk) => {
    const first = await desk.play("cat");
    await first.type("c");
    const second = await desk.play("cat");
    await second.type("a");
    await first.sees("#status", "CA-");
    await first.type("t");
    await second.sees("#status", "---");
    assert.deepEqual(await second.history(), ["CAT win"]);
  }));

test("with storage refused it says so, and plays on", () =>
  atDesk(async (desk) => {
    await desk.context.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get });
    });
    const tab = await desk.play("cat");
    await tab.sees("#trouble", "storage is not available");
    await tab.type("cat");
    assert.equal(JSON.parse(readFileSync(await tab.saveAs("Bo"), "utf8")).games.length, 1);
  }));

test("with storage full it says so, keeps what is there, and plays on", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.type("cat");
    const before = await tab.storage();
    await tab.fillStorage();
    await tab.click("Play again", "C", "A", "T");
    await tab.sees("#trouble", "storage is full");
    assert.deepEqual(await tab.history(), ["CAT win", "CAT win"]);
    await tab.page.evaluate(() => localStorage.removeItem("other"));
    assert.deepEqual(await tab.storage(), before);
  }));

test("with storage full the results are still saved under a name, and the whole class's too", () =>
  atDesk(async (desk) => {
    await (await desk.play("cat")).type("cat");
    const tab = await desk.web();
    await tab.fillStorage();
    const playersIn = (file) => JSON.parse(readFileSync(file, "utf8")).games.map((it) => it.player);
    assert.deepEqual(playersIn(await tab.saveAs("Bartholomew")), ["Bartholomew"]);
    await tab.click("For teachers", "Leaderboard");
    const everyone = await tab.download(() => tab.click("Save everyone's results"));
    assert.deepEqual(playersIn(everyone), ["Guest"]);
  }));

test("the leaderboard tells two lists of one name apart", () =>
  atDesk(async (desk) => {
    await (await desk.play("cat")).type("xcat");
    await (await desk.play("dog")).type("xdog");
    const tab = await desk.web();
    await tab.click("For teachers", "Leaderboard");
    for (const [label, word] of Object.entries({
      "words.txt (1)": "CAT",
      "words.txt (2)": "DOG",
    })) {
      await tab.page.locator("#class-list").selectOption({ label });
      assert.deepEqual(await tab.rows("Missed words"), [[word, "0", "1", "1"]]);
    }
  }));

test("a rename in one tab is not undone by another", () =>
  atDesk(async (desk) => {
    const first = await desk.play("cat");
    await first.type("cat");
    const second = await desk.play("cot");
    await first.saveAs("Bo");
    await second.sees("#badges", "Bo");
    await second.type("cot");
    assert.deepEqual(await second.history(), ["COT win", "CAT win"]);
  }));

test("in a sandboxed frame every form works, and the results can be copied", () =>
  atDesk(async (desk) => {
    desk.hangman(["web", "-d", "starter", "-o", "game.html"]);
    const tab = await desk.embed("game.html");
    await tab.pick("Two-player");
    for (const label of ["Secret word", "Once more"]) await tab.page.getByLabel(label).fill("owl");
    await tab.click("Start the game", "Whole word");
    await tab.answer("owl");
    await tab.click("Statistics", "Save my results");
    await tab.page.locator("#answer").fill("Bo");
    await tab.click("Save", "Copy");
    await tab.page.locator("#copy-text.done").waitFor();
    const text = await tab.page.getByLabel("copy this text").last().inputValue();
    assert.match(desk.hangman(["import", desk.file("copied.json", text)]), /1 game added/);
    desk.faults = desk.faults.filter((fault) => !fault.startsWith("Download is disallowed"));
  }));

test("damaged storage is reported and never lost", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.choose("Flower");
    await tab.type("cat");
    await tab.saveAs("Bo");
    const keys = Object.keys(await tab.storage());
    const damage = {
      ...Object.fromEntries(keys.map((key, i) => [key, ["{oops", "[]", "7"][i]])),
      "hangman.2.x": "newer",
    };
    await fill(tab, damage);
    await tab.reload();
    await tab.sees("#trouble", "1 saved game is damaged");
    await tab.sees("#trouble", "not in use: a saved choice");
    await tab.choose("Snowman");
    await tab.type("cat");
    await tab.saveAs("Cy");
    assert.deepEqual(await tab.history(), ["CAT win"]);
    const after = await tab.storage();
    for (const [key, text] of Object.entries(damage))
      assert.ok([key, key.replace(".1.", ".1.damaged.")].some((kept) => after[kept] === text));
  }));

test("storage of version 1 is still read", () =>
  atDesk(async (desk) => {
    const fixture = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url), "utf8"));
    const tab = await desk.play("cat");
    await tab.choose("Snowman");
    const [ownChoices] = Object.keys(await tab.storage());
    const here = (key) => (key.startsWith("hangman.1.choices.") ? ownChoices : key);
    await fill(
      tab,
      Object.fromEntries(
        Object.entries(fixture).map(([key, value]) => [here(key), JSON.stringify(value)]),
      ),
    );
    await tab.reload();
    assert.ok(await tab.page.locator(".flower").isVisible());
    assert.equal(await tab.text("#trouble"), "");
    await tab.sees("#badges", "Zoë");
    assert.equal(await tab.pattern(), "-A-");
    assert.deepEqual(await tab.history(), ["CAT draw", "CAT win"]);
    await tab.pick("Two-player");
    await tab.click("Clue");
    assert.deepEqual((await tab.status()).slice(0, 2), [
      "Clue: out at night",
      "The word now looks like this: -OO-",
    ]);
  }));
