// Making a game in the page, and handing it out as a file or a link.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { atDesk } from "./harness.js";
import { onSite } from "./school.js";

const field = (tab, label) => tab.page.locator("#maker").getByLabel(label, { exact: true });
const select = (tab, name, value) => tab.page.locator(`#maker [name=${name}]`).selectOption(value);
const tick = (tab, name) => tab.page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
const paste = (tab, text) => tab.page.getByLabel("Paste words").fill(text);
const download = (tab) => tab.download(() => tab.click("Download this game"));

/** Each row's word, its clue, and what is said of it. */
function draft(tab) {
  const textsOf = (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("input, bdi")].map((it) => it.value ?? it.innerText),
    );
  return tab.page.locator("#draft-rows tr:not(:last-child)").evaluateAll(textsOf);
}

const wordsOf = async (tab) => (await draft(tab)).map(([word]) => word);

async function maker(desk, text) {
  const tab = await desk.web();
  await tab.click("For teachers", "Make a game");
  await paste(tab, text);
  return tab;
}

test("paste, download, play", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers", "Make a game");
    await paste(tab, "English\tSpanish\nyear\taño\n12\t34");
    await tab.sees("#reading", "Language: English");
    await tab.page.getByText("Choose the columns").click();
    await select(tab, "column", "2");
    await tab.sees("#reading", "Language: Spanish");
    assert.deepEqual(await draft(tab), [["año", "year", "year"]]);
    assert.deepEqual((await tab.rows("Passed over")).at(-2), ["3", "34", "no letters"]);
    await field(tab, "Title").fill("Week 3");
    await tab.page.getByText("More settings").click();
    await tick(tab, "Stanford");
    await tick(tab, "Flower");
    await tab.page.getByLabel("Allow hints").uncheck();
    const file = await download(tab);
    assert.match(file, /Week-3\.html$/);
    assert.ok(readFileSync(file).length < 1e6, "the packs stay behind");
    assert.doesNotMatch(readFileSync(file, "utf8"), /<script id="detector">/);

    const made = await desk.visit(file);
    assert.equal(await made.page.title(), "Week 3");
    assert.equal(await made.button("Hint").count(), 0);
    assert.equal(await made.button("Clue").count(), 1);
    assert.ok(await made.page.locator(".flower").isVisible());
    await made.click("N");
    assert.equal((await made.status())[2], "You have 7 guesses left.");
    await made.click("A", "Ñ", "O");
    assert.equal((await made.status()).at(-1), "año: year");
  }));

test("dropped lists are read as the command line reads them", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    const files = {
      "old.csv": Buffer.from("mot;indice\r\nété;saison\r\nnoël;fête\r\n", "latin1"),
      "wide.txt": Buffer.from("\ufeffёж\nдом\n", "utf16le"),
      "list.json": '[{"word": "owl", "clue": "a bird"}]',
    };
    for (const [name, content] of Object.entries(files)) {
      await tab.drop(desk.file(name, content));
      const native = JSON.parse(desk.hangman(["words", "check", name, "--json"]));
      await tab.sees("#reading", `In use: the file ${name}`);
      await tab.sees("#reading", `Read as: ${native.format}, `);
      assert.deepEqual(
        (await draft(tab)).map(([word, clue]) => [word.toUpperCase(), clue]),
        native.first.map(({ word, clue }) => [word, clue]),
      );
      await field(tab, "Word 1").focus(); // It must still take the next file's word.
    }
  }));

