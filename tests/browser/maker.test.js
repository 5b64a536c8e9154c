// A teacher's lists: the table step, the rows, and handing a game out as a file or a link.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { atDesk } from "./harness.js";
import { makeList, onSite, rowsOfList } from "./school.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const field = (tab, label) =>
  tab.page.locator("section:not([hidden])").getByLabel(label, { exact: true });
const menu = (tab, name) => tab.page.locator(`section:not([hidden]) [name=${name}]`);
const tick = (tab, name) => tab.page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
const download = (tab) => tab.download(() => tab.click("Download this game"));
const wordsOf = async (tab) => (await rowsOfList(tab)).map(([word]) => word);
const titlesOf = (tab) => tab.page.locator("#saved-lists .opener").allTextContents();

function paste(target, text) {
  return target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    element.focus();
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
}

async function withList(desk, text, title) {
  const tab = await desk.web();
  await makeList(tab, text, title);
  return tab;
}

test("paste, check the table, download, play", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers");
    await paste(tab.page.getByLabel("Paste words"), "English\tSpanish\nyear\taño\ndog\tperro");
    await tab.sees("#grids .left-out", "a label");
    await field(tab, "Column 2").selectOption("Word");
    await field(tab, "Row 3").click();
    await tab.sees("#left-out", "Rows left out: 2");
    await tab.click("Use 1 word");
    assert.deepEqual(await rowsOfList(tab), [["año", "year"]]);
    assert.equal(await menu(tab, "language").inputValue(), "es");
    await field(tab, "Title").fill("Week 3");
    await tab.card("Just for fun").click();
    await tab.page.getByText("More settings").click();
    await tick(tab, "Stanford");
    await tick(tab, "Flower");
    await tab.page.getByLabel("Allow hints").uncheck();
    const file = await download(tab);
    assert.match(file, /Week-3-Just-for-fun\.html$/);
    assert.ok(readFileSync(file).length < 1e6, "the packs stay behind");
    assert.doesNotMatch(readFileSync(file, "utf8"), /<script id="teachers-script">/);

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

test("dropped lists are read as the command line reads them, as new lists or added to one", () =>
  atDesk(async (desk) => {
    const tab = await withList(desk, "cat", "Mine");
    await tab.drop(desk.file("more.txt", "hen\nelk"));
    await tab.click("Add these 2 words to this list");
    assert.deepEqual(await wordsOf(tab), ["cat", "hen", "elk"]);
    const files = {
      "old.csv": Buffer.from("mot;indice\r\nété;saison\r\nnoël;fête\r\n", "latin1"),
      "wide.txt": Buffer.from("\ufeffёж\nдом\n", "utf16le"),
      "list.json": '[{"word": "owl", "clue": "a bird"}]',
    };
    for (const [name, content] of Object.entries(files)) {
      await tab.drop(desk.file(name, content));
      await tab.click("Make a new list of them");
      const native = JSON.parse(desk.hangman(["words", "check", name, "--json"]));
      assert.deepEqual(
        (await rowsOfList(tab)).map(([word, clue]) => [word.toUpperCase(), clue]),
        native.first.map(({ word, clue }) => [word, clue]),
      );
    }
    await tab.click("Your lists");
    assert.deepEqual((await titlesOf(tab)).sort(), ["Mine", "list", "old", "wide"]);
  }));

test("another sheet, encoding or separator shows its result, wherever the list was dropped", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers", "Marks");
    const workbook = fixture("lists/libreoffice/sheets.xlsx");
    await tab.drop(workbook);
    await menu(tab, "sheet").selectOption("2");
    const { first } = JSON.parse(
      desk.hangman(["words", "check", "--json", workbook, "--sheet", "2"]),
    );
    await tab.sees("#grids", new RegExp(first[0].word, "i"));

    await tab.drop(desk.file("old.txt", Buffer.from("\xEA\xEE\xF2 \xE4\xEE\xEC\n", "latin1")));
    await menu(tab, "encoding").selectOption("windows-1252");
    await tab.sees("#grids", "êîò äîì");
    await menu(tab, "encoding").selectOption("windows-1251");
    await tab.page.getByText("Not read as you meant?").click();
    await menu(tab, "separator").selectOption("space");
    await field(tab, "Column 2").selectOption("Clue");
    await tab.click("Use 1 word");
    assert.deepEqual(await rowsOfList(tab), [["кот", "дом"]]);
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
      assert.ok(await tab.page.isHidden("#use-table"));
    }
    await tab.click("Cancel");
    assert.equal(await tab.pattern(), pattern);
  }));

