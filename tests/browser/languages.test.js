// The page in other languages than English.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";

const catalogues = readdirSync(new URL("../../po", import.meta.url))
  .filter((name) => name.endsWith(".po"))
  .map((name) => name.replace(".po", ""));

const presser =
  (tab) =>
  async (...selectors) => {
    for (const it of selectors) {
      await tab.page.locator(`${it}:visible`).first().dispatchEvent("click");
      await tab.settle();
    }
  };

function screensOfPlay(tab) {
  const press = presser(tab);
  const [play, games, close] = ["nav [data-screen=play]", "nav [data-screen=games]", ".close"];
  return {
    "no statistics": () => press("nav [data-screen=statistics]"),
    "a game": () => press(play, "#keyboard button", "#ask-clue"),
    "a hint": () => press("#ask-hint"),
    "a question": () => press("#whole-word"),
    "a win": () => tab.answer("кот"),
    "a review": () => press("#review-last"),
    "a draw": () => press(close, "#again", "#give-up"),
    statistics: () => press("nav [data-screen=statistics]"),
    "a name": () => press(".save"),
    "a bad name": () => tab.answer(" "),
    "a new player": () => press(close, ".switch-player"),
    options: () => press(close, "nav [data-screen=options]"),
    games: () => press(games),
    "a daily word": () => press("#ways button", "#keyboard button", "#give-up", "#agree"),
    "a friend's word": () => press(games, "#ways :last-child.game-card"),
    "a challenge": () => press(games, "#ways :nth-last-child(2).game-card"),
  };
}

function screensOfTeams(tab) {
  const press = presser(tab);
  return {
    "a team's turn": () => press("#keyboard button"),
    "the winner": () => press("#give-up", "#again"),
    "the teacher's word": () => press("#own-word"),
  };
}

function screensOfHomework(tab) {
  const press = presser(tab);
  return {
    "a pupil's name": () => tab.page.fill("#pupil-name", "Яна"),
    "a word to spell": () => press("#naming button"),
    "a set word": () => press("#pass"),
    "the last word": () => press("#give-up", "#agree"),
    "the mark": () => press("#again"),
    "results to copy": () => press(".copy-results"),
  };
}

function screensOfTeacher(tab) {
  const press = presser(tab);
  const paste = (text) => tab.page.locator("#pasted").fill(text);
  return {
    topics: () => press("nav [data-screen=games]"),
    "the login": () => press("nav [data-screen=maker]"),
    "the leaderboard": () => press("#login [value=own]", "nav [data-screen=leaderboard]"),
    renaming: () => press("#players button:nth-of-type(2)"),
    forgetting: () => press(".close", "#players button:nth-of-type(3)"),
    "the marks": () => press(".close", "nav [data-screen=marks]"),
    "the classes": () => press("nav [data-screen=classes]"),
    "the maker": () => press("nav [data-screen=maker]"),
    "the table": () => paste("кот\tмяу\n12\t34").then(() => press("#pasting-words button")),
    "a list": () => press("#use-table", "#add-pictures"),
    "a spelling test": () => press("#uses button:nth-child(4)", "#purpose summary"),
    "the lists": () => press("nav [data-screen=maker]", "#maker summary"),
  };
}

/** Visits every screen without reading a label. None of the player's own text is in Latin. */
async function walk(desk, language, look) {
  const list = ["-d", desk.file("слова", "кот\tмяу"), "--language", "ru"];
  for (const [screensOf, ...options] of [
    [screensOfPlay, ...list],
    [screensOfHomework, ...list, "--homework", "--spell-first"],
    [screensOfTeams, ...list, "--teams", "Жук,Кит"],
    [screensOfTeacher],
  ]) {
    const tab = await desk.web(...options, "--interface", language);
    for (const [screen, reach] of Object.entries(screensOf(tab))) {
      await reach();
      await look(tab.page, screen);
    }
  }
}

