import assert from "node:assert/strict";
import { test } from "node:test";

import { atDesk } from "./harness.js";

const parts = (tab, theme) => tab.page.locator(`.${theme} .drawn`).count();

test("a game is won by clicking, and then explained and reviewed", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("word,clue\nfuzzy,not sharp");
    assert.deepEqual(await tab.status(), [
      "Welcome to Hangman!",
      "The word now looks like this: -----",
      "You have 7 guesses left.",
    ]);
    await tab.click("U", "X");
    assert.deepEqual(await tab.status(), [
      "There are no X's in the word.",
      "The word now looks like this: -U---",
      "You have 6 guesses left.",
    ]);
    await tab.type("x");
    assert.equal((await tab.status())[0], "You already guessed X.");
    await tab.click("F", "Z", "Y");
    assert.deepEqual((await tab.status()).slice(1), [
      "You guessed the word: FUZZY",
      "You win.",
      "fuzzy: not sharp",
    ]);
    await tab.click("Review");
    await tab.sees("#verdict", /^You won in 5 guesses.*skill.*luck/);
    await tab.page.getByText("Guess by guess").click();
    assert.deepEqual(
      (await tab.rows("Guesses")).map((row) => `${row[0]} ${row[2]}`),
      ["1 U hit", "2 X miss", "3 F hit", "4 Z hit", "5 Y hit"],
    );
    await tab.page.goBack();
    await tab.page.locator("#review").waitFor({ state: "hidden" });
    assert.equal(await tab.pattern(), "FUZZY");
  }));

for (const [theme, first, last, lastWords] of [
  ["gallows", 6, 14, "You are completely hung."],
  ["snowman", 6, 14, "The snowman is complete."],
  ["flower", 8, 0, "The last petal has fallen."],
])
  test(`a Stanford game is lost by typing, with the ${theme}`, () =>
    atDesk(async (desk) => {
      const tab = await desk.play("cat", "--rules", "stanford", "--theme", theme);
      assert.equal(await parts(tab, theme), first);
      await tab.type("xxxxxxxx");
      assert.deepEqual((await tab.status()).slice(1, 4), [
        lastWords,
        "The word was: CAT",
        "You lose.",
      ]);
      assert.equal(await parts(tab, theme), last);
      await tab.page.waitForTimeout(500); // An Enter straight after the last letter is a slip.
      await tab.page.keyboard.press("Enter");
      assert.equal(await tab.pattern(), "---");
    }));

test("clue, hint, whole word and give up", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("word,clue\nice cream,a cold sweet");
    await tab.click("Clue", "Hint");
    assert.match((await tab.status())[0], /^Try .: its chance is 100%/);
    assert.equal(await tab.text("#clue"), "Clue: a cold sweet");
    await tab.click("Whole word");
    await tab.answer("ice dream");
    assert.equal((await tab.status())[0], "That is not the word.");
    await tab.click("Whole word");
    await tab.answer("Ice Cream");
    await tab.click("Play again", "C", "Give up");
    assert.ok((await tab.status()).includes("It's a draw."));
    await tab.click("Play again", "Give up");
    assert.equal(await tab.pattern(), "ICECREAM");
    assert.deepEqual(await tab.history(), ["ICE CREAM draw", "ICE CREAM draw", "ICE CREAM win"]);
  }));

test("shortcuts are not guesses, but dead keys make letters", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("año", "--language", "es");
    for (const shortcut of ["Control+a", "Meta+o", "Alt+o"])
      await tab.page.keyboard.press(shortcut);
    assert.equal((await tab.status())[0], "Welcome to Hangman!");

    await tab.click("A");
    const chromium = await desk.context.newCDPSession(tab.page);
    await chromium.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
    await chromium.send("Input.imeSetComposition", {
      text: "~",
      selectionStart: 1,
      selectionEnd: 1,
    });
    assert.equal((await tab.status())[0], "That guess is correct.");
    await chromium.send("Input.insertText", { text: "ñ" });
    assert.deepEqual(await tab.status(), [
      "That guess is correct.",
      "The word now looks like this: AÑ-",
      "You have 7 guesses left.",
    ]);
  }));

test("a right-to-left list reads from the right", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("שלום", "--language", "he");
    await tab.click("ש");
    const [first, second] = await Promise.all(
      [0, 1].map((i) => tab.page.locator(".tile").nth(i).boundingBox()),
    );
    assert.equal(await tab.pattern(), "ש---");
    assert.ok(first.x > second.x);
  }));