test("a class list with unclear columns is asked about, and the kept one stays meanwhile", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers", "Classes");
    await tab.page.getByLabel("Paste the names").fill("Cy Roe <cy@example.org>");
    await tab.click("Next", "Use 1 name");
    const file = desk.file("class.csv", "Low,Ada,Oak\nKing,Ben,Elm\n");
    await tab.drop(file);
    await tab.sees("#doubts", "Which column holds the names?");
    assert.ok(await tab.page.isHidden("#use-table"));
    await tab.click("Cancel");
    assert.equal(await tab.page.inputValue("#class-names"), "Cy Roe");

    await tab.drop(file);
    await field(tab, "Column 1").selectOption("Surname");
    await field(tab, "Column 2").selectOption("First name");
    await tab.click("Use these 2 names");
    assert.equal(await tab.page.inputValue("#class-names"), "Ada Low\nBen King");
  }));

test("rows are typed and pasted as in a spreadsheet, and outlast a reload at once", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers", "Type a new list");
    await tab.type("Semana 1\nperro\ntomate\nel sol\n42");
    await tab.sees("#rows", "Not played: no letters");
    await paste(field(tab, "Clue 1"), "dog\ntomato\n");
    await paste(field(tab, "Word 5"), "vaca\tcow\nluna\tmoon\n");
    await tab.click("Remove 4", "Remove 4", "Undo");
    await field(tab, "Clue 1").press("End");
    await tab.type(", or perros");
    await tab.reload();
    assert.deepEqual(await rowsOfList(tab), [
      ["perro", "dog, or perros"],
      ["tomate", "tomato"],
      ["el sol", ""],
      ["vaca", "cow"],
      ["luna", "moon"],
    ]);
    await tab.sees("#rows", "Pupils see: dog, or ___s");
    assert.equal(await field(tab, "Title").inputValue(), "Semana 1");

    await paste(field(tab, "Word 6"), "Week 2:\n1. gato - cat\n2. pez - fish");
    await tab.click("Add these 2 words to this list", "Swap words and clues");
    assert.deepEqual((await rowsOfList(tab)).at(-1), ["fish", "pez"]);
  }));

test("a paste says what it overwrote, and Ctrl+Z takes back a paste or a removal", () =>
  atDesk(async (desk) => {
    const tab = await withList(desk, "mela - apple\nuva - grape");
    await paste(field(tab, "Word 3"), "pera - pear");
    const before = await rowsOfList(tab);
    assert.deepEqual(before[2], ["pera", "pear"]);
    await paste(field(tab, "Word 1"), "fico - fig\nnoce - nut");
    await tab.sees("#added", "Rows overwritten: 2.");
    assert.deepEqual((await rowsOfList(tab))[1], ["noce", "nut"]);
    await tab.click("Remove 3");
    for (let i = 0; i < 2; i++) await tab.page.keyboard.press("Control+z");
    assert.deepEqual(await rowsOfList(tab), before);

    await paste(field(tab, "Word 4"), "Mela");
    await tab.click("Your lists");
    await tab.sees("#saved-lists", "Words: 3");
  }));

test("a list starts from a topic, with picture words in any language", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("For teachers");
    await tab.page.getByText("Start from one of our topics").click();
    await menu(tab, "topic").selectOption("Animal pictures");
    await menu(tab, "language").selectOption("es");
    await tab.click("Use this topic");
    assert.equal(await field(tab, "Title").inputValue(), "Animal pictures");
    assert.ok((await wordsOf(tab)).includes("caballo"));
  }));