/** Every text and label, shown or not, but for dates and languages' own names for themselves. */
function textsOfPage() {
  const own = "script, time, #notices, [translate=no], [name=interface] *, [name=language] *";
  const texts = [...document.querySelectorAll(`body :not(${own})`)].flatMap((element) => [
    ...[...element.childNodes].map((node) => node.nodeValue),
    ...["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name)),
  ]);
  return [document.title, ...texts];
}

test("no text bypasses the catalogue", () =>
  atDesk(async (desk) => {
    const plain = new Set();
    await walk(desk, "en-XA", async (page) => {
      // The browser names a list's language, and has no names in circled letters.
      for (const text of await page.evaluate(textsOfPage))
        if (/[a-z]{2}/.test(text?.replace(/English|Russian|French|German|Spanish/g, "") ?? ""))
          plain.add(text.trim());
    });
    assert.deepEqual([...plain], []);
  }));

/** What sticks out of the window, or out of its own box. */
function whatSpills() {
  const boxes = document.querySelectorAll("html, dialog, button, label, #table, #figures div");
  const isOutside = (box) => {
    const { left, right } = box.getBoundingClientRect();
    return (left < 0 || right > innerWidth + 1) && !box.closest(".scrolls");
  };
  return [...boxes]
    .filter(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.matches(".crowded") || isOutside(box),
    )
    .map((box) => `${box.id || box.localName}: ${box.innerText.slice(0, 40)}`);
}

/** The words of buttons and figures that are split over two lines. */
function brokenWords() {
  const labels = document.querySelectorAll("button, button *, dt");
  const texts = [...labels].flatMap((it) => [...it.childNodes]).filter((it) => it instanceof Text);
  const isBroken = (text, { index, 0: word }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  };
  return texts.flatMap((text) =>
    [...text.data.matchAll(/\p{L}+/gu)].filter((it) => isBroken(text, it)).map(([word]) => word),
  );
}

const phones = [...["en", ...catalogues].map((language) => [language, 320, 568]), ["de", 568, 320]];

for (const [language, width, height] of phones)
  test(`every screen fits a small phone: ${language}, ${width}px`, () =>
    atDesk(
      (desk) =>
        walk(desk, language, async (page, screen) => {
          assert.deepEqual(await page.evaluate(whatSpills), [], screen);
          assert.deepEqual(await page.evaluate(brokenWords), [], screen);
        }),
      { viewport: { width, height }, hasTouch: true, isMobile: true },
    ));

test("the page follows the browser until the player chooses, and Arabic mirrors it", () =>
  atDesk(
    async (desk) => {
      const tab = await desk.play("cat");
      const { page } = tab;
      const setting = () => page.locator("html").evaluate(({ lang, dir }) => `${lang} ${dir}`);
      const leftOf = async (selector) => (await page.locator(selector).boundingBox()).x;
      assert.equal(await setting(), "es ltr");
      assert.ok((await leftOf("#scene")) < (await leftOf("#word")));
      await tab.type("cat");
      await page.click("nav [data-screen=statistics]");
      assert.match(await tab.text("#figures"), /3,0/);
      assert.match(await tab.text("time"), /^\d+ [a-z]+ \d{4}/);

      await page.click("nav [data-screen=options]");
      await page.selectOption("#offers [name=interface]", "ar");
      assert.doesNotMatch(await tab.text("#screens"), /[a-z]/);
      await tab.reload();
      assert.equal(await setting(), "ar rtl");
      assert.ok((await leftOf("#scene")) > (await leftOf("#word")));
      assert.ok(
        (await leftOf("#word .tile:first-child")) < (await leftOf("#word .tile:last-child")),
      );
    },
    { locale: "es-MX" },
  ));

test("a language with no catalogue gets English, and the teacher's language is fixed", () =>
  atDesk(
    async (desk) => {
      assert.equal((await (await desk.play("cat")).status())[0], "Welcome to Hangman!");
      const { page } = await desk.play("cat", "--interface", "fr");
      assert.equal(await page.getAttribute("html", "lang"), "fr");
      await page.click("nav [data-screen=options]");
      assert.ok(await page.isDisabled("#offers [name=interface]"));
    },
    { locale: "fi-FI" },
  ));