test("a list that cannot be read gets a reason, and the game goes on", () =>
  atDesk(async (desk) => {
    const tab = await desk.web("--seed", "1");
    const pattern = await tab.pattern();
    for (const [name, content, reason] of [
      ["a.xlsx", "PK\x03\x04...", "damaged"],
      ["a.kvtml", "<?xml version='1.0'?><kvtml/>", "no words"],
      ["a.json", '["cat", ', "broken JSON"],
      ["deep.json", "[".repeat(5000), "nested deeper"],
      ["empty.txt", "", "it is empty"],
    ]) {
      await tab.drop(desk.file(name, content));
      await tab.sees("#unreadable", new RegExp(`^${name} cannot be used: .*${reason}`));
      assert.ok(await tab.button("Download this game").isDisabled());
    }
    await tab.click("Play");
    assert.equal(await tab.pattern(), pattern);
    await tab.click("A");
    assert.match((await tab.status())[0], /correct|no A's/);
  }));

test("rows are turned round, typed in, added and removed, and outlast a reload", () =>
  atDesk(async (desk) => {
    const tab = await maker(desk, "dog - perro\ntomato - tomate\ncow - vaca");
    await tab.click("Swap words and clues", "Remove 3");
    await field(tab, "Clue 1").click();
    await tab.page.keyboard.press("End");
    await tab.type(", or perros");
    await field(tab, "Word 3").pressSequentially("el sol");
    await field(tab, "Word 4").fill("42");
    await tick(tab, "Homework");
    await field(tab, "How many words").fill("2");
    await field(tab, "Title").fill("Semana 1");
    const rows = [
      ["perro", "dog, or perros", "dog, or ___s"],
      ["tomate", "tomato", "tomato"],
      ["el sol", "", ""],
      ["42", "", "Not played: no letters"],
    ];
    assert.deepEqual(await draft(tab), rows);

    await tab.reload();
    await tab.click("For teachers", "Make a game");
    assert.deepEqual(await draft(tab), rows);
    assert.equal(await field(tab, "Title").inputValue(), "Semana 1");
    assert.equal(await field(tab, "How many words").inputValue(), "2");
    await tab.click("Start again");
    await tab.page.locator("#agree").click();
    assert.deepEqual(await draft(tab), []);
    await tab.click("Undo");
    assert.deepEqual(await draft(tab), rows);
  }));

test("a game opens again from its file, after a question, but homework says why it does not", () =>
  atDesk(async (desk) => {
    const tab = await maker(desk, "owl\nhen");
    const game = await download(tab);
    await tick(tab, "Homework");
    await field(tab, "Title").fill("Homework");
    const homework = await download(tab);

    await tab.drop(fileURLToPath(new URL("../fixtures/release-1.0/page.html", import.meta.url)));
    await tab.sees("#new-words", "There are 2 words here already");
    assert.ok(await tab.button("Download this game").isDisabled());
    await tab.click("Replace them");
    await tab.sees("#reading", "Language: Spanish");
    await tab.drop(homework);
    await tab.sees("#unreadable", "does not show its words");
    await tab.drop(desk.file("cut.html", readFileSync(game).subarray(0, -60)));
    await tab.sees("#unreadable", "cut.html cannot be used: it has been cut short");
    assert.deepEqual(await wordsOf(tab), ["año", "perro", "ratón"]);
    await tab.drop(game);
    await tab.click("Replace them");
    assert.deepEqual(await wordsOf(tab), ["owl", "hen"]);
  }));

test("pasted Spanish gets its pictures, which show large in the game beside their clues", () =>
  atDesk(async (desk) => {
    const tab = await maker(desk, "perro - dog\ngato - cat\nsiempre - always");
    await tab.sees("#reading", "Language: Spanish");
    await tab.click("Add pictures", "Remove picture 2");
    const pictures = await tab.page.locator("#draft-rows .picture").allTextContents();
    assert.match(pictures[0], /^\p{Extended_Pictographic}$/u);
    assert.deepEqual(pictures.slice(1), ["", "", ""]);

    await tab.click("Remove 3", "Remove 2");
    const made = await desk.visit(await download(tab));
    assert.equal(await made.text("#picture"), pictures[0]);
    assert.ok((await made.page.locator("#picture").boundingBox()).height > 100);
    await made.click("Clue");
    assert.equal(await made.text("#clue"), "Clue: dog");
  }));

test("a double click removes one row, and a second tab works on the same draft", () =>
  atDesk(async (desk) => {
    await desk.context.clock.install();
    const tab = await maker(desk, "owl\nhen\nfox");
    await tab.sees("#reading", "Words: 3");
    await desk.context.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 60_000);
    await tab.button("Remove 1").dblclick();
    await desk.context.clock.resume();
    assert.deepEqual(await wordsOf(tab), ["hen", "fox"]);

    const second = await desk.visit("page0.html");
    await second.click("For teachers", "Make a game");
    await field(second, "Word 3").fill("elk");
    await tab.sees("#reading", "Words: 3");
    assert.deepEqual(await wordsOf(tab), ["hen", "fox", "elk"]);
  }));

test("another reading and another sheet are one click away, wherever the list was dropped", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers", "Marks");
    const workbook = fileURLToPath(
      new URL("../fixtures/lists/libreoffice/sheets.xlsx", import.meta.url),
    );
    await tab.drop(workbook);
    await select(tab, "sheet", "2");
    const check = (...args) => JSON.parse(desk.hangman(["words", "check", "--json", ...args]));
    const firstWord = async () => (await wordsOf(tab))[0].toUpperCase();
    assert.equal(await firstWord(), check(workbook, "--sheet", "2").first[0].word);

    const cards = desk.file("cards.txt", "kettle\nWasserkocher\nspoon\nLöffel\nfork\nGabel\n");
    await tab.drop(cards);
    await tab.sees("#reading", "cards.txt");
    const [other] = check(cards).other_readings;
    await tab.page.locator(".preview").first().click();
    const [word, clue] = (await draft(tab))[0];
    assert.deepEqual([word.toUpperCase(), clue], [other.word, other.clue]);
  }));

test("on a site a link carries the game, and one that is cut short or too long says so", () =>
  atDesk(async (desk) => {
    assert.equal(await (await maker(desk, "owl")).button("Make a link").count(), 0);
    await onSite({ "game.html": readFileSync(desk.path("page0.html")) }, async (site) => {
      const tab = await desk.open(`${site}game.html`);
      await tab.click("For teachers", "Make a game");
      await paste(tab, "zebra - stripes");
      await tab.click("Make a link");
      await tab.page.locator("#copying").waitFor();
      const link = await tab.page.locator("#text-to-copy").inputValue();
      assert.ok(await tab.page.isVisible("#qr-code"));
      await tab.click("Close");

      const pupil = await desk.open(link);
      await pupil.type("zebra");
      assert.equal((await pupil.status()).at(-1), "zebra: stripes");
      for (const cut of [link.slice(0, -12), link.slice(0, link.indexOf("#") + 3)]) {
        await pupil.page.goto(cut);
        await pupil.sees("#trouble", "This link has been cut short");
      }

      const noise = (hash) => createHash(hash, { outputLength: 4000 }).digest("base64");
      await paste(tab, `owl\t${noise("shake128")}\nhen\t${noise("shake256")}`);
      await tab.click("Make a link");
      await tab.sees("#unmade", "too long for a link");
    });
  }));