test("a game opens again from its file as a new list, but homework says why it does not", () =>
  atDesk(async (desk) => {
    const tab = await withList(desk, "owl\nhen");
    await tab.card("Just for fun").click();
    const game = await download(tab);
    await tab.click("Back to the list");
    await field(tab, "Title").fill("Birds");
    await tab.card("Homework").click();
    const homework = await download(tab);

    await tab.drop(fixture("release-1.0/page.html"));
    await tab.sees("#word-count", "Words: 3");
    assert.deepEqual(await wordsOf(tab), ["año", "perro", "ratón"]);
    await tab.drop(homework);
    await tab.sees("#unopened", "does not show its words");
    await tab.drop(desk.file("cut.html", readFileSync(game).subarray(0, -60)));
    await tab.sees("#unopened", "cut.html cannot be used: it has been cut short");
    assert.deepEqual((await titlesOf(tab)).sort(), ["Birds", "Semana 2"]);
    await tab.drop(game);
    await tab.sees("#word-count", "Words: 2");
    assert.deepEqual(await wordsOf(tab), ["owl", "hen"]);
  }));

test("pasted Spanish gets its pictures, which show large in the game beside their clues", () =>
  atDesk(async (desk) => {
    const tab = await withList(desk, "perro - dog\ngato - cat\nsiempre - always");
    await tab.click("Add pictures", "Remove picture 2");
    const pictures = await tab.page.locator("#rows .picture").allTextContents();
    assert.match(pictures[0], /^\p{Extended_Pictographic}$/u);
    assert.deepEqual(pictures.slice(1), ["", "", ""]);

    await tab.click("Remove 3", "Remove 2");
    await tab.card("Just for fun").click();
    const made = await desk.visit(await download(tab));
    assert.equal(await made.text("#picture"), pictures[0]);
    assert.ok((await made.page.locator("#picture").boundingBox()).height > 100);
    await made.click("Clue");
    assert.equal(await made.text("#clue"), "Clue: dog");
  }));

test("a setting that is refused stays to be mended, and holds the game back", () =>
  atDesk(async (desk) => {
    const tab = await withList(desk, "owl\nhen");
    await tab.card("The class together").click();
    await tab.page.getByLabel("Teams, with").fill("Owls and Foxes");
    await tab.click("Play now");
    await tab.sees("#unmade", "two to six teams");
    assert.equal(await tab.page.getByLabel("Teams, with").inputValue(), "Owls and Foxes");
    await tab.page.getByLabel("Teams, with").fill("Owls; Foxes");
    await tab.page.keyboard.press("Tab");
    await tab.click("Play now");
    await tab.sees("#status", "Owls to guess.");
  }));

test("a double click removes one row, and a second tab sees the same lists", () =>
  atDesk(async (desk) => {
    await desk.context.clock.install();
    const tab = await withList(desk, "owl\nhen\nfox");
    await desk.context.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 60_000);
    await tab.button("Remove 1").dblclick();
    await desk.context.clock.resume();
    assert.deepEqual(await wordsOf(tab), ["hen", "fox"]);

    const second = await desk.visit("page0.html");
    await second.click("For teachers", "Untitled list");
    await field(second, "Word 3").fill("elk");
    await tab.sees("#word-count", "Words: 3");
    assert.deepEqual(await wordsOf(tab), ["hen", "fox", "elk"]);
    await makeList(second, "yak", "Other");
    await field(tab, "Title").fill("First");
    await second.click("Your lists");
    await second.sees("#saved-lists", "First");
    assert.deepEqual((await titlesOf(second)).sort(), ["First", "Other"]);
  }));

test("on a site a link carries the game, and one that is cut short or too long says so", () =>
  atDesk(async (desk) => {
    const local = await withList(desk, "owl");
    await local.card("Just for fun").click();
    assert.equal(await local.button("Make a link").count(), 0);
    await onSite({ "game.html": readFileSync(desk.path("page0.html")) }, async (site) => {
      const tab = await desk.open(`${site}game.html`);
      const linkFor = async (words) => {
        await makeList(tab, words);
        await tab.card("Just for fun").click();
        await tab.click("Make a link");
      };
      await linkFor("zebra - stripes");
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
      await linkFor(`owl\t${noise("shake128").slice(0, 2100)}`);
      await tab.sees("#copy-advice", "too long for Google Classroom, which takes 2,024 characters");
      const file = await tab.download(() => tab.page.click("#file-instead"));
      assert.equal(await (await desk.visit(file)).pattern(), "---");
      await tab.click("Close");
      await linkFor(`owl\t${noise("shake128")}\nhen\t${noise("shake256")}`);
      await tab.sees("#unmade", "too long for a link");
    });
  }));