test("two players: the secret is typed twice, and survives a reload", () =>
  atDesk(async (desk) => {
    const tab = await desk.web("-d", "starter", "--two-player");
    await tab.page.getByLabel("Secret word").fill("moon");
    await tab.page.getByLabel("Once more").fill("noon");
    await tab.page.getByLabel("A clue").fill("out at night");
    await tab.click("Start the game");
    await tab.sees("#challenge .error", "The two do not match.");
    await tab.page.getByLabel("Once more").fill("moon");
    await tab.click("Start the game", "O");
    await tab.reload();
    await tab.click("Clue");
    assert.deepEqual((await tab.status()).slice(0, 2), [
      "Clue: out at night",
      "The word now looks like this: -OO-",
    ]);
  }));

test("practice shows the clue, and a daily word counts once", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("word,clue\ncat,a pet", "--practice");
    assert.equal(await tab.text("#clue"), "Clue: a pet");
    await tab.type("cat");
    await tab.sees("#badges", "1 of 1 known");
    await tab.pick("Today's word");
    await tab.type("cat");
    const share = (await tab.status()).at(-1);
    assert.match(share, /^Hangman, \d{4}-\d\d-\d\d: won with 0 misses\n🟩🟩🟩$/);
    await tab.reload();
    await tab.choose("Stanford");
    assert.equal((await tab.status()).at(-1), share);
    await desk.context.grantPermissions(["clipboard-read"]);
    await tab.click("Share");
    assert.equal((await tab.page.evaluate(() => navigator.clipboard.readText())).trim(), share);
  }));

test("a daily page that is left open has a new word at midnight", () =>
  atDesk(async (desk) => {
    await desk.context.clock.install({ time: "2027-03-01T23:50:00" });
    const tab = await desk.play("cat", "--daily");
    await tab.type("cat");
    await tab.sees(".share", "2027-03-01");
    await tab.sees("#daily", "1 day in a row. Next word in 0 h 10 min.");
    assert.equal(await tab.page.getAttribute("#spread .lit", "aria-label"), "0 misses: 1");
    await desk.context.clock.fastForward("04:00");
    await tab.sees("#daily", "0 h 6 min.");
    await tab.click("All games");
    await tab.sees("#ways", "✅");
    await desk.context.clock.fastForward("07:00");
    await tab.sees("#ways", "🌞");
    await tab.click("Play");
    await tab.button("Give up").waitFor();
    await tab.type("cat");
    await tab.sees(".share", "2027-03-02");
  }));

test("changing player offers those who have played", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.type("cat");
    await tab.click("Statistics", "Change player");
    await tab.answer("Ada");
    await tab.click("Change player", "Guest");
    assert.equal(await tab.text("#player"), "Guest");
    assert.equal((await tab.rows("History")).length, 1);
  }));

test("a win scores points, which the history and the statistics show", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.type("xcat");
    const [, points] = (await tab.text("#badges")).match(/You scored (\d+) points/);
    await tab.click("Statistics");
    assert.equal((await tab.rows("History"))[0][4], points);
    await tab.sees("#figures", `Points${points}`);
  }));

test("Korean is guessed in jamo, and ends in syllables", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("사자", "--language", "ko");
    await tab.click("ㅏ", "ㅅ");
    assert.equal(await tab.pattern(), "ㅅㅏ-ㅏ");
    await tab.click("ㅈ");
    assert.equal(await tab.pattern(), "사자");
  }));

test("the options given to `web` are the page's settings", () =>
  atDesk(async (desk) => {
    const tab = await desk.play(
      "cat",
      "--title",
      "Test 1",
      "--no-hints",
      "--lives",
      "3",
      "--player",
      "Bo",
    );
    assert.equal(await tab.page.title(), "Test 1");
    assert.equal((await tab.status())[2], "You have 3 guesses left.");
    assert.equal((await tab.button("Hint").count()) + (await tab.button("Clue").count()), 0);
    await tab.sees("#badges", "Bo");
    await tab.click("Options");
    assert.ok(await tab.page.getByRole("radio", { name: /^Stanford/ }).isDisabled());
    await tab.click("All games");
    assert.deepEqual([await tab.card("Evil").count(), await tab.card("Practice").count()], [1, 0]);
  }));

test("without a list the page has every pack, and their notices", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    const { packs } = JSON.parse(desk.hangman(["words", "list", "--json"]));
    await tab.click("Options");
    assert.match(await tab.text("#notices"), /WordNet/);
    await tab.click("All games");
    assert.equal(
      await tab.page.locator("#word-cards button").count(),
      packs.length - 2,
      "all but the dictionary and the pictures",
    );
    assert.match(await tab.card("Spanish words").innerText(), /Words: Spanish. Clues: English/);
    await tab.pick("Spanish words");
    await tab.reload();
    assert.ok(await tab.button("Ñ").isVisible());
  }));
